package bowling

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections"
)

func (h *handler) enter(c *fiber.Ctx, game live, form *forms.Form) error {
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
	substitute := bowling.Substitute{Entry: bowler(form), Member: form.Int("member", 0), From: form.Int("game", 1)}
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
	terms := projections.Look(game, func(now snapshot) bowling.Terms { return now.State.Terms })
	entered := projections.Look(game, func(now snapshot) (people []events.Person) {
		for _, e := range now.State.Entries {
			people = append(people, e.People()...)
		}
		return people
	})
	var tallies map[events.PlayerID]bowling.Tally
	if terms.Official && terms.Format != bowling.Baker {
		tallies = h.Site.Hall.Officials.Tallies(terms.Rules)
	}
	_, err := commands.RunNamed(c.UserContext(), h.Site.Commands, game, names, func(people []events.Person) command {
		known := cmp.Or(typed, tallies[people[0].Player].Average())
		return enter(asEntered(people, entered, h.Site.Hall.Club.Rulings()), known)
	}, h.Site.Caller(c))
	return err
}

// asEntered gives each person as the competition already knows them, if it
// does. After a merge, their name leads to an id that their entry does not have.
func asEntered(people, entered []events.Person, rulings *club.Rulings) []events.Person {
	people = slices.Clone(people)
	for i, person := range people {
		if j := slices.IndexFunc(entered, func(e events.Person) bool { return rulings.Who(e.Player) == person.Player }); j >= 0 {
			people[i] = entered[j]
		}
	}
	return people
}
