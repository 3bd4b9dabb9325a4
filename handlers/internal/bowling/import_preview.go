package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) previewOf(sheet sheets.ScoreSheet, plans []sheets.Plan, newcomers []sheets.Newcomer, form *forms.Form) view.ImportPreview {
	preview := view.ImportPreview{
		Sheet: sheet.Sheet, Sheets: sheet.Sheets, Rows: sheet.Rows, RowCount: sheet.RowCount, Headings: sheet.Headings, Nameless: sheet.Nameless,
		Notes: remarksOf(slices.Concat(sheet.Notes, sheet.PlayerNotes(h.Site.Hall.Club))),
	}
	usual, games, frames, balls := sheets.Meanings()
	preview.Meanings = []view.Meanings{
		{Label: "Nothing", Headings: []string{sheets.Ignore}}, {Label: "Usual columns", Headings: usual},
		{Label: "One game's score", Headings: games}, {Label: "One frame", Headings: frames}, {Label: "One ball", Headings: balls},
	}
	if d := sheet.Doubt; d != nil {
		preview.Doubt = &view.DateDoubt{Written: d.Written, DayFirst: d.DayFirst, MonthFirst: d.MonthFirst}
	}
	for _, c := range sheet.Columns {
		preview.Columns = append(preview.Columns, view.SheetColumn{Letters: c.Letters, Heading: c.Heading, Meaning: c.Meaning, ReadAs: c.ReadAs, Told: c.Told, Choice: c.Choice("")})
	}
	for _, team := range sheet.Teams {
		preview.Teams = append(preview.Teams, view.Namesake{Name: team.Team, Near: team.Near, Known: true, Same: team.Same})
	}
	for _, n := range newcomers {
		if n.Near == "" {
			preview.NewNames = append(preview.NewNames, n.Name)
		} else {
			preview.Namesakes = append(preview.Namesakes, view.Namesake{Name: n.Name, Near: n.Near, Known: n.Known, Same: slices.Contains(form.Texts("same"), n.Name)})
		}
	}
	for _, p := range plans {
		shown := view.ImportedResults{Competition: p.Results.Competition, NameOf: p.Results.NameOf, Question: questionOf(p, form)}
		if p.Known != nil {
			shown.Stored = address.Game(p.Known.Before.Subject)
		}
		if len(p.Bowled) > 0 {
			shown.Bowled = address.Game(p.Bowled[0])
		}
		preview.Competitions = append(preview.Competitions, shown)
	}
	return preview
}

// questionOf is nil if the date can replace nothing. Until it is answered, a new file replaces its one rival, if most scores agree.
func questionOf(p sheets.Plan, form *forms.Form) *view.ReplaceQuestion {
	q := &view.ReplaceQuestion{Field: replaceField(p)}
	for _, r := range p.Candidates() {
		if r == p.Known && len(r.Differences) == 0 && r.Refusal == nil {
			continue
		}
		rival := view.ImportRival{
			Subject: r.Before.Subject, Name: r.Before.State.Name, Date: r.Before.State.Date, Same: r == p.Known,
			Differences: r.Differences, Overwritten: r.Overwritten,
		}
		if rival.Chosen = r == p.Replaces || !form.Has(q.Field) && p.Known == nil && len(p.Rivals) == 1 && !r.Unlike; r.Refusal != nil {
			rival.Chosen, rival.Refusal = false, views.ProblemOf(r.Refusal).Message
		}
		q.Rivals = append(q.Rivals, rival)
	}
	if len(q.Rivals) == 0 {
		return nil
	}
	return q
}

func remarksOf(problems []sheets.Problem) []view.Remark {
	remarks := make([]view.Remark, len(problems))
	for i, p := range problems {
		remarks[i] = view.Remark{Place: p.Place(), Message: p.Message}
	}
	return remarks
}
