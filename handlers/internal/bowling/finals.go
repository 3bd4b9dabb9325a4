package bowling

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

// contests are bowling's tournaments, which can be a competition's finals.
type contests struct {
	games.Fixtures[state, bowling.FixtureTerms]
}

func (h *handler) Contests() games.Contests {
	return contests{games.Fixtures[state, bowling.FixtureTerms]{
		Routes: h.Routes, Read: h.readFixtureTerms, Abandon: bowling.Abandon{},
		Fields: func(typed views.Typed, terms bowling.FixtureTerms) templ.Component {
			return view.FixtureFields(typed, terms, h.qualifying(forms.Of(typed.Values)))
		},
		Start: func(fixture events.Fixture, terms bowling.FixtureTerms) command {
			return bowling.StartFixture{Fixture: fixture, Terms: terms, Date: h.Site.Commands.Now().Format(time.DateOnly)}
		},
	}}
}

// qualifying is nil unless the form is for a competition's finals.
func (h *handler) qualifying(form *forms.Form) state {
	game, err := h.Shelf.Find(form.Text("qualifier"))
	if err != nil {
		return nil
	}
	return projections.Copy(game).State
}

// readFixtureTerms gives finals the format of their competition, and unless the form says otherwise its rules and handicaps.
func (h *handler) readFixtureTerms(form *forms.Form) bowling.FixtureTerms {
	terms := bowling.FixtureTerms{Rules: bowling.Regulation, Games: form.Int("games", 1), Handicap: readHandicap(form)}
	if c := h.qualifying(form); c != nil {
		if terms.Rules, terms.Format, terms.Handicap = c.Rules, c.Format, nil; c.Handicap != nil && form.Text("scoring") != "scratch" {
			terms.Handicap = &bowling.HandicapTerms{Stated: true}
		}
	}
	terms.Rules = cmp.Or(bowling.Rules(form.Text("rules")), terms.Rules)
	form.Fail(terms.Check())
	return terms
}

// Rater gives whoever has no average that of their official games.
func (k contests) Rater(stored json.RawMessage) func(events.Member) (events.Member, error) {
	terms := k.Terms(stored)
	var tallies map[events.PlayerID]bowling.Tally
	if terms.Handicap != nil && !terms.Handicap.AreStated() {
		tallies = k.Routes.Site.Hall.Officials.Tallies(terms.Rules)
	}
	return func(member events.Member) (events.Member, error) {
		member.Average = cmp.Or(member.Average, tallies[member.Person.Player].Average())
		return terms.Rate(member)
	}
}

func (k contests) Qualifying(id string, top int) (games.Qualifying, error) {
	game, err := k.Routes.Shelf.Find(id)
	if err != nil {
		return games.Qualifying{}, err
	}
	c := projections.Copy(game)
	return games.Qualifying{
		Qualifier: tournament.Qualifier{Subject: c.Subject, Fingerprint: c.Chain.Fingerprint()}, Name: c.State.Name,
		Sides: views.Each(c.State.Qualifiers(), func(q bowling.Qualifier) events.Side { return q.Side }), Unsettled: c.State.CheckCut(top),
	}, nil
}

// mountFinals adds the form that draws the cut line, and leads on to the finals once the cut is settled.
func (h *handler) mountFinals(routes fiber.Router) {
	finals := forJudges("Finals", view.FinalsForm)
	routes.Get("/:id/finals", h.show(finals))
	routes.Post("/:id/finals", h.With(func(c *fiber.Ctx, game live) error {
		form, now := forms.Read(c), projections.Copy(game).State
		_, notJudge := now.Judge(h.Site.Caller(c))
		cut := bowling.SetCut{}
		if form.Fail(notJudge); !form.Ticked("remove") {
			cut.Top = form.Int("top", 0)
		}
		if now.Open() || !form.Ticked("set_up") {
			_, err := h.Run(c, game, form, cut)
			form.Fail(err)
		}
		if form.Ticked("set_up") {
			form.Fail(now.CheckCut(cut.Top))
		}
		switch {
		case form.Err() != nil:
			return h.redraw(c, game, form, finals, form.Err())
		case !form.Ticked("set_up"):
			return web.Done(c, address.Game(game.Subject()))
		}
		return web.GoTo(c, address.FinalsOf(game.Subject(), cut.Top))
	}))
}

// finalsOf lists the tournaments that a competition led to, but for any that was called off.
func (h *handler) finalsOf(game events.Subject) (finals []view.Finals) {
	for _, live := range h.Site.Hall.Tournaments.After(game) {
		if t := projections.Copy(live); !t.State.Abandoned {
			finals = append(finals, view.Finals{Name: t.State.Name, Address: address.Game(t.Subject)})
		}
	}
	return finals
}
