package players

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/players"
)

// mountStrikes adds striking a game out, and restoring it.
func (h *handler) mountStrikes(app fiber.Router) {
	app.Get(address.Struck, show(h.struck))
	app.Get(address.Strike, show(h.strikeForm))
	app.Post(address.Strike, h.submit(h.strike, h.strikeForm))
	app.Post(address.Restore, h.submit(h.restore, h.struck))
}

func readGame(form *forms.Form) club.GameRef {
	return club.GameRef{Subject: events.Subject(form.Text("subject")), Entry: form.Int("bowler", 0), Game: form.Int("game", 0)}
}

func (h *handler) describe(striking club.Striking) view.StruckGame {
	return view.StruckGame{Striking: striking, Label: h.Hall.Ledger.Label(striking.GameRef), Names: h.Hall.Club.Name}
}

func (h *handler) struck(c *fiber.Ctx, typed views.Typed) error {
	strikings, pages := paged(address.Struck, forms.Query(c), h.Hall.Club.Rulings().Strikings(), gamesPerPage)
	var games []view.StruckGame
	for _, striking := range strikings {
		games = append(games, h.describe(striking))
	}
	return h.Page(c, views.Page{
		Title: "Struck out", Description: "The games that count on no leaderboard, and why.", Notice: typed.Problem.Message,
		Body: view.Struck(view.StruckList{Games: games, Pages: pages, Organiser: h.Caller(c).Organiser}),
	})
}

func (h *handler) strikeForm(c *fiber.Ctx, typed views.Typed) error {
	form := forms.Read(c)
	game := readGame(form)
	_, notOrganiser := h.Organiser(c)
	if err := cmp.Or(notOrganiser, form.Err()); err != nil {
		return err
	}
	if !h.Hall.Ledger.Has(game) {
		return commands.ErrNoResult
	}
	if striking, struck := h.Hall.Club.Rulings().Struck(game); struck {
		return h.Panel(c, views.Page{Title: "A game that was struck out", Body: view.Reword(view.StrikeForm{Typed: typed, Game: h.describe(striking)})})
	}
	asked := view.StrikeForm{Typed: typed, Game: h.describe(club.Striking{GameRef: game})}
	return h.Panel(c, views.Page{Title: "Strike a game out", Body: view.Strike(asked)})
}

func (h *handler) strike(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	strike := club.Strike{GameRef: readGame(form), Reason: form.Text("reason")}
	if form.Err() != nil {
		return "", form.Err()
	}
	if form.Text("scope") == "whole" {
		strike.GameRef = club.GameRef{Subject: strike.Subject}
	}
	return address.Struck, h.Commands.Strike(c.UserContext(), strike, from)
}

func (h *handler) restore(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	game := readGame(form)
	if form.Err() != nil {
		return "", form.Err()
	}
	return address.Struck, h.run(c, club.Restore(game), from)
}
