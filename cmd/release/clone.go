package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A revision is what a release is made from.
type revision struct {
	// version is the tag. Off a tag it holds the start of the commit, and with edits it ends in -dirty.
	version, commit string
	made            time.Time
}

func describeClone(ctx context.Context) (revision, error) {
	version, err := output(exec.CommandContext(ctx, "git", "describe", "--tags", "--match=v*", "--always", "--dirty"))
	if err != nil {
		return revision{}, err
	}
	latest, err := output(exec.CommandContext(ctx, "git", "log", "-1", "--no-show-signature", "--format=%H %cI"))
	if err != nil {
		return revision{}, err
	}
	commit, date, _ := strings.Cut(latest, " ")
	made, err := time.Parse(time.RFC3339, date)
	return revision{version: version, commit: commit, made: made.UTC()}, err
}

// readManual reads the README and the docs.
func readManual() (files []file, err error) {
	clone := os.DirFS(".")
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(clone, name)
		files = append(files, file{name: name, mode: 0o644, content: content})
		return err
	}
	err = errors.Join(fs.WalkDir(clone, "README.md", add), fs.WalkDir(clone, "docs", add))
	return files, err
}

// output runs a command, and returns what it printed or what it complained of.
func output(cmd *exec.Cmd) (string, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args[:2], " "), err, stderr.String())
	}
	return strings.TrimSpace(string(printed)), nil
}
