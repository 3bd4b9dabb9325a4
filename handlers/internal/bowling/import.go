package bowling

import (
	"crypto/sha256"
	"encoding/base64"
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

// importSheet previews a file, and stores it when asked to. The preview's form
// carries the file, so the server keeps nothing between the two.
func (h *handler) importSheet(c *fiber.Ctx) error {
	from, err := h.Site.Organiser(c)
	if err != nil {
		return err
	}
	form := forms.Read(c)
	page, file := importFormOf(c, form)
	sheet, refusal := sheets.ScoreSheet{}, form.Err()
	if refusal == nil {
		sheet, refusal = sheets.ReadScores(file, h.importOptions(page))
	}
	if refusal == nil {
		refusal = sheet.CheckPlayers(h.Site.Hall.Club)
	}
	newcomers := sheet.Newcomers(sheet.KnownNames(h.Site.Hall.Club))
	page.Preview = h.previewOf(sheet, newcomers, form.Texts("same"))
	page.Previewed = digestOf(sheet)
	switch {
	case refusal != nil || !form.Ticked("store"):
	case sheet.Doubt != nil:
		refusal = events.Invalidf("Say which of these is meant.").In("date_order")
	case form.Has("previewed") && form.Text("previewed") != page.Previewed:
		page.Changed = true
	default:
		if refusal = h.recognise(sheet, newcomers, form.Texts("same")); refusal != nil {
			break
		}
		if refusal = h.store(c, sheet, from); refusal == nil {
			return nil
		}
	}
	if page.Problem, err = web.Refused(c, refusal); err != nil {
		return err
	}
	if problems, ok := errors.AsType[sheets.Problems](refusal); ok {
		page.Problem, page.Preview.Problems = views.Problem{}, remarksOf(problems)
	}
	// A file that could not be read at all is not worth keeping.
	if len(sheet.Columns) > 0 || page.Problem.Field != "" {
		page.File = base64.RawURLEncoding.EncodeToString(file)
	}
	return h.showImport(c, page)
}

// digestOf tells whether what is about to be stored is what was previewed.
func digestOf(sheet sheets.ScoreSheet) string {
	hash := sha256.New()
	for _, competition := range sheet.Competitions {
		hash.Write(competition.ID[:])
	}
	return fmt.Sprintf("%.10x", hash.Sum(nil))
}

// recognise takes the newcomers who are said to be the same for the players
// whom they nearly match. That may make two of the sheet's bowlers one.
func (h *handler) recognise(sheet sheets.ScoreSheet, newcomers []sheets.Newcomer, same []string) error {
	if len(same) == 0 {
		return nil
	}
	for _, n := range newcomers {
		if slices.Contains(same, n.Name) {
			sheet.Recognise(n)
		}
	}
	return sheet.CheckPlayers(h.Site.Hall.Club)
}

// store leads to the competition, or to the organisers' list of them if there are several.
func (h *handler) store(c *fiber.Ctx, sheet sheets.ScoreSheet, from events.Caller) error {
	for _, competition := range sheet.Competitions {
		if _, err := competition.Store(c.UserContext(), h.Site.Commands, from); err != nil {
			return err
		}
	}
	if len(sheet.Competitions) > 1 {
		return web.GoTo(c, address.Organiser)
	}
	return web.GoTo(c, address.Game(sheet.Competitions[0].Subject()))
}

func (h *handler) showImport(c *fiber.Ctx, form view.ImportForm) error {
	form.MaxBytes = sheets.MaxFileSize
	return h.Site.Page(c, views.Page{Title: "Import a score sheet", Game: h.Game, Body: view.Import(form)})
}
