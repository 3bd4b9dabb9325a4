package players

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/players"
)

const struckPage = "/leaderboards/struck"

// mountStrikes adds striking a game out, and restoring it.
func (l *lounge) mountStrikes(app fiber.Router) {
	app.Get(struckPage, show(l.struck))
	app.Get("/leaderboards/strike", show(l.strikeForm))
	app.Post("/leaderboards/strike", l.submit(l.strike, l.strikeForm))
	app.Post("/leaderboards/restore", l.submit(l.restore, l.struck))
}

func readGame(form *web.Form) club.GameRef {
	return club.GameRef{Subject: events.Subject(form.Text("subject")), Entry: form.Int("bowler", 0), Game: form.Int("game", 0)}
}

func (l *lounge) describe(striking club.Striking) view.StruckGame {
	return view.StruckGame{Striking: striking, Label: l.Hall.Ledger.Label(striking.GameRef), Names: l.Hall.Club.Name}
}

func (l *lounge) struck(c *fiber.Ctx, typed views.Typed) error {
	var games []view.StruckGame
	for _, striking := range l.Hall.Club.Rulings().Strikings() {
		games = append(games, l.describe(striking))
	}
	return l.Page(c, views.Page{
		Title: "Struck out", Description: "The games that count on no leaderboard, and why.", Notice: typed.Problem.Message,
		Body: view.Struck(view.StruckList{Games: games, Organiser: l.Caller(c).Organiser}),
	})
}

func (l *lounge) strikeForm(c *fiber.Ctx, typed views.Typed) error {
	form := web.ReadForm(c)
	game := readGame(form)
	_, notOrganiser := l.Organiser(c)
	if err := cmp.Or(notOrganiser, form.Err()); err != nil {
		return err
	}
	if !l.Hall.Ledger.Has(game) {
		return commands.ErrNoResult
	}
	asked := view.StrikeForm{Typed: typed, Game: l.describe(club.Striking{GameRef: game})}
	return l.Panel(c, views.Page{Title: "Strike a game out", Body: view.Strike(asked)})
}

func (l *lounge) strike(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	strike := club.Strike{GameRef: readGame(form), Reason: form.Text("reason")}
	if form.Err() != nil {
		return "", form.Err()
	}
	if form.Text("scope") == "whole" {
		strike.GameRef = club.GameRef{Subject: strike.Subject}
	}
	return struckPage, l.Desk.Strike(c.UserContext(), strike, from)
}

func (l *lounge) restore(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	game := readGame(form)
	if form.Err() != nil {
		return "", form.Err()
	}
	return struckPage, l.run(c, club.Restore(game), from)
}
