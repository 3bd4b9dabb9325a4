package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const assets = "static/third_party"

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying)([-._].*)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)([-._].*)?$`)
)

// A work is somebody else's, and in the binary.
type work struct {
	name, dir string
	// parts are the folders of its linked packages. One that was copied from elsewhere has a licence of its own.
	parts []string
}

// licences is the text of every licence and notice that the target's binary needs.
func (t target) licences(ctx context.Context) ([]byte, error) {
	works, err := t.linkedWorks(ctx)
	if err != nil {
		return nil, err
	}
	folders, err := os.ReadDir(assets)
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		if folder.IsDir() {
			works = append(works, work{name: assets + "/" + folder.Name(), dir: filepath.Join(assets, folder.Name())})
		}
	}
	text := bytes.NewBufferString("Scorehall contains the works below, each under its own terms.\n")
	for _, w := range works {
		if err := w.writeTerms(text); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

// linkedWorks are Go itself, and each module that has a package in the target's binary.
func (t target) linkedWorks(ctx context.Context) ([]work, error) {
	root, err := t.goTool(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	listing, err := t.goTool(ctx, "list", "-deps", "-json=Dir,Module", program)
	if err != nil {
		return nil, err
	}
	works := map[string]work{}
	for packages := json.NewDecoder(strings.NewReader(listing)); packages.More(); {
		var linked struct {
			Dir    string
			Module struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := packages.Decode(&linked); err != nil {
			return nil, err
		}
		name, dir := linked.Module.Path+" "+linked.Module.Version, linked.Module.Dir
		if linked.Module.Path == "" {
			name, dir = "Go", root
		}
		if !linked.Module.Main {
			works[name] = work{name: name, dir: dir, parts: append(works[name].parts, linked.Dir)}
		}
	}
	return slices.SortedFunc(maps.Values(works), func(a, b work) int { return strings.Compare(a.name, b.name) }), nil
}

func (w work) writeTerms(text *bytes.Buffer) error {
	licensed := false
	for _, dir := range w.folders() {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			name := entry.Name()
			if entry.IsDir() || filepath.Ext(name) == ".go" || !licenceName.MatchString(name) && !noticeName.MatchString(name) {
				continue
			}
			path := filepath.Join(dir, name)
			terms, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			licensed = licensed || dir == w.dir && licenceName.MatchString(name)
			rule := strings.Repeat("=", 80)
			fmt.Fprintf(text, "\n%s\n%s: %s\n%s\n\n%s\n", rule, w.name, filepath.ToSlash(path[len(w.dir)+1:]), rule, bytes.TrimRight(terms, "\r\n"))
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file in %s, so it can't be passed on", w.name, w.dir)
	}
	return nil
}

// folders are the work's own, and all on the way from there to its parts.
func (w work) folders() []string {
	folders := []string{w.dir}
	for _, part := range w.parts {
		for ; len(part) > len(w.dir); part = filepath.Dir(part) {
			folders = append(folders, part)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}
