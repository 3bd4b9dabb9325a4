package bowling

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections"
)

func (h *handler) enter(c *fiber.Ctx, game live, form *forms.Form) error {
	if err := h.ask(game, form); err != nil {
		return err
	}
	late := bowling.Enter{From: form.Int("game", 1)}
	late.Lane, late.Team, late.Division = form.Int("lane", 1), form.Text("team"), form.Text("division")
	baker := projections.Look(game, func(now snapshot) bool { return now.State.Format == bowling.Baker })
	names := []string{form.Text("player")}
	if filled := form.Filled("player"); baker && len(filled) > 0 {
		names = filled
	}
	return h.bringIn(c, game, form, names, func(people []events.Person, average *int) command {
		if baker {
			late.Members = people
		} else {
			late.Person, late.Average = people[0], average
		}
		return late
	})
}

func (h *handler) substitute(c *fiber.Ctx, game live, form *forms.Form) error {
	if err := h.ask(game, form); err != nil {
		return err
	}
	substitute := bowling.BringIn{Entry: bowler(form), Member: form.Int("member", 0), From: form.Int("game", 1)}
	return h.bringIn(c, game, form, []string{form.Text("player")}, func(people []events.Person, known *int) command {
		substitute.Person, substitute.Average = people[0], known
		return substitute
	})
}

// bringIn runs a command that enters people. Where the form gives no average,
// the first of them gets that of their other official games.
func (h *handler) bringIn(c *fiber.Ctx, game live, form *forms.Form, names []string, enter func([]events.Person, *int) command) error {
	typed := average(form, form.Text("average"), 0)
	if err := form.Err(); err != nil {
		return err
	}
	now := projections.Copy(game).State
	var tallies map[events.PlayerID]bowling.Tally
	if now.Official && now.Format != bowling.Baker {
		tallies = h.Site.Hall.Officials.Tallies(now.Rules)
	}
	_, err := commands.RunNamed(c.UserContext(), h.Site.Commands, game, names, func(people []events.Person) command {
		known := cmp.Or(typed, tallies[people[0].Player].Average())
		people = slices.Clone(people)
		for i, person := range people {
			people[i] = h.asEntered(now, person)
		}
		return enter(people, known)
	}, h.Site.Caller(c))
	return err
}

// asEntered gives a person as the competition already knows them, if it does.
// After a merge, their name leads to an id that their entry does not have.
func (h *handler) asEntered(c state, person events.Person) events.Person {
	rulings := h.Site.Hall.Club.Rulings()
	for _, e := range c.Competitors() {
		for _, entered := range e.People() {
			if rulings.Who(entered.Player) == person.Player {
				return entered
			}
		}
	}
	return person
}
