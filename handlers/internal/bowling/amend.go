package bowling

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) mountAmendments(routes fiber.Router) {
	routes.Get("/:id/amendments/new", h.show(amendPanel))
	routes.Post("/:id/amendments/draft", h.show(amendPanel))
	routes.Post("/:id/amendments/preview", h.With(func(c *fiber.Ctx, game live) error {
		form := edited(forms.Read(c))
		refusal := h.ask(game, form)
		if refusal == nil {
			refusal = h.draw(c, game, form, h.amendPreview, nil)
		}
		if refusal != nil {
			return h.redraw(c, game, form, amendPanel, refusal)
		}
		return nil
	}))
	routes.Post("/:id/amendments", h.submit(amendPanel, h.amend, toDesk))
}

// edited leaves out the fields that still say what they were drawn with, so
// that an amendment never undoes one that was made while its form was open.
func edited(form *forms.Form) *forms.Form {
	values := maps.Clone(form.Typed(views.Problem{}).Values)
	for _, was := range form.Texts("was") {
		if name, text, _ := strings.Cut(was, "="); form.Text(name) == text {
			values.Del(name)
		}
	}
	values.Del("was")
	return forms.Of(values)
}

func amendPanel(p view.Panel, from events.Caller, form *forms.Form) (string, templ.Component, error) {
	if _, err := p.Judge(from); err != nil {
		return "", nil, err
	}
	// A bowler who is not there is named in the form's refusal.
	if entry, err := p.Entry(form.Int("bowler", 0)); err == nil {
		return "Amend " + p.Name(entry.Number), view.AmendForm(view.AmendPanel{Panel: p, Entry: entry}), nil
	} else if form.Has("bowler") && p.Problem.Message == "" {
		return "", nil, err
	}
	return "Amend the details", view.AmendForm(view.AmendPanel{Panel: p}), nil
}

// unregistered stands in a preview for a name that the club has yet to hear of.
const unregistered events.PlayerID = "unregistered"

func (h *handler) amendPreview(p view.Panel, from events.Caller, form *forms.Form) (string, templ.Component, error) {
	amend, names := h.readAmend(p.Competition, p.Subject, form)
	for _, name := range names {
		known := p.Names
		amend.Person = h.asEntered(p.Competition, events.Person{Player: cmp.Or(h.Site.Hall.Club.Find(name), unregistered)})
		p.Names = func(player events.PlayerID) string {
			if player == unregistered {
				return events.Tidy(name)
			}
			return known(player)
		}
	}
	decision, err := bowling.AmendFinal{Change: amend}.Decide(p.Competition, from)
	if err := cmp.Or(form.Err(), err, club.CheckNames(names)); err != nil {
		return "", nil, err
	}
	if decision.Event == nil {
		return "", nil, events.Invalidf("That is what it says already. Change what is wrong.")
	}
	// The questions have been answered.
	p.Values = maps.Clone(p.Values)
	p.Values.Del("use")
	p.Values.Set("open", strconv.FormatBool(p.Open()))
	entry, _ := p.Entry(amend.Entry)
	return "Check the amendment", view.AmendPreview(view.AmendPanel{Panel: p, Entry: entry, Preview: p.Preview(decision)}), nil
}

func (h *handler) amend(c *fiber.Ctx, game live, form *forms.Form) error {
	now := projections.Copy(game).State
	amend, names := h.readAmend(now, game.Subject(), form)
	if form.Text("open") == "true" && now.Amendable(h.Site.Caller(c)) {
		form.Fail(events.Invalidf("The results were finalised after your preview. Preview the amendment again."))
	}
	if err := form.Err(); err != nil {
		return err
	}
	_, err := commands.RunNamed(c.UserContext(), h.Site.Commands, game, names, func(people []events.Person) command {
		for _, person := range people {
			amend.Person = h.asEntered(now, person)
		}
		return bowling.AmendFinal{Change: amend}
	}, h.Site.Caller(c))
	return err
}

// readAmend reads the fields that were sent. It has a name only if the bowler is to be somebody else.
func (h *handler) readAmend(c state, subject events.Subject, form *forms.Form) (_ bowling.Amend, names []string) {
	text := func(name string) *string {
		if !form.Has(name) {
			return nil
		}
		return new(form.Text(name))
	}
	amend := bowling.Amend{
		Entry: bowler(form), Remove: form.Ticked("remove"), From: form.Optional("game"), For: form.Optional("for"), Team: text("team"), Division: text("division"),
		OfTeam: form.Text("of_team"), OfDivision: form.Text("of_division"), Lane: form.Int("lane", 0), Label: text("label"),
		Name: text("name"), Date: text("date"), Games: form.Optional("games"), Rules: (*bowling.Rules)(text("rules")), Reason: form.Text("reason"),
	}
	amend.Handicap = amendedHandicap(form, c.Handicap)
	form.Fail(h.checkStruck(c, subject, amend))
	names = form.Filled("player")
	if len(names) == 0 || amend.Remove {
		return amend, nil
	}
	// The form holds the bowler's own name until it is changed, and that may be a locked one.
	if e, err := c.Entry(amend.Entry); err == nil && c.Format != bowling.Baker {
		if player := h.Site.Hall.Club.Find(names[0]); player != "" && player == h.Site.Hall.Club.Rulings().Who(e.Person.Player) {
			amend.Person = e.Person
			return amend, nil
		}
	}
	amend.Member = form.Int("member", 0)
	return amend, names[:1]
}

// checkStruck keeps a game that is struck out from passing to another bowler, since the ruling would stay behind.
func (h *handler) checkStruck(c state, subject events.Subject, amend bowling.Amend) error {
	sub, _ := c.Entry(amend.Entry)
	if sub == nil || sub.For == 0 || amend.From == nil {
		return nil
	}
	for _, s := range h.Site.Hall.Club.Rulings().Strikings() {
		passes := s.Game >= min(sub.From, *amend.From) && s.Game < max(sub.From, *amend.From)
		if s.Subject == subject && passes && (s.Entry == sub.Number || s.Entry == sub.For) {
			return events.Invalidf("Game %d is struck out. An organiser can restore it first, and strike it again afterwards.", s.Game).In("game")
		}
	}
	return nil
}

// amendedHandicap is nil if the form leaves the scoring as it is, and the zero terms for scratch.
func amendedHandicap(form *forms.Form, now *bowling.HandicapTerms) *bowling.HandicapTerms {
	if now.AreStated() {
		now = nil
	}
	switch scoring := form.Text("scoring"); {
	case scoring == "sheet":
		return nil
	case scoring == "scratch":
		return &bowling.HandicapTerms{}
	case scoring == "" && !slices.ContainsFunc([]string{"basis", "percent", "cap"}, form.Has):
		return nil
	case scoring != "handicap" && (scoring != "" || now == nil):
		form.Fail(events.Invalidf("The scoring is scratch or handicap, and only handicap has a percent, a basis and a cap.").In("scoring"))
	}
	return handicapOver(form, *cmp.Or(now, new(bowling.UsualHandicap())))
}

// handicapOver reads handicap terms, and keeps those that the form leaves out.
func handicapOver(form *forms.Form, terms bowling.HandicapTerms) *bowling.HandicapTerms {
	terms.Basis, terms.Percent = form.Int("basis", terms.Basis), form.Int("percent", terms.Percent)
	if form.Has("cap") {
		terms.Cap = form.Int("cap", 0)
	}
	return &terms
}

func readHandicap(form *forms.Form) *bowling.HandicapTerms {
	if form.Text("scoring") != "handicap" {
		return nil
	}
	return handicapOver(form, bowling.UsualHandicap())
}
