package bowling

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

// A ranking is of bowlers, of teams, or of a division.
type ranking struct {
	ID, Title, Noun string
	Games           int
	Handicap        bool
	Rows            []standingRow
	// Linked says that a name leads to its Lane.
	Linked bool
}

type standingRow struct {
	bowling.Rank
	Name string
	// Lane is the address of the bowler's lane, or of the team's first.
	Lane string
	// Detail is the bowler's team and lane, or the team's members.
	Detail string
	// Scores has one for each game. It is empty for a game that has not begun.
	Scores   []string
	Behind   int
	Progress string
	// Cut is how many go through to the finals, if this is the last of them.
	Cut int
	// entries are those whom the row counts.
	entries []*bowling.Entry
}

// mainRanking is the ranking that decides the competition.
func (r Reading) mainRanking() ranking {
	if r.Format == bowling.Teams {
		return r.withCut(r.teamRanking())
	}
	return r.withCut(r.entryRanking("bowlers", "Standings", r.Standings()))
}

// rankings are all of them, the main one first.
func (r Reading) rankings() []ranking {
	rankings := []ranking{r.mainRanking()}
	if r.Format == bowling.Teams {
		rankings = append(rankings, r.entryRanking("bowlers", "Bowlers", r.Standings()))
	}
	for i, division := range r.Divisions {
		rankings = append(rankings, r.entryRanking(fmt.Sprint("division-", i+1), division, r.DivisionStandings(division)))
	}
	return rankings
}

// found keeps the rows that a search finds, with their places. A bowler is found by their team too, and a team by its bowlers.
func (r Reading) found(text string) (rankings []ranking) {
	search := club.SearchFor(text)
	finds := func(e *bowling.Entry) bool {
		return search.Finds(e.Team) || slices.ContainsFunc(e.People(), func(p events.Person) bool { return r.Finds(search, p.Player) })
	}
	for _, t := range r.rankings() {
		t.Linked, t.Rows = true, slices.DeleteFunc(t.Rows, func(row standingRow) bool { return !slices.ContainsFunc(row.entries, finds) })
		if len(t.Rows) > 0 {
			rankings = append(rankings, t)
		}
	}
	return rankings
}

func (r Reading) entryRanking(id, title string, standings []bowling.Standing) ranking {
	t := ranking{ID: id, Title: title, Noun: "Bowler", Games: r.Games, Handicap: r.Handicap != nil}
	if r.Format == bowling.Baker {
		t.Noun = "Team"
	}
	for _, s := range standings {
		e := s.Entry
		row := standingRow{
			Rank: s.Rank, Name: r.Name(e.Number), Lane: r.LaneAddress(e.Lane), Detail: r.detail(e),
			Behind: standings[0].Total() - s.Total(), Progress: r.slowestProgress(e), entries: []*bowling.Entry{e},
		}
		if s.Place == 0 {
			row.Behind, row.Progress = 0, "absent"
		}
		for i := range e.Games {
			switch g := &e.Games[i]; {
			case g.Blind:
				row.Scores = append(row.Scores, "blind")
			case g.Begun():
				row.Scores = append(row.Scores, strconv.Itoa(g.Score()))
			default:
				row.Scores = append(row.Scores, "")
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (r Reading) teamRanking() ranking {
	t := ranking{ID: "teams", Title: "Teams", Noun: "Team", Games: r.Games, Handicap: r.Handicap != nil}
	teams, standings := r.TeamsByName(), r.TeamStandings()
	for _, s := range standings {
		team := teams[s.Team]
		row := standingRow{
			Rank: s.Rank, Name: s.Team, Lane: r.LaneAddress(team[0].Lane), Detail: strings.Join(r.bowlers(team), ", "),
			Behind: standings[0].Total() - s.Total(), Progress: r.slowestProgress(team...), entries: team,
		}
		row.Scores = make([]string, r.Games)
		for i := range row.Scores {
			if pins, begun := team.Score(i + 1); begun {
				row.Scores[i] = strconv.Itoa(pins)
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// detail says what there is to know about an entry besides their score.
func (r Reading) detail(e *bowling.Entry) string {
	parts := r.lineup(e, r.Games)
	if r.Format == bowling.Teams {
		parts = append(parts, e.Team)
	}
	if e.For != 0 {
		parts = append(parts, "for "+r.Name(e.For))
	}
	if r.lacksAverage(e) {
		parts = append(parts, "no average")
	}
	if e.Withdrawn {
		parts = append(parts, "withdrew")
	}
	for game := range e.Games {
		if struck := r.struck(e.Number, game+1); struck != "" {
			parts = append(parts, struck)
		}
	}
	return strings.Join(parts, ", ")
}

// lacksAverage reports an entry that has no handicap for want of one.
func (r Reading) lacksAverage(e *bowling.Entry) bool {
	return r.Handicap != nil && !r.Handicap.AreStated() && e.Average == nil && e.Handicap == 0
}

// slowestProgress says how far the slowest of some entries has got, while any is bowling.
func (r Reading) slowestProgress(entries ...*bowling.Entry) string {
	var slowest bowling.Spot
	for _, e := range entries {
		if turn, bowling := r.Next(e); bowling && (slowest.Game == 0 || turn.Before(slowest)) {
			slowest = turn.Spot
		}
	}
	switch {
	case !r.Open():
		return ""
	case slowest.Game != 0:
		return r.progress(slowest)
	default:
		return "done"
	}
}

// summary is what a narrow screen shows in place of the middle columns.
func (t ranking) summary(row standingRow) string {
	scores := strings.Fields(strings.Join(row.Scores, " "))
	sum := strings.Join(scores, " + ")
	if t.Handicap && row.Handicap != 0 {
		if len(scores) > 1 {
			sum += fmt.Sprint(" = ", row.Scratch)
		}
		sum += fmt.Sprint(", handicap ", row.Handicap)
	}
	if sum == "" || row.Progress == "" {
		return sum + row.Progress
	}
	return sum + " · " + row.Progress
}
