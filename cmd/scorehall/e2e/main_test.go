// Package e2e tests the real binary from outside: as a command, over HTTP, and in Chromium.
package e2e

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

// patience bounds every wait. No test passes or fails by being quick.
const patience = 45 * time.Second

func TestMain(m *testing.M) {
	defer subbuild.Remove()
	defer func() { closeChromium() }()
	m.Run()
}

// scorehall is a command of the binary, run in an empty folder.
func scorehall(ctx context.Context, t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(ctx, subbuild.Scorehall(t), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	return cmd
}

// outcome is how a command ended.
type outcome struct {
	stdout, stderr string
	code           int
}

// run runs a command to its end.
func run(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	subbuild.Scorehall(t) // The time to build it is not the command's.
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := scorehall(ctx, t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) || ctx.Err() != nil {
		t.Fatalf("scorehall %v: %v", args, errors.Join(err, ctx.Err()))
	}
	return outcome{stdout: stdout.String(), stderr: stderr.String(), code: cmd.ProcessState.ExitCode()}
}

func (o outcome) wantFailure(t *testing.T, words ...string) {
	t.Helper()
	if o.code == 0 {
		t.Fatalf("the command succeeded, printing %q", o.stdout)
	}
	wantIn(t, o.stderr, words...)
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %#v, want %#v", what, got, wanted)
	}
}

func wantIn(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Fatalf("%q is not in:\n%.3000s", word, text)
		}
	}
}

func wantNotIn(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			t.Fatalf("%q is in:\n%.3000s", word, text)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits until check returns nil.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain: %v", err)
		}
	}
}
