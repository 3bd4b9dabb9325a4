package tournaments

import (
	"cmp"
	"errors"
	"slices"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/tournament"
)

// pinned gives the form what a tournament's set-up can't change.
func (r request) pinned(t state) {
	fields := r.form.Values()
	fields.Set("game", string(t.Game))
	if fields.Del("qualifier"); t.Qualifier != nil {
		fields.Set("qualifier", t.Qualifier.Subject.ID())
	}
}

func (r request) showSetUp(refusal error) error {
	t := r.now().Tournament
	contests, err := r.contestsOf(t.Game)
	if err != nil {
		return err
	}
	if r.pinned(t); r.Method() == fiber.MethodGet {
		r.form.Values()["listed"] = append(stillIn(t), "")
	}
	return r.panel(refusal, func(p view.Panel) (string, templ.Component) {
		form := r.formOf(r.Ctx, t.Setup, contests, p.Typed)
		form.Action, form.Back, form.Lines = address.ChangeSetUp.Of(p.Subject), address.Game(p.Subject), r.linesOf(t)
		form.Changing, form.Fixed = true, t.Begun()
		return view.SetUpTitle(t), view.SetUp(form)
	})
}

func changeSetUp(r request) error {
	var refusal error
	if r.form.Has("player") || r.form.Has("players") {
		refusal = r.replaceSetUp()
	} else {
		_, refusal = r.Run(r.Ctx, r.t, r.form, tournament.Rename{Name: r.form.Text("name")})
	}
	if refusal != nil {
		return r.showSetUp(refusal)
	}
	return web.Done(r.Ctx, address.Game(r.t.Subject()))
}

func (r request) replaceSetUp() error {
	before := r.now().Tournament
	r.pinned(before)
	p, err := r.planOf(r.Ctx, r.form, before)
	if err := cmp.Or(err, r.form.Err()); err != nil {
		return err
	}
	_, err = commands.RunNamed(r.UserContext(), r.Site.Commands, r.t, p.names, func(people []events.Person) command {
		setup, err := r.setUp(p, people)
		if err != nil {
			return refused{err}
		}
		return late(func(t state) command { return tournament.ChangeSetUp{Setup: keepingUp(setup, t, r.form)} })
	}, r.from)
	// A refusal of a new name counts its row among the new names alone.
	if refusal, is := errors.AsType[*events.Refusal](err); is && refusal.Row > 0 && len(p.names) < len(p.lines) {
		return refusal.InRow(refusal.Field, 0)
	}
	return err
}

// stillIn are the ids of the entrants who have not withdrawn.
func stillIn(t state) (ids []string) {
	for i, side := range t.Entrants {
		if !t.Withdrew(i + 1) {
			ids = append(ids, string(side.Player()))
		}
	}
	return ids
}

// keepingUp has whoever signed up while the form was open, and not whoever withdrew. Seeds that were drawn still are, if their order is the same.
func keepingUp(setup tournament.Setup, t state, form *forms.Form) tournament.Setup {
	if then, now := form.Texts("listed"), stillIn(t); then != nil {
		onlyIn := func(side events.Side, one, other []string) bool {
			return slices.Contains(one, string(side.Player())) && !slices.Contains(other, string(side.Player()))
		}
		setup.Entrants = slices.DeleteFunc(slices.Clone(setup.Entrants), func(side events.Side) bool { return onlyIn(side, then, now) })
		for _, side := range t.Entrants {
			if onlyIn(side, now, then) && !slices.ContainsFunc(setup.Entrants, func(typed events.Side) bool { return typed.Has(side.Player()) }) {
				setup.Entrants = append(setup.Entrants, side)
			}
		}
	}
	setup.Drawn = setup.Drawn || t.Drawn && slices.EqualFunc(setup.Entrants, t.Entrants, func(a, b events.Side) bool { return a.Player() == b.Player() })
	return setup
}

// begin closes the sign-up, with everyone who has come by then. A second press finds it closed, and draws no new lots.
func begin(r request) error {
	_, err := r.Run(r.Ctx, r.t, r.form, late(func(t state) command {
		setup := t.Setup
		if !setup.SigningUp {
			return refused{}
		}
		if setup.SigningUp = false; r.form.Text("seeds") == "draw" {
			setup = drawn(setup)
		}
		return tournament.ChangeSetUp{Setup: setup}
	}))
	return r.answer(err)
}
