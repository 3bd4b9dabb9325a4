package e2e

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

// A site is the real binary serving a data folder of its own on loopback. With no folder, it serves the demo.
type site struct {
	t     *testing.T
	url   string
	data  string
	flags []string

	process *exec.Cmd
	output  *transcript
}

// transcript is what a process has printed so far.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *transcript) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *transcript) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

var runningAt = regexp.MustCompile(`running at (\S+)\n`)

func startSite(t *testing.T, flags ...string) *site {
	t.Helper()
	s := &site{t: t, data: filepath.Join(t.TempDir(), "data"), flags: flags}
	t.Cleanup(s.kill)
	s.start()
	return s
}

func (s *site) visitor() *visitor { return sitetest.NewVisitor(s.t, s.url) }

// start runs the binary, on the address that it had before if this is a restart.
func (s *site) start() {
	s.t.Helper()
	addr := "127.0.0.1:0"
	if s.url != "" {
		addr = strings.TrimPrefix(s.url, "http://")
	}
	command := []string{"--data", s.data}
	if s.data == "" {
		command = []string{"demo"}
	}
	s.output = &transcript{}
	s.process = scorehall(context.Background(), s.t, slices.Concat(command, []string{"--addr", addr}, s.flags)...)
	s.process.Stdout, s.process.Stderr = s.output, s.output
	must(s.t, s.process.Start())
	eventually(s.t, func() error {
		match := runningAt.FindStringSubmatch(s.output.String())
		if match == nil {
			return errors.New("the site has not started: " + s.output.String())
		}
		if s.url == "" {
			s.url = match[1]
		}
		return nil
	})
}

// kill ends the process as a power cut would, with no chance to tidy up.
func (s *site) kill() {
	s.t.Helper()
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.ended()
	}
}

// stop asks the process to end, as Ctrl-C does.
func (s *site) stop() {
	s.t.Helper()
	must(s.t, s.process.Process.Signal(os.Interrupt))
	must(s.t, s.ended())
}

func (s *site) restart() {
	s.t.Helper()
	s.kill()
	s.start()
}

func (s *site) ended() error {
	s.t.Helper()
	err := s.process.Wait()
	s.process = nil
	for _, alarm := range []string{"DATA RACE", "panic", "a request failed", "a stream failed"} {
		if strings.Contains(s.output.String(), alarm) {
			s.t.Errorf("the site reported trouble:\n%s", s.output)
		}
	}
	return err
}
