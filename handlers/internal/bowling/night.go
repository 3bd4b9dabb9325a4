package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/leagues"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
	leagueview "github.com/scorehall/scorehall/views/league"
)

// leagueSources are what a lane of a league's night is drawn from, since its handicaps come from other weeks.
func (h *handler) leagueSources(game live) []projections.Source {
	if l, of := h.Site.Hall.Leagues.Of(projections.Look(game, func(now snapshot) bowling.Night { return now.State.Night })); of {
		return h.Site.Hall.Leagues.Sources(l)
	}
	return nil
}

// laneInLeague is what the league adds to a lane of one of its nights. It is zero for any other.
func (h *handler) laneInLeague(c state, viewer view.Viewer) (added view.LeagueLane) {
	l, of := h.Site.Hall.Leagues.Of(c.Night)
	if !of {
		return added
	}
	s, team := leagues.SceneOf(h.Site, l, events.Caller{}), c.Lanes[viewer.Lane-1].Team
	if m, err := s.MatchOf(c.Night.Week, team, viewer.Game); err == nil && s.Night(m.Week) != nil {
		scores := c.Open() && (viewer.Judge || viewer.Own == viewer.Lane)
		if added.Board = leagueview.Beside(s, m, team, scores); scores {
			added.Switch = leagueview.OtherLane(s, m, team)
		}
	}
	added.Line = func(entry, game int) (note string, pins int, known bool) {
		score, known := s.ScoreOf(c.Night.Week, team, entry, game)
		return s.Note(c.Night.Week, score), score.Scratch, known
	}
	return added
}

// leagueEffect shows what a correction would do to the season of a night's league. It is nil for any other competition.
func (h *handler) leagueEffect(r view.Reading, decision events.Decision, from events.Caller, form *forms.Form) templ.Component {
	l, of := h.Site.Hall.Leagues.Of(r.Night)
	if !of {
		return nil
	}
	effect := seasons.Desk{Service: h.Site.Commands, League: l}.EffectOf(snapshot{Subject: r.Subject, State: r.Competition, Chain: r.Chain}, decision)
	return leagueview.Effect(leagues.SceneOf(h.Site, l, from), effect.After, effect.Week, form.Ticked("keep"))
}

// keepHandicaps fixes the other weeks' averages that a correction would move, if its form asks for that.
func (h *handler) keepHandicaps(c *fiber.Ctx, game live, form *forms.Form, move events.Move[state]) error {
	night, from := projections.Copy(game), h.Site.Caller(c)
	l, of := h.Site.Hall.Leagues.Of(night.State.Night)
	if !of || !form.Ticked("keep") {
		return nil
	}
	// If the correction is refused or overtaken, it says so itself.
	if decision, _ := move.Decide(night.State, from); decision.Event != nil && form.Err() == nil && (form.Seen() < 0 || move.Overtaken(night.State, form.Seen()) == 0) {
		desk := seasons.Desk{Service: h.Site.Commands, League: l, From: from}
		return desk.KeepHandicaps(c.UserContext(), desk.EffectOf(night, decision))
	}
	return nil
}

// toLeague sends a night's page on to the league's, which has the handicaps. Any other competition's goes on to its own handler.
func (h *handler) toLeague(path address.GamePath) fiber.Handler {
	return h.With(func(c *fiber.Ctx, game live) error {
		now := projections.Copy(game).State
		l, of := h.Site.Hall.Leagues.Of(now.Night)
		if !of {
			return c.Next()
		}
		if lane, err := now.Lane(forms.Read(c).Int("lane", -1)); err == nil && path == address.Recap {
			return web.GoTo(c, path.In(l.Subject(), now.Night.Week, lane.Team, 0))
		} else if path == address.Recap {
			return web.GoTo(c, address.Week.In(l.Subject(), now.Night.Week, 0, 0))
		}
		return web.GoTo(c, path.In(l.Subject(), now.Night.Week, 0, 0))
	})
}
