package sheets_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets"
)

func TestExportThenImportIsTheIdentity(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		original := anyCompetition(t)
		write := rapid.SampledFrom([]func(sheets.Export) ([]byte, error){sheets.Export.CSV, sheets.Export.XLSX}).Draw(t, "format")
		for withFrames, export := range map[bool]sheets.Export{true: sheets.Frames(original), false: sheets.Standings(original)} {
			file, err := write(export)
			must(t, err)
			back := read(t, file, sheets.Options{Handicap: original.Handicap}).Competitions
			want(t, fmt.Sprint(len(back), " competition"), "1 competition")
			want(t, describe(back[0].Results, withFrames), describe(original, withFrames))
		}
	})
}

// describe is all that an export must keep, in order of place.
func describe(r sheets.Results, withFrames bool) string {
	text := fmt.Sprintln(r.Date, r.Rules, r.Format, r.Games)
	for _, s := range r.Standings() {
		e := s.Entry
		text += fmt.Sprintf("%+v %q %q %q %q", s.Rank, r.NameOf(e), e.Team, e.Division, r.Lanes[e.Lane-1].Label)
		if e.Average != nil {
			text += fmt.Sprint(" average ", *e.Average)
		}
		for _, member := range e.Members {
			text += fmt.Sprintf(" with %q", r.Names(member.Player))
		}
		for i := range e.Games {
			g := &e.Games[i]
			if text += fmt.Sprintln(" game", g.Begun(), g.Blind, g.Score()); withFrames {
				text += fmt.Sprintln(g.Frames)
			}
		}
		for _, team := range r.TeamStandings() {
			if team.Team == e.Team {
				text += fmt.Sprintln("team", team.Total())
			}
		}
	}
	return text
}

// awkward are texts that a spreadsheet, a CSV file or the reader could take for something else.
var awkward = []string{
	"=1+1", "+44 Crew", "-9", "@home", "'=x", `="x"`, "7/9", "007", "3-4", "1e5", "12", "#N/A", "'#1", "# 1", "Total", "Name", "Game 1",
	`"Ace"`, "A, B", "A;B", "O'Sample", "Zoë", "山田", "_x0041_", "<b>&amp;", "-", "n/a", "TRUE",
}

func anyTexts(t *rapid.T, label string, count int) []string {
	text := rapid.OneOf(rapid.SampledFrom(awkward), rapid.StringMatching(`[a-zé0-9=+@'",;#/()-]{1,4}( [A-Z][a-z]{0,3})?`))
	return rapid.SliceOfNDistinct(text, count, count, club.KeyOf).Draw(t, label)
}

func anyCompetition(t *rapid.T) sheets.Results {
	sheet := bowling.Import{Start: bowling.Start{Lanes: []string{"3-4", "07", "9"}, Terms: bowling.Terms{
		Name: "Cup", Date: rapid.SampledFrom([]string{"2026-03-04", "1999-12-31"}).Draw(t, "date"), Games: rapid.IntRange(1, 4).Draw(t, "games"),
		Rules:  rapid.SampledFrom(bowling.RuleSets()).Draw(t, "rules"),
		Format: rapid.SampledFrom([]bowling.Format{bowling.Singles, bowling.Teams, bowling.Baker}).Draw(t, "format"),
	}}}
	if sheet.Format != bowling.Baker && rapid.Bool().Draw(t, "handicap") {
		sheet.Handicap = new(bowling.UsualHandicap())
	}
	count := rapid.IntRange(1, 5).Draw(t, "entries")
	names, labels := anyTexts(t, "names", 2*count), anyTexts(t, "labels", count)
	for i := range count {
		e := bowling.Entrant{
			Person: events.Person{Player: events.PlayerID(names[i])}, Lane: rapid.IntRange(1, 3).Draw(t, "lane"),
			Team: rapid.SampledFrom(labels).Draw(t, "team"), Division: rapid.SampledFrom([]string{"", labels[0]}).Draw(t, "division"),
			Average: rapid.Ptr(rapid.IntRange(0, 300), true).Draw(t, "average"),
		}
		if sheet.Format == bowling.Baker {
			e.Team, e.Members, e.Person = labels[i], []events.Person{e.Person, {Player: events.PlayerID(names[count+i])}}, events.Person{}
		}
		games := make([]bowling.ImportedGame, sheet.Games)
		for number := range games {
			games[number] = anyGame(t, sheet.Terms)
		}
		sheet.Entrants, sheet.Scores = append(sheet.Entrants, e), append(sheet.Scores, games)
	}
	if !slices.ContainsFunc(slices.Concat(sheet.Scores...), bowling.ImportedGame.Begun) {
		t.Skip("nobody has bowled")
	}
	c := bowling.New()
	decision, err := sheet.Decide(c, events.Caller{Organiser: true})
	must(t, err)
	record, err := events.Chain{}.Next("bowling.sample", "record", events.Caller{}.Now, decision)
	must(t, err)
	must(t, c.Apply(record))
	return sheets.Results{Competition: c, Names: func(player events.PlayerID) string { return string(player) }}
}

