package sheets_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets"
)

// standings is as in "Ana 150 b140 - +20 = 170; Owls 330", with " | " between competitions.
func standings(sheet sheets.ScoreSheet) string {
	var days []string
	for _, c := range sheet.Competitions {
		var rows []string
		for _, s := range c.Results.Standings() {
			row := c.Results.NameOf(s.Entry)
			for _, g := range s.Entry.Games {
				switch {
				case g.Blind:
					row += fmt.Sprint(" b", g.Score())
				case g.Begun():
					row += fmt.Sprint(" ", g.Score())
				default:
					row += " -"
				}
			}
			if s.Handicap != 0 {
				row += fmt.Sprintf(" %+d = %d", s.Handicap, s.Total())
			}
			rows = append(rows, row)
		}
		for _, s := range c.Results.TeamStandings() {
			rows = append(rows, fmt.Sprint(s.Team, " ", s.Total()))
		}
		days = append(days, strings.Join(rows, "; "))
	}
	return strings.Join(days, " | ")
}

func told(columns ...string) sheets.Options {
	return sheets.Options{Answers: &sheets.Answers{Columns: columns}}
}

// A kind is a sheet of some club's, with its standings. Note is in its notes, which without one must be none.
type kind struct {
	name, file, want, note string
	options                sheets.Options
}

func ballColumns(suffix string) (headings string) {
	for frame := 1; frame <= 10; frame++ {
		for ball := 1; ball <= bowling.Regulation.Boxes(frame); ball++ {
			headings += fmt.Sprintf(",Frame%dBall%d%s", frame, ball, suffix)
		}
	}
	return headings
}

// appExport has a name, a count and the pins left for each ball, and a row of the app's own sums.
var appExport = "Date" + ballColumns("Bowler") + ballColumns("") + ballColumns("Pins") + ",Best\n" +
	"Season" + strings.Repeat(",", 63) + ",90\n" +
	"2026-03-14" + strings.Repeat(",Ana", 20) + "," + strings.Repeat(",8,1", 10) + "," + strings.Repeat(",7-10,7", 10) + ",,\n"

