package memory

import (
	"cmp"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/internal/parts"
)

type audited = audit.Reading[*memory.Game]

// readingOf has no best times: an account is of one game alone.
func readingOf(game audited) Reading {
	return Reading{Game: game.State, Subject: game.Subject, Chain: game.Chain, Names: game.Names, Bests: &projections.MemoryBests{}}
}

// Account is how Memory explains its records.
func Account() audit.Account[*memory.Game] {
	return audit.Account[*memory.Game]{
		Kind: memory.Kind, New: memory.New, Name: Game().Name, FixtureTerms: audit.TermsTeller(fixtureTerms),
		Tell: func(game audited, record events.Record) audit.Line {
			r := readingOf(game)
			return audit.Line{Text: r.told(r.Last), By: cmp.Or(r.Names(record.By.Player), parts.FixtureActor(record.By), r.name(r.Last.Seat)), Marked: r.Last.Deed == memory.Matches || r.Last.Deed == memory.Claimed}
		},
		Filters: views.SeatFilters(),
		Tags: func(game audited, record events.Record) []audit.Option {
			if record.By.Role != events.Player {
				return nil
			}
			seat := game.State.Last.Seat
			return views.SeatTags(seat, readingOf(game).name(seat))
		},
		Scores:  func(game audited) []audit.Score { return readingOf(game).pairsFound() },
		Unit:    "pairs",
		Results: func(game audited) audit.Results { return readingOf(game).results() },
	}
}

func (r Reading) pairsFound() (scores []audit.Score) {
	for seat := 1; seat <= len(r.Seats); seat++ {
		scores = append(scores, audit.Score{Name: r.name(seat), Points: r.BoardOf(seat).Pairs(seat)})
	}
	return scores
}

func (r Reading) results() audit.Results {
	ranking := audit.Ranking{Title: "Players"}
	for _, result := range r.Results() {
		ranking.Rows = append(ranking.Rows, audit.Standing{
			Place: strconv.Itoa(result.Place), Name: r.name(result.Seat), Score: r.score(result), Detail: views.Count(result.Moves, "move"),
		})
	}
	outcome := r.result().Summary
	if !r.Finished() {
		if outcome = "The game was abandoned, and counts for nothing."; r.leftOver() != countsForNothing {
			outcome = "The game was abandoned. " + r.leftOver()
		}
		for _, score := range r.pairsFound() {
			ranking.Rows = append(ranking.Rows, audit.Standing{Place: "-", Name: score.Name, Score: views.Count(score.Points, "pair")})
		}
	} else if first := r.Results()[0]; first.Won {
		outcome = r.name(first.Seat) + " wins: " + outcome
	}
	return audit.Results{Title: r.title(), Terms: Game().Name, Outcome: outcome, Rankings: []audit.Ranking{ranking}}
}
