package rpsls

import (
	"slices"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

const someID, otherID = "00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"

var olive = events.Caller{Browser: "olive", Organiser: true, Person: rehearse.Person("Olive")}

func TestAnOrganiserClosesAnOpenEndedMatch(t *testing.T) {
	m := started(t, Random, 0, "Ana")
	m.play("rock-lizard")
	m.Refused(stranger, Close{}, events.NotAllowed, "or an organiser")
	m.Do(olive, Close{})
	m.Do(olive, Close{})
	want(t, "records", len(m.Records), 4)
	want(t, "the winner", m.State.Winner(), 1)
	want(t, "the people whom an export names", slices.Equal(m.State.People(), []events.Person{rehearse.Person("Ana"), olive.Person}), true)
	m.Refused(ana, Play{Throw: Rock}, events.Invalid, "The match is over.")

	started(t, Random, 5, "Ana").Refused(olive, Close{}, events.NotAllowed, "a number of wins")
}

func TestAnOwnerClosesAMatchAsTheSeatsPlayer(t *testing.T) {
	m := joined(t)
	m.Refused(stranger, Close{Seat: 3}, events.NotAllowed, "Only a player")
	m.Do(stranger, Close{Seat: 2})
	want(t, "who closed it", m.State.ClosedBy, events.Actor{Role: events.Player, Browser: stranger.Browser, Player: "Ben"})

	started(t, Random, 0).Refused(stranger, Close{Seat: 1}, events.NotAllowed, "Only a player")
}

func TestAMatchThatIsOverHasOneRematch(t *testing.T) {
	m := joined(t)
	m.Refused(ana, CallRematch{Match: someID}, events.Invalid, "not over")
	m.Do(ana, Stop{})
	m.Refused(stranger, CallRematch{Match: someID}, events.NotAllowed, "seat")
	m.Refused(ben, CallRematch{Match: "../elsewhere"}, events.Invalid, "UUID")
	m.Do(ben, CallRematch{Match: someID})
	m.Do(ana, CallRematch{Match: otherID})
	want(t, "the next match", m.State.Next, someID)
}

func TestARematchSeatsBothDevicesAtOnce(t *testing.T) {
	seats, m := joined(t).State.Seats, match{rehearse.New(t, New), t}
	terms := Terms{Opponent: Person, FirstTo: 1}
	m.Refused(stranger, StartRematch{Terms: terms, Seats: seats, After: someID}, events.NotAllowed, "seat")
	m.Refused(ben, StartRematch{Terms: terms, Seats: seats}, events.Invalid, "UUID")
	m.Refused(ben, StartRematch{Terms: Terms{Opponent: Random}, Seats: seats, After: someID}, events.Invalid, "One person plays the computer")
	m.Refused(ben, StartRematch{Terms: terms, Seats: events.Seats{seats[1], seats[1]}, After: someID}, events.Invalid, "of its own")
	m.Do(ben, StartRematch{Terms: terms, Seats: seats, After: someID})
	m.Do(ana, Play{Throw: Rock})
	m.Do(ben, Play{Throw: Paper})
	want(t, "the winner", m.State.Winner(), 2)
}
