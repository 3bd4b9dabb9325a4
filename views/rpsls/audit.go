package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

type audited = audit.Reading[*rpsls.Match]

func readingOf(game audited) Reading {
	return Reading{Match: game.State, Subject: game.Subject, Chain: game.Chain, Names: game.Names}
}

// Account is how a match explains its records.
func Account() audit.Account[*rpsls.Match] {
	return audit.Account[*rpsls.Match]{
		Kind: rpsls.Kind, New: rpsls.New, Name: Game().Name, FixtureTerms: audit.TermsTeller(fixtureTerms),
		Tell: func(game audited, record events.Record) audit.Line {
			r := readingOf(game)
			line := r.tell(record)
			line.By = r.actor(record.By, r.sideOf(record))
			return line
		},
		Filters: views.SeatFilters(),
		Tags: func(game audited, record events.Record) []audit.Option {
			if record.By.Role != events.Player {
				return nil
			}
			r := readingOf(game)
			side := r.sideOf(record)
			return views.SeatTags(side, r.name(side))
		},
		Scores: func(game audited) []audit.Score {
			r := readingOf(game)
			return []audit.Score{{Name: r.name(1), Points: r.Tally(1).Wins}, {Name: r.name(2), Points: r.Tally(2).Wins}}
		},
		Unit:    "wins",
		Results: func(game audited) audit.Results { return readingOf(game).results() },
	}
}

// sideOf is the side that made a record. The computer's are sent by the player's browser.
func (r Reading) sideOf(record events.Record) int {
	if thrown, ok := events.Holds[rpsls.Thrown](record); ok {
		return thrown.Seat
	}
	if record.Type == (rpsls.Committed{}).Type() {
		return rpsls.Other(1)
	}
	return r.seatOf(record.By)
}

func (r Reading) results() audit.Results {
	results := audit.Results{Title: r.title(), Terms: Game().Name + " · " + r.length(), Outcome: "Not over: " + views.Count(len(r.Rounds), "round") + " so far."}
	if !r.Running() {
		results.Outcome = r.ending(0)
	}
	var rows []audit.Standing
	for _, side := range r.Outcome(nil).Placings() {
		tally := r.Tally(side.Entry)
		rows = append(rows, audit.Standing{
			Place: views.PlaceName(side.Place, r.Leader() == 0), Name: r.name(side.Entry), Score: views.Count(side.Score, "win"),
			Detail: fmt.Sprintf("%d lost, %d tied", tally.Losses, tally.Ties),
		})
	}
	results.Rankings = []audit.Ranking{{Title: "Players", Rows: rows}}
	return results
}
