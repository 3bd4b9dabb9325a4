package sheets_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets"
)

// shown sets a cell, and the number format that it is shown in.
func shown[Value float64 | time.Time](cell string, value Value, format string) func(*excelize.File) error {
	return func(book *excelize.File) error {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		return errors.Join(err, book.SetCellValue("Sheet1", cell, value), book.SetCellStyle("Sheet1", cell, cell, style))
	}
}

func merged(ranges ...string) func(*excelize.File) error {
	return func(book *excelize.File) (err error) {
		for _, cells := range ranges {
			first, last, _ := strings.Cut(cells, ":")
			err = errors.Join(err, book.MergeCell("Sheet1", first, last))
		}
		return err
	}
}

// edited is a workbook with some text of its parts replaced.
func edited(t failer, file []byte, pairs ...string) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	var changed bytes.Buffer
	writer := zip.NewWriter(&changed)
	for _, part := range archive.File {
		text, err := fs.ReadFile(archive, part.Name)
		must(t, err)
		content, err := writer.Create(part.Name)
		must(t, err)
		_, err = strings.NewReplacer(pairs...).WriteString(content, string(text))
		must(t, err)
	}
	must(t, writer.Close())
	return changed.Bytes()
}

// formula gives a cell one, and no value.
func formula(cell, text string) func(*excelize.File) error {
	return func(book *excelize.File) error { return book.SetCellFormula("Sheet1", cell, text) }
}

func TestAMergedCellHoldsForItsWholeRange(t *testing.T) {
	table := parse(t, "Sample league\nTeam,Lane,Name,G1,G2\nOwls,1,Ana,150,160\n,,Ben,b140,\nThe late squad\nLarks,2,Cy,99,98\n,,Di,97,96")
	sheet := read(t, table.xlsx(t, merged("A1:E1", "A3:A4", "B3:B4", "D4:E4", "A5:E5", "A6:A7", "B6:B7")), sheets.Options{})
	want(t, standings(sheet), "Ana 150 160; Cy 99 98; Di 97 96; Ben b140 b140; Owls 590; Larks 390")
	want(t, fmt.Sprint(sheet.Competitions[0].Results.LaneLabels()), "[1 2]")

	above := parse(t, "Team,Name,G1\nOwls\n,Ana,150\n,Ben,99")
	want(t, standings(read(t, above.xlsx(t, merged("A2:A4")), sheets.Options{})), "Ana 150; Ben 99; Owls 249")

	strikes := parse(t, "Name"+ballColumns("")+"\nAna"+strings.Repeat(",X,", 9)+",X,X,X")
	want(t, standings(read(t, strikes.xlsx(t, merged("B2:C2")), sheets.Options{})), "Ana 300")
}

func TestAFormulaWithoutAValueIsNamedUnlessItIsOnlyACheck(t *testing.T) {
	table := parse(t, "Name,G1,G2,Series\nAna,150,160\nBen,99")
	for _, kind := range []string{` t="str"`, ""} {
		wantIn(t, refusal(t, edited(t, table.xlsx(t, formula("C3", "90+8")), ` t="str"`, kind), sheets.Options{}), "Row 3, column C (G2): This formula was saved without its value.")
	}
	sheet := read(t, table.xlsx(t, formula("D2", "B2+C2")), sheets.Options{})
	want(t, standings(sheet), "Ana 150 160; Ben 99 -")
	wantIn(t, notes(sheet), "Row 2, column D (Series): This formula was saved without its value")

	// This one was worked out, and gave no text.
	sheet = read(t, edited(t, table.xlsx(t, formula("C3", `""`)), "</f>", "</f><v></v>"), sheets.Options{})
	want(t, standings(sheet)+notes(sheet), "Ana 150 160; Ben 99 -")
}

func TestHiddenRowsAreReadWithAWarning(t *testing.T) {
	sheet := read(t, parse(t, "Name,G1\nAna,150\n,\nBen,99\nCy,98").xlsx(t, func(book *excelize.File) error {
		return errors.Join(book.SetRowVisible("Sheet1", 3, false), book.SetRowVisible("Sheet1", 4, false))
	}), sheets.Options{})
	want(t, standings(sheet), "Ana 150; Ben 99; Cy 98")
	wantIn(t, notes(sheet), "hidden rows, which are read like the others: row 4.")
}

func TestASheetMayHaveANameThatExcelWouldNotGiveIt(t *testing.T) {
	const name = "Sample league: the scores of week 3 of 2026/27"
	sheet := read(t, edited(t, parse(t, "Name,G1\nAna,150").xlsx(t), "Sheet1", name), sheets.Options{Sheet: name})
	want(t, sheet.Sheet+" "+standings(sheet), name+" Ana 150")
}

