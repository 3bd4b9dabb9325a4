package rpsls

import (
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// CallRematch names the match that these players go on to. Their devices learn
// of it from this match, which they are both watching.
type CallRematch struct {
	Match string `json:"next_game"`
}

// Decide yields no event when the other player called first, so both end up in one match.
func (cmd CallRematch) Decide(m *Match, from events.Caller) (events.Decision, error) {
	by, err := m.Seats.Actor(from, m.Seats.First(from.Browser))
	switch {
	case err != nil || m.Next != "":
		return events.Decision{}, err
	case m.Fixture != nil:
		return events.Decision{}, events.NoRematch()
	case m.Running():
		return events.Decision{}, events.Invalidf("This match is not over yet. Finish it, or end it.")
	case uuid.Validate(cmd.Match) != nil:
		return events.Decision{}, events.Invalidf("The next match's id must be a UUID.")
	}
	return events.Decision{Event: RematchCalled(cmd), By: by}, nil
}

// RematchCalled comes before the next match's first record. If a crash left it
// at that, the next player to follow it starts that match.
type RematchCalled CallRematch

// Type is the stored name.
func (RematchCalled) Type() string { return "rpsls.rematch-called" }

func (e RematchCalled) command() command { return CallRematch(e) }

func (e RematchCalled) apply(m *Match, _ events.Record) error {
	m.Next = e.Match
	return nil
}

// StartRematch opens a match with an earlier one's seats. Only so does a seat go
// to another browser than the caller's without an invitation.
type StartRematch struct {
	Terms
	Seats events.Seats `json:"seats"`
	// After is the id of the earlier match.
	After string `json:"previous_game"`
}

// Decide lets either player start it, on terms that any match may have.
func (cmd StartRematch) Decide(m *Match, from events.Caller) (events.Decision, error) {
	plain, err := Start{Terms: cmd.Terms}.Decide(m, from)
	if err != nil {
		return events.Decision{}, err
	}
	fresh := plain.Event.(Started)
	switch {
	case uuid.Validate(cmd.After) != nil:
		return events.Decision{}, events.Invalidf("The earlier match's id must be a UUID.")
	case len(cmd.Seats) != len(fresh.Seats) || cmd.Seats[0].Browser == "":
		return events.Decision{}, events.Invalidf("One person plays the computer, and two play each other.")
	case len(cmd.Seats) == 2 && cmd.Seats[0].Person.Player != "" && cmd.Seats[0].Person.Player == cmd.Seats[1].Person.Player:
		return events.Decision{}, events.Invalidf("Each seat needs a player of its own.")
	}
	cmd.Terms = fresh.Terms
	by, err := cmd.Seats.Actor(from, cmd.Seats.First(from.Browser))
	return events.Decision{Event: RematchStarted(cmd), By: by}, err
}

// RematchStarted is a rematch's first record.
type RematchStarted StartRematch

// Type is the stored name.
func (RematchStarted) Type() string { return "rpsls.rematch-started" }

func (e RematchStarted) command() command { return StartRematch(e) }

func (e RematchStarted) apply(m *Match, r events.Record) error {
	return Started{Terms: e.Terms, Seats: e.Seats}.apply(m, r)
}