func kinds() []kind {
	usual := sheets.Options{Handicap: new(bowling.UsualHandicap())}
	return []kind{
		{name: "a nickname", file: "player_nick,game1_score\nAna,150", want: "Ana 150"},
		{name: "German", file: "Vorname,Name,Bahn,Schnitt,Spiel 1,Spiel 2,Gesamt\nAna,Sample,3,150,150,160,310", want: "Ana Sample 150 160"},
		{name: "French", file: "Joueuse,Équipe,Partie,Quilles\nAna,Owls,2,150\nBen,Owls,1,99", want: "Ana - 150; Ben 99 -; Owls 249"},
		{name: "Spanish", file: "Apodo,Equipo,Línea,Puntos,Ciego\nAna,Owls,1,150,no\nAna,Owls,2,140,sí", want: "Ana 150 b140; Owls 290"},
		{name: "a match's points", file: "Name,G1,G2,Points\nAna,150,160,45", want: "Ana 150 160", note: "numbers or flags: D (Points)."},
		{name: "a line that is a number", file: "Name,Line,Score\nAna,2,150\nAna,1,160", want: "Ana 160 150"},
		{name: "names that are numbers", file: "Player,Nickname,Score\n17,Ana,150", want: "Ana 150", note: "could be the name too, but column B (Nickname) is read as that"},
		{name: "an empty column of games", file: "Name,Games,P1,Score\nAna,,,150", want: "Ana 150"},
		{name: "columns of unknown words", file: "Name,Rang,Fehlt,Score\nAna,2,x,150", want: "Ana 150", note: "numbers or flags: B (Rang), C (Fehlt)."},
		{name: "headings told", file: "Wer,Holz A,Holz B,Rang\nAna,150,160,1", want: "Ana 150 160", options: told("wer=NAME", "Holz a=game 1", "c=Game 2", "Rang=Ignore")},
		{name: "a known heading told otherwise", file: "Name,Score,Total\nAna,2,150", want: "Ana 150", options: told("Score=ignore")},
		{name: "a heading that is a letter", file: "Name,A,Score\nAna,Owls,150", want: "Ana 150; Owls 150", options: told("A=Team")},
		{name: "no header", file: "Ana,150,160\nBen,99,98", want: "Ana 150 160; Ben 99 98", options: told("A=Name", "B=Game 1", "C=Game 2")},
		{name: "a personal log", file: "Date,G1,G2\n2026-03-14,150,160\n2026-03-21,170,", want: "Ana 150 160 | Ana 170 -", options: sheets.Options{Bowler: "Ana"}},
		{name: "a bowler beside names", file: "Name,G1\nBen,99", want: "Ben 99", options: sheets.Options{Bowler: "Ana"}, note: "not all given to Ana"},
		{name: "a date of birth", file: "Name,Birth date,G1\nAna,1990-01-20,150\nBen,1985-05-22,99", want: "Ana 150; Ben 99", note: "numbers or flags: B (Birth date)."},
		{name: "a lone P1", file: "Name,Score,P1\nAna,150,45", want: "Ana 150", note: "numbers or flags: C (P1)."},
		{name: "German sums", file: "Name,Spiel 1\nAna,150\nBen,99\nGesamt,249", want: "Ana 150; Ben 99", note: "Row 4: Left out, as a row of sums."},
		{name: "no header, and short rows first", file: "Ana,DNB,DNB\nBen,150\nCy,99,98,97", want: "Cy 99 98 97; Ben 150 - -; Ana - - -", options: told("A=Name", "B=G1", "C=G2", "D=G3")},
		{name: "a title above unknown words", file: "Sample league,2026-03-14\nWer,Erstes,Zweites\nAna,150,160", want: "Ana 150 160", options: told("A=Name", "B=G1", "C=G2")},

		{name: "a row counter", file: "Name,Score,1\nAna,150,2\nBen,99,3", want: "Ana 150; Ben 99", note: "numbers or flags: C (1)."},
		{name: "games in one cell", file: "Name,Games,Total\nAna,\"150,160,140\",450\nBen,99 / 98,197\nCy,97,97", want: "Ana 150 160 140; Ben 99 98 -; Cy 97 - -"},
		{name: "scores in one cell", file: "Name,Team,Score\nAna,Owls,150-160\nBen,Owls,b99 98", want: "Ana 150 160; Ben b99 98; Owls 507"},
		{name: "an app's export", file: appExport, want: "Ana 90", note: "Left out, since it has no name and no score."},

		{name: "games from 0", file: "Name,Game,Score\nAna,0,150\nAna,1,160\nBen,1,99", want: "Ana 150 160; Ben - 99"},
		{name: "games through a season", file: "Date,Name,Game,Score\n2026-03-14,Ana,42,160\n2026-03-14,Ana,41,150\n2026-03-14,Ben,42,99\n2026-03-21,Ana,43,170", want: "Ana 150 160; Ben - 99 | Ana 170"},
		{name: "each bowler's own count", file: "Name,Game,Score\nAna,41,150\nAna,42,160\nBen,17,99\nBen,18,98", want: "Ana 150 160; Ben 99 98"},
		{name: "the second week alone", file: "Name,Game 4,Game 5\nAna,150,160", want: "Ana 150 160"},
		{name: "games again in each round", file: "Name,Game,Score\nAna,1,150\nAna,2,160\nAna,1,170\nAna,2,180", want: "Ana 150 160 170 180", note: "read as another round"},
		{name: "rounds with games missed", file: "Name,Game,Score\nAna,1,150\nAna,2,160\nBen,2,99\nCy,1,50\nAna,1,170\nAna,2,180\nBen,1,98\nBen,2,97\nCy,1,51", want: "Ana 150 160 170 180; Ben - 99 98 97; Cy 50 - 51 -", note: "read as another round"},
		{name: "a column of rounds", file: "Name,Round,Game,Score\nAna,2,1,170\nAna,1,1,150\nBen,2,1,99", want: "Ana 150 170; Ben - 99"},
		{name: "rounds of a series", file: "Name,Stage,G1,G2\nAna,Heat,150,160\nBen,Heat,99,98\nAna,Final,170,", want: "Ana 150 160 170 -; Ben 99 98 - -"},
		{name: "rounds that are squads", file: "Name,Block,G1\nAna,1,150\nBen,2,99", want: "Ana 150; Ben 99"},

		{name: "a handicap for each game", file: "Name,Hdcp,G1,G2,Total\nAna,60,150,160,430\nBen,10,170,175,365", want: "Ana 150 160 +120 = 430; Ben 170 175 +20 = 365"},
		{name: "a handicap and no total", file: "Name,Hdcp,G1,G2,G3\nAna,60,150,,160\nBen,-5,200,200,", want: "Ana 150 - 160 +120 = 430; Ben 200 200 - -10 = 390"},
		{name: "a handicap for the series", file: "Name,G1,G2,G3,Scratch,Handicap,Total\nAna,150,160,140,450,100,550", want: "Ana 150 160 140 +100 = 550", note: "for the whole series"},
		{name: "a series handicap and no total", file: "Name,G1,G2,Hdcp,Total\nAna,150,160,60,370\nBen,99,98,90,", want: "Ana 150 160 +60 = 370; Ben 99 98 +90 = 287", note: "as the other rows' totals show"},
		{name: "a series handicap beside each game", file: "Name,Game,Score,Hdcp,Total\nAna,1,150,20,330\nAna,2,160,20,330", want: "Ana 150 160 +20 = 330", note: "for the whole series"},
		{name: "a handicap that changes", file: "Name,Game,Score,Hdcp,Total\nAna,1,150,20,170\nAna,2,160,18,178\nAna,3,100,,", want: "Ana 150 160 100 +58 = 468"},
		{name: "a total that no handicap explains", file: "Name,G1,Series,Hdcp,Total\nAna,150,150,20,175", want: "Ana 150 +20 = 170", note: "given as 175, but the scores and the handicap come to 170"},
		{name: "a handicap beside a total alone", file: "Name,Hdcp,Total\nAna,20,150", want: "Ana 150 +20 = 170", note: "read as a score without its handicap"},
		{name: "a missing handicap", file: "Name,Hdcp,G1\nAna,20,150\nBen,,99", want: "Ana 150 +20 = 170; Ben 99", note: "Ben has no handicap here"},
		{name: "handicaps in words", file: "Name,Handicap,G1\nAna,yes,150\nBen,no,99", want: "Ana 150; Ben 99", note: "numbers or flags: B (Handicap)."},
		{name: "handicaps left out", file: "Name,Hdcp,G1,Total\nAna,20,150,170", want: "Ana 150", options: sheets.Options{Scratch: true}},
		{name: "handicaps worked out", file: "Name,Avg,Hdcp,G1\nAna,150,63,150\nBen,200,20,99", want: "Ana 150 +63 = 213; Ben 99 +18 = 117", options: usual, note: "gives Ben a handicap of 20 for each game, but the average gives 18"},

		{name: "a column of blinds", file: "Name,Team,Blind,G1,G2,Series\nAna,Owls,x,130,130,0\nBen,Owls,,99,98,197", want: "Ben 99 98; Ana b130 b130; Owls 457"},
		{name: "a status of blind", file: "Name,Team,G1,Status\nAna,Owls,150,\nBen,Owls,99,blind", want: "Ana 150; Ben b99; Owls 249"},
		{name: "vacancies", file: "Name,Team,Hdcp,G1\nAna,Owls,0,150\nVacant,Owls,10,120\nVacant,Larks,10,120\nVacant,Larks,10,120", want: "Ana 150; Vacant b120; Vacant b120; Vacant b120; Owls 280; Larks 260"},
		{name: "vacancies game by game", file: "Name,Team,Game,Score\nAna,Owls,1,150\nVacant,Owls,1,120\nVacant,Owls,1,110\nVacant,Owls,2,100", want: "Ana 150 -; Vacant b120 b100; Vacant b110 -; Owls 480"},
		{name: "a vacancy without teams", file: "Name,G1\nAna,150\nVacant,120", want: "Ana 150", note: "This vacancy is left out"},
	}
}

