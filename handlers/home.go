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
	runningShown    = 48
	endedShown      = 8
	unfinishedShown = 3
	// dashboardPace keeps a busy hall from redrawing the dashboard for every move.
	dashboardPace = 300 * time.Millisecond
)

func (l lobby) home(c *fiber.Ctx) error {
	from := l.site.Caller(c)
	var menu views.Menu
	for _, game := range l.games {
		menu.Tiles = append(menu.Tiles, game.Tile(from))
	}
	games := l.dashboard(from)
	for _, card := range games.Running[:min(len(games.Running), unfinishedShown)] {
		if card.Mine {
			menu.Unfinished = append(menu.Unfinished, card)
		}
	}
	frame, err := l.frame(games)
	if err != nil {
		return err
	}
	menu.Dashboard = views.Live("/live", frame.Component())
	return l.site.LivePage(c, views.Page{Body: views.Home(menu)})
}

func (l lobby) stream(c *fiber.Ctx) error {
	from := l.site.Caller(c)
	return l.site.Stream(c, web.Feed{
		Changed: l.site.Hall.Changed,
		Latest:  func() (*web.Frame, error) { return l.frame(l.dashboard(from)) },
		Pace:    dashboardPace,
	})
}

func (l lobby) frame(games views.Dashboard) (*web.Frame, error) {
	return web.NewFrame(views.View{Body: views.Games(games)}, views.Version{Drawn: l.site.Desk.Now()})
}

func (l lobby) dashboard(from events.Caller) views.Dashboard {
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
	return all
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
