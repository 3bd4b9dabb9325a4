package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) previewOf(sheet sheets.ScoreSheet, newcomers []sheets.Newcomer, same []string) view.ImportPreview {
	preview := view.ImportPreview{Sheet: sheet.Sheet, Sheets: sheet.Sheets, Notes: remarksOf(sheet.Notes)}
	if d := sheet.Doubt; d != nil {
		preview.Doubt = &view.DateDoubt{Written: d.Written, DayFirst: d.DayFirst, MonthFirst: d.MonthFirst}
	}
	for _, column := range sheet.Columns {
		preview.Columns = append(preview.Columns, view.SheetColumn(column))
	}
	for _, n := range newcomers {
		if n.Near == "" {
			preview.NewNames = append(preview.NewNames, n.Name)
		} else {
			preview.Namesakes = append(preview.Namesakes, view.Namesake{Name: n.Name, Near: n.Near, Known: n.Known, Same: slices.Contains(same, n.Name)})
		}
	}
	for _, c := range sheet.Competitions {
		shown := view.ImportedResults{Competition: c.Results.Competition, NameOf: c.Results.NameOf}
		if c.StoredIn(h.Site.Hall) {
			shown.Stored = address.Game(c.Subject())
		}
		preview.Competitions = append(preview.Competitions, shown)
	}
	return preview
}

func remarksOf(problems []sheets.Problem) []view.Remark {
	remarks := make([]view.Remark, len(problems))
	for i, p := range problems {
		remarks[i] = view.Remark{Place: p.Place(), Message: p.Message}
	}
	return remarks
}