func TestEachKindOfSheetIsReadAsMeant(t *testing.T) {
	t.Parallel()
	for _, k := range kinds() {
		t.Run(k.name, func(t *testing.T) {
			sheet := read(t, k.file, k.options)
			want(t, standings(sheet), k.want)
			if wantIn(t, notes(sheet), k.note); k.note == "" {
				want(t, notes(sheet), "")
			}
		})
	}
}

func TestEachKindReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	isoDate := regexp.MustCompile(`(\d{4})-03-(\d\d)`)
	for _, k := range kinds() {
		table := parse(t, k.file)
		for way, file := range map[string]string{
			"semicolons":    table.csv(t, ';'),
			"tabs and CRLF": strings.ReplaceAll(table.csv(t, '\t'), "\n", "\r\n"),
			"capitals":      strings.ToUpper(k.file),
			"small letters": strings.ToLower(k.file),
			"dates":         isoDate.ReplaceAllString(k.file, "$2 March $1"),
			"empty rows":    strings.ReplaceAll(k.file, "\n", "\n\n,,\n"),
			"a title":       slices.Concat(rows{{"Sample club, week 3"}, {}}, table).csv(t, ';'),
			"a workbook":    string(table.bareXLSX(t)),
		} {
			t.Run(k.name+"/"+way, func(t *testing.T) {
				want(t, strings.ToLower(standings(read(t, file, k.options))), strings.ToLower(k.want))
			})
		}
	}
}

