package formats

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func eachSample(t *testing.T, test func(*testing.T, sample)) {
	t.Helper()
	t.Parallel()
	for _, s := range samples(t) {
		t.Run(string(s), func(t *testing.T) { test(t, s) })
	}
}

func TestAnOldExportVerifiesToTheSameResults(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		t.Helper()
		for _, g := range s.games(t) {
			want(t, g.files, run(t, "", "verify", g.files+exportSuffix), read(t, g.files+reportSuffix))
		}
	})
}

func TestAnOldDataFolderOpensAndPlayGoesOn(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		t.Helper()
		s.wantClubIn(t, s.folder(t))
	})
}

func TestAnOldBackupRestoresAndPlayGoesOn(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		t.Helper()
		dir := filepath.Join(t.TempDir(), "restored")
		run(t, "", "restore", s.path(backupFile), "--data", dir)
		s.wantClubIn(t, dir)
	})
}

func (s sample) wantClubIn(t *testing.T, dir string) {
	t.Helper()
	run(t, "", "check", "--data", dir)
	// The sheet is known again by its content, so the log stays that of the backup.
	run(t, "", "import", s.path(sheetFile), "--data", dir)
	fresh := filepath.Join(t.TempDir(), backupFile)
	run(t, "", "backup", fresh, "--data", dir)
	if !slices.Equal(recordsInBackup(t, fresh), recordsInBackup(t, s.path(backupFile))) {
		t.Error("the folder's records are not those of the sample's backup")
	}

	site := serve(t, dir)
	want(t, "the leaderboards", site.leaderboards(), read(t, s.path(boardsFile)))
	exports := map[string]string{}
	for _, g := range s.games(t) {
		exports[g.address] = site.get(g.address + "/log.jsonl")
		want(t, g.files, run(t, exports[g.address], "verify", "-"), read(t, g.files+reportSuffix))
		for _, name := range tables[g.kind] {
			wantResults(t, g.files+"."+name, site.get(g.address+"/"+name), read(t, g.files+"."+name))
		}
	}

	var visits []visit
	must(t, json.Unmarshal([]byte(read(t, s.path(visitsFile))), &visits))
	for _, v := range visits {
		site.visit(v)
	}
	for _, g := range s.games(t) {
		if export := site.get(g.address + "/log.jsonl"); export != exports[g.address] {
			run(t, export, "verify", "-", "--fingerprint", fingerprint.FindString(read(t, g.files+reportSuffix)))
		}
	}
}

var fingerprint = regexp.MustCompile(`\b\d+-[0-9a-f]{20}\b`)

// wantResults compares the columns that the sample has. Later versions may add others.
func wantResults(t *testing.T, what, got, wanted string) {
	t.Helper()
	gotColumns := columns(t, got)
	for name, cells := range columns(t, wanted) {
		want(t, what+", column "+name, fmt.Sprintf("%q", gotColumns[name]), fmt.Sprintf("%q", cells))
	}
}

func columns(t *testing.T, table string) map[string][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(table, "\uFEFF"))).ReadAll()
	must(t, err)
	cells := map[string][]string{}
	for _, row := range rows[1:] {
		for i, name := range rows[0] {
			cells[name] = append(cells[name], row[i])
		}
	}
	return cells
}
