package sheets_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/scorehall/scorehall/handlers/sheets"
)

var layouts = []string{"sheet-by-game.csv", "sheet-by-frame.csv", "sheet-by-ball.csv", "sheet-totals.csv"}

func sample(t failer, folder, layout string) rows {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, layout))
	must(t, err)
	return parse(t, string(text))
}

const sampleScores = "Ben O'Sample 300 88; Inés Sample 150 207; Zoë Sample 180 147"

func TestEveryLayoutInEveryFormGivesTheSameScores(t *testing.T) {
	t.Parallel()
	checkEveryForm(t, "testdata", sampleScores)
}

func TestEveryWayOfSavingTextGivesTheSameScores(t *testing.T) {
	t.Parallel()
	for _, layout := range layouts {
		for name, file := range savings(t, sample(t, "testdata", layout)) {
			checkScores(t, layout+"/"+name, file, sampleScores)
		}
		for name, file := range savings(t, sample(t, "testdata", layout).whollyUntidy()) {
			checkScores(t, layout+"/everything at once, "+name, file, sampleScores)
		}
	}
}

func TestTheReferenceSheetsInEveryFormGiveTheSameScores(t *testing.T) {
	t.Parallel()
	corpus := os.Getenv("SCOREHALL_CORPUS")
	if corpus == "" {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data")
	}
	folder := filepath.Join(corpus, "samples")
	var bowlers []string
	for _, row := range sample(t, folder, "sheet-totals.csv")[1:] {
		bowlers = append(bowlers, row[0]+" "+strings.Join(row[3:6], " "))
	}
	slices.Sort(bowlers)
	checkEveryForm(t, folder, strings.Join(bowlers, "; "))
}

func checkEveryForm(t *testing.T, folder, wanted string) {
	t.Helper()
	for _, layout := range layouts {
		for _, form := range untidy {
			changed := form.change(sample(t, folder, layout))
			checkScores(t, layout+"/"+form.name+", CSV", []byte(changed.csv(t, ',')), wanted)
			checkScores(t, layout+"/"+form.name+", XLSX", changed.bareXLSX(t), wanted)
		}
		everything := sample(t, folder, layout).whollyUntidy()
		checkScores(t, layout+"/everything at once, CSV", []byte(everything.csv(t, ',')), wanted)
		checkScores(t, layout+"/everything at once, XLSX", everything.xlsx(t), wanted)
	}
}

func checkScores(t *testing.T, name string, file []byte, wanted string) {
	t.Helper()
	t.Run(name, func(t *testing.T) { want(t, scores(read(t, file, sheets.Options{})), wanted) })
}

// savings are the ways that programs save a table as text.
func savings(t *testing.T, r rows) map[string][]byte {
	t.Helper()
	encoded := func(e encoding.Encoding, text string) []byte {
		file, err := e.NewEncoder().Bytes([]byte(text))
		must(t, err)
		return file
	}
	ending := func(end string, separator rune) string { return strings.ReplaceAll(r.csv(t, separator), "\n", end) }
	return map[string][]byte{
		"semicolons":               []byte(r.csv(t, ';')),
		"tabs":                     []byte(r.csv(t, '\t')),
		"bars":                     []byte(r.csv(t, '|')),
		"colons":                   []byte(r.csv(t, ':')),
		"a separator line":         []byte("sep=%\r\n" + ending("\r\n", '%')),
		"old Mac line ends":        []byte(ending("\r", ',')),
		"no last line end":         []byte(strings.TrimSpace(r.csv(t, ','))),
		"UTF-8 with a mark":        encoded(unicode.UTF8BOM, ending("\r\n", ',')),
		"Windows-1252":             encoded(charmap.Windows1252, ending("\r\n", ';')),
		"UTF-16":                   encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), ending("\r\n", '\t')),
		"UTF-16, big-endian":       encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), r.csv(t, ',')),
		"UTF-16 without a mark":    encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), r.csv(t, ',')),
		"UTF-16BE without a mark":  encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), r.csv(t, ',')),
		"UTF-32":                   encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), r.csv(t, ',')),
		"UTF-32, big-endian":       encoded(utf32.UTF32(utf32.BigEndian, utf32.UseBOM), r.csv(t, ',')),
		"two encodings":            append([]byte(r[:len(r)/2].csv(t, ',')), encoded(charmap.Windows1252, r[len(r)/2:].csv(t, ','))...),
		"UTF-8 after a long title": []byte(strings.Repeat("Autumn league ", 100) + "\n" + r.csv(t, ',')),
		"a title with one quote":   []byte("\"Week 3\n" + r.csv(t, ',')),
	}
}
