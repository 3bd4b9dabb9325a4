package e2e

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// rounds is how often a trial runs: in full if SCOREHALL_TRIALS=full.
func rounds(quick, full int) int {
	if os.Getenv("SCOREHALL_TRIALS") == "full" {
		return full
	}
	return quick
}

func seeded(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(2026, stream)) }

// tryStart starts a site on a data folder, and reports false if it refuses to run.
func tryStart(t *testing.T, data string, flags ...string) (s *site, started bool) {
	t.Helper()
	s = &site{t: t, data: data, flags: flags, output: &transcript{}}
	s.process = scorehall(context.Background(), t, append([]string{"--addr", "127.0.0.1:0", "--data", data}, flags...)...)
	s.process.Stdout, s.process.Stderr = s.output, s.output
	must(t, s.process.Start())
	t.Cleanup(s.kill)
	eventually(t, func() error {
		output := s.output.String()
		if match := runningAt.FindStringSubmatch(output); match != nil {
			s.url, started = match[1], true
		} else if !strings.Contains("\n"+output, "\nscorehall: ") {
			return fmt.Errorf("the site has neither started nor refused: %s", output)
		}
		return nil
	})
	if !started && s.ended() == nil {
		t.Fatalf("the site exited with success: %s", s.output)
	}
	return s, started
}

// startOn starts a site on data that is there already.
func startOn(t *testing.T, data string, flags ...string) *site {
	t.Helper()
	s, started := tryStart(t, data, flags...)
	if !started {
		t.Fatalf("the site did not start: %s", s.output)
	}
	return s
}

func (o outcome) wantSuccess(t *testing.T, words ...string) outcome {
	t.Helper()
	if o.code != 0 {
		t.Fatalf("the command failed: %s%s", o.stdout, o.stderr)
	}
	wantIn(t, o.stdout, words...)
	return o
}

// backUp runs the backup command, and returns the file's path.
func backUp(t *testing.T, where ...string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "club.backup")
	run(t, "", append([]string{"backup", file}, where...)...).wantSuccess(t, "Backed up")
	return file
}

// unpack returns a backup's secrets and records, as any gunzip would show them.
func unpack(t *testing.T, file string) (secrets, records []string) {
	t.Helper()
	unzipped, err := gzip.NewReader(bytes.NewReader(contentOf(t, file)))
	must(t, err)
	text, err := io.ReadAll(unzipped)
	must(t, err)
	for _, line := range strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")[1:] {
		if strings.HasPrefix(line, `{"secret":`) {
			secrets = append(secrets, line)
		} else {
			records = append(records, line)
		}
	}
	return secrets, records
}

func contentOf(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	must(t, err)
	return content
}

// A folderImage is the content of every file in a folder, by its path there.
type folderImage map[string]string

func imageOf(t *testing.T, dir string) folderImage {
	t.Helper()
	image := folderImage{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			image[name] = string(contentOf(t, filepath.Join(dir, name)))
		}
		return err
	}))
	return image
}

// lay writes the image to a new folder.
func (image folderImage) lay(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range image {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}
