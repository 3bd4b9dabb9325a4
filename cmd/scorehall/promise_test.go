package main

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the lists in testdata from the program as it is")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
}

// without returns the lines that are not among the others.
func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// wantPromised compares what the program offers with a committed list of it.
func wantPromised(t *testing.T, path string, offered []string) {
	t.Helper()
	slices.Sort(offered)
	if *update {
		must(t, os.WriteFile(path, []byte(strings.Join(offered, "\n")+"\n"), 0o644))
	}
	promised := linesOf(t, path)
	for _, line := range without(promised, offered) {
		t.Errorf("%s promises this, and it is gone or changed. Others may rely on it, so put it back:\n\t%s", path, line)
	}
	for _, line := range without(offered, promised) {
		t.Errorf("This is new, and once released must be kept for ever. If that is meant, run go test ./cmd/scorehall -update:\n\t%s", line)
	}
}
