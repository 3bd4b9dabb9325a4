package leagues

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

// mountWeeks adds what is done each week, from opening it to issuing its sheet.
func (h *Handler) mountWeeks(routes fiber.Router) {
	routes.Post("/:id/openings", h.keepers(inWeek(open)))
	routes.Post("/:id/desk", h.keepers(inWeek(toDesk)))
	routes.Post("/:id/scorers", h.anyone(inWeek(keepScore)))
	routes.Get("/:id/line-up", h.anyone(inWeek(h.newLineUp)))
	routes.Post("/:id/line-up", h.anyone(inWeek(h.setLineUp)))
	routes.Get("/:id/recap", h.anyone(inWeek(h.newRecap)))
	routes.Post("/:id/recap", h.anyone(inWeek(h.enterRecap)))
	routes.Get("/:id/recaps", h.anyone(inWeek(h.recaps)))
	routes.Get("/:id/sheets/new", h.keepers(inWeek(func(r request, week int) error { return h.showIssue(r, week, nil) })))
	routes.Post("/:id/sheets", h.keepers(inWeek(h.issue)))
}

func inWeek(handle func(r request, week int) error) func(request) error {
	return func(r request) error {
		week := weekOf(r.scene, r.form)
		if err := r.form.Err(); err != nil {
			return err
		}
		return handle(r, week)
	}
}

func open(r request, week int) error {
	if err := r.desk.Open(r.UserContext(), week); err != nil {
		return err
	}
	return web.GoTo(r.Ctx, address.Week.In(r.scene.Subject, week, 0, 0))
}

func toDesk(r request, week int) error {
	night, err := r.desk.Night(week)
	if err == nil {
		err = r.desk.Enter(r.UserContext(), night)
	}
	if err != nil {
		return err
	}
	return web.GoTo(r.Ctx, address.Desk.Of(night.Subject()))
}

func keepScore(r request, week int) error {
	night, lane, err := r.desk.KeepScore(r.UserContext(), week, r.form.Int("team", 0))
	if err != nil {
		return err
	}
	return web.GoTo(r.Ctx, address.Sheet(night, lane, 0))
}

func (h *Handler) recaps(r request, week int) error {
	title := fmt.Sprintf("Recaps of week %d · %s", week, r.scene.Name)
	return h.Site.LongPage(r.Ctx, views.Page{Title: title, Game: h.Game, Body: view.Recaps(r.scene, week, r.form.Ticked("blank"))})
}

func (h *Handler) showIssue(r request, week int, refusal error) error {
	if _, err := r.desk.Night(week); err != nil || r.scene.Night(week) == nil {
		return cmp.Or[error](err, errChanged)
	}
	if earlier, issued := r.scene.League.LatestSheet(week); issued {
		fill(r.form, "notice", earlier.Notice)
	}
	form, err := r.shown(refusal)
	if err != nil {
		return err
	}
	return h.panel(r, fmt.Sprintf("Issue the sheet of week %d", week), view.IssueForm(form, week))
}

func (h *Handler) issue(r request, week int) error {
	number, err := r.desk.Issue(r.UserContext(), week, strings.TrimSpace(strings.ReplaceAll(r.form.Text("notice"), "\r\n", "\n")))
	if err != nil {
		return h.showIssue(r, week, err)
	}
	return web.GoTo(r.Ctx, address.IssuedSheet(r.scene.Subject, number))
}
