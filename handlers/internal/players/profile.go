package players

import (
	"net/url"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/players"
)

const gamesPerPage = 50

func (l *lounge) showProfile(c *fiber.Ctx) error {
	if person, err := l.person(c.Params("id")); err == nil && string(person.Player) != c.Params("id") {
		// Not for good: they may be parted again.
		return c.Redirect(view.Address(person.Player, ""), fiber.StatusFound)
	}
	return l.ShowReport(c, l.profile(c))
}

// about is a report on the player whom the address names. It follows their results.
func (l *lounge) about(c *fiber.Ctx, path string, draw func(view.Person, events.Caller, url.Values) (views.Page, error)) web.Report {
	id, query := c.Params("id"), web.Query(c)
	return web.Report{
		Path: view.Address(events.PlayerID(id), path), Query: query, Changed: l.Hall.Changed, Version: l.Hall.Ledger.Version,
		Draw: func(from events.Caller) (views.Page, error) {
			person, err := l.person(id)
			if err != nil {
				return views.Page{}, err
			}
			return draw(person, from, query)
		},
	}
}

func (l *lounge) profile(c *fiber.Ctx) web.Report {
	return l.about(c, "", func(person view.Person, from events.Caller, query url.Values) (views.Page, error) {
		profile := view.Profile{
			Person: person, Profile: l.Hall.Ledger.Profile(person.Player), Names: l.Hall.Club.Name,
			Own: from.Player == person.Player, Organiser: from.Organiser,
			Locked: projections.Look(&l.Hall.Club.Live, func(now clubNow) bool { return now.State.Secret(person.Player) != "" }),
		}
		if web.FormOf(query).Ticked("long") {
			profile.Rivals = l.Hall.Ledger.Rivals(person.Player)
		}
		return views.Page{Title: person.Name, Description: "A player's recent games, head-to-head records and figures.", Body: view.Player(profile)}, nil
	})
}

func (l *lounge) games(c *fiber.Ctx) web.Report {
	return l.about(c, "/games", func(person view.Person, from events.Caller, query url.Values) (views.Page, error) {
		form := web.FormOf(query)
		filter := l.readFilter(form)
		if err := form.Err(); err != nil {
			return views.Page{}, err
		}
		played := l.Hall.Ledger.Games(person.Player, filter)
		history := view.History{
			Person: person, Typed: form.Typed(views.Problem{}), Filter: filter, Found: len(played),
			Names: l.Hall.Club.Name, Organiser: from.Organiser,
		}
		history.Played, history.Pages = paged(view.Address(person.Player, "/games"), query, played, gamesPerPage)
		if filter.Rival != "" {
			history.Rivalry = l.Hall.Ledger.Rivalry(person.Player, filter.Rival)
		}
		return views.Page{Title: "Games of " + person.Name, Description: "The games behind a player's figures.", Body: view.Games(history)}, nil
	})
}

func (l *lounge) readFilter(form *web.Form) stats.Filter {
	period, err := stats.ParsePeriod(form.Text("period"))
	form.Fail(err)
	filter := stats.Filter{Kind: events.Kind(form.Text("game")), Span: period.At(l.Desk.Now())}
	if !slices.Contains([]events.Kind{"", bowling.Kind, memory.Kind, rpsls.Kind}, filter.Kind) {
		form.Fail(events.Invalidf("There is no game called %.20q. Choose bowling, memory or rpsls.", filter.Kind))
	}
	switch only := form.Text("only"); {
	case form.Text("rules") != "":
		filter.Kind = bowling.Kind
		filter.Rules, err = bowling.ParseRules(form.Text("rules"))
		form.Fail(err)
	case only == "wins":
		filter.Kind, filter.Wins = memory.Kind, true
	case only == "streak":
		filter.Kind, filter.Streak = rpsls.Kind, true
	case only != "":
		form.Fail(events.Invalidf("A list can't be narrowed to %.20q. Choose wins or streak.", only))
	}
	if form.Text("rival") != "" {
		rival, err := l.person(form.Text("rival"))
		form.Fail(err)
		filter.Rival = rival.Player
	}
	return filter
}
