package handlers

import (
	"cmp"
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
)

const (
	runningShown = 48
	endedShown   = 12
	// dashboardPace keeps a busy hall from redrawing the dashboard for every move.
	dashboardPace = 300 * time.Millisecond
)

// lobby serves the pages that belong to all the games.
type lobby struct {
	site  *web.Site
	games []web.Game
	doors []web.Door
}

func (l lobby) home(c *fiber.Ctx) error {
	from := l.site.Caller(c)
	tiles := make([]views.Tile, len(l.games))
	for i, game := range l.games {
		tiles[i] = game.Tile(from)
	}
	frame, err := l.dashboard(from)
	if err != nil {
		return err
	}
	return l.site.Page(c, views.Page{Body: views.Home(tiles, views.Live("/live", frame.Component()))})
}

func (l lobby) stream(c *fiber.Ctx) error {
	from := l.site.Caller(c)
	return l.site.Stream(c, web.Feed{
		Changed: l.site.Hall.Changed,
		Latest:  func() (*web.Frame, error) { return l.dashboard(from) },
		Pace:    dashboardPace,
	})
}

func (l lobby) dashboard(from events.Caller) (*web.Frame, error) {
	from.Now = l.site.Desk.Now()
	var all views.Dashboard
	for _, game := range l.games {
		cards := game.Cards(from)
		all.Running = append(all.Running, cards.Running...)
		all.Ended = append(all.Ended, cards.Ended...)
	}
	all.Running = choose(all.Running, runningShown)
	all.Ended = choose(all.Ended, endedShown)
	// Cards that changed places with every move could not be read or pressed.
	slices.SortStableFunc(all.Running, func(a, b views.Card) int { return cmp.Or(mineFirst(a, b), b.Started.Compare(a.Started)) })
	return web.NewFrame(views.View{Body: views.Games(all)}, views.Version{Drawn: from.Now})
}

// choose keeps the viewer's own games, and then the most recently played.
func choose(cards []views.Card, limit int) []views.Card {
	slices.SortStableFunc(cards, func(a, b views.Card) int { return cmp.Or(mineFirst(a, b), b.Changed.Compare(a.Changed)) })
	return cards[:min(len(cards), limit)]
}

func mineFirst(a, b views.Card) int {
	switch {
	case a.Mine == b.Mine:
		return 0
	case a.Mine:
		return -1
	default:
		return 1
	}
}