func anyGame(t *rapid.T, terms bowling.Terms) (g bowling.ImportedGame) {
	kind := rapid.SampledFrom([]string{"whole", "whole", "whole", "broken off", "total", "blind", "not bowled"}).Draw(t, "kind")
	switch kind {
	case "not bowled":
		return g
	case "total", "blind":
		g.Total, g.Blind = new(rapid.IntRange(0, 270).Draw(t, "total")), kind == "blind" && terms.Format == bowling.Teams
		return g
	}
	most := 21
	if kind == "broken off" {
		most = rapid.IntRange(1, 20).Draw(t, "balls")
	}
	var balls []bowling.Ball
	for len(balls) < most && !terms.Rules.Over(g.Frames) {
		ball := bowling.Ball{Pins: rapid.Int8Range(0, 10).Draw(t, "pins")}
		flagged := rapid.IntRange(0, 5).Draw(t, "flag") == 5
		ball.Foul, ball.Split = flagged && ball.Pins == 0, flagged && ball.Pins > 0
		// A ball that can't be bowled at this rack loses pins until it can.
		frames, err := terms.Rules.Deal(append(balls, ball))
		for ; err != nil; ball.Pins-- {
			frames, err = terms.Rules.Deal(append(balls, bowling.Ball{Pins: ball.Pins}))
		}
		g.Frames, balls = frames, frames.Balls()
	}
	return g
}

func awkwardResults(t *testing.T) sheets.Results {
	t.Helper()
	file := "Name,Lane,Frames\n'=1+1,3-4,-9 9- (8)1 -/ 72 8/ X F9 -- 7/9"
	return read(t, file, sheets.Options{}).Competitions[0].Results
}

func TestCSVGuardsWhatASpreadsheetWouldRunOrRewrite(t *testing.T) {
	file, err := sheets.Frames(awkwardResults(t)).CSV()
	must(t, err)
	want(t, string(file[:3]), "\uFEFF")
	want(t, strings.Join(parse(t, string(file))[1], " "),
		`1 '=1+1 2026-06-30 regulation ="3-4"  1 finished ="-9" ="9-" ="(8)1" ="-/" 72 8/ X F9 ="--" ="7/9" 120`)
}

func TestXLSXHoldsTextAsTextAndScoresAsNumbers(t *testing.T) {
	file, err := sheets.Frames(awkwardResults(t)).XLSX()
	must(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(file))
	must(t, err)
	for cell, wanted := range map[string]string{"B2": "text =1+1", "C2": "number 2026-06-30", "I2": "text -9", "M2": "text 72", "R2": "text 7/9", "S2": "number 120"} {
		value, _ := book.GetCellValue("Frames", cell)
		formula, _ := book.GetCellFormula("Frames", cell)
		kind := "number "
		if cellType, _ := book.GetCellType("Frames", cell); cellType == excelize.CellTypeInlineString {
			kind = "text "
		}
		want(t, formula+kind+value, wanted)
	}
}

func TestResultsHaveHandicapsTeamsAndDivisions(t *testing.T) {
	sheet := "Name,Team,Avg,Lane,Division,G1,G2\nAna,Owls,200,1,Open,180,\nBen,Owls,120,1,Senior,100,110\nCy,Larks,150,2,Open,blind 140,130"
	file, err := sheets.Standings(read(t, sheet, sheets.Options{Handicap: new(bowling.UsualHandicap())}).Competitions[0].Results).CSV()
	must(t, err)
	want(t, string(file), "\uFEFF"+`entry,place,name,date,rules,status,team,division,lane,average,game 1,game 2,scratch,handicap,total,team place,team total,division place,blind handicap
2,1,Ben,2026-06-30,regulation,finished,Owls,Senior,1,120,100,110,210,180,390,1,588,1,
1,2,Ana,2026-06-30,regulation,finished,Owls,Open,1,200,180,,180,18,198,1,588,1,
3,3,Cy,2026-06-30,regulation,finished,Larks,Open,2,150,blind 140,130,130,63,193,2,396,2,63
`)
}
