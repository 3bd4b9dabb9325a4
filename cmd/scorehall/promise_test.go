package main

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Each release has a folder here, with what it promised in two files.
const (
	releasesDir = "testdata/releases"
	apiFile     = "api.txt"
	surfaceFile = "surface.txt"
)

var newRelease = flag.String("release", "", "record what the program now offers as the promise of a new release with this name")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(textOf(t, path)), "\n")
}

// without returns the lines that are not among the others.
func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func releases(t *testing.T) []string {
	t.Helper()
	folders, err := filepath.Glob(releasesDir + "/*")
	must(t, err)
	if len(folders) == 0 {
		t.Fatal(releasesDir, "holds no release")
	}
	return folders
}

// TestRecordRelease adds a release when it is given -release. It can't replace one.
func TestRecordRelease(t *testing.T) {
	if *newRelease == "" {
		t.Skip("pass -release NAME to record a release")
	}
	folder, outline, surface := filepath.Join(releasesDir, *newRelease), loadAPI(t, "../..").outline, offered(t)
	must(t, os.Mkdir(folder, 0o755))
	must(t, os.WriteFile(filepath.Join(folder, apiFile), []byte(outline), 0o644))
	must(t, os.WriteFile(filepath.Join(folder, surfaceFile), []byte(strings.Join(surface, "\n")+"\n"), 0o644))
}
