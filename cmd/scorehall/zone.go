package main

import (
	"fmt"
	"time"
	_ "time/tzdata" // A zone must be found on a machine that has no zone files.
)

// zoneFlags say by which calendar the club lives. Go reads TZ on some systems only.
type zoneFlags struct {
	TimeZone string `placeholder:"ZONE" help:"The club's time zone, such as America/Chicago. The default is this computer's."`
}

// setZone must run before anything reads the time.
func (f zoneFlags) setZone() error {
	if f.TimeZone == "" {
		return nil
	}
	zone, err := time.LoadLocation(f.TimeZone)
	if err != nil {
		return fmt.Errorf("--time-zone takes a name such as America/Chicago, Europe/Berlin or UTC, and %q is not one", f.TimeZone)
	}
	time.Local = zone
	return nil
}

// announceZone prints the time too, since a wrong clock shows there first.
func (f zoneFlags) announceZone() {
	now := time.Now().Format(dayAndTime + " MST")
	if f.TimeZone == "" {
		fmt.Printf("Time zone: this computer's, where it is %s. Choose another with --time-zone.\n", now)
		return
	}
	fmt.Printf("Time zone: %s, where it is %s.\n", f.TimeZone, now)
}
