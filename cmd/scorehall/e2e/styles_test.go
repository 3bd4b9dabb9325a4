package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// leadingClass finds the class that a style rule starts with.
var leadingClass = regexp.MustCompile(`(?m)^\s*\.([a-z][\w-]*)`)

// wantItsSheets checks that no class on the page is styled only by sheets that the page has not loaded.
func (p *tab) wantItsSheets() {
	p.t.Helper()
	files, err := filepath.Glob("../../../static/css/*/*.css")
	must(p.t, err)
	styledBy := map[string][]string{}
	for _, file := range files {
		rules, err := os.ReadFile(file)
		must(p.t, err)
		for _, match := range leadingClass.FindAllStringSubmatch(string(rules), -1) {
			styledBy[match[1]] = append(styledBy[match[1]], filepath.Base(filepath.Dir(file))+".css")
		}
	}
	want(p.t, "style sheets were found", len(styledBy) > 0, true)
	loaded := evaluate[[]string](p, `[...document.styleSheets].map(sheet => sheet.href.split("/").at(-1))`)
	for _, class := range evaluate[[]string](p, `[...new Set([...document.querySelectorAll("[class]")].flatMap(e => [...e.classList]))]`) {
		sheets := styledBy[class]
		// A state, such as is-open, has its meaning from the class beside it.
		if len(sheets) > 0 && !strings.HasPrefix(class, "is-") && !slices.ContainsFunc(sheets, func(sheet string) bool { return slices.Contains(loaded, sheet) }) {
			p.t.Errorf("%s has the class %s, but not %s", p.path(), class, sheets[0])
		}
	}
}
