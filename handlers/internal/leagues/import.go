package leagues

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

func (h *Handler) mountImport(routes fiber.Router) {
	routes.Get("/import", func(c *fiber.Ctx) error {
		form := forms.Read(c)
		page, _, err := h.importer(c, form)
		if err != nil {
			return err
		}
		fillTerms(form, league.UsualTerms(usualLineUp))
		return h.showImport(c, form, page, nil)
	})
	routes.Post("/import", h.importSeason)
}

// importer lets an organiser import any league, and a secretary their own.
func (h *Handler) importer(c *fiber.Ctx, form *forms.Form) (page view.Upload, into live, err error) {
	if form.Text("league") == "" {
		_, err = h.Site.Organiser(c)
		return page, nil, err
	}
	if into, err = h.Shelf.Find(form.Text("league")); err != nil {
		return page, nil, err
	}
	l := projections.Copy(into).State
	_, err = l.Keeper(h.Site.Caller(c))
	return view.Upload{Into: l.Name}, into, err
}

func (h *Handler) showImport(c *fiber.Ctx, form *forms.Form, page view.Upload, refusal error) (err error) {
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	if problems, several := errors.AsType[sheets.Problems](refusal); several {
		problem, page.Problems = views.Problem{}, views.Each(problems, sheets.Problem.String)
	}
	page.Typed, page.Examples = form.Typed(problem), examplesOf(form.Values())
	return h.Site.Page(c, views.Page{Title: "Import a season so far", Game: h.Game, Body: view.ImportPage(page)})
}

// importSeason previews a file, and stores it when asked to.
func (h *Handler) importSeason(c *fiber.Ctx) error {
	form := forms.Read(c)
	page, into, err := h.importer(c, form)
	if err != nil {
		return err
	}
	im, err := h.readImport(c, form)
	if im.League = into; im.Sheet.Doubt != nil && err == nil {
		page.Doubt = fmt.Sprintf("(%s could be %s or %s)", im.Sheet.Doubt.Written, im.Sheet.Doubt.DayFirst, im.Sheet.Doubt.MonthFirst)
		err = events.Invalidf("Say how the file's dates are written.").In("date_order")
	}
	var plan *seasons.Plan
	if err == nil {
		plan, err = im.Plan(h.Site.Hall)
	}
	if err != nil {
		return h.showImport(c, form, page, err)
	}
	page.Preview, page.Before, page.Stores = &view.Scene{Season: plan.After, Subject: plan.Subject, Names: plan.Name}, plan.Before, plan.Stores()
	page.Weeks, page.Notes = plan.Summary(), append(views.Each(im.Sheet.Notes, sheets.Problem.String), plan.Notes...)
	previewed := form.Text("previewed")
	form.Values().Set("previewed", fmt.Sprintf("%.10x", sha256.Sum256(fmt.Append(nil, plan.Subject, page.Weeks, plan.After.Terms(1), plan.After.Sheet(plan.After.Latest(), "").Standings))))
	switch {
	case !form.Ticked("store"):
	// A second press finds everything stored.
	case previewed != "" && previewed != form.Text("previewed") && plan.Stores():
		err = events.Refuse(events.Stale, "Nothing was stored, because this is no longer what was previewed. Check it again.")
	default:
		if _, err = im.Carry(c.UserContext(), h.Site.Commands, h.Site.Caller(c)); err == nil {
			return web.GoTo(c, address.Game(plan.Subject))
		}
	}
	return h.showImport(c, form, page, err)
}

// readImport leaves in the form what it needs to have the file again.
func (h *Handler) readImport(c *fiber.Ctx, form *forms.Form) (im seasons.Import, err error) {
	upload := h.Site.Uploads.Take(c, form, sheets.MaxFileSize)
	if upload.Fresh {
		form.Values().Set("file_name", upload.Name)
		form.Values().Set("kept", h.Site.Uploads.Keep(upload.Content))
	}
	if strings.TrimSpace(form.Text("name")) == "" {
		form.Values().Set("name", sheets.NameFor(form.Text("file_name")))
	}
	im = seasons.Import{
		Name: form.Text("name"), Terms: readTerms(form), Replace: form.Ticked("replace"), Reason: form.Text("reason"),
		FirstDate: form.Text("date"), Today: h.Site.Commands.Now().Format(time.DateOnly),
	}
	if im.FirstDate != "" {
		form.Fail(league.CheckDate(im.FirstDate))
	}
	if err := form.Err(); err != nil {
		return im, err
	}
	im.Sheet, err = sheets.ReadSeason(upload.Content, sheets.Options{
		DateOrder: sheets.DateOrder(form.Text("date_order")), Sheet: form.Text("sheet"), Encoding: form.Text("encoding"),
		Answers: &sheets.Answers{Columns: strings.FieldsFunc(form.Text("columns"), func(r rune) bool { return r == ',' })},
	})
	return im, err
}
