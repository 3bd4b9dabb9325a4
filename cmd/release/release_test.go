package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, command ...string) string {
	t.Helper()
	printed, err := output(exec.CommandContext(t.Context(), command[0], command[1:]...))
	must(t, err)
	return printed
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(content)
}

func wantIn(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is not in:\n%.500s", word, text)
		}
	}
}

// enterTaggedClone makes a repository of the source as it now is, and works in that.
func enterTaggedClone(t *testing.T, tag string) {
	t.Helper()
	clone := t.TempDir()
	for _, name := range []string{"cmd", "docs", "events", "handlers", "projections", "static", "views"} {
		must(t, os.CopyFS(filepath.Join(clone, name), os.DirFS("../../"+name)))
	}
	for _, name := range []string{"README.md", "go.mod", "go.sum"} {
		must(t, os.WriteFile(filepath.Join(clone, name), []byte(read(t, "../..", name)), 0o600))
	}
	t.Chdir(clone)
	run(t, "git", "init")
	run(t, "git", "add", ".")
	run(t, "git", "-c", "user.name=Sample", "-c", "user.email=sample@example.org", "-c", "commit.gpgsign=false", "commit", "-m", "Sample")
	run(t, "git", "-c", "tag.gpgsign=false", "tag", tag)
}

func TestTheArchiveForThisMachineHoldsAWorkingProgramAndEveryLicence(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this test unpacks a tar file")
	}
	subbuild.Begin(t)
	enterTaggedClone(t, "v1.2.3")
	must(t, release{Out: "dist", Targets: []target{target(runtime.GOOS + "/" + runtime.GOARCH)}}.write(t.Context()))

	top := "scorehall-v1.2.3-" + runtime.GOOS + "-" + runtime.GOARCH
	wantIn(t, read(t, "dist/SHA256SUMS"), fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(read(t, "dist", top+".tar.gz"))), top))
	run(t, "tar", "-xzf", "dist/"+top+".tar.gz")
	wantIn(t, read(t, top, "README.md"), "# Scorehall")
	wantIn(t, read(t, top, "docs/reference.md"), "scorehall version")
	binary := "./" + top + "/scorehall"
	wantIn(t, run(t, binary, "version"), "scorehall v1.2.3 commit "+run(t, "git", "rev-parse", "HEAD"))
	wantIn(t, run(t, binary, "score", "3/ 34"), "13 20 ...")

	build, err := buildinfo.ReadFile(binary)
	must(t, err)
	for _, setting := range []debug.BuildSetting{{Key: "CGO_ENABLED", Value: "0"}, {Key: "-trimpath", Value: "true"}} {
		if !slices.Contains(build.Settings, setting) {
			t.Errorf("the build lacks %v", setting)
		}
	}
	licences := read(t, top, "THIRD-PARTY-LICENCES.txt")
	for _, module := range build.Deps {
		wantIn(t, licences, "\n"+module.Path+" "+module.Version+": ")
	}
	wantIn(t, licences, "\nGo: LICENSE\n", "Zero-Clause BSD", "fluent-emoji: LICENSE\n", ": NOTICE\n", ": s2/LICENSE\n", "Apache License")
}

func TestAWorkWithoutALicenceStopsTheRelease(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"NOTICE", "license.go"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("sample"), 0o600))
	}
	err := work{name: "example.org/sample", dir: dir}.writeTerms(new(bytes.Buffer))
	wantIn(t, fmt.Sprint(err), "example.org/sample has no licence file")
}

func TestAZipUnpacksToOneFolder(t *testing.T) {
	packed, err := packZip(folder{name: "top", made: time.Now(), files: []file{{name: "docs/a.md", mode: 0o644, content: []byte("sample")}}})
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	must(t, err)
	content, err := fs.ReadFile(archive, "top/docs/a.md")
	must(t, err)
	wantIn(t, string(content), "sample")
}

func TestTheCommandBuildsAllSixUnlessSomeAreNamed(t *testing.T) {
	for args, wanted := range map[string]string{
		"":                     "{dist [linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64]}",
		"--out to linux/arm64": "{to [linux/arm64]}",
	} {
		r, err := parse(strings.Fields(args))
		must(t, err)
		wantIn(t, fmt.Sprint(r), wanted)
	}
	_, err := parse([]string{"plan9/386"})
	wantIn(t, fmt.Sprint(err), "must be one of")
}
