package subbuild

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
)

// Scorehall returns the path of the program under test. It has the race detector if the tests do.
var Scorehall = Program(append(raceFlag(), "github.com/scorehall/scorehall/cmd/scorehall")...)

func raceFlag() []string {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return []string{"-race"}
	}
	return nil
}

// folders holds the name of each folder that has a built program.
var folders sync.Map

// Program takes the arguments of go build, and returns a function that gives a
// test the program's path. The first call builds it. TestMain must call [Remove].
func Program(args ...string) func(*testing.T) string {
	build := sync.OnceValues(func() (string, error) {
		folder, err := os.MkdirTemp("", "scorehall-test-")
		if err != nil {
			return "", err
		}
		folders.Store(folder, nil)
		path := filepath.Join(folder, "program.exe")
		if out, err := exec.CommandContext(context.Background(), "go", append([]string{"build", "-o", path}, args...)...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("go build %v: %w\n%s", args, err, out)
		}
		return path, nil
	})
	return func(t *testing.T) string {
		t.Helper()
		Begin(t)
		path, err := build()
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
}

// Remove deletes the programs that were built.
func Remove() {
	for folder := range folders.Range {
		_ = os.RemoveAll(folder.(string))
	}
}
