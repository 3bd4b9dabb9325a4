package sheets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets"
)

const nineStrikes = "X X X X X X X X X "

func TestUnusualSheetsAreReadAsMeant(t *testing.T) {
	for _, c := range []struct{ name, file, want, note string }{
		{"a game that was not bowled", "Name,G1,G2,G3,Series\nAna,150,,160,310\nBen,DNB,-,99,99", "Ana 150 - 160; Ben - - 99", ""},
		{"a missing row", "Name,Game,Score\nAna,1,150\nAna,3,160\nBen,Game 2,99", "Ana 150 - 160; Ben - 99 -", ""},
		{"two kinds of apostrophe", "Name,Score\nBen O'Sample,150\nBen O’Sample,99", "Ben O'Sample 150 99", ""},
		{"no game numbers", "Name,Score\nAna,150\nBen,99\nANA,160", "Ana 150 160; Ben 99 -", ""},
		{"a week still to come", "Date,Name,Score\n2026-03-14,Ana,150\n2026-03-21,Ana,", "Ana 150", "Nobody has a score on 2026-03-21"},
		{"a zero", "Name,G1,G2\nAna,150,0", "Ana 150 0", "Row 2, column C (G2): This counts as a game of 0"},
		{"a series past a thousand", "Name;1;2;3;4;Series\nAna;300;300.0;3E2;299;1.199", "Ana 300 300 300 299", ""},
		{"a total with handicap", "Name,Hdcp,G1,G2,Total\nAna,20,150,160,350\nBen,30,99,100,229", "Ana 150 160; Ben 99 100", "Row 3, column B (Hdcp): The row's total shows that this handicap is for the whole series."},
		{"a score beside a total", "Name,Total,Score\nAna,170,150", "Ana 150", "numbers or flags: B (Total)."},
		{"marks under a game's heading", "Name,Game 1,Game 2\nAna," + nineStrikes + "XXX,160", "Ana 300 160", ""},
		{"counts in one cell", "Name,Balls\nAna,\"10,10,10,10,10,10,10,10,10,7,3,9\"", "Ana 276", ""},
		{"a gutter game", byFrame("-- -- -- -- -- -- -- -- -- --", ""), "Ana Sample 0", ""},
		{"dashes that may have moved", byFrame("-9 -8 -7 X X X X X X XXX", ""), "Ana Sample 234", "3 frames look like -9 and none like 9-"},
		{"dashes beside a total", byFrame("- - - - - - - - - -", "150"), "Ana Sample 150", ""},
		{"a game broken off", byFrame("X 72 8       ", "36"), "Ana Sample 36", "stops in frame 3"},
		{"a first and a last name", "Surname,Name,Score\nSample,Ana,150", "Ana Sample 150", ""},
		{"a team's heading", "Name,G1\nEarly Birds\nAna,150\nTeam total,150", "Ana 150", `Row 2, column A (Name): Left out, since it has nothing but "Early Birds"`},
		{"a missing team", "Name,Team,G1\nAna,Owls,150\nBen,,99", "Ana 150; Ben 99", "Ben has no team"},
		{"an average that moves", "Name,Avg,Score\nAna,150,150\nAna,155,160", "Ana 150 160", "keeps the average that was given first, 150"},
		{"a blind score without teams", "Name,G1,G2\nAna,b140,160", "Ana - 160", "The blind score in game 1 is left out"},
		{"the file's rule set", "Name,Rules,Frames\nAna,House," + nineStrikes + "X", "Ana 270", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			sheet := read(t, c.file, sheets.Options{})
			want(t, scores(sheet), c.want)
			if wantIn(t, notes(sheet), c.note); c.note == "" {
				want(t, notes(sheet), "")
			}
		})
	}
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	balls := sample(t, "testdata", "sheet-by-ball.csv")[:1].csv(t, ',')
	for _, c := range []struct{ file, want string }{
		{"", "The file is empty."},
		{"Ana,150\nBen,99", "No header was found"},
		{"Team,Score\nOwls,150", "Row 1: No column holds the names."},
		{"Name,Team\nAna,Owls", "Row 1: No column holds scores."},
		{"Name,Score\n", "Row 1: There are no scores below this header."},
		{"Name,Score\nAna,b140", "Row 1: There are no scores below this header."},
		{"Name,G1,Game 1\nAna,150,160", "Row 1, column C (Game 1): Column B holds the score of game 1 too."},
		{"Name,G1,G2,G3,G4,G5,G6,G7,G8,G9,G10,G11,G12,G13\nAna,150", "at most 12 games"},
		{"Name,F1,F2,F3,F4,F6,F7,F8,F9,F10\nAna,X", "There is no column for frame 5."},
		{"Name,G1\nAna,301", "Row 2, column B (G1): A game's score is from 0 to 300, and this is 301."},
		{"Name,G1\nAna,150.5", `"150.5" is not a score`},
		{"Name,G1\nAna,#DIV/0!", `"#DIV/0!" is not a score`},
		{"Name,G1\n#REF!,150", "left the error #REF!"},
		{"Name,G1\n" + strings.Repeat("n", 41) + ",150", "at most 40 characters"},
		{"Name,G1,G2,Series\nAna,150,160,300", "column D (Series): The total is given as 300, but the games add up to 310."},
		{"Name,Hdcp,G1,Scratch\nAna,20,150,170", "The total is given as 170, but the games add up to 150."},
		{"Name,G1\nAna,150\nana,160", "Row 3, column A (Name): Ana is in row 2 too."},
		{"Name,Game,Score\nAna,1,150\nAna,1,160", "Row 3, column B (Game): Game 1 of Ana is in row 2 too."},
		{"Name,Game,Score\nAna,first,150", `"first" is not a game's number`},
		{"Name,Game,Score\nAna,1,150\n,2,160\nAna,3,170", "Row 3, column A (Name): A name is needed."},
		{"Name,Team,Score\nAna,Owls,150\nAna,Larks,160", "A row above has Ana in the team Owls."},
		{"Name,Rules,Score\nAna,house,150\nBen,no-tap,160", "a competition has one rule set"},
		{"Name,Note,Score\nAna,\"two\nlines\",150\nBen,,x", "Row 3, column C (Score)"},
		{"Name,Frames,Total\nAna," + nineStrikes + "XXX,290", "Row 2, column C (Total): The total is given as 290, but the frames add up to 300"},
		{"Name,Frames\nAna,X 7/ 84", "Row 2, column B (Frames): Frame 3: Only 2 pins are standing."},
		{"Name,Frames\nAna,X 7/ 81", "This game stops in frame 3. Complete it, or if the bowler stopped there, give its total of 47."},
		{byFrame("X X  X X X X X X XXX", ""), "column D (F3): Frame 3 lacks a ball"},
		{byFrame(nineStrikes+"", "300"), "given as 300, but the frames stop in frame 9 and add up to 240"},
		{byFrame(nineStrikes+"725", ""), "column K (F10): Frame 10 is over after 72."},
		{balls + "Ana,1,10,3", "column D (Frame1Ball2): Frame 1 is over after X."},
		{balls + "Ana,1,7,,10", "column D (Frame1Ball2): Frame 1 lacks a ball"},
		{balls + "Ana,1,,7", "column C (Frame1Ball1): This ball is missing"},
		{balls + "Ana,1,7,4", "column D (Frame1Ball2): Frame 1: Only 3 pins are standing."},
		{balls + "Ana,1,-1,4", "fewer than 0 pins"},
	} {
		t.Run(c.want, func(t *testing.T) { wantIn(t, refusal(t, c.file, sheets.Options{}), c.want) })
	}
}

