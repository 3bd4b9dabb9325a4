package static

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"testing"
)

// The floor is the oldest browsers on which everything must work.
var (
	iPhone     = browser{"safari_ios", 15.4}
	android    = browser{"chrome", 108}
	television = browser{"chrome", 94}
)

// televised are the sheets that the big screen loads.
var televised = []string{"css/site", "css/bowling", "css/big-screen"}

// floorOf holds every script to the television, since any may come to be imported by one that the big screen loads.
func floorOf(file string) []browser {
	if path.Ext(file) == ".js" || slices.Contains(televised, path.Dir(file)) {
		return []browser{iPhone, android, television}
	}
	return []browser{iPhone, android}
}

// A gap is a feature that is used without a guard, and where it is missing.
type gap struct {
	feature feature
	where   string
}

func (c compat) lacking(b browser, uses []feature) []gap {
	var gaps []gap
	for _, f := range uses {
		if !c.has(b, f, "") {
			gaps = append(gaps, gap{f, b.String()})
		}
	}
	return gaps
}

// missing returns what a sheet or script uses that is not on the floor, each with the places that lack it.
func missing(t *testing.T, c compat, file, source string) map[feature][]string {
	t.Helper()
	var gaps []gap
	var err error
	switch path.Ext(file) {
	case ".css":
		gaps = sheetGaps(c, source, floorOf(file))
	case ".js":
		gaps, err = scriptGaps(c, source, floorOf(file))
	}
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	places := map[feature][]string{}
	for _, g := range gaps {
		if !slices.Contains(places[g.feature], g.where) {
			places[g.feature] = append(places[g.feature], g.where)
		}
	}
	return places
}

func TestSheetsAndScriptsKeepToTheFloor(t *testing.T) {
	c := compatData(t)
	unused := slices.Clone(exceptions)
	err := fs.WalkDir(embedded, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := embedded.ReadFile(file)
		places := missing(t, c, file, string(source))
		for _, f := range slices.Sorted(maps.Keys(places)) {
			excuses := func(e exception) bool {
				matches, _ := path.Match(e.files, file)
				return matches && e.feature == f
			}
			unused = slices.DeleteFunc(unused, excuses)
			if !slices.ContainsFunc(exceptions, excuses) {
				t.Errorf("%s uses %s, which is missing on %q", file, f, places[f])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range unused {
		t.Errorf("%s no longer needs its exception for %s (%s)", e.files, e.feature, e.reason)
	}
}
