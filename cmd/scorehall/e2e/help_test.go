package e2e

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	listedCommand = regexp.MustCompile(`(?m)^  ([a-z][a-z-]+)\b`)
	exampleLine   = regexp.MustCompile(`Example:\n\n +scorehall (.+)\n`)
	shellWord     = regexp.MustCompile(`"[^"]*"|\S+`)
)

func TestEveryCommandsHelpHasAnExampleThatWorks(t *testing.T) {
	t.Parallel()
	// The examples share a folder, which starts with the two files that they name.
	folder, judge := t.TempDir(), startSite(t).visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, strings.Repeat("X ", 12))
	for name, download := range map[string]string{"week-3.xlsx": "/results.xlsx", "log.jsonl": "/log.jsonl"} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(judge.Get(game+download).Want(http.StatusOK).Body), 0o600))
	}

	help := run(t, "", "--help").stdout
	commands := listedCommand.FindAllStringSubmatch(help, -1)
	want(t, "the commands were found", len(commands) >= 10, true)
	var examples [][]string
	for _, command := range commands {
		example := exampleIn(t, run(t, "", command[1], "--help").stdout)
		want(t, "the command in the example", example[0], command[1])
		examples = append(examples, example)
	}
	if first := exampleIn(t, help); !slices.ContainsFunc(examples, func(other []string) bool { return slices.Equal(first, other) }) {
		examples = append(examples, first)
	}
	for _, example := range examples {
		runExample(t, folder, example)
	}
}

func exampleIn(t *testing.T, help string) (args []string) {
	t.Helper()
	line := exampleLine.FindStringSubmatch(help)
	if line == nil {
		t.Fatalf("there is no example in:\n%s", help)
	}
	for _, word := range shellWord.FindAllString(line[1], -1) {
		args = append(args, strings.Trim(word, `"`))
	}
	return args
}

// runExample wants a command to succeed. One that serves gets a free port, and Ctrl-C once it is running.
func runExample(t *testing.T, folder string, args []string) {
	t.Helper()
	cmd, output := scorehall(t.Context(), t, args...), &transcript{}
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = folder, append(cmd.Env, "SCOREHALL_ADDR=127.0.0.1:0"), output, output
	must(t, cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	eventually(t, func() error {
		if runningAt.MatchString(output.String()) {
			return cmd.Process.Signal(os.Interrupt)
		}
		if len(ended) == 0 {
			return errors.New("neither ended nor running: " + output.String())
		}
		return nil
	})
	if err := <-ended; err != nil {
		t.Errorf("scorehall %s: %v\n%s", strings.Join(args, " "), err, output)
	}
}
