package leagues

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

func (h *Handler) mountPages(routes fiber.Router) {
	h.follow(routes, "", func(s view.Scene, query *forms.Form, _ time.Time) view.Page {
		return view.Home(s, afterWeek(s.Season, query))
	})
	h.follow(routes, address.Week, func(s view.Scene, query *forms.Form, _ time.Time) view.Page { return view.Week(s, weekOf(s, query)) })
	h.follow(routes, address.Screen, func(s view.Scene, query *forms.Form, now time.Time) view.Page {
		return view.Screen(s, weekOf(s, query), now)
	})
	h.follow(routes, address.Schedule, func(s view.Scene, _ *forms.Form, _ time.Time) view.Page { return view.Schedule(s) })
	h.follow(routes, address.Bowlers, func(s view.Scene, _ *forms.Form, _ time.Time) view.Page { return view.Bowlers(s) })
	h.follow(routes, address.Match, match)
	h.follow(routes, address.Team, team)
	h.follow(routes, address.Bowler, bowler)
	h.follow(routes, address.Office, office)
	h.follow(routes, address.Sheets+"/:sheet", h.sheet)
	routes.Post("/:id/me", h.anyone(func(r request) error {
		h.Site.RememberMe(r.Ctx, events.PlayerID(r.form.Text("player")))
		return web.GoTo(r.Ctx, address.Game(r.scene.Subject))
	}))
}

// afterWeek is the week after which a query asks how things stood. Without one, it is the latest that has a result.
func afterWeek(s *season.Season, query *forms.Form) int {
	week := query.Int("week", s.Latest())
	if err := s.CheckWeek(week); err != nil && week != 0 {
		query.Fail(events.Refuse(events.NotFound, "%s", err))
		return 0
	}
	return week
}

// matchOf is nil if the form names none.
func matchOf(s view.Scene, form *forms.Form) *season.Match {
	m, err := s.MatchOf(weekOf(s, form), form.Int("team", 0), form.Int("game", 0))
	if form.Fail(err); form.Err() != nil {
		return nil
	}
	return m
}

func match(s view.Scene, query *forms.Form, _ time.Time) (page view.Page) {
	if m := matchOf(s, query); m != nil {
		page = view.Match(s, m)
	}
	return page
}

func team(s view.Scene, query *forms.Form, _ time.Time) view.Page {
	team := query.Int("team", 0)
	if err := s.CheckTeam(team); err != nil {
		query.Fail(events.Refuse(events.NotFound, "%s", err))
		return view.Page{}
	}
	return view.Team(s, team)
}

func bowler(s view.Scene, query *forms.Form, _ time.Time) view.Page {
	b := s.Bowler(events.PlayerID(query.Text("player")))
	if b == nil {
		query.Fail(events.Refuse(events.NotFound, "This league has no such bowler. Look for them under Bowlers."))
		return view.Page{}
	}
	return view.Bowler(s, b)
}

func office(s view.Scene, query *forms.Form, _ time.Time) view.Page {
	if !s.Keeper {
		_, refusal := s.League.Keeper(events.Caller{})
		query.Fail(refusal)
	}
	return view.Office(s, query.Int("before", 0))
}

func (h *Handler) sheet(s view.Scene, query *forms.Form, _ time.Time) view.Page {
	sheet, then, err := h.issued(s, query.Int("sheet", 0))
	if query.Fail(err); err != nil {
		return view.Page{}
	}
	return view.Sheet(s, sheet, then)
}

// issued is a sheet, and the season as it then stood.
func (h *Handler) issued(s view.Scene, number int) (league.Sheet, *season.Season, error) {
	if number < 1 || number > len(s.League.Sheets) {
		return league.Sheet{}, nil, events.Refuse(events.NotFound, "This league has issued no such sheet.")
	}
	sheet := s.League.Sheets[number-1]
	then, err := h.Site.Hall.Leagues.AsIssued(context.Background(), projections.Snapshot[state]{Subject: s.Subject, State: s.League}, sheet, h.Site.Heavy.Do)
	return sheet, then, err
}
