package bowling

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

// mountSetup adds the two steps of setting up a competition. Nothing is stored
// before the last: each form carries all that has been said.
func (h *handler) mountSetup(routes fiber.Router) {
	step := func(handle func(*fiber.Ctx, *forms.Form) error) fiber.Handler {
		return func(c *fiber.Ctx) error {
			if _, err := h.Site.Organiser(c); err != nil {
				return err
			}
			return handle(c, forms.Read(c))
		}
	}
	routes.Get("/setup", step(h.beginSetup))
	routes.Post("/setup", step(h.readRoster))
	routes.Post("/setup/review", step(func(c *fiber.Ctx, form *forms.Form) error {
		takeAnswer(form)
		unseat(form)
		return h.showReview(c, form, h.plan(form, readRows(form)), nil)
	}))
	routes.Post("/setup/back", step(func(c *fiber.Ctx, form *forms.Form) error {
		typed := form.Typed(views.Problem{})
		typed.Values.Set("roster", rosterText(readRows(form)))
		return h.showSetup(c, view.Setup{Typed: typed})
	}))
	routes.Post("/competitions", step(h.open))
}

func (h *handler) beginSetup(c *fiber.Ctx, query *forms.Form) error {
	setup := view.Setup{Typed: views.Typed{Values: url.Values{}}}
	if query.Has("copy") {
		earlier, err := h.Shelf.Find(query.Text("copy"))
		if err != nil {
			return err
		}
		setup.Values = h.copyOf(h.read(projections.Copy(earlier)))
	} else if latest := h.Site.Hall.Officials.Latest(1); len(latest) > 0 {
		setup.Last, setup.LastName = latest[0].Subject.ID(), latest[0].Name
	}
	setup.Values.Set("id", uuid.NewString())
	setup.Values.Set("date", h.Site.Commands.Now().Format(time.DateOnly))
	return h.showSetup(c, setup)
}

func (h *handler) showSetup(c *fiber.Ctx, setup view.Setup) error {
	setup.Known = h.Site.KnownNames()
	return h.Site.Panel(c, views.Page{Title: "Set up a competition", Game: h.Game, Body: view.SetupForm(setup)})
}

// readRoster takes the first step's form on to the second.
func (h *handler) readRoster(c *fiber.Ctx, form *forms.Form) error {
	p := h.plan(form, readRosterText(form))
	if form.Err() == nil {
		p.offerAverages()
		return h.showReview(c, form, p, nil)
	}
	problem, err := web.Refused(c, form.Err())
	if err != nil {
		return err
	}
	return h.showSetup(c, view.Setup{Typed: form.Typed(problem)})
}

// showReview shows the plan, with the refusal given or else the one that starting it would meet.
func (h *handler) showReview(c *fiber.Ctx, form *forms.Form, p *plan, refusal error) (err error) {
	if refusal = cmp.Or(form.Err(), refusal); refusal == nil {
		refusal = commands.Rehearse(h.Site.Commands, h.Shelf.Blank(form.NewID()), p.names(), p.start, h.Site.Caller(c))
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	review := view.Review{Typed: form.Typed(problem), Terms: p.terms, Lanes: p.lanes, Rows: p.reviewRows(), Doubts: h.setupDoubts(form, p)}
	return h.Site.Page(c, views.Page{Title: "Check the lanes", Game: h.Game, Body: view.ReviewForm(review)})
}

func (h *handler) open(c *fiber.Ctx, form *forms.Form) error {
	p := h.plan(form, readRows(form))
	if mustAsk(form, h.setupDoubts(form, p)) {
		return h.showReview(c.Status(fiber.StatusUnprocessableEntity), form, p, nil)
	}
	game, err := h.Open(c, form, p.names(), p.start)
	if err != nil {
		return h.showReview(c, form, p, err)
	}
	return web.GoTo(c, address.Cards.Of(game.Subject()))
}

// setupDoubts questions a plan's lanes and names. The known teams are those of the latest competition.
func (h *handler) setupDoubts(form *forms.Form, p *plan) []view.Doubt {
	typed, known := url.Values{}, bowling.New()
	for i, row := range p.rows {
		typed.Add("player", row.Name)
		typed.Add("team", p.bowlers[i].Team)
		typed.Add("division", row.Division)
	}
	for _, latest := range h.Site.Hall.Officials.Latest(1) {
		if game, err := h.Shelf.Find(latest.Subject.ID()); err == nil {
			known = projections.Copy(game).State
		}
	}
	return slices.Concat(laneDoubts(form), commaDoubts(typed["player"]), h.doubtsOf(forms.Of(typed), known.Teams, known.Divisions))
}

func readTerms(form *forms.Form) bowling.Terms {
	terms := bowling.Terms{
		Official: true, Name: events.Tidy(form.Text("name")), Date: form.Text("date"),
		Rules: bowling.Rules(cmp.Or(form.Text("rules"), string(bowling.Regulation))), Games: form.Int("games", 1), Handicap: readHandicap(form),
	}
	if format := form.Text("format"); format != "singles" {
		terms.Format = bowling.Format(format)
	}
	form.Fail(terms.Check())
	return terms
}

// copyOf is the first step's form for the same competition again.
func (h *handler) copyOf(r view.Reading) url.Values {
	values := url.Values{
		"name": {r.Title()}, "games": {strconv.Itoa(r.Games)}, "rules": {string(r.Rules)},
		"format": {string(r.Format)}, "lanes": {lanesText(r.LaneLabels())},
	}
	if terms := r.Handicap; terms.AreStated() {
		values.Set("scoring", "handicap")
	} else if terms != nil {
		values.Set("scoring", "handicap")
		values.Set("basis", strconv.Itoa(terms.Basis))
		values.Set("percent", strconv.Itoa(terms.Percent))
		if terms.Cap > 0 {
			values.Set("cap", strconv.Itoa(terms.Cap))
		}
	}
	values.Set("roster", rosterText(h.rosterOf(r)))
	return values
}