func TestAllProblemsAreListedAtOnce(t *testing.T) {
	file := "League night\n\n" + byFrame("84 X X X X X X X 7X XXX", "") + "\nBen Sample,,,,,,,,,,,150\n,,,,,,,,,,,400\n"
	wanted := `Row 4, column B (F1): Frame 1: Only 2 pins are standing.
Row 4, column J (F9): Frame 9: Only a rack's first ball can be a strike. Clearing it with the second is a spare, /.
Row 6, column A (Name): A name is needed.
Row 6, column L (Score): A game's score is from 0 to 300, and this is 400.`
	want(t, refusal(t, file, sheets.Options{}), wanted)
	want(t, refusal(t, parse(t, strings.Replace(file, "\n\n", "\n,\n", 1)).xlsx(t), sheets.Options{}), wanted)
}

func TestAFrameThatASpreadsheetChangedIsReadOnlyWhereThatIsCertain(t *testing.T) {
	const nineOpen = "81 81 81 81 81 81 81 81 81 "
	for _, c := range []struct{ frames, total, want string }{
		{nineOpen + "-9", "", "-9"},
		{nineOpen + "72.0", "", "72"},
		{nineOpen + "0", "", "--"},
		{nineOpen + "9", "90", "-9"},
		{nineOpen + "7-2", "", "72"},
		{nineOpen + "07-Jul", "", "7/7"},
		{nineOpen + "2026-07-09", "100", "7/9"},
		{nineOpen + "7/9/2026", "98", "9/7"},
		{nineOpen + "Sep-07", "100", "7/9"},
		{nineOpen + "46212", "100", "7/9"},
		{nineOpen + "10-Jul", "", "7/X"},
		{nineOpen + `"=""7/9"""`, "", "7/9"},
		{"10 " + nineOpen[3:] + "81", "100", "X 81"},
		{strings.Repeat("10 ", 9) + `"10,7,3"`, "287", "X X X X X X X X X X7/"},
		{`"10,0" "0,10" ` + nineOpen[6:] + "81", "", "X -/ 81"},
		{"8/ -9 " + nineOpen[6:] + "81", "91", "8/ -9"},
		{"8/ -9 " + nineOpen[6:] + "81", "100", "8/ 9-"},
		{"8/ 9 " + nineOpen[6:] + "81", "91", "8/ -9"},
		{"8/ 9 " + nineOpen[6:] + "81", "100", "8/ 9-"},
	} {
		t.Run(c.frames, func(t *testing.T) { wantIn(t, marksOf(read(t, byFrame(c.frames, c.total), sheets.Options{})), c.want) })
	}
	for _, c := range []struct{ frames, total, want string }{
		{nineOpen + "09-Jul", "", `column K (F10): "09-Jul" may have been 9/7 or 7/9 before a spreadsheet changed it.`},
		// After a spare, both readings give the same total.
		{nineOpen[3:] + "8/ 09-Jul", "108", "may have been 9/7 or 7/9"},
		{nineOpen + "09-Jul", "150", "neither gives the stated total"},
		{"8/ 9 " + nineOpen[6:] + "81", "", `column C (F2): "9" may have been -9 or 9-`},
		// The 9- shows that no dash was moved in this file.
		{"8/ -9 " + nineOpen[6:] + "9-", "100", "given as 100, but the frames add up to 91"},
		{nineOpen + "25-Dec", "", `A spreadsheet has turned this frame into "25-Dec"`},
		{nineOpen + "#NAME?", "", `A spreadsheet has turned this frame into "#NAME?"`},
		{strings.Repeat("10 ", 9) + "81", "", `column J (F9): "10" may have been X or 1-`},
	} {
		t.Run(c.want, func(t *testing.T) { wantIn(t, refusal(t, byFrame(c.frames, c.total), sheets.Options{}), c.want) })
	}
}

