package players

import (
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/players"
	"github.com/scorehall/scorehall/views/site"
)

const (
	gamesPerPage  = 50
	rivalsPerPage = 100
)

// followMerge leads from a merged player's profile to the other's. That is not for good, since they may be parted again.
func (h *handler) followMerge(c *fiber.Ctx) error {
	if person, err := h.person(c.Params("id")); err == nil && person.Player != named(c) {
		return c.Redirect(site.URL(c.UserContext(), address.Player(person.Player)), fiber.StatusFound)
	}
	return c.Next()
}

// A visitor is all that a player's pages know of whoever looks at them.
type visitor struct {
	own, organiser, newPassword bool
}

// about makes a live page about the player whom the address names.
func (h *handler) about(path address.PlayerPath, draw func(view.Person, visitor, *forms.Form) (views.Page, error)) func(*fiber.Ctx) (livepage.Page, error) {
	return func(c *fiber.Ctx) (livepage.Page, error) {
		player, query := named(c), forms.Query(c)
		place := func(from events.Caller) (livepage.Audience, error) {
			person, err := h.person(string(player))
			v := visitor{own: from.Player == person.Player, organiser: from.Organiser}
			v.newPassword = v.own && projections.Look(&h.Hall.Club.Live, func(now clubNow) bool { return now.State.PasswordJustChanged(from) })
			return livepage.Audience{Key: site.KeyOf(query.Encode(), v), Draw: func(time.Time) (livepage.Drawing, error) {
				page, err := draw(person, v, forms.Of(query))
				return livepage.Whole(page, pace), err
			}}, err
		}
		return livepage.Page{Path: path.Of(player), Query: query, Sources: livepage.On(h.Hall.Outcomes(), h.Hall.Tournaments.Changes()), Place: place}, nil
	}
}

func (h *handler) profile(person view.Person, v visitor, query *forms.Form) (views.Page, error) {
	profile := view.Profile{
		Person: person, Profile: h.Hall.Ledger.Profile(person.Player), Names: h.Hall.Club.Name, Own: v.own, Organiser: v.organiser, NewPassword: v.newPassword,
		Locked:  projections.Look(&h.Hall.Club.Live, func(now clubNow) bool { return now.State.Secret(person.Player) != "" }),
		Aliases: projections.Look(&h.Hall.Club.Live, func(now clubNow) []club.Alias { return now.State.Aliases(person.Player) }),
	}
	for _, t := range h.Hall.Tournaments.WonBy(person.Player) {
		profile.Titles = append(profile.Titles, view.Title{Tournament: t.Subject, Name: t.State.Name, Entrants: len(t.State.Entrants), At: t.Chain.At})
	}
	if query.Ticked("long") {
		profile.Rivals, profile.RivalPages = paged(address.Player(person.Player), query.Values(), h.Hall.Ledger.Rivals(person.Player), rivalsPerPage)
	}
	return views.Page{Title: person.Name, Description: "A player's recent games, head-to-head records and figures.", Body: view.Player(profile)}, nil
}

func (h *handler) games(person view.Person, v visitor, query *forms.Form) (views.Page, error) {
	filter := h.readFilter(query)
	if err := query.Err(); err != nil {
		return views.Page{}, err
	}
	played := h.Hall.Ledger.Games(person.Player, filter)
	history := view.History{
		Person: person, Typed: query.Typed(views.Problem{}), Filter: filter, Found: len(played), Names: h.Hall.Club.Name, Organiser: v.organiser,
	}
	history.Played, history.Pages = paged(address.Games.Of(person.Player), query.Values(), played, gamesPerPage)
	if filter.Rival != "" {
		history.Rivalry = h.Hall.Ledger.Rivalry(person.Player, filter.Rival)
	}
	return views.Page{Title: "Games of " + person.Name, Description: "The games behind a player's figures.", Body: view.Games(history)}, nil
}

func (h *handler) readFilter(form *forms.Form) stats.Filter {
	period, err := stats.ParsePeriod(form.Text("period"))
	form.Fail(err)
	filter := stats.Filter{Kind: events.Kind(form.Text("game")), Span: period.At(h.Commands.Now())}
	if !slices.Contains([]events.Kind{"", bowling.Kind, memory.Kind, rpsls.Kind}, filter.Kind) {
		form.Fail(events.Invalidf("There is no game called %.20q. Choose bowling, memory or rpsls.", filter.Kind))
	}
	// The form sends its narrowing again, which has no bearing on another game.
	if narrowed := readNarrowing(form); narrowed.Kind != "" && (filter.Kind == "" || filter.Kind == narrowed.Kind) {
		narrowed.Span = filter.Span
		filter = narrowed
	}
	if form.Text("rival") != "" {
		rival, err := h.person(form.Text("rival"))
		form.Fail(err)
		filter.Rival = rival.Player
	}
	return filter
}

// readNarrowing reads what a list asks of one kind of game, if anything.
func readNarrowing(form *forms.Form) stats.Filter {
	switch only := form.Text("only"); {
	case form.Text("rules") != "":
		rules, err := bowling.ParseRules(form.Text("rules"))
		form.Fail(err)
		return stats.Filter{Kind: bowling.Kind, Rules: rules}
	case only == "wins":
		return stats.Filter{Kind: memory.Kind, Wins: true}
	case only == "streak":
		return stats.Filter{Kind: rpsls.Kind, Streak: true}
	case only == "series":
		first := club.GameRef{Subject: events.Subject(form.Text("subject")), Entry: form.Int("bowler", 0), Game: form.Int("first", 1)}
		if first.Subject == "" || first.Entry == 0 || first.Game == 0 {
			form.Fail(events.Invalidf("A series needs its competition, its bowler and its first game. Follow the link from a high series."))
		}
		return stats.Filter{Kind: bowling.Kind, Series: first}
	case only != "":
		form.Fail(events.Invalidf("A list can't be narrowed to %.20q. Choose wins, streak or series.", only))
	}
	return stats.Filter{}
}
