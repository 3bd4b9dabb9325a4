// Package subbuild is for tests that run the go command on this module. Go's
// test cache knows only what a test imports and opens, and not what its
// subprocesses read, so it would repeat a pass after the program had changed.
package subbuild

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

// sources are all that a build reads in the module.
var sources = []string{"cmd", "events", "handlers", "projections", "static", "views", "go.mod", "go.sum"}

// The cache notes the size and time of every file in a folder that is listed.
var listSources = sync.OnceValue(func() error {
	root, err := os.Getwd()
	if err != nil {
		return err
	}
	for ; root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
	}
	for _, name := range sources {
		if err := filepath.WalkDir(filepath.Join(root, name), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return err
		}
	}
	return nil
})

// Watch makes the package's tests run again when any source has changed.
// It takes a test, since the cache notes nothing of what TestMain does before them.
func Watch(t *testing.T) {
	t.Helper()
	if err := listSources(); err != nil {
		t.Fatal(err)
	}
}

// Begin starts a test that builds a program. It watches the sources, and skips the test under -short.
func Begin(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test builds a program")
	}
	Watch(t)
}
