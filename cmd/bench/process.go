package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A process is the site or a baseline, running by itself so that it shares no heap with the load.
type process struct {
	command *exec.Cmd
	log     bytes.Buffer
	// said is the rest of the line by which it said that it was ready, and ready how long that took.
	said  string
	ready time.Duration
}

// launch starts a program, and waits for the line that starts with the words.
func launch(ctx context.Context, words, program string, args ...string) (*process, error) {
	p := &process{command: exec.CommandContext(ctx, program, args...)}
	// A SCOREHALL_ setting in the environment could point the load at a real club.
	p.command.Env, p.command.Stderr = []string{}, &p.log
	output, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if rest, found := strings.CutPrefix(lines.Text(), words); found {
			p.said, p.ready = rest, time.Since(began)
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return p, nil
		}
	}
	err = p.command.Wait()
	return nil, errors.Join(fmt.Errorf("%s ended before it was ready: %s", program, &p.log), err)
}

// stop ends the process as Ctrl-C would, and adds any failure to err.
func (p *process) stop(err *error) {
	_ = p.command.Process.Signal(os.Interrupt) // It may have ended already, which Wait tells.
	if failure := p.command.Wait(); failure != nil || *err != nil {
		*err = errors.Join(*err, failure, errors.New(p.log.String()))
	}
}

// The measures of memory in /proc/PID/status.
const (
	resident = "VmRSS:"
	peak     = "VmHWM:"
)

// memory is the process's, in bytes.
func (p *process) memory(measure string) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	if err != nil {
		return 0, fmt.Errorf("memory can be measured only on Linux: %w", err)
	}
	var kibibytes float64
	_, rest, _ := strings.Cut(string(status), measure)
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024, err
}

// resetPeak has the peak start again from the memory that the process holds now.
func (p *process) resetPeak() error {
	return os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p.command.Process.Pid), []byte("5"), 0)
}

// serve starts the site on a data folder. All the load comes from one address, so the limits for a client are off.
func (b *bench) serve(ctx context.Context, data string, flags ...string) (*process, error) {
	args := append([]string{"serve", "--addr", "127.0.0.1:0", "--rate-limit", "0", "--data", data}, flags...)
	return launch(ctx, "Scorehall is running at http://", b.Binary, args...)
}

// serveCopy serves a copy of a data folder, once that is on the disk and can hold up no ball's sync.
func (b *bench) serveCopy(ctx context.Context, data string) (*process, error) {
	copied := b.folder()
	if err := errors.Join(os.CopyFS(copied, os.DirFS(data)), exec.CommandContext(ctx, "sync").Run()); err != nil {
		return nil, err
	}
	return b.serve(ctx, copied)
}

// bare starts one of this program's baselines.
func (*bench) bare(ctx context.Context, args ...string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return launch(ctx, bareReady, self, append([]string{"bare"}, args...)...)
}

// command is a step that runs scorehall to its end.
func (b *bench) command(ctx context.Context, args func() []string) step {
	return timed(func() error {
		var log bytes.Buffer
		command := exec.CommandContext(ctx, b.Binary, args()...)
		command.Env, command.Stderr = []string{}, &log
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w: %.500s", command, err, &log)
		}
		return nil
	})
}
