package bowling

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) mountScores(routes fiber.Router) {
	routes.Get("/:id/scores", h.With(func(c *fiber.Ctx, game live) error {
		grid, err := h.gridOf(c, game, forms.Read(c))
		if err != nil {
			return err
		}
		return h.showGrid(c, grid, nil)
	}))
	routes.Post("/:id/scores", h.With(h.enterScores))
}

func (h *handler) gridOf(c *fiber.Ctx, game live, form *forms.Form) (view.ScoreGrid, error) {
	grid := view.ScoreGrid{Panel: view.Panel{Reading: h.read(projections.Copy(game)), Typed: form.Typed(views.Problem{})}, Lane: form.Int("lane", 0)}
	_, err := grid.Judge(h.Site.Caller(c))
	if err == nil && grid.Lane != 0 {
		_, err = grid.Competition.Lane(grid.Lane)
	}
	return grid, cmp.Or(err, form.Err())
}

func (h *handler) showGrid(c *fiber.Ctx, grid view.ScoreGrid, refusal error) (err error) {
	if grid.Problem, err = web.Refused(c, refusal); err != nil {
		return err
	}
	if web.Partial(c) {
		return web.Fragment(c, view.ScoresForm(grid))
	}
	return h.Site.Page(c, views.Page{Title: "Enter totals · " + grid.Title(), Game: h.Game, Body: view.ScoresPage(grid)})
}

func (h *handler) enterScores(c *fiber.Ctx, game live) error {
	form, from := forms.Read(c), h.Site.Caller(c)
	grid, err := h.gridOf(c, game, form)
	if err != nil {
		return err
	}
	scores, seen := readScores(&grid, form), form.Seen()
	move := bowling.AmendFinal{Change: scores}
	decision, refusal := move.Decide(grid.Competition, from)
	if refusal = cmp.Or(form.Err(), refusal); refusal != nil {
		return h.showGrid(c, grid, refusal)
	}
	// Only the screen sends what its cells showed.
	if form.Has("was") {
		if seen = grid.Chain.N; question(&grid, scores, form) {
			grid.Preview = new(grid.Competition.Preview(decision))
			return h.showGrid(c.Status(fiber.StatusConflict), grid, nil)
		}
	}
	if _, err := commands.MoveOnce(c.UserContext(), h.Site.Commands, game, move, from, seen, form.Press()); err != nil {
		return h.showGrid(c, grid, err)
	}
	return web.GoTo(c, grid.JudgesHome())
}

// readScores reads the cells that were typed in, and marks each that is refused.
// An empty one clears a game only if its form says that it had shown a score.
func readScores(grid *view.ScoreGrid, form *forms.Form) bowling.EnterScores {
	scores, totals := bowling.EnterScores{Reason: form.Text("reason")}, form.Texts("total")
	if len(totals) == 0 {
		form.Fail(events.Invalidf("Give at least one total, with its bowler and game."))
	}
	bowlers, games := column(form, "bowler", len(totals)), column(form, "game", len(totals), 1)
	grid.Cells = map[bowling.Spot]view.ScoreCell{}
	var faults []string
	for i, text := range totals {
		total, cell := bowling.WholeChange{Entry: bowlers(i), Game: games(i)}, view.ScoreCell{Typed: text, Was: form.TextAt("was", i)}
		var err error
		if total.Whole, err = sheets.ReadScore(text); text == cell.Was || err == nil && total.Total == nil && cell.Was == "" {
			continue
		}
		if err = cmp.Or(err, grid.CheckScore(total)); err != nil {
			cell.Fault, faults = err.Error(), append(faults, err.Error())
		}
		grid.Cells[bowling.Spot{Entry: total.Entry, Game: total.Game}], scores.Totals = cell, append(scores.Totals, total)
	}
	if len(faults) > 0 {
		form.Fail(events.Invalidf("Nothing was saved, because of %s. %s", views.Count(len(faults), "marked cell"), faults[0]))
	}
	return scores
}

// question marks each cell that would replace frames, a score that the judge has
// not seen, or a final result. It reports whether any has yet to be agreed to.
func question(grid *view.ScoreGrid, scores bowling.EnterScores, form *forms.Form) (unanswered bool) {
	asked := slices.Sorted(slices.Values(form.Texts("asked")))
	for _, total := range scores.Totals {
		spot := bowling.Spot{Entry: total.Entry, Game: total.Game}
		_, g, _ := grid.Game(spot.Entry, spot.Game)
		cell, now := grid.Cells[spot], view.CellText(g)
		typed := cmp.Or(cell.Typed, "nothing")
		switch {
		case g.Holds(total.Whole):
			continue
		case len(g.Frames) > 0:
			cell.Question = fmt.Sprintf("It has frames that come to %d, and you typed %s. The frames would be cleared.", g.Score(), typed)
		case cell.Was != now:
			cell.Question = fmt.Sprintf("Someone else has made it %s meanwhile, and you typed %s.", cmp.Or(now, "empty"), typed)
		case !grid.Open():
			cell.Question = fmt.Sprintf("It is final as %s, and you typed %s.", cmp.Or(now, "empty"), typed)
		default:
			continue
		}
		_, put := slices.BinarySearch(asked, view.Asked(spot, cell))
		grid.Cells[spot], unanswered = cell, unanswered || !put || !form.Ticked("replace")
	}
	return unanswered
}
