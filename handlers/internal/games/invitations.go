package games

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// Invitations are those of a game whose players have seats. A guest
// opens a link, types their name, and takes the seat with the grant's number.
type Invitations[S events.Game] struct {
	Routes *Routes[S]
	Seats  func(state S) events.Seats
	// Take is the command that seats a guest.
	Take func(seat int, guest events.Person) events.Command[S]
	// Offer says in a sentence or two what the guest is invited to.
	Offer func(game projections.Snapshot[S], seat int) string
	// Nameless lets a guest join without a name. Take is then given no person.
	Nameless bool
}

// Invitation says what a link offers, or refuses one whose seat is gone.
func (s *Invitations[S]) Invitation(link commands.Link, from events.Caller) (invitation views.Invitation, err error) {
	game, err := s.Routes.Shelf.Find(link.Subject.ID())
	if err != nil {
		return invitation, err
	}
	name := views.NameFields{Noun: "Your name", Shown: 1, Most: 1, Known: s.Routes.Site.KnownNames()}
	if from.Player != "" {
		name.Typed = []string{s.Routes.Site.Hall.Club.Name(from.Player)}
	}
	err = game.Read(func(now projections.Snapshot[S]) error {
		seats, seat := s.Seats(now.State), int(link.Grant)
		if seats.First(from.Browser) != 0 {
			invitation.Held = address.Game(now.Subject)
			return nil
		}
		if err := seats.CheckOpen(seat); err != nil {
			return err
		}
		if !now.State.Running() {
			return events.Refuse(events.NotAllowed, "That game has ended. Ask for a new invitation.")
		}
		invitation = views.Invitation{Game: s.Routes.Game, Title: "Join the game", Text: s.Offer(now, seat), Button: "Join the game", Name: name}
		return nil
	})
	return invitation, err
}

// Accept seats the guest under the name that they typed, and returns the game's address.
func (s *Invitations[S]) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	game, err := s.Routes.Shelf.Find(link.Subject.ID())
	if err != nil {
		return "", err
	}
	site := s.Routes.Site
	from, names := site.Caller(c), []string{forms.Read(c).Text("player")}
	invitation, err := s.Invitation(link, from)
	if err != nil || invitation.Held != "" {
		return invitation.Held, err
	}
	if s.Nameless && events.Tidy(names[0]) == "" {
		_, err = commands.Run(c.UserContext(), site.Commands, game, s.Take(int(link.Grant), events.Person{}), from)
		return address.Game(link.Subject), err
	}
	_, err = commands.RunNamed(c.UserContext(), site.Commands, game, names, func(people []events.Person) events.Command[S] {
		return s.Take(int(link.Grant), people[0])
	}, from)
	if err != nil {
		return "", err
	}
	site.RememberNames(c, names)
	return address.Game(link.Subject), nil
}

// Waiting lists who has come and who is awaited. Only the host's view, which is
// that of the browser in seat 1, may carry the invitations.
func (s *Invitations[S]) Waiting(game projections.Snapshot[S], host bool) views.Waiting {
	site := s.Routes.Site
	var waiting views.Waiting
	for i, seat := range s.Seats(game.State) {
		place := views.Place{Taken: seat.Browser != "", Name: site.Hall.Club.Name(seat.Person.Player)}
		if host && !place.Taken {
			place.Invitation = site.JoinLink(game.Subject, events.GrantID(i+1))
		}
		waiting.Places = append(waiting.Places, place)
	}
	return waiting
}
