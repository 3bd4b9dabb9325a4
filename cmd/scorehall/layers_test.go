package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/scorehall/scorehall/"

// layers are the top folders. Each may import only itself and those after it.
var layers = []string{"cmd", "handlers", "views", "static", "projections", "events"}

var games = []string{"bowling", "memory", "rpsls"}

// pure is all that rules may import from outside the module.
var pure = []string{
	"bytes", "cmp", "crypto/sha256", "encoding/binary", "encoding/hex", "encoding/json", "errors", "fmt", "iter", "maps", "math",
	"math/bits", "regexp", "slices", "strconv", "strings", "time", "unicode", "unicode/utf8",
	"github.com/google/uuid", "golang.org/x/text/cases", "golang.org/x/text/unicode/norm",
}

// impure starts the names in those packages that read a clock, draw by chance or print.
var impure = []string{"time.Now", "time.Since", "time.Until", "time.After", "time.Sleep", "time.Tick", "time.New", "time.Lo", "uuid.New", "fmt.Print", "fmt.Scan"}

// eachSource visits every Go file of the product, with its folder.
func eachSource(t *testing.T, visit func(dir string, file *ast.File)) {
	t.Helper()
	root, files := os.DirFS("../.."), 0
	for _, layer := range layers {
		err := fs.WalkDir(root, layer, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/rehearse/") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, 0)
			if err == nil {
				files++
				visit(path.Dir(name), file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if files == 0 {
		t.Fatal("no source was found")
	}
}

// gameOf is the game that a folder belongs to, or empty.
func gameOf(dir string) string {
	for part := range strings.SplitSeq(dir, "/") {
		if slices.Contains(games, part) {
			return part
		}
	}
	return ""
}

func isRules(dir string) bool {
	return layerOf(dir) == "events" && !strings.HasPrefix(dir, "events/store")
}

func layerOf(dir string) string {
	layer, _, _ := strings.Cut(dir, "/")
	return layer
}

func TestImportsRunOneWay(t *testing.T) {
	eachSource(t, func(dir string, file *ast.File) {
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			own, inModule := strings.CutPrefix(imported, module)
			var wrong string
			switch {
			case inModule && slices.Index(layers, layerOf(own)) < slices.Index(layers, layerOf(dir)):
				wrong = "a layer above it"
			case inModule && gameOf(dir) != "" && gameOf(own) != "" && gameOf(own) != gameOf(dir):
				wrong = "another game"
			case isRules(dir) && (inModule && own != "events" && own != "events/internal/catalogue" || !inModule && !slices.Contains(pure, imported)):
				wrong = "something that rules must not use"
			case strings.Contains(imported, "nats-io") && !strings.HasPrefix(dir, "events/store") && dir != "cmd/bench":
				wrong = "NATS, which only the store and the benchmark's baselines may"
			case strings.Contains(imported, "gofiber") && dir == "handlers/commands":
				wrong = "Fiber, which the command path must not know"
			default:
				continue
			}
			t.Errorf("%s imports %s: %s", dir, imported, wrong)
		}
	})
}

func TestRulesReadNoClockAndDrawNoChance(t *testing.T) {
	eachSource(t, func(dir string, file *ast.File) {
		for node := range ast.Preorder(file) {
			selector, ok := node.(*ast.SelectorExpr)
			if !ok || !isRules(dir) {
				continue
			}
			if from, ok := selector.X.(*ast.Ident); ok {
				name := from.Name + "." + selector.Sel.Name
				if slices.ContainsFunc(impure, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
					t.Errorf("%s uses %s", dir, name)
				}
			}
		}
	})
}
