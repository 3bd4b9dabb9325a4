package sheets_test

import (
	"archive/zip"
	"bytes"
	"io"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets"
)

// checkAnyFile wants a refusal in words, or scores that survive an export.
func checkAnyFile(t *testing.T, file []byte) {
	t.Helper()
	if _, err := sheets.ReadRoster(file); err != nil && events.CauseOf(err) == 0 {
		t.Fatalf("the roster failed without a refusal: %v", err)
	}
	sheet, err := sheets.ReadScores(file, sheets.Options{Today: today})
	if err != nil {
		if events.CauseOf(err) == 0 {
			t.Fatalf("the sheet failed without a refusal: %v", err)
		}
		return
	}
	sheet.Newcomers([]string{"Ana Sample"})
	results := sheet.Competitions[0].Results
	// An export does not have the pins that were left.
	for _, e := range results.Entries {
		for _, g := range e.Games {
			for _, frame := range g.Frames {
				for i := range frame {
					frame[i].Left = 0
				}
			}
		}
	}
	exported, err := sheets.Frames(results).CSV()
	must(t, err)
	want(t, describe(read(t, exported, sheets.Options{}).Competitions[0].Results, true), describe(results, true))
}

func FuzzSheet(f *testing.F) {
	for _, layout := range layouts {
		f.Add([]byte(sample(f, "testdata", layout)[:3].csv(f, ',')))
	}
	for _, text := range []string{
		byFrame("10 9 7-2 X X X X X 8/ 09-Jul", "200"), dated("03/04/2026", "", "14 Mar 26"), "sep=;\nSurname;First name;Team;Lane;Div;1;2\nA;B;C;3;D;b140;99",
		"\xFF\xFEN\x00a\x00m\x00e\x00\t\x00G\x001\x00\n\x00A\x00\t\x009\x00", "Name,Baker lineup,Rules,Score\n\"Owls,A | B,house,99", "Ana\tOwls\t182\t1\tOpen",
	} {
		f.Add([]byte(text))
	}
	for _, kind := range kinds() {
		f.Add([]byte(kind.file))
	}
	f.Fuzz(checkAnyFile)
}

// FuzzWorkbook changes one part inside a sound archive. Changing the archive's
// own bytes would seldom get past its checksums.
func FuzzWorkbook(f *testing.F) {
	file := parse(f, "Name,Date,G1,Total\nAna,,150\nBen,,99").xlsx(f, shown("B2", 46095.0, "d-mmm"), merged("B2:B3"), formula("D2", "C2"))
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(f, err)
	var names []string
	var parts [][]byte
	for _, part := range archive.File {
		content, err := part.Open()
		must(f, err)
		text, err := io.ReadAll(content)
		must(f, err)
		// The theme is long, and says nothing of the cells.
		if part.Name != "xl/theme/theme1.xml" {
			f.Add(uint8(len(parts)), text)
			names, parts = append(names, part.Name), append(parts, text)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, changed []byte) {
		var file bytes.Buffer
		writer := zip.NewWriter(&file)
		for i, text := range parts {
			if i == int(which)%len(parts) {
				text = changed
			}
			part, err := writer.CreateHeader(&zip.FileHeader{Name: names[i]})
			must(t, err)
			_, err = part.Write(text)
			must(t, err)
		}
		must(t, writer.Close())
		checkAnyFile(t, file.Bytes())
	})
}
