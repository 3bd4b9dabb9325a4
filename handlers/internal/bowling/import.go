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
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (a *alley) importForm(c *fiber.Ctx) error {
	if _, err := a.Site.Organiser(c); err != nil {
		return err
	}
	return a.showImport(c, view.ImportForm{Handicap: bowling.UsualHandicap()})
}

// importSheet previews a file, and stores it when asked to. The preview's form
// carries the file, so the server keeps nothing between the two.
func (a *alley) importSheet(c *fiber.Ctx) error {
	from, err := a.Site.Organiser(c)
	if err != nil {
		return err
	}
	form := web.ReadForm(c)
	page, file := importFormOf(c, form)
	sheet, refusal := sheets.ScoreSheet{}, form.Err()
	if refusal == nil {
		sheet, refusal = sheets.ReadScores(file, a.importOptions(page))
	}
	if refusal == nil {
		refusal = sheet.CheckPlayers(a.Site.Hall.Club)
	}
	newcomers := sheet.Newcomers(sheet.KnownNames(a.Site.Hall.Club))
	page.Preview = a.previewOf(sheet, newcomers, form.Texts("same"))
	page.Previewed = digestOf(sheet)
	switch {
	case refusal != nil || !form.Ticked("store"):
	case sheet.Doubt != nil:
		refusal = events.Invalidf("Say which of these is meant.").In("date_order")
	case form.Has("previewed") && form.Text("previewed") != page.Previewed:
		page.Changed = true
	default:
		if refusal = a.recognise(sheet, newcomers, form.Texts("same")); refusal != nil {
			break
		}
		if refusal = a.store(c, sheet, from); refusal == nil {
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
	return a.showImport(c, page)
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
func (a *alley) recognise(sheet sheets.ScoreSheet, newcomers []sheets.Newcomer, same []string) error {
	if len(same) == 0 {
		return nil
	}
	for _, n := range newcomers {
		if slices.Contains(same, n.Name) {
			sheet.Recognise(n)
		}
	}
	return sheet.CheckPlayers(a.Site.Hall.Club)
}

// store leads to the competition, or to the organisers' list of them if there are several.
func (a *alley) store(c *fiber.Ctx, sheet sheets.ScoreSheet, from events.Caller) error {
	for _, competition := range sheet.Competitions {
		if _, err := competition.Store(c.UserContext(), a.Site.Desk, from); err != nil {
			return err
		}
	}
	if len(sheet.Competitions) > 1 {
		return web.GoTo(c, "/organiser")
	}
	return web.GoTo(c, views.Address(sheet.Competitions[0].Subject(), ""))
}

func (a *alley) showImport(c *fiber.Ctx, form view.ImportForm) error {
	form.MaxBytes = sheets.MaxFileSize
	return a.Site.Page(c, views.Page{Title: "Import a score sheet", Game: a.Game, Body: view.Import(form)})
}
