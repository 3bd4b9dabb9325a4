package bowling

import (
	"cmp"
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/sheets"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) importFormOf(c *fiber.Ctx, form *forms.Form) (view.ImportForm, []byte) {
	usual := bowling.UsualHandicap()
	page := view.ImportForm{
		FileName: form.Text("file_name"), Name: form.Text("name"), Date: form.Text("date"), DateOrder: form.Text("date_order"),
		Rules: form.Text("rules"), Sheet: form.Text("sheet"), WithHandicap: form.Text("scoring") == "handicap",
		Scratch: form.Text("scoring") == "scratch", Bowler: form.Text("bowler"), Encoding: form.Text("encoding"), Reason: form.Text("reason"),
		Handicap: bowling.HandicapTerms{Basis: form.Int("basis", usual.Basis), Percent: form.Int("percent", usual.Percent), Cap: form.Int("cap", 0)},
	}
	_, err := bowling.ParseRules(page.Rules)
	form.Fail(err)
	if order := sheets.DateOrder(page.DateOrder); order != "" && order != sheets.DayFirst && order != sheets.MonthFirst {
		form.Fail(events.Invalidf("The order of a date is day-first or month-first."))
	}
	upload := h.Site.Uploads.Take(c, form, sheets.MaxFileSize)
	switch {
	case upload.Fresh && page.FileName != "":
		// What was answered about the file before does not hold for this one.
		page.Sheet, page.DateOrder, page.Encoding, page.FileName = "", "", "", upload.Name
	case upload.Fresh:
		page.FileName = upload.Name
	case len(upload.Content) > 0:
		page.File = form.Text("kept")
	}
	return page, upload.Content
}

// readSheet reads a file with the columns that the form chose. If it has not chosen for these
// headings, the club's last choices are offered, unless there is to be no preview to see them in.
func (h *handler) readSheet(file []byte, page *view.ImportForm, form *forms.Form) (sheets.ScoreSheet, error) {
	answers := &sheets.Answers{Columns: form.Filled("column"), SameTeams: form.Texts("same_team")}
	options := sheets.Options{
		Rules: bowling.Rules(page.Rules), Date: page.Date, DateOrder: sheets.DateOrder(page.DateOrder), Sheet: page.Sheet,
		Name: cmp.Or(events.Tidy(page.Name), sheets.NameFor(page.FileName)), Today: h.Site.Commands.Now().Format(time.DateOnly),
		Scratch: page.Scratch, Bowler: page.Bowler, Encoding: page.Encoding, Answers: answers,
	}
	if page.WithHandicap {
		options.Handicap = &page.Handicap
	}
	sheet, err := sheets.ReadScores(file, options)
	chosen := form.Text("headings") == sheet.Headings || !form.Has("headings") && (len(answers.Columns) > 0 || form.Ticked("store") && !form.Has("previewed"))
	remembered := sheet.Remembered(h.Site.Hall.Club)
	if chosen || len(sheet.Columns) == 0 || slices.Equal(remembered, answers.Columns) {
		return sheet, err
	}
	answers.Columns, page.Remembered = remembered, len(remembered) > 0
	return sheets.ReadScores(file, options)
}
