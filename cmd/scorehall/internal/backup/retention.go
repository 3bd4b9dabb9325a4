package backup

import (
	"slices"
	"time"
)

// latestKept is how many backups are kept whenever they were made.
const latestKept = 14

// periods say for how many days, weeks and months the first backup is kept. The
// first is the one from before whatever went wrong in that period.
var periods = []struct {
	kept  int
	start func(time.Time) time.Time
}{
	{14, func(t time.Time) time.Time { return t.Truncate(day) }},
	{8, func(t time.Time) time.Time { return t.Truncate(7 * day) }},
	{12, func(t time.Time) time.Time { return t.Truncate(day).AddDate(0, 0, 1-t.Day()) }},
}

// expired picks what may go from one log's backups, which are in the order of List.
// Periods are counted in that order, so a date from a wrong clock ages like any other.
func expired(entries []Entry) []Entry {
	firsts := map[string]bool{}
	for _, period := range periods {
		for i, left := 0, period.kept; i < len(entries) && left > 0; i++ {
			if i+1 == len(entries) || !period.start(entries[i].Made).Equal(period.start(entries[i+1].Made)) {
				firsts[entries[i].Path], left = true, left-1
			}
		}
	}
	older := slices.Clone(entries[min(latestKept, len(entries)):])
	return slices.DeleteFunc(older, func(e Entry) bool { return firsts[e.Path] })
}
