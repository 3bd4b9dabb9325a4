package tournaments

import (
	"maps"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/tournament"
)

// A request is one about a tournament.
type request struct {
	*fiber.Ctx
	*Handler
	t    live
	form *forms.Form
	from events.Caller
}

// anyone makes a handler for a route whose :id names a tournament.
func (h *Handler) anyone(handle func(request) error) fiber.Handler {
	return h.With(func(c *fiber.Ctx, t live) error { return handle(request{c, h, t, forms.Read(c), h.Site.Caller(c)}) })
}

// hosts is anyone for a route that is the host's alone.
func (h *Handler) hosts(handle func(request) error) fiber.Handler {
	return h.anyone(func(r request) error {
		if _, err := r.now().Host(r.from); err != nil {
			return err
		}
		return handle(r)
	})
}

func (r request) now() *tournament.Bracket {
	return r.Site.Hall.Tournaments.Bracket(projections.Copy(r.t))
}

// A late command is made only when its turn has come, so that it is decided on the tournament and its games as they then stand.
type late func(state) command

func (build late) Decide(t state, from events.Caller) (events.Decision, error) {
	return build(t).Decide(t, from)
}

// run carries out a command that is decided on results, unless the form is malformed.
func (r request) run(build func(tournament.Results) command) error {
	_, err := r.Run(r.Ctx, r.t, r.form, late(func(state) command { return build(r.Site.Hall.Tournaments.Results(r.t.Subject())) }))
	if _, notHost := r.now().Host(r.from); err == nil && notHost == nil {
		r.endStrays()
	}
	return err
}

// endStrays ends the games that count no more. The bracket is right without this, so one that fails, or is cut off, waits for the host's next press.
func (r request) endStrays() {
	b := r.now()
	if contests, err := r.contestsOf(b.Game); err == nil {
		for _, stray := range b.Strays() {
			_ = contests.AbandonGame(r.UserContext(), stray.ID, r.from)
		}
	}
}

// play has the tournament name a match's next game, and then starts that game. Asking again finishes a start that
// was cut off. It returns no game if the command named none, as when only one side is ready.
func (r request) play(match int, start func(id string, results tournament.Results) command) (tournament.Game, error) {
	contests, err := r.contestsOf(r.now().Game)
	// Anyone can choose a game's id. If another game has taken this one meanwhile, it is noted as abandoned, and the match gets a new one.
	taken := tournament.Results{}
	const tries = 3
	for try := 0; err == nil && try < tries; try++ {
		err = r.run(func(results tournament.Results) command {
			maps.Copy(results, taken)
			return start(uuid.NewString(), results)
		})
		game, named := r.currentGame(match)
		if err != nil || !named || game.Stage == tournament.Running {
			return game, err
		}
		var adopted bool
		if adopted, err = contests.StartGame(r.UserContext(), game, r.from); adopted {
			return game, nil
		}
		taken[game.ID] = tournament.Result{Stage: tournament.Abandoned}
	}
	if err == nil {
		err = events.Refuse(events.NotSaved, "Match %d could not be started, because other games keep taking its address. Try again.", match)
	}
	return tournament.Game{}, err
}

func (r request) currentGame(match int) (tournament.Game, bool) {
	m, err := r.now().Match(match)
	if err != nil {
		return tournament.Game{}, false
	}
	return m.Current()
}

// answer replies with the tournament's page as it now stands, and any refusal as a notice.
func (r request) answer(refusal error) error {
	return r.home.Answer(r.Ctx, r.t, commands.Receipt{N: r.t.Chain().N}, refusal)
}

// panel answers with a form, which holds what was typed and any refusal of it. Someone without the right gets the refusal alone.
func (r request) panel(refusal error, draw func(view.Panel) (title string, body templ.Component)) (err error) {
	problem, err := web.RefusedInForm(r.Ctx, refusal)
	if err != nil {
		return err
	}
	title, body := draw(view.Panel{Scene: r.sceneFor(r.t, r.from), Typed: r.form.Typed(problem)})
	return r.Site.Panel(r.Ctx, views.Page{Title: title, Game: r.Game, Body: body})
}
