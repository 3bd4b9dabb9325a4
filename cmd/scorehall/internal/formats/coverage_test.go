package formats

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const root = "../../../.."

// A vocabulary is what one package of rules can store.
type vocabulary struct {
	kind        string
	types, keys []string
}

// vocabularies are read from the source, so that no new type or key can be missed.
func vocabularies(t *testing.T) (all []vocabulary) {
	t.Helper()
	for _, dir := range glob(t, filepath.Join(root, "events", "*")) {
		v := vocabulary{kind: filepath.Base(dir)}
		paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				v.read(t, path)
			}
		}
		if len(v.types) > 0 {
			all = append(all, v)
		}
	}
	if len(all) == 0 {
		t.Fatal("no event type was found in the source")
	}
	return all
}

func (v *vocabulary) read(t *testing.T, path string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	must(t, err)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv != nil && node.Name.Name == "Type" {
				v.types = append(v.types, storedName(t, path, node))
			}
		case *ast.Field:
			if node.Tag != nil {
				key, _, _ := strings.Cut(reflect.StructTag(strings.Trim(node.Tag.Value, "`")).Get("json"), ",")
				if key != "-" {
					v.keys = append(v.keys, key)
				}
			}
		}
	}
}

func storedName(t *testing.T, path string, method *ast.FuncDecl) string {
	t.Helper()
	if only, returns := method.Body.List[0].(*ast.ReturnStmt); returns {
		if name, spelled := only.Results[0].(*ast.BasicLit); spelled {
			return strings.Trim(name.Value, `"`)
		}
	}
	t.Fatalf("%s: a Type method must spell its stored name out", path)
	return ""
}

// The backups stand for the data folders too, whose records are shown to be the same.
func TestEveryEventTypeAndKeyHasASample(t *testing.T) {
	var backedUp, exported []record
	for _, s := range samples(t) {
		backedUp = append(backedUp, recordsInBackup(t, s.path(backupFile))...)
		for _, g := range s.games(t) {
			exported = append(exported, g.records...)
		}
	}
	for _, v := range vocabularies(t) {
		v.wantIn(t, "backup", backedUp)
		if v.kind != "club" {
			v.wantIn(t, "export", exported)
		}
	}
}

func (v vocabulary) wantIn(t *testing.T, where string, records []record) {
	t.Helper()
	const advice = `See "Changing the format" in docs/format.md.`
	for _, name := range v.types {
		if !slices.ContainsFunc(records, func(r record) bool { return r.Type == name }) {
			t.Errorf("No sample %s holds a %s. %s", where, name, advice)
		}
	}
	for _, key := range v.keys {
		holds := func(r record) bool {
			_, data, _ := strings.Cut(r.line, `"data":`)
			return strings.HasPrefix(r.Type, v.kind+".") && strings.Contains(data, `"`+key+`":`)
		}
		if !slices.ContainsFunc(records, holds) {
			t.Errorf("No sample %s holds the key %q of %s. %s", where, key, v.kind, advice)
		}
	}
}

func TestTheDocsListEveryEventTypeAndKey(t *testing.T) {
	page := strings.ReplaceAll(read(t, filepath.Join(root, "docs", "format.md")), "?`", "`")
	for _, v := range vocabularies(t) {
		for _, name := range slices.Concat(v.types, v.keys) {
			if !strings.Contains(page, "`"+name+"`") {
				t.Errorf("docs/format.md does not list %q of %s", name, v.kind)
			}
		}
	}
}
