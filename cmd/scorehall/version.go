package main

import (
	"fmt"
	"runtime/debug"
)

type versionCommand struct{}

func (versionCommand) Help() string { return "Example:\n\n\tscorehall version" }

func (versionCommand) Run() error {
	version, commit := "(unknown)", ""
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				commit = " commit " + setting.Value
			}
		}
	}
	_, err := fmt.Printf("scorehall %s%s\n", version, commit)
	return err
}
