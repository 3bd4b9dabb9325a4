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

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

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
