package players

import (
	"cmp"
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

func (l *lounge) profile(c *fiber.Ctx) error {
	person, err := l.person(c.Params("id"))
	if err != nil {
		return err
	}
	if string(person.Player) != c.Params("id") {
		// Not for good: they may be parted again.
		return c.Redirect(view.Address(person.Player, ""), fiber.StatusFound)
	}
	from := l.Caller(c)
	profile := view.Profile{
		Person: person, Profile: l.Hall.Ledger.Profile(person.Player), Names: l.Hall.Club.Name,
		Own: from.Player == person.Player, Organiser: from.Organiser,
		Locked: projections.Look(&l.Hall.Club.Live, func(now clubNow) bool { return now.State.Secret(person.Player) != "" }),
	}
	if web.ReadForm(c).Ticked("long") {
		profile.Rivals = l.Hall.Ledger.Rivals(person.Player)
	}
	return l.Page(c, views.Page{Title: person.Name, Description: "A player's recent games, head-to-head records and figures.", Body: view.Player(profile)})
}

func (l *lounge) games(c *fiber.Ctx) error {
	form := web.ReadForm(c)
	person, err := l.person(c.Params("id"))
	filter := l.readFilter(form)
	if err := cmp.Or(err, form.Err()); err != nil {
		return err
	}
	played := l.Hall.Ledger.Games(person.Player, filter)
	history := view.History{
		Person: person, Typed: form.Typed(views.Problem{}), Filter: filter, Found: len(played),
		Names: l.Hall.Club.Name, Organiser: l.Caller(c).Organiser,
	}
	history.Played, history.Pages = paged(c, played, gamesPerPage)
	if filter.Rival != "" {
		history.Rivalry = l.Hall.Ledger.Rivalry(person.Player, filter.Rival)
	}
	return l.Page(c, views.Page{Title: "Games of " + person.Name, Description: "The games behind a player's figures.", Body: view.Games(history)})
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