func TestHandicapIsAddedForEachGameBowled(t *testing.T) {
	file := "Name,Team,Avg,G1,G2,G3\nAna,Owls,182.9,150,,160\nBen,owls,,200,100,100\nCy,Larks,150,blind 140,130,"
	sheet := read(t, file, sheets.Options{Handicap: new(bowling.UsualHandicap())})
	var got []string
	results := sheet.Competitions[0].Results
	for _, s := range results.Standings() {
		got = append(got, fmt.Sprint(s.Place, " ", results.NameOf(s.Entry), " ", s.Scratch, "+", s.Handicap))
	}
	for _, s := range results.TeamStandings() {
		got = append(got, fmt.Sprint(s.Team, " ", s.Total()))
	}
	want(t, strings.Join(got, "; "), "1 Ben 400+0; 2 Ana 310+68; 3 Cy 130+63; Owls 778; Larks 396")
	want(t, notes(sheet), "Row 3, column C (Avg): Ben has no average, and so gets no handicap.")
}

func TestLanesAreTheFilesOnlyIfEverybodyHasOne(t *testing.T) {
	lanes := func(file string) string {
		return strings.Join(read(t, file, sheets.Options{}).Competitions[0].Results.LaneLabels(), " ")
	}
	want(t, lanes("Name,Lane,G1\nAna,11,150\nBen,9-10,99\nCy,2.0,99"), "2 9-10 11")
	want(t, lanes("Name,Lane,G1\nAna,11,150\nBen,,99"), "A")
}