func TestWhatCannotBeToldIsAskedOnceWithTheFlagThatWouldHelp(t *testing.T) {
	t.Parallel()
	season, tooHigh := "Name,Game,Score", "Name,G1"
	for i := range 40 {
		season += fmt.Sprintf("\n%s,%d,150", []string{"Ana", "Ben"}[i%2], i+1)
		tooHigh += fmt.Sprintf("\nBowler %d,%d", i, 400+i)
	}
	for _, c := range []struct {
		file, want, flag string
		options          sheets.Options
	}{
		{file: "season;win_points;nickname\n2025;150;Ana", want: "Row 1: No column holds scores.", flag: `--column "win_points=Score"`},
		{file: "Autumn\nWer;Score\nAna;150", want: "Row 2: No column holds the names.", flag: `--column "Wer=Name" or --bowler NAME`},
		{file: "ID,G1F1,G1F2,G1score\n1,1,2,54\n2,9,9,90", want: "Row 1: No column holds the names.", flag: "--bowler"},
		{file: "Player,95,88\nBen,99,98", want: "No header was found", flag: `--column "A=Name"`},
		{file: "Name,Points\nAna,3\nBen,1", want: "No column holds scores."},
		{file: "Name,Score,Score\nAna,150,160", want: "column C (Score): Column B holds the total too.", flag: `--column "C=ignore"`},
		{file: "Name,Score\nAna,150", options: told("Holz=Score"), want: `No column has the heading or the letter "Holz".`},
		{file: season, want: "Row 26, column B (Game): Ana has more games than fit one date"},
		{file: tooHigh, want: "Row 2, column B (G1): A game's score is from 0 to 300, and this is 400. The same goes for rows 3 to 41."},
		{file: "Name,Game,Score\nAna,1,150\nAna,2,160\nAna,1,150\nAna,2,160", want: "Row 4, column B (Game): Game 1 of Ana is in row 2 too."},
		{file: "Name,G1,G2,G3,Series\nAna,120,140,150,290", want: "mark each as in b130, or mark the row in a column headed Blind"},
		{file: "Name,Team,Blind,G1\nAna,Owls,1,150\nBen,Owls,perhaps,99", want: `Row 3, column C (Blind): "perhaps" does not say`},
		{file: "Name,Hdcp,G1\nAna,20,150\nBen,2O,99", want: `Row 3, column B (Hdcp): "2O" is not a handicap`, flag: "--scratch"},
		{file: "Name,Games\nAna,150 160\nBen,99 9B", want: `Row 3, column B (Games): "99 9B" is not a score`},
		{file: "Name,Spiel 1,Spiel 2\nAna,150,krank\nBen,99,krank\nCy,98,97", want: `Row 2, column C (Spiel 2): "krank" is not a score. Give a whole number, or leave it empty for a game that was not bowled. The same goes for row 3.`},
		{file: "Name,Team,G1\nAna,#NV,150", want: "column B (Team): The spreadsheet left the error #NV"},
		{file: "First name,Surname,G1\nAna,#SPILL!,150", want: "column B (Surname): The spreadsheet left the error #SPILL!"},
		{file: "Name,G1\n#¡VALOR!,150", want: "left the error #¡VALOR!"},
		{file: strings.Replace(appExport, "Ana,Ana", "Ana,Ben", 1), want: "column C (Frame1Ball2Bowler): This ball is by Ben, and an earlier one by Ana."},
	} {
		t.Run(c.want, func(t *testing.T) {
			c.options.Today = today
			_, err := sheets.ReadScores([]byte(c.file), c.options)
			problems, _ := errors.AsType[sheets.Problems](err)
			if len(problems) != 1 {
				t.Fatalf("got %v, want one problem", err)
			}
			wantIn(t, problems[0].String(), c.want)
			wantIn(t, problems[0].Flag, c.flag)
		})
	}
	wantIn(t, refusal(t, "Name,Score\nAna,150", told("Score=Shoe size")), `"Shoe size" is not a meaning`, "Handicap")
	wantIn(t, refusal(t, "Name,Score\nAna,150", told("Score")), "does not name a column")
}

