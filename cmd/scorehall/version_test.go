package main

import (
	"runtime/debug"
	"testing"
)

func TestTheCommitIsFoundHoweverGoBuiltTheBinary(t *testing.T) {
	const hash = "0123456789abcdef0123456789abcdef01234567"
	clone := []debug.BuildSetting{{Key: "vcs", Value: "git"}, {Key: "vcs.revision", Value: hash}}
	for _, c := range []struct {
		how, version string
		settings     []debug.BuildSetting
		commit       string
	}{
		{"built in a clone", "v1.0.0+dirty", clone, hash},
		{"installed before any tag", "v0.0.0-20260314194500-0123456789ab", nil, "0123456789ab"},
		{"installed after a tag", "v1.0.1-0.20260314194500-0123456789ab", nil, "0123456789ab"},
		{"installed at a tag", "v1.0.0", nil, "tags/v1.0.0"},
		{"built from bare source", "(devel)", nil, ""},
	} {
		if got := commitOf(&debug.BuildInfo{Main: debug.Module{Version: c.version}, Settings: c.settings}); got != c.commit {
			t.Errorf("%s: got %q, want %q", c.how, got, c.commit)
		}
	}
}
