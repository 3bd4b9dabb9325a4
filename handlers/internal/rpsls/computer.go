package rpsls

import (
	"crypto/rand"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

// prepare has the computer commit to its next throw, if one is due. A failure
// takes nothing from the move before it: the page then offers recommit's form.
func (h *handler) prepare(c *fiber.Ctx, game live) {
	if projections.Look(game, func(now snapshot) bool { return now.State.CommitDue() }) {
		_, _ = h.commit(c, game, "")
	}
}

func (h *handler) recommit(c *fiber.Ctx, game live) error {
	receipt, err := h.commit(c, game, forms.Read(c).Press())
	return h.match.Answer(c, game, receipt, err)
}

func (h *handler) commit(c *fiber.Ctx, game live, press commands.Press) (commands.Receipt, error) {
	throw := projections.Look(game, func(now snapshot) rpsls.Throw { return h.choose(now.State) })
	return commands.RunOnce(c.UserContext(), h.Site.Commands, game, rpsls.Commit{Throw: throw, Salt: rand.Text()}, h.Site.Caller(c), press)
}

// choose sees finished rounds and nothing of the request. It opens every match
// by chance: a second match would otherwise seal the very throw that is waiting
// in the first, and ending it would reveal both.
func (h *handler) choose(m state) rpsls.Throw {
	if m.Opponent == rpsls.Adaptive && len(m.Rounds) > 0 {
		career := h.Site.Hall.RPSLS.Career(m.Seats[0])
		return career.Habits.Answer(web.Chance().Uint64())
	}
	throws := rpsls.Throws()
	return throws[web.Chance().IntN(len(throws))]
}

func (h *handler) habits(c *fiber.Ctx, game live) error {
	m := projections.Copy(game).State
	switch {
	case m.Opponent != rpsls.Adaptive:
		return events.Refuse(events.NotFound, "Only the adaptive computer studies its opponent, and it is not in this match.")
	case !m.Seats.Holds(h.Site.Caller(c).Browser, 1):
		return events.Refuse(events.NotAllowed, "The computer tells only the player what it has noticed.")
	}
	career := h.Site.Hall.RPSLS.Career(m.Seats[0])
	noticed := view.Noticed(view.Study{Match: game.Subject(), Habits: career.Habits.Noticed(), Rounds: career.Tally.Rounds()})
	return h.Site.Panel(c, views.Page{Title: "What the computer has noticed", Game: h.Game, Body: noticed})
}