func TestASplitIsFlaggedBeforeOrAfterItsCount(t *testing.T) {
	const wanted = "(8)1 9- 9- 9- 9- 9- 9- 9- 9- X(7)/"
	for _, marks := range []string{"8S1 9- 9- 9- 9- 9- 9- 9- 9- X7s/", "S81 9- 9- 9- 9- 9- 9- 9- 9- XS7/", "8S19-9-9-9-9-9-9-9-X7S/"} {
		want(t, marksOf(read(t, "Name,Frames\nAna,"+marks, sheets.Options{})), wanted)
	}
	want(t, marksOf(read(t, byFrame("8S1 9- 9- 9- 9- 9- 9- 9- 9- X7S/", ""), sheets.Options{})), wanted)
	want(t, marksOf(read(t, "Name"+ballColumns("")+"\nAna,8S,1"+strings.Repeat(",9,0", 8)+",10,7S,3", sheets.Options{})), wanted)
}

func TestThePinsLeftAreKeptIfTheyFitTheBall(t *testing.T) {
	sheet := read(t, strings.Replace(appExport, "7-10,7", "7-10,5", 1), sheets.Options{})
	want(t, fmt.Sprint(sheet.Competitions[0].Results.Entries[0].Games[0].Frames[:2]), "[[{8 false true 7-10} {1 false false }] [{8 false true 7-10} {1 false false 7}]]")
	wantIn(t, notes(sheet), `(Frame1Ball2Pins): "5" can't be the pins that this ball left`)
}

func TestAnEncodingThatIsNotUnicodeIsNamedOrTold(t *testing.T) {
	const file = "Name;G1\n\xA3ucja;150"
	sheet := read(t, file, sheets.Options{})
	want(t, standings(sheet), "£ucja 150")
	wantIn(t, notes(sheet), "not Unicode, so it is read as windows-1252")
	sheet = read(t, file, sheets.Options{Encoding: "Windows-1250"})
	want(t, standings(sheet)+notes(sheet), "Łucja 150")
	sheet = read(t, "G1,Name\n150,Zoë", sheets.Options{})
	want(t, standings(sheet)+notes(sheet), "Zoë 150")
	wantIn(t, refusal(t, file, sheets.Options{Encoding: "morse"}), `"morse" is not an encoding`)
}

func TestATeamThatNearlyMatchesAnotherIsQuestioned(t *testing.T) {
	const file = "Name,Team,G1\nAna,Guter Gang,150\nBen,Gutter Gang,99\nCy,Gutter Gang,98\nDi,Team A,200\nEd,Team B,100"
	want(t, fmt.Sprint(read(t, file, sheets.Options{}).Teams), "[{Guter Gang Gutter Gang false}]")
	wantIn(t, standings(read(t, file, sheets.Options{Answers: &sheets.Answers{SameTeams: []string{"Guter Gang"}}})), "; Gutter Gang 347; Team A 200; Team B 100")
}

func TestEachKindsExportsGiveItsStandingsBack(t *testing.T) {
	t.Parallel()
	for _, k := range kinds() {
		results := read(t, k.file, k.options).Competitions[0].Results
		wanted, _, _ := strings.Cut(k.want, " | ")
		for _, export := range []sheets.Export{sheets.Standings(results), sheets.Frames(results)} {
			file, err := export.CSV()
			must(t, err)
			want(t, k.name+": "+standings(read(t, file, sheets.Options{Handicap: k.options.Handicap})), k.name+": "+wanted)
		}
	}
}
