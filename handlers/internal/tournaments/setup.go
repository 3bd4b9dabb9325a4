package tournaments

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/tournament"
)

func (h *Handler) mountSetUp(routes fiber.Router) {
	routes.Get("/new", func(c *fiber.Ctx) error {
		form := forms.Read(c)
		if form.Text("game") == "" {
			return h.Site.Panel(c, views.Page{Title: "Host a tournament", Game: h.Game, Body: view.ChooseGame(views.Each(h.contests, games.Contests.Presentation))})
		}
		form.Values().Set("id", uuid.NewString())
		p, err := h.planOf(c, form, nil)
		if err != nil {
			return err
		}
		return h.showNew(c, p, form.Err())
	})
	routes.Post("/", h.open)
	routes.Get("/:id/set-up", h.hosts(func(r request) error { return r.showSetUp(nil) }))
	routes.Post("/:id/set-up", h.hosts(changeSetUp))
	routes.Post("/:id/begin", h.hosts(begin))
}

// A plan is a set-up as a form has it, before its names are people.
type plan struct {
	tournament.Setup
	form     *forms.Form
	contests games.Contests
	lines    []line
	// names are those of the lines that are not known, which stand in these rows.
	names []string
	rows  []int
}

// planOf reads a form for a new tournament, or for one that exists. What the form can mend fails the form, and the rest is err.
func (h *Handler) planOf(c *fiber.Ctx, form *forms.Form, t state) (p plan, err error) {
	p = plan{form: form, Setup: tournament.Setup{
		Name: form.Text("name"), Game: events.Kind(form.Text("game")), Format: tournament.Format(cmp.Or(form.Text("format"), string(tournament.Knockout))),
		Third: form.Ticked("third"), BestOf: form.Int("best_of", 1), SigningUp: form.Ticked("sign_up"),
	}}
	if p.contests, err = h.contestsOf(p.Game); err != nil {
		return p, err
	}
	if !slices.Contains([]string{"", "given", "draw"}, form.Text("seeds")) {
		form.Fail(events.Invalidf("The seeds are given, or come from a draw.").In("seeds"))
	}
	rated, isRated := p.contests.(games.Rated)
	p.Terms, p.Official, p.lines = p.contests.ReadTerms(form), isRated && form.Ticked("official"), readLines(form, isRated && form.Text("qualifier") == "")
	var known []events.Side
	if t != nil {
		known, p.Qualifier = t.Entrants, t.Qualifier
	}
	if form.Text("qualifier") != "" {
		if !isRated {
			return p, events.Invalidf("%s has no qualifying competitions.", p.contests.Presentation().Name)
		}
		qualified, err := p.qualify(h, c, rated, t == nil)
		if err != nil {
			return p, err
		}
		known = withQualified(known, qualified)
	}
	p.SigningUp = (p.SigningUp || len(p.lines) == 0) && p.Qualifier == nil
	if form.Fail(p.Format.CheckSize(len(p.lines))); form.Err() == nil && (p.Qualifier == nil || t != nil) {
		p.names, p.rows = h.recognise(p.lines, known)
	}
	if p.Qualifier != nil && len(p.names) > 0 {
		form.Fail(events.Invalidf("%.40s did not bowl in qualifying, or has withdrawn from it.", p.names[0]).InRow("player", p.rows[0]))
	}
	return p, nil
}

// qualify returns all who could go through from the form's qualifier. A new tournament takes the top so many,
// and its form begins with what is usual for finals.
func (p *plan) qualify(h *Handler, c *fiber.Ctx, rated games.Rated, fresh bool) ([]events.Side, error) {
	if _, err := h.Site.Organiser(c); err != nil {
		return nil, err
	}
	top := p.form.Int("top", 0)
	q, err := rated.Qualifying(p.form.Text("qualifier"), top)
	if err != nil || !fresh {
		return q.Sides, err
	}
	if q.Unsettled != nil {
		return nil, cmp.Or(p.form.Err(), q.Unsettled)
	}
	p.Qualifier, p.lines = &q.Qualifier, nil
	for i := range top {
		p.lines = append(p.lines, line{name: view.NameOf(q.Sides[i], i+1, h.Site.Hall.Club.Name), known: &q.Sides[i]})
	}
	if c.Method() == fiber.MethodGet {
		p.Name, p.Official = fmt.Sprintf("%.*s finals", tournament.MaxNameLength-len(" finals"), q.Name), true
	}
	if !p.form.Has("format") && top <= shortLadder {
		p.Format = tournament.Stepladder
	}
	return q.Sides, nil
}

// withQualified has the entrants with their handicaps as qualifying has them, and then the others who could go through.
func withQualified(entrants, qualified []events.Side) []events.Side {
	known := slices.Clone(entrants)
	for _, side := range qualified {
		if i := slices.IndexFunc(entrants, func(entered events.Side) bool { return entered.Has(side.Player()) }); i >= 0 {
			known[i] = side
		} else {
			known = append(known, side)
		}
	}
	return known
}

// shortLadder is the most finalists for whom a stepladder is the usual format.
const shortLadder = 5

// setUp is the plan with its people. They are drawn by lot if the form asks, unless sign-up is still open.
func (h *Handler) setUp(p plan, people []events.Person) (setup tournament.Setup, err error) {
	setup = p.Setup
	if setup.Entrants, err = h.sidesOf(setup, p.lines, people); p.form.Text("seeds") == "draw" && !setup.SigningUp {
		setup = drawn(setup)
	}
	return setup, err
}

func drawn(setup tournament.Setup) tournament.Setup {
	setup.Entrants, setup.Drawn = slices.Clone(setup.Entrants), true
	web.Chance().Shuffle(len(setup.Entrants), func(i, j int) { setup.Entrants[i], setup.Entrants[j] = setup.Entrants[j], setup.Entrants[i] })
	return setup
}

// refused is a command that could not be made.
type refused struct{ error }

func (r refused) Decide(state, events.Caller) (events.Decision, error) {
	return events.Decision{}, r.error
}

func (h *Handler) open(c *fiber.Ctx) error {
	form := forms.Read(c)
	p, err := h.planOf(c, form, nil)
	if err != nil {
		return err
	}
	refusal := h.Start(c, form, p.names, func(people []events.Person) command {
		setup, err := h.setUp(p, people)
		if err != nil {
			return refused{err}
		}
		return tournament.Start{Setup: setup}
	})
	if refusal != nil {
		return h.showNew(c, p, refusal)
	}
	h.Site.RememberPlayers(c, p.names)
	return nil
}

func (h *Handler) showNew(c *fiber.Ctx, p plan, refusal error) (err error) {
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	p.SigningUp = p.form.Ticked("sign_up")
	form := h.formOf(c, p.Setup, p.contests, p.form.Typed(problem))
	form.Action, form.Back, form.Lines = address.Tournaments, address.Tournaments, strings.Join(p.form.Filled("player"), "\n")
	if p.Qualifier != nil {
		form.Back, form.Qualified = address.Game(p.Qualifier.Subject), views.Each(p.lines, func(l line) string { return l.name })
	}
	return h.Site.Panel(c, views.Page{Title: "A tournament: " + p.contests.Presentation().Name, Game: h.Game, Body: view.SetUp(form)})
}

func (h *Handler) formOf(c *fiber.Ctx, setup tournament.Setup, contests games.Contests, typed views.Typed) view.SetUpForm {
	_, rated := contests.(games.Rated)
	return view.SetUpForm{Typed: typed, Setup: setup, Fields: contests.TermsFields(typed, setup.Terms), MayCount: rated && h.Site.Caller(c).Organiser}
}
