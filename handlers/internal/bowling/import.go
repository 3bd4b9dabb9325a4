package bowling

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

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
		for _, n := range newcomers {
			if slices.Contains(form.Texts("same"), n.Name) {
				sheet.Recognise(n)
			}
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

func importFormOf(c *fiber.Ctx, form *web.Form) (view.ImportForm, []byte) {
	usual := bowling.UsualHandicap()
	page := view.ImportForm{
		FileName: form.Text("file_name"), Name: form.Text("name"), Date: form.Text("date"), DateOrder: form.Text("date_order"),
		Rules: form.Text("rules"), Sheet: form.Text("sheet"), WithHandicap: form.Text("scoring") == "handicap",
		Handicap: bowling.HandicapTerms{Basis: form.Int("basis", usual.Basis), Percent: form.Int("percent", usual.Percent), Cap: form.Int("cap", 0)},
	}
	_, err := bowling.ParseRules(page.Rules)
	form.Fail(err)
	if order := sheets.DateOrder(page.DateOrder); order != "" && order != sheets.DayFirst && order != sheets.MonthFirst {
		form.Fail(events.Invalidf("The order of a date is day-first or month-first."))
	}
	upload, err := c.FormFile("file")
	if err != nil {
		file, err := base64.RawURLEncoding.DecodeString(form.Text("kept"))
		if err != nil || len(file) == 0 {
			form.Fail(events.Invalidf("Choose a file.").In("file"))
		}
		return page, file
	}
	// What was answered about the file before does not hold for this one.
	if page.FileName != "" {
		page.Sheet, page.DateOrder = "", ""
	}
	page.FileName = upload.Filename
	content, err := upload.Open()
	if err != nil {
		form.Fail(err)
		return page, nil
	}
	defer func() { _ = content.Close() }()
	file, err := io.ReadAll(io.LimitReader(content, sheets.MaxFileSize+1))
	form.Fail(err)
	return page, file
}

func (a *alley) importOptions(page view.ImportForm) sheets.Options {
	options := sheets.Options{
		Rules: bowling.Rules(page.Rules), Date: page.Date, DateOrder: sheets.DateOrder(page.DateOrder), Sheet: page.Sheet,
		Name: cmp.Or(events.Tidy(page.Name), sheets.NameFor(page.FileName)), Today: a.Site.Desk.Now().Format(time.DateOnly),
	}
	if page.WithHandicap {
		options.Handicap = &page.Handicap
	}
	return options
}

// digestOf tells whether what is about to be stored is what was previewed.
func digestOf(sheet sheets.ScoreSheet) string {
	hash := sha256.New()
	for _, competition := range sheet.Competitions {
		hash.Write(competition.ID[:])
	}
	return fmt.Sprintf("%.10x", hash.Sum(nil))
}

// store leads to the competition, or to the organisers' list of them if there are several.
func (a *alley) store(c *fiber.Ctx, sheet sheets.ScoreSheet, from events.Caller) error {
	// Taking a name for a known player's may have made two of them one.
	if err := sheet.CheckPlayers(a.Site.Hall.Club); err != nil {
		return err
	}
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
