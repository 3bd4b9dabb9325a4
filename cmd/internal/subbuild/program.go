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

// Scorehall returns the path of the program under test.
var Scorehall = Program("github.com/scorehall/scorehall/cmd/scorehall")

// raced reports whether programs get the race detector: if the tests have it, or SCOREHALL_RACE is set.
// That spares compiling the tests' own dependencies, such as the browser's driver, a second time.
func raced() bool {
	info, ok := debug.ReadBuildInfo()
	return os.Getenv("SCOREHALL_RACE") != "" || ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// folders holds the name of each folder that has a built program.
var folders sync.Map

// Program takes the arguments of go build, and returns a function that gives a
// test the program's path. The first call builds it. The last test, or TestMain, must call [Remove].
func Program(args ...string) func(*testing.T) string {
	build := sync.OnceValues(func() (string, error) {
		folder, err := os.MkdirTemp("", "scorehall-test-")
		if err != nil {
			return "", err
		}
		folders.Store(folder, nil)
		path := filepath.Join(folder, "program.exe")
		// Without symbols it links sooner, and its stack traces are the same.
		cmd := exec.CommandContext(context.Background(), "go", "build", "-ldflags=-s", "-o", path)
		if raced() && !slices.Contains(args, "-race=false") {
			cmd.Args, cmd.Env = append(cmd.Args, "-race"), append(os.Environ(), "CGO_ENABLED=1")
		}
		cmd.Args = append(cmd.Args, args...)
		if out, err := cmd.CombinedOutput(); err != nil {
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
