package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
)

// The linker sets these for cmd/release.
var releaseVersion, releaseCommit string

type versionCommand struct{}

func (versionCommand) Help() string { return example("scorehall version") }

func (versionCommand) Run(ctx context.Context) error {
	version, commit := releaseVersion, releaseCommit
	if build, ok := debug.ReadBuildInfo(); ok && version == "" {
		version, commit = build.Main.Version, commitOf(build)
	}
	if commit == "" {
		commit = commitBeingRun(ctx)
	}
	_, err := fmt.Printf("scorehall %s commit %s\n", version, cmp.Or(commit, "unknown"))
	return err
}

// pseudoVersion is what Go calls a commit that has no tag. It ends in the start of the hash.
var pseudoVersion = regexp.MustCompile(`\d{14}-([0-9a-f]{12})$`)

// commitOf names the commit as git would take it, or is empty. Go records the
// hash only in a clone, so for go install the version has to tell.
func commitOf(build *debug.BuildInfo) string {
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			return setting.Value
		}
	}
	if match := pseudoVersion.FindStringSubmatch(build.Main.Version); match != nil {
		return match[1]
	}
	if strings.HasPrefix(build.Main.Version, "v") {
		return "tags/" + build.Main.Version
	}
	return ""
}

// commitBeingRun asks the clone under go run, which records nothing. A binary
// outside Go's cache may be older than its source, so for that it is empty.
func commitBeingRun(ctx context.Context) string {
	binary, _ := os.Executable()
	_, source, _, _ := runtime.Caller(0)
	if !strings.Contains(binary, "go-build") || !filepath.IsAbs(source) {
		return ""
	}
	commit, err := exec.CommandContext(ctx, "git", "-C", filepath.Dir(source), "rev-parse", "HEAD").Output()
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(commit))
}