func TestAWorkbookIsReadByWhatItHoldsAndNotHowItLooks(t *testing.T) {
	march4, july9 := time.Date(2026, time.March, 4, 19, 30, 0, 0, time.UTC), time.Date(2026, time.July, 9, 0, 0, 0, 0, time.UTC)
	for _, mac := range []bool{false, true} {
		table := parse(t, byFrame("81 81 81 81 81 81 81 81 81 7/9", "100")).withColumn("Date", "").withColumn("Avg", "")
		sheet := read(t, table.xlsx(t,
			func(book *excelize.File) error {
				return book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &mac})
			},
			shown("B2", 182.6, `0 "dry"`), shown("C2", march4, "mm/dd/yy"), shown("M2", july9, "d-mmm"), shown("N2", 100.0, "[Red]0.00"),
		), sheets.Options{})
		want(t, datesOf(sheet), "2026-03-04")
		want(t, fmt.Sprint(*sheet.Competitions[0].Results.Entries[0].Average), "182")
		want(t, notes(sheet), `Row 2, column M (F10): "2026-07-09" is read as the frame 7/9.`)
	}
}

func TestTheFirstSheetWithScoresIsReadUnlessAnotherIsNamed(t *testing.T) {
	file := rows{{"Read me"}, {"Name", "Team"}, {"Cy", "Owls"}}.xlsx(t, func(book *excelize.File) error {
		return errors.Join(
			parse(t, "Name,Score\nOld,1").fill(book, "Hidden"), book.SetSheetVisible("Hidden", false),
			parse(t, "Name,Score\nAna,150").fill(book, "Week 1"), parse(t, "Name,Score\nBen,99").fill(book, "Week 2"),
		)
	})
	first := read(t, file, sheets.Options{})
	want(t, scores(first), "Ana 150")
	want(t, notes(first), `Only the sheet "Week 1" was read. These have scores too: Week 2.`)
	want(t, scores(read(t, file, sheets.Options{Sheet: "week 2"})), "Ben 99")
	wantIn(t, refusal(t, file, sheets.Options{Sheet: "Week 3"}), "Sheet1, Week 1, Week 2")
	want(t, rosterOf(t, file), "Cy|Owls")
}

// archive has one empty part, which claims to unpack to a size.
func archive(t *testing.T, name string, claimed uint64) []byte {
	t.Helper()
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	_, err := writer.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: claimed})
	must(t, errors.Join(err, writer.Close()))
	return file.Bytes()
}

func TestAFileThatIsNoSheetSaysWhatItIs(t *testing.T) {
	workbook := sample(t, "testdata", "sheet-totals.csv").xlsx(t)
	flipped := bytes.Clone(workbook)
	flipped[bytes.Index(flipped, []byte("xl/worksheets/sheet1.xml"))+100] ^= 1
	for _, c := range []struct{ file, want string }{
		{"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "old Excel file"},
		{"%PDF-1.7", "PDF"},
		{"\x89PNG\r\n\x1A\n\x00\x00\x00\rIHDR\x00\x00\x01\x02\x03\x04\x08\x06", "neither text nor"},
		{string(archive(t, "content.xml", 0)), ".ods"},
		{string(workbook[:len(workbook)/2]), "damaged or cut short"},
		{string(flipped), "damaged or cut short"},
	} {
		wantIn(t, refusal(t, c.file, sheets.Options{}), c.want)
	}
}

func TestAFilePastALimitIsRefusedWithTheLimit(t *testing.T) {
	for file, limit := range map[string]string{
		strings.Repeat("x", 10<<20+1):                       "10 MB",
		string(archive(t, "xl/workbook.xml", 100<<20+1)):    "100 MB",
		"Name,Score\n" + strings.Repeat("Ana,150\n", 50001): "50,000 rows",
	} {
		_, err := sheets.ReadScores([]byte(file), sheets.Options{Today: today})
		if events.CauseOf(err) != events.TooLarge || !strings.Contains(err.Error(), limit) {
			t.Errorf("got %.200v, want the limit of %s", err, limit)
		}
	}
	crowd := "Name,Score"
	for i := range 500 {
		crowd += fmt.Sprintf("\nBowler %d,150", i)
	}
	want(t, fmt.Sprint(len(read(t, crowd, sheets.Options{}).Competitions[0].Results.Entries)), "500")
	wantIn(t, refusal(t, crowd+"\nAna,150", sheets.Options{}), "Row 502, column A (Name): A competition takes at most 500 bowlers")
}

// BenchmarkTheLargestSheet reads 50,000 games with a column for each ball, over 209 dates.
func BenchmarkTheLargestSheet(b *testing.B) {
	games := sample(b, "testdata", "sheet-by-ball.csv").withColumn("Date", "")
	table := games[:1:1]
	for i := range 50_000 {
		date := time.Date(2022, time.January, 1+i/240*7, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		table = append(table, append([]string{fmt.Sprint("Bowler ", i%240/3), date, fmt.Sprint(i%3 + 1)}, games[1+i%6][3:]...))
	}
	for name, file := range map[string][]byte{"CSV": []byte(table.csv(b, ',')), "XLSX": table.xlsx(b)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read(b, file, sheets.Options{})
			}
		})
	}
}
