package bowling

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) importForm(c *fiber.Ctx) error {
	if _, err := h.Site.Organiser(c); err != nil {
		return err
	}
	return h.showImport(c, view.ImportForm{Handicap: bowling.UsualHandicap()})
}

// importSheet previews a file, and stores it when asked to.
func (h *handler) importSheet(c *fiber.Ctx) error {
	from, err := h.Site.Organiser(c)
	if err != nil {
		return err
	}
	form := forms.Read(c)
	page, file := h.importFormOf(c, form)
	sheet, refusal := sheets.ScoreSheet{}, form.Err()
	if refusal == nil {
		sheet, refusal = h.readSheet(file, &page, form)
	}
	newcomers := sheet.Newcomers(sheet.KnownNames(h.Site.Hall.Club))
	for _, n := range newcomers {
		if slices.Contains(form.Texts("same"), n.Name) {
			sheet.Recognise(n)
		}
	}
	plans := sheet.Plan(h.Site.Hall, events.Tidy(page.Name) != "")
	for i := range plans {
		choose(&plans[i], form)
	}
	page.Previewed = digestOf(plans)
	switch {
	case refusal != nil || !form.Ticked("store"):
	case sheet.Doubt != nil:
		refusal = events.Invalidf("Say which of these is meant.").In("date_order")
	// A second press finds everything stored.
	case form.Has("previewed") && form.Text("previewed") != page.Previewed && !isStored(plans, form):
		page.Changed = true
	default:
		if refusal = h.store(c, sheet, plans, form, from); refusal == nil {
			return nil
		}
	}
	page.Preview = h.previewOf(sheet, plans, newcomers, form)
	if page.Problem, err = web.Refused(c, refusal); err != nil {
		return err
	}
	if problems, ok := errors.AsType[sheets.Problems](refusal); ok {
		page.Problem, page.Preview.Problems = views.Problem{}, remarksOf(problems)
		for _, stored := range sheet.FirstImports(h.Site.Hall) {
			page.Preview.Misread = append(page.Preview.Misread, address.Game(stored.Subject()))
		}
	}
	// A file that could not be read at all is not worth keeping.
	if page.File == "" && len(file) > 0 && (len(sheet.Columns) > 0 || page.Problem.Field != "") {
		page.File = h.Site.Uploads.Keep(file)
	}
	return h.showImport(c, page)
}

// replaceField names the choice of what one date replaces. Its value is a competition's id.
func replaceField(p sheets.Plan) string { return "replace-" + p.Results.Date }

func choose(p *sheets.Plan, form *forms.Form) {
	for _, r := range p.Candidates() {
		if r.Before.Subject.ID() == form.Text(replaceField(*p)) {
			p.Replaces = r
		}
	}
}

// isStored reports whether the log has the sheet just as it is, so that there is nothing to store or to ask.
func isStored(plans []sheets.Plan, form *forms.Form) bool {
	return !slices.ContainsFunc(plans, func(p sheets.Plan) bool {
		return p.Stores() || len(p.Known.Differences) > 0 && !form.Has(replaceField(p))
	})
}

// digestOf tells whether what is about to be stored, and what it may replace, is what was previewed.
func digestOf(plans []sheets.Plan) string {
	var seen []byte
	for _, p := range plans {
		seen = append(seen, p.ID[:]...)
		for _, s := range p.Results.Standings() {
			seen = fmt.Append(seen, s.Rank)
		}
		for _, r := range p.Candidates() {
			seen = fmt.Append(seen, r.Before.Chain.N)
		}
	}
	return fmt.Sprintf("%.10x", sha256.Sum256(seen))
}

// store leads to the competition, or to the organisers' list of them if there are several.
func (h *handler) store(c *fiber.Ctx, sheet sheets.ScoreSheet, plans []sheets.Plan, form *forms.Form, from events.Caller) error {
	next := address.Organiser
	for _, p := range plans {
		stored, err := p.Carry(c.UserContext(), h.Site.Commands, from, form.Text("reason"))
		if err != nil {
			return err
		}
		if len(plans) == 1 {
			next = address.Game(stored.Subject())
		}
	}
	if len(sheet.Choices()) > 0 || form.Has("headings") {
		if err := sheet.Remember(c.UserContext(), h.Site.Commands, from); err != nil {
			return err
		}
	}
	return web.GoTo(c, next)
}

func (h *handler) showImport(c *fiber.Ctx, form view.ImportForm) error {
	if form.MaxBytes = sheets.MaxFileSize; c.Get("HX-Target") == "form#import" {
		return web.Fragment(c, view.ImportFields(form))
	}
	return h.Site.Page(c, views.Page{Title: "Import a score sheet", Game: h.Game, Body: view.Import(form)})
}
