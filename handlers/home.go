package handlers

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
	"github.com/scorehall/scorehall/views/tournament"
)

const (
	runningShown    = 48
	endedShown      = 8
	unfinishedShown = 3
	// officialShown of the results are kept for the club's own events.
	officialShown = 3
	// evening is how long one of those stays ahead of other running games, after its last move.
	evening = 12 * time.Hour
	// dashboardPace keeps a busy hall from redrawing the dashboard for every move.
	dashboardPace = 300 * time.Millisecond
	// dashboardLife is how long the clock on a card may stand still.
	dashboardLife = 10 * time.Second
)

// home has an audience for each browser, whose own games come first.
func (h handler) home(*fiber.Ctx) (livepage.Page, error) {
	return livepage.Page{Path: address.Home, Sources: livepage.On(h.site.Hall), Place: func(from events.Caller) (livepage.Audience, error) {
		return livepage.Audience{Key: site.KeyOf("browser", from.Browser), Draw: func(now time.Time) (livepage.Drawing, error) {
			// The revision is noted before any name is read.
			revision := h.site.Hall.Club.Revision()
			cards := h.dashboard(from)
			return livepage.Drawing{
				View:   views.View{Body: views.Games(cards), Pace: dashboardPace, Redraw: now.Add(dashboardLife)},
				Around: func(live templ.Component) views.Page { return h.menu(from, cards, revision, live) },
			}, nil
		}}, nil
	}}, nil
}

func (h handler) menu(from events.Caller, cards views.Dashboard, revision int, live templ.Component) views.Page {
	menu := views.Menu{
		Notice: h.site.Hall.Club.Description().Notice, Played: len(cards.Running)+len(cards.Leagues)+len(cards.Ended) > 0,
		Dashboard: live, Revision: strconv.Itoa(revision),
	}
	for _, game := range h.games {
		menu.Tiles = append(menu.Tiles, game.Tile(from))
	}
	menu.Tiles = append(menu.Tiles, tournament.Tile())
	for i, card := range cards.Running {
		if card.Mine && i < unfinishedShown {
			menu.Unfinished = append(menu.Unfinished, card)
		} else if card.Mine {
			menu.MoreUnfinished = true
		}
	}
	return views.Page{Title: "Home", Home: true, Body: views.Home(menu)}
}

// openGames opens those that are being played or were lately, which a start from a snapshot has left on
// disk. Their first moves then don't wait for that, and the home page stays readable if the log goes out of reach.
func (h handler) openGames() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("open the latest games: %v", cause)
		}
	}()
	from := h.site.Commands.Identify("")
	h.menu(from, h.dashboard(from), 0, nil)
	return nil
}

func (h handler) dashboard(from events.Caller) views.Dashboard {
	all := h.tournaments.Dashboard(from)
	for _, game := range h.games {
		cards := game.Cards(from)
		all.Running = append(all.Running, cards.Running...)
		all.Ended = append(all.Ended, cards.Ended...)
	}
	tonight := func(c views.Card) bool { return c.Official && from.Now.Sub(c.Changed) < evening }
	nearestFirst := func(a, b views.Card) int { return cmp.Or(first(a.Mine, b.Mine), first(tonight(a), tonight(b))) }
	slices.SortStableFunc(all.Running, func(a, b views.Card) int { return cmp.Or(nearestFirst(a, b), latestFirst(a, b)) })
	all.Running = all.Running[:min(len(all.Running), runningShown)]
	// Cards that changed places with every move could not be read or pressed.
	slices.SortStableFunc(all.Running, func(a, b views.Card) int { return cmp.Or(nearestFirst(a, b), b.Started.Compare(a.Started)) })
	all.Leagues, all.Ended = h.leagues.Cards(), results(all.Ended)
	return all
}

// results are the latest of the club's own events, then the viewer's games, and then the most recently played.
func results(cards []views.Card) []views.Card {
	slices.SortStableFunc(cards, func(a, b views.Card) int { return cmp.Or(first(a.Official, b.Official), latestFirst(a, b)) })
	kept := 0
	for kept < min(len(cards), officialShown) && cards[kept].Official {
		kept++
	}
	slices.SortStableFunc(cards[kept:], func(a, b views.Card) int { return cmp.Or(first(a.Mine, b.Mine), latestFirst(a, b)) })
	return cards[:min(len(cards), endedShown)]
}

func latestFirst(a, b views.Card) int { return b.Changed.Compare(a.Changed) }

// first sorts what has a quality before what lacks it.
func first(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}
