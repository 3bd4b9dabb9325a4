package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
	program    = "./cmd/scorehall"
)

// A target is a system and a processor, such as linux/amd64.
type target string

// archive returns the target's archive and its name.
func (t target) archive(ctx context.Context, source revision, manual []file) (name string, content []byte, err error) {
	binaryName, extension, pack := "scorehall", ".tar.gz", packTar
	if strings.HasPrefix(string(t), "windows/") {
		binaryName, extension, pack = "scorehall.exe", ".zip", packZip
	}
	licences, err := t.licences(ctx)
	if err != nil {
		return "", nil, err
	}
	binary, err := t.build(ctx, source)
	if err != nil {
		return "", nil, err
	}
	top := "scorehall-" + source.version + "-" + strings.ReplaceAll(string(t), "/", "-")
	content, err = pack(folder{name: top, made: source.made, files: append([]file{
		{name: binaryName, mode: 0o755, content: binary},
		{name: "THIRD-PARTY-LICENCES.txt", mode: 0o644, content: licences},
	}, manual...)})
	return top + extension, content, err
}

func (t target) build(ctx context.Context, source revision) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "scorehall-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "scorehall")
	// Go's own stamp is missing in a git worktree, so the version goes in by the linker.
	stamp := fmt.Sprintf("-ldflags=-s -X main.releaseVersion=%s -X main.releaseCommit=%s", source.version, source.commit)
	// The linker drops the debugger's tables, so the compiler need not make them.
	if _, err := t.goTool(ctx, "build", "-trimpath", "-gcflags=all=-dwarf=false", "-buildvcs=false", stamp, "-o", binary, program); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// goTool runs go for the target, without the caller's flags or workspace.
func (t target) goTool(ctx context.Context, args ...string) (string, error) {
	system, processor, _ := strings.Cut(string(t), "/")
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor, "GOFLAGS=-mod=readonly", "GOWORK=off")
	return output(cmd)
}
