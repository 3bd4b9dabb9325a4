package sheets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/handlers/sheets"
)

// dated is a sheet with a bowler of their own for each date.
func dated(dates ...string) string {
	file := "Date;Name;Score"
	for i, date := range dates {
		file += fmt.Sprintf("\n%s;Bowler %d;150", date, i+1)
	}
	return file
}

func datesOf(sheet sheets.ScoreSheet) string {
	var dates []string
	for _, c := range sheet.Competitions {
		dates = append(dates, c.Results.Date)
	}
	if sheet.Doubt != nil {
		dates = append(dates, "in doubt")
	}
	return strings.Join(dates, " ")
}

func TestADateIsReadInAnyUsualSpelling(t *testing.T) {
	for _, date := range []string{
		"2026-03-14", "2026/3/14", "20260314", "14/03/2026", "3/14/2026", "14.03.26", "3-14-26", "14 Mar 2026", "14-Mar-26", "March 14, 2026",
		"Sat, 14th of March 2026", "Saturday, Mar. 14 2026", "14. März 2026", "2026年3月14日", "46095", "46095.8", "2026-03-14 19:30:00",
		"2026-03-14T23:30:00-05:00", "3/14/2026 7:30 PM", "14 March 2026 at 7pm",
	} {
		t.Run(date, func(t *testing.T) {
			want(t, datesOf(read(t, dated(date), sheets.Options{})), "2026-03-14")
			want(t, datesOf(read(t, "Name,Score\nAna,150", sheets.Options{Date: date})), "2026-03-14")
		})
	}
}

func TestEachDateIsACompetitionAndNoOrderIsGuessed(t *testing.T) {
	for _, c := range []struct {
		file    string
		options sheets.Options
		want    string
	}{
		{dated(""), sheets.Options{}, today},
		{dated("2026-03-21", "14 March 2026", "", "2026-03-21"), sheets.Options{}, "2026-03-14 2026-03-21"},
		{dated("", "2026-03-21"), sheets.Options{Date: "2026-03-14"}, "2026-03-14 2026-03-21"},
		{dated("03/04/2026"), sheets.Options{}, "2026-04-03 in doubt"},
		{dated("04/04/2026"), sheets.Options{}, "2026-04-04"},
		{dated("03/04/2026"), sheets.Options{DateOrder: sheets.MonthFirst}, "2026-03-04"},
		{dated("03/04/2026"), sheets.Options{DateOrder: sheets.DayFirst}, "2026-04-03"},
		{dated("03/04/2026"), sheets.Options{Date: "2026-03-04"}, "2026-03-04"},
		{dated("03/04/2026", "03/18/2026"), sheets.Options{}, "2026-03-04 2026-03-18"},
		{dated("03/04/2026", "17/04/2026"), sheets.Options{}, "2026-04-03 2026-04-17"},
		{dated(""), sheets.Options{Date: "03/04/2026"}, "2026-04-03 in doubt"},
	} {
		t.Run(c.want, func(t *testing.T) { want(t, datesOf(read(t, c.file, c.options)), c.want) })
	}
	want(t, scores(read(t, "Date,Name,Score\n2026-03-14\n,Ana,150\n,Ben,99\n2026-03-21\n,Ana,160", sheets.Options{})), "Ana 150; Ben 99 | Ana 160")
}

func TestABadDateIsNamed(t *testing.T) {
	wantIn(t, refusal(t, dated("2026-02-30", "14 March", "week 3"), sheets.Options{}),
		`Row 2, column A (Date): "2026-02-30" is not a date`, `Row 3, column A (Date): "14 March"`, `Row 4, column A (Date): "week 3"`)
	wantIn(t, refusal(t, dated("14/03/2026", "03/21/2026"), sheets.Options{}), `Row 3, column A (Date): "03/21/2026" is written month-first, but this file is read day-first.`)
	wantIn(t, refusal(t, dated("", "2026-03-14"), sheets.Options{}), "Row 2, column A (Date): A date is needed")
	wantIn(t, refusal(t, dated(""), sheets.Options{Date: "soon"}), `"soon" is not a date`)
}
