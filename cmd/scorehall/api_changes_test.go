package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The sample module has two packages to begin with, and two more for things to move to.
const sampleModule = `
-- rules
const Frames = 10
type Spot struct{ Frame int; note string }
func (Spot) Next() Spot { return Spot{} }
type Ball struct{ Spot; Pins int }
type Shelf[S any] struct{ Games []S }
func Score(balls []Ball) int { return 0 }
-- views
import "MODULE/rules"
type Line struct{ rules.Spot; Balls rules.Shelf[rules.Ball] }
func Draw(at rules.Spot) string { return "" }
-- places
-- internal/hidden
`

// sampleAPI is that of the sample module after some replacements.
func sampleAPI(t *testing.T, oldAndNew ...string) api {
	t.Helper()
	source, dir := sampleModule, t.TempDir()
	for pair := range slices.Chunk(oldAndNew, 2) {
		if !strings.Contains(source, pair[0]) {
			t.Fatalf("the sample has no %q", pair[0])
		}
		source = strings.ReplaceAll(source, pair[0], pair[1])
	}
	must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module "+strings.TrimSuffix(module, "/")+"\ngo 1.26\n"), 0o600))
	for _, part := range strings.Split(strings.ReplaceAll(source, "MODULE/", module), "\n-- ")[1:] {
		path, code, _ := strings.Cut(part, "\n")
		must(t, os.MkdirAll(filepath.Join(dir, path), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, path, "sample.go"), []byte("package "+filepath.Base(path)+"\n"+code), 0o600))
	}
	return loadAPI(t, dir)
}

func TestOnlyAChangeThatBreaksOthersIsReported(t *testing.T) {
	released := sampleAPI(t).outline
	const spot = "type Spot struct{ Frame int; note string }\nfunc (Spot) Next() Spot { return Spot{} }"
	moveSpot := func(to string, more ...string) []string {
		name := filepath.Base(to)
		return append([]string{
			spot, "type Spot = " + name + ".Spot", "-- " + to, "-- " + to + "\n" + spot, "-- rules", "-- rules\nimport \"MODULE/" + to + `"`,
			"Ball struct{ Spot", "Ball struct{ " + name + ".Spot",
		}, more...)
	}
	for name, c := range map[string]struct {
		edits  []string
		broken string
	}{
		"additions":                    {edits: []string{"Pins int }", "Pins int; Foul bool }\nfunc Add() {}"}},
		"a private field changed":      {edits: []string{"note string", "remark int"}},
		"renamed, with an alias":       {edits: []string{"Ball ", "Roll ", "Ball)", "Roll)", "Ball]", "Roll]", "const", "type Ball = Roll\nconst"}},
		"generic, renamed, with alias": {edits: []string{"Shelf", "Rack", "const", "type Shelf[S any] = Rack[S]\nconst"}},
		"moved, with an alias":         {edits: moveSpot("places")},
		"moved inside, with an alias":  {edits: moveSpot("internal/hidden")},

		"a function removed":          {[]string{"func Score", "func score"}, "Score__rules: removed"},
		"a method removed":            {[]string{"Next", "next"}, "Spot__rules.Next: removed"},
		"a field removed":             {[]string{"; Pins int", ""}, "Ball__rules.Pins: removed"},
		"a package removed":           {[]string{"-- views", "-- internal/views"}, "Draw__views: removed"},
		"a signature changed":         {[]string{"at rules.Spot", "at *rules.Spot"}, "Draw__views: changed from func(Spot__rules) string to func(*Spot__rules) string"},
		"a constant changed":          {[]string{"= 10", "= 12"}, "Frames__rules: value changed from 10 to 12"},
		"no longer comparable":        {[]string{"note string", "notes []string"}, "Spot__rules: old is comparable, new is not"},
		"no longer embedded":          {[]string{"{ rules.Spot", "{ Spot rules.Spot"}, "Line__views.Frame: removed"},
		"renamed, without an alias":   {[]string{"Shelf", "Rack"}, "Shelf__rules: removed"},
		"an alias of something else":  {[]string{"Shelf", "Rack", "const", "type Shelf[S any] = Rack[int]\nconst"}, "Shelf__rules: changed from Shelf__rules[S any] to Rack__rules[int]"},
		"an embedded type renamed":    {[]string{"Spot", "Place", "const", "type Spot = Place\nconst"}, "Ball__rules.Spot: removed"},
		"moved inside, losing a part": {moveSpot("internal/hidden", "Frame int; ", ""), "Spot__rules.Frame: removed"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := sampleAPI(t, c.edits...).breaks(t, released)
			if c.broken == "" && len(got) > 0 || c.broken != "" && !slices.Contains(got, c.broken) {
				t.Errorf("got %q, want %q", got, c.broken)
			}
		})
	}
}

func TestARemovalPlantedInScorehallIsReported(t *testing.T) {
	now := loadAPI(t, "../..")
	now.outline = strings.Replace(now.outline, "func New__handlers(", "func Make__handlers(", 1)
	got := now.breaks(t, textOf(t, filepath.Join(releases(t)[0], apiFile)))
	if wanted := "New__handlers: removed"; !slices.Contains(got, wanted) {
		t.Errorf("got %q, want %q", got, wanted)
	}
}
