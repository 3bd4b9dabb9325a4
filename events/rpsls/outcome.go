package rpsls

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A MatchOutcome is a match's finished rounds, so nothing in it moves with a secret throw.
type MatchOutcome struct {
	Terms
	Seats  events.Seats
	Rounds []Round
	// Running is false for a match that is settled, and for one that was abandoned, whose rounds still count.
	Running bool

	Abandoned bool
	// Wins are the rounds that each side has won.
	Wins [2]int
}

// Outcome changes when a player joins, a round is finished, or the match is ended.
func (m *Match) Outcome(earlier events.Outcome) events.Outcome {
	if o, had := earlier.(*MatchOutcome); had && len(o.Rounds) == len(m.Rounds) && o.Running == m.Running() && slices.Equal(o.Seats, m.Seats) {
		return earlier
	}
	return &MatchOutcome{
		Terms: m.Terms, Seats: slices.Clone(m.Seats), Rounds: slices.Clip(m.Rounds), Running: m.Running(),
		Abandoned: m.Abandoned(), Wins: [2]int{m.tallies[0].Wins, m.tallies[1].Wins},
	}
}

// Since leaves out the terms, the seats and the rounds that it shares with the outcome before.
func (o *MatchOutcome) Since(earlier events.Outcome) events.Outcome {
	news, before := *o, earlier.(*MatchOutcome)
	news.Terms, news.Rounds = Terms{}, o.Rounds[len(before.Rounds):]
	if slices.Equal(o.Seats, before.Seats) {
		news.Seats = nil
	}
	return &news
}

// After puts back what Since left out. The new rounds may be stored behind the earlier ones, so an outcome can be followed only once.
func (o *MatchOutcome) After(earlier events.Outcome) events.Outcome {
	now, before := *o, earlier.(*MatchOutcome)
	now.Terms, now.Rounds = before.Terms, before.Rounds
	now.Rounds = append(now.Rounds, o.Rounds...)
	if now.Seats == nil {
		now.Seats = before.Seats
	}
	return &now
}

// Settled reports whether the match was played to its end.
func (o *MatchOutcome) Settled() bool { return !o.Running && !o.Abandoned }

// Placings have the rounds won as their scores.
func (o *MatchOutcome) Placings() []events.Placing {
	placings := []events.Placing{{Entry: 1, Score: o.Wins[0]}, {Entry: 2, Score: o.Wins[1]}}
	for i, seat := range o.Seats {
		if seat.Person.Player != "" {
			placings[i].Players = []events.PlayerID{seat.Person.Player}
		}
	}
	return events.PlaceByScore(placings)
}

// NewRounds are the rounds that a change adds to a match. Any other game's has none.
func NewRounds(change events.OutcomeChange) []Round {
	now, is := change.Now.(*MatchOutcome)
	if !is {
		return nil
	}
	if before, had := change.Before.(*MatchOutcome); had {
		return now.Rounds[len(before.Rounds):]
	}
	return now.Rounds
}
