package main

import (
	"bytes"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

func TestTheGoNamesOfEveryReleaseStillWork(t *testing.T) {
	subbuild.Watch(t)
	now := loadAPI(t, "../..")
	for _, release := range releases(t) {
		for _, change := range now.breaks(t, textOf(t, filepath.Join(release, apiFile))) {
			t.Errorf("Others may rely on what %s promises, so put this back:\n\t%s", release, change)
		}
	}
}

// An api is what a module offers to other Go programs.
type api struct {
	outline  string
	importer types.Importer
}

// loadAPI reads what the compiler made of the module in a folder. The importer
// comes with that compiler, so it understands it in any version of Go.
func loadAPI(t *testing.T, dir string) api {
	t.Helper()
	list := func(args ...string) []string {
		t.Helper()
		var complaints bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
		cmd.Dir, cmd.Stderr = dir, &complaints
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("go list: %v\n%s", err, &complaints)
		}
		return strings.Split(strings.TrimSpace(string(out)), "\n")
	}
	public := slices.DeleteFunc(list("-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "./..."), isInternal)
	compiled := map[string]string{}
	for _, line := range list(append([]string{"-deps", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, public...)...) {
		path, file, _ := strings.Cut(line, " ")
		compiled[path] = file
	}
	from := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var packages []*types.Package
	for _, path := range public {
		imported, err := from.Import(path)
		must(t, err)
		packages = append(packages, imported)
	}
	return api{outline: outlineOf(packages), importer: from}
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }

// outlinedField matches a change to a field that only an outline has: one named for its embedded type's package.
var outlinedField = regexp.MustCompile(`^\w+\.[A-Z]\w*` + inPackage + `\w+: `)

// breaks lists the incompatible changes since an earlier outline.
func (a api) breaks(t *testing.T, earlier string) (changes []string) {
	t.Helper()
	for _, change := range apidiff.Changes(a.check(t, earlier), a.check(t, withGenericsUnrenamed(a.outline, earlier))).Changes {
		if !change.Compatible && !outlinedField.MatchString(change.Message) {
			changes = append(changes, change.Message)
		}
	}
	return changes
}

var genericAlias = regexp.MustCompile(`(?m)^type (\w+)\[(\w+) .*\] = (\w+)\[(\w+)\]$`)

// withGenericsUnrenamed gives a renamed type with one parameter the name of its alias, which apidiff does not follow.
func withGenericsUnrenamed(outline, earlier string) string {
	for _, match := range genericAlias.FindAllStringSubmatch(outline, -1) {
		line, alias, parameter, target, argument := match[0], match[1], match[2], match[3], match[4]
		if mention := regexp.MustCompile(`\b` + target + `\b`); parameter == argument && !mention.MatchString(earlier) {
			outline = mention.ReplaceAllString(strings.Replace(outline, line, "", 1), alias)
		}
	}
	return outline
}

func (a api) check(t *testing.T, outline string) *types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, apiFile, outline, 0)
	must(t, err)
	checked, err := (&types.Config{Importer: a.importer, IgnoreFuncBodies: true}).Check("api", files, []*ast.File{file}, nil)
	must(t, err)
	return checked
}
