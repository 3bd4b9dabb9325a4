// Package formats holds data that released versions wrote, and tests that the
// real binary still reads it to the same results. docs/format.md has the rules.
package formats

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A sample is the name of a folder in testdata, which holds one small club.
type sample string

// The files of a sample.
const (
	// folderFile is the data folder. Git would drop its empty folders.
	folderFile = "data.zip"
	backupFile = "club.backup"
	// sheetFile is a score sheet that the club has imported.
	sheetFile  = "sheet.csv"
	boardsFile = "leaderboards.txt"
	visitsFile = "visits.json"

	// In gamesFolder, each game, league or tournament has an export, what verify says of it, and its tables.
	gamesFolder  = "games"
	exportSuffix = ".jsonl"
	reportSuffix = ".verify.txt"
)

// tables names the downloads that a sample keeps for each kind of subject.
var tables = map[string][]string{"bowling": {"results.csv"}, "league": {"standings.csv", "averages.csv"}, "tournament": {"matches.csv", "results.csv"}}

func samples(t *testing.T) (all []sample) {
	t.Helper()
	for _, path := range glob(t, filepath.Join("testdata", "format-*")) {
		all = append(all, sample(filepath.Base(path)))
	}
	return all
}

func (s sample) path(name ...string) string {
	return filepath.Join("testdata", string(s), filepath.Join(name...))
}

// folder is a copy of the data folder.
func (s sample) folder(t *testing.T) string {
	t.Helper()
	archive, err := zip.OpenReader(s.path(folderFile))
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	dir := filepath.Join(t.TempDir(), "data")
	must(t, os.CopyFS(dir, archive))
	return dir
}

// A game is one that a sample has an export of. A league's records are its own, and then those of its nights.
type game struct {
	// files is the path of its files, without their suffixes.
	files   string
	kind    string
	address string
	records []record
}

func (s sample) games(t *testing.T) (games []game) {
	t.Helper()
	for _, path := range glob(t, s.path(gamesFolder, "*"+exportSuffix)) {
		records := recordsIn(t, bufio.NewScanner(strings.NewReader(read(t, path))))
		kind, _, _ := strings.Cut(records[0].Subject, ".")
		games = append(games, game{files: strings.TrimSuffix(path, exportSuffix), kind: kind, address: addressOf(records[0].Subject), records: records})
	}
	return games
}

func addressOf(subject string) string {
	return "/" + strings.NewReplacer("league.", "leagues/", "tournament.", "tournaments/", ".", "/").Replace(subject)
}

// A record is read as docs/format.md describes it, and not with the product's code.
type record struct {
	Subject string `json:"subject"`
	Type    string `json:"type"`
	line    string
}

// recordsIn passes over the other lines of an export or a backup.
func recordsIn(t *testing.T, lines *bufio.Scanner) (records []record) {
	t.Helper()
	for lines.Scan() {
		r := record{line: lines.Text()}
		if must(t, json.Unmarshal(lines.Bytes(), &r)); r.Type != "" {
			records = append(records, r)
		}
	}
	must(t, lines.Err())
	return records
}

func recordsInBackup(t *testing.T, path string) []record {
	t.Helper()
	unzipped, err := gzip.NewReader(bytes.NewBufferString(read(t, path)))
	must(t, err)
	return recordsIn(t, bufio.NewScanner(unzipped))
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return paths
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want(t *testing.T, what, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got\n%s\nwant\n%s", what, got, wanted)
	}
}
