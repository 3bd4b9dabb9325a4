package bowling

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/projections/audit"
)

type audited = audit.Reading[*bowling.Competition]

func readingOf(game audited) Reading {
	return Reading{Competition: game.State, Subject: game.Subject, Chain: game.Chain, Names: game.Names}
}

// Account is how bowling explains its records.
func Account() audit.Account[*bowling.Competition] {
	return audit.Account[*bowling.Competition]{
		Kind: bowling.Kind, New: bowling.New, Clone: (*bowling.Competition).Clone,
		Tell: func(game audited, record events.Record) audit.Line {
			r := readingOf(game)
			line := r.tell(record)
			line.View = r.viewOf(record)
			return line
		},
		Watch: watch, Name: Game().Name, FixtureTerms: audit.TermsTeller(fixtureTerms),
		Filters: []audit.Filter{
			{Name: byLane, Legend: "Lane"}, {Name: byBowler, Legend: "Bowler"}, {Name: byGame, Legend: "Game"},
			{Name: byFrame, Legend: "Frame"}, {Name: byJudge, Legend: "Judge", Sparse: true},
		},
		Tags:    func(game audited, record events.Record) []audit.Option { return readingOf(game).tags(record) },
		Scores:  func(game audited) []audit.Score { return readingOf(game).totals() },
		Unit:    "pins",
		Results: func(game audited) audit.Results { return readingOf(game).results() },
	}
}

// totals are those of the ranking that decides the competition, in the order of entry.
func (r Reading) totals() []audit.Score {
	if r.Format == bowling.Teams {
		scores := make([]audit.Score, len(r.TeamsEver()))
		for _, s := range r.TeamStandings() {
			scores[slices.Index(r.TeamsEver(), s.Team)] = audit.Score{Name: s.Team, Points: s.Total()}
		}
		return scores
	}
	scores := make([]audit.Score, len(r.Entries))
	for _, s := range r.Standings() {
		scores[s.Entry.Number-1] = audit.Score{Name: r.Name(s.Entry.Number), Points: s.Total()}
	}
	return scores
}

func (r Reading) results() audit.Results {
	// Programs read what verify prints, so this date stays as it is stored.
	results := audit.Results{Title: r.Title(), Terms: r.termsOn(r.Date), Outcome: r.outcome() + "."}
	if r.Running() {
		results.Outcome = "Not final: " + strings.ToLower(r.stage()) + "."
	} else if final, finalised := r.Final(); finalised {
		results.Outcome = r.stage() + ": " + results.Outcome + " Announced with the fingerprint " + final.Fingerprint + "."
	}
	for _, t := range r.rankings() {
		ranking := audit.Ranking{Title: t.Title}
		for _, row := range t.Rows {
			standing := audit.Standing{Place: place(row.Rank), Name: row.Name, Score: strconv.Itoa(row.Total())}
			if t.Games > 1 || t.Handicap || r.Running() {
				standing.Detail = t.summary(row)
			}
			if row.Detail != "" {
				standing.Detail = strings.TrimSuffix(row.Detail+" · "+standing.Detail, " · ")
			}
			ranking.Rows = append(ranking.Rows, standing)
		}
		results.Rankings = append(results.Rankings, ranking)
	}
	return results
}
