// Package rpsls draws Rock-Paper-Scissors-Lizard-Spock: a match, its rules and its tutorial.
package rpsls

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/internal/parts"
)

// Game is how the game presents itself.
func Game() views.Game {
	return views.Game{Kind: rpsls.Kind, Name: "Rock-Paper-Scissors-Lizard-Spock", Picture: pictureOf(rpsls.Spock)}
}

func pictureOf(t rpsls.Throw) string {
	name := [...]string{rpsls.Rock: "rock", rpsls.Paper: "page-facing-up", rpsls.Scissors: "scissors", rpsls.Lizard: "lizard", rpsls.Spock: "vulcan-salute"}[t]
	return "third_party/fluent-emoji/" + name + ".svg"
}

// A Reading is a match with its players' names. A match exports nothing of a
// throw that is still secret, so no view can show one.
type Reading struct {
	*rpsls.Match
	Subject events.Subject
	Chain   events.Chain
	Names   views.Names
}

// name labels a side.
func (r Reading) name(side int) string {
	switch {
	case side > len(r.Seats):
		return "Computer"
	case r.Seats[side-1].Browser == "":
		return "Nobody yet"
	case len(r.Seats) == 2 && r.Seats.Full() && r.Seats[0].Person == r.Seats[1].Person && r.Seats[0].Person.Player == "":
		return fmt.Sprint("Guest ", side)
	case r.Seats[side-1].Person.Player == "":
		return "Guest"
	default:
		return cmp.Or(r.Names(r.Seats[side-1].Person.Player), fmt.Sprint("Entry ", side))
	}
}

const you = "You"

// A voice is a side as the subject of a sentence.
type voice struct {
	Name string
	// Own says that the side is the viewer's. A player may well be named "You".
	Own bool
}

// voice names a side to the viewer whose own side is given, or 0 if neither is.
func (r Reading) voice(side, own int) voice {
	switch {
	case side == own:
		return voice{Name: you, Own: true}
	case side > len(r.Seats):
		return voice{Name: "The computer"}
	default:
		return voice{Name: r.name(side)}
	}
}

// does joins the voice to the form of a verb that fits it.
func (v voice) does(second, third string) string {
	if v.Own {
		return v.Name + " " + second
	}
	return v.Name + " " + third
}

func (r Reading) title() string {
	switch {
	case r.Fixture != nil:
		return fmt.Sprintf("%s, match %d", r.Fixture.Name, r.Fixture.Match)
	case r.Opponent == rpsls.Adaptive:
		return "Adaptive computer"
	case r.Computer():
		return "Random computer"
	case r.Shared():
		return "Pass the phone"
	default:
		return "Head to head"
	}
}

func (r Reading) length() string {
	if r.FirstTo == 0 {
		return "Open-ended"
	}
	return fmt.Sprint("First to ", r.FirstTo)
}

// ending says how a match that is over came out.
func (r Reading) ending(own int) string {
	winner := r.Winner()
	switch {
	case r.Abandoned() || !r.Seats.Full():
		return "The match was abandoned."
	case winner == 0:
		return "The match is drawn."
	}
	won := r.Tally(winner)
	return fmt.Sprintf("%s the match, %d to %d.", r.voice(winner, own).does("win", "wins"), won.Wins, won.Losses)
}

// actor names whoever made a record, which is a side if they did so as a player.
func (r Reading) actor(by events.Actor, side int) string {
	if by.Role == events.Player {
		return r.name(side)
	}
	return cmp.Or(r.Names(by.Player), parts.FixtureActor(by))
}

// closer names whoever ended the match without a seat in it.
func (r Reading) closer() string { return r.actor(r.ClosedBy, r.seatOf(r.ClosedBy)) }

// closing says who that was and by what right, or is empty if nobody did.
func (r Reading) closing() string {
	switch {
	case r.ClosedBy.Role == "":
		return ""
	case r.ClosedBy.Role == events.Player:
		return fmt.Sprintf("%s signed in on another device, and ended the match.", r.closer())
	case r.Names(r.ClosedBy.Player) == "":
		return r.closer() + " ended the match."
	default:
		return fmt.Sprintf("%s ended the match, as an organiser.", r.closer())
	}
}

// seatOf is the seat of an actor's browser, or else the one that has their name.
func (r Reading) seatOf(by events.Actor) int {
	named := slices.IndexFunc(r.Seats, func(seat events.Seat) bool { return seat.Person.Player == by.Player })
	return cmp.Or(r.Seats.First(by.Browser), named+1, 1)
}

// throwsWith lists the two throws that have an outcome against a throw.
func throwsWith(outcome rpsls.Outcome, against rpsls.Throw) string {
	all := rpsls.Throws()
	two := slices.DeleteFunc(all[:], func(t rpsls.Throw) bool { return t.Against(against) != outcome })
	return fmt.Sprintf("%s and %s", two[0], two[1])
}

func percent(part, whole int) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}