func TestTheColumnsAreExplainedEvenWhenARowIsWrong(t *testing.T) {
	sheet, err := sheets.ReadScores([]byte("Bowler,Phone,,Avg,G1,\nAna,555,,150,many,paid"), sheets.Options{Today: today})
	wantIn(t, fmt.Sprint(err), "many")
	want(t, fmt.Sprint(sheet.Columns), "[{A Bowler name Name } {B Phone  ignore } {D Avg average Average } {E G1 score of game 1 Game 1 } {F   ignore }]")
	want(t, fmt.Sprint(sheet.Rows), "[[Ana 555 150 many paid]]")
}

func TestAnIDFollowsFromTheContentAlone(t *testing.T) {
	const file = "Name,G1,G2\nAna,150,160\nBen,99,100"
	id := func(file string, options sheets.Options) string {
		return read(t, file, options).Competitions[0].ID.String()
	}
	// The id is pinned: were it to change, every file that was ever imported would come in again.
	const pinned = "10972de3-691d-8860-b49e-18ea029cd333"
	want(t, id(file, sheets.Options{}), pinned)
	want(t, id("player;game;score\nBEN;2;100\nBen;1;99\nAna;1;150\nAna;2;160", sheets.Options{Name: "Cup"}), pinned)
	want(t, id(string(parse(t, file).xlsx(t)), sheets.Options{}), pinned)
	tomorrow, err := sheets.ReadScores([]byte(file), sheets.Options{Today: "2026-07-01"})
	must(t, err)
	want(t, tomorrow.Competitions[0].ID.String(), pinned)

	for what, other := range map[string]string{
		"a score":      id(strings.Replace(file, "160", "161", 1), sheets.Options{}),
		"a name":       id(strings.Replace(file, "Ben", "Bea", 1), sheets.Options{}),
		"the date":     id(file, sheets.Options{Date: "2026-03-14"}),
		"the rules":    id(file, sheets.Options{Rules: bowling.NoTap}),
		"the handicap": id(file, sheets.Options{Handicap: new(bowling.UsualHandicap())}),
	} {
		if other == pinned {
			t.Errorf("changing %s kept the id", what)
		}
	}
}

func TestNewNamesAreMatchedWithThoseTheyMayBe(t *testing.T) {
	players := []string{"Zoë Sample", "Ben O'Sample", "Carla Example", "Dan Specimen", "Eve Model", "Player 11", "Jo"}
	names := []string{"EVE MODEL", "Zoe Sample", "\"OSample, Ben\"", "Calra Example", "D. Specimen", "Eve Modell", "Player 12", "Mo", "Fay Pattern", "Fay Patern"}
	var got []string
	for _, n := range read(t, "Name,G1\n"+strings.Join(names, ",150\n")+",150", sheets.Options{}).Newcomers(players) {
		got = append(got, fmt.Sprint(n))
	}
	want(t, strings.Join(got, "\n"), `{Zoe Sample Zoë Sample true}
{OSample, Ben Ben O'Sample true}
{Calra Example Carla Example true}
{D. Specimen Dan Specimen true}
{Eve Modell Eve Model false}
{Player 12  false}
{Mo  false}
{Fay Pattern  false}
{Fay Patern Fay Pattern false}`)
}
