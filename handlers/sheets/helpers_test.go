package sheets_test

import (
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets"
)

// TestMain fixes the seed of the property tests. The flag -rapid.seed chooses another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const today = "2026-06-30"

// failer is what both a test and a property test offer.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func want(t failer, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Fatalf("got:\n%s\nwant:\n%s", got, wanted)
	}
}

func wantIn(t failer, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Fatalf("%q is not in:\n%.2000s", word, text)
		}
	}
}

func read[File string | []byte](t failer, file File, options sheets.Options) sheets.ScoreSheet {
	t.Helper()
	options.Today = today
	sheet, err := sheets.ReadScores([]byte(file), options)
	must(t, err)
	return sheet
}

// refusal is the text of the refusal that a file must get.
func refusal[File string | []byte](t failer, file File, options sheets.Options) string {
	t.Helper()
	options.Today = today
	sheet, err := sheets.ReadScores([]byte(file), options)
	if events.CauseOf(err) == 0 || len(sheet.Competitions) > 0 {
		t.Fatalf("got %q and the error %v, want a refusal", scores(sheet), err)
	}
	return err.Error()
}

// scores is as in "Ana Sample 180 - 150; Ben Sample 90 91 92", with the names in
// alphabetical order and " | " between competitions.
func scores(sheet sheets.ScoreSheet) string {
	var days []string
	for _, c := range sheet.Competitions {
		var bowlers []string
		for _, e := range c.Results.Entries {
			line := c.Results.NameOf(e)
			for i := range e.Games {
				if g := &e.Games[i]; g.Begun() {
					line += fmt.Sprint(" ", g.Score())
				} else {
					line += " -"
				}
			}
			bowlers = append(bowlers, line)
		}
		slices.Sort(bowlers)
		days = append(days, strings.Join(bowlers, "; "))
	}
	return strings.Join(days, " | ")
}

func notes(sheet sheets.ScoreSheet) string { return sheets.Problems(sheet.Notes).Error() }

// rows are a sheet before it is saved.
type rows [][]string

func parse(t failer, text string) rows {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF")))
	reader.FieldsPerRecord = -1
	all, err := reader.ReadAll()
	must(t, err)
	return all
}

func (r rows) csv(t failer, separator rune) string {
	t.Helper()
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	must(t, writer.WriteAll(r))
	return text.String()
}

// xlsx stores as a number whatever a spreadsheet would, such as the frames 72 and -9.
func (r rows) xlsx(t failer, edits ...func(*excelize.File) error) []byte {
	t.Helper()
	book := excelize.NewFile()
	must(t, r.fill(book, "Sheet1"))
	for _, edit := range edits {
		must(t, edit(book))
	}
	file, err := book.WriteToBuffer()
	must(t, err)
	return file.Bytes()
}

func (r rows) fill(book *excelize.File, sheet string) error {
	if _, err := book.NewSheet(sheet); err != nil {
		return err
	}
	for i, row := range r {
		cells := make([]any, len(row))
		for j, cell := range row {
			if n, err := strconv.ParseFloat(cell, 64); err == nil {
				cells[j] = n
			} else if cell != "" {
				cells[j] = cell
			}
		}
		if err := book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &cells); err != nil {
			return err
		}
	}
	return nil
}

const frameHeader = "Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Score\n"

// byFrame is a sheet with one game, whose frames are given with spaces between them.
func byFrame(frames, total string) string {
	return frameHeader + "Ana Sample," + strings.ReplaceAll(frames, " ", ",") + "," + total
}

// marksOf is the first game of a sheet.
func marksOf(sheet sheets.ScoreSheet) string {
	results := sheet.Competitions[0].Results
	return results.Rules.Write(results.Entries[0].Games[0].Frames...)
}
