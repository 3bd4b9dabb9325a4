package bowling

import (
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
)

// again leads to the next game of the same bowlers and judges, and starts it if nobody has yet.
func (h *handler) again(c *fiber.Ctx, game live) error {
	r, from := h.read(projections.Copy(game)), h.Site.Caller(c)
	if _, err := r.Judge(from); err != nil {
		return err
	}
	if r.Official || r.Running() {
		return events.Invalidf("Only a friendly game that is over can be bowled again.")
	}
	var names []string
	for _, e := range r.Lanes[0].Entries {
		// Someone who was erased has no name, and two who were merged have one.
		if name := r.Names(e.Person.Player); name != "" && !e.Withdrawn && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	// The id follows from a secret, so every judge finds the same game and nobody else can take its place.
	id := uuid.NewSHA1(uuid.Nil, []byte(h.Site.Commands.Token(commands.Link{Subject: r.Subject})))
	next, err := commands.Start(c.UserContext(), h.Site.Commands, h.Shelf, id, names, func(people []events.Person) command {
		return bowling.Rematch{Start: bowling.Friendly(r.Rules, h.Site.Commands.Now().Format(time.DateOnly), people), After: r.Subject.ID(), Judges: r.Judges()}
	}, from)
	if err != nil {
		return err
	}
	return web.GoTo(c, address.Game(next.Subject()))
}
