package rpsls

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

// The right to a name is kept in the club, which a match's rules and its audit
// can't see. These commands ask the club, and leave the rest to the rules.

// A namedPlay is a throw that needs the right to its name if the match has no
// end. One that has an end may be finished under a name that was locked meanwhile.
type namedPlay struct {
	rpsls.Play
	service *commands.Service
}

func (cmd namedPlay) Decide(m state, from events.Caller) (events.Decision, error) {
	if m.FirstTo == 0 && m.Running() && m.Seats.Holds(from.Browser, cmd.Seat) {
		if err := cmd.service.CheckSeats(m.Seats[cmd.Seat-1 : cmd.Seat]); err != nil {
			return events.Decision{}, err
		}
	}
	return cmd.Play.Decide(m, from)
}

// An ending ends a match by whichever right its caller has: a seat, a name in it, or an organiser's.
type ending struct {
	club *projections.Club
}

func (cmd ending) Decide(m state, from events.Caller) (events.Decision, error) {
	if m.Seats.First(from.Browser) != 0 && m.Fixture == nil {
		return rpsls.Stop{}.Decide(m, from)
	}
	for i, seat := range m.Seats {
		if from.Player != "" && cmd.club.Rulings().Who(seat.Person.Player) == from.Player {
			return rpsls.Close{Seat: i + 1}.Decide(m, from)
		}
	}
	return rpsls.Close{}.Decide(m, from)
}

// resumable is the match that a browser resumes from the menu, unless it may no longer throw there.
func (h *handler) resumable(browser events.Browser) (events.Subject, bool) {
	subject, open := h.Site.Hall.RPSLS.Open(browser)
	if !open {
		return "", false
	}
	game, err := h.Shelf.Find(subject.ID())
	return subject, err == nil && projections.Look(game, func(now snapshot) error { return h.Site.Commands.CheckSeats(now.State.Seats) }) == nil
}
