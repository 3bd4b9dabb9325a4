package bowling

import (
	"cmp"
	"encoding/base64"
	"io"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/sheets"
	view "github.com/scorehall/scorehall/views/bowling"
)

func importFormOf(c *fiber.Ctx, form *forms.Form) (view.ImportForm, []byte) {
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

func (h *handler) importOptions(page view.ImportForm) sheets.Options {
	options := sheets.Options{
		Rules: bowling.Rules(page.Rules), Date: page.Date, DateOrder: sheets.DateOrder(page.DateOrder), Sheet: page.Sheet,
		Name: cmp.Or(events.Tidy(page.Name), sheets.NameFor(page.FileName)), Today: h.Site.Commands.Now().Format(time.DateOnly),
	}
	if page.WithHandicap {
		options.Handicap = &page.Handicap
	}
	return options
}
