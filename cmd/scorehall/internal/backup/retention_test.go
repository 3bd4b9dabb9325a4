package backup

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
)

// keptOf makes a backup at each time, with more in each than in the one before, and prunes after each.
func keptOf(times []time.Time) (kept []Entry) {
	for i, made := range times {
		kept = slices.Insert(kept, 0, Entry{Header{Made: made, Records: i + 1}, strconv.Itoa(i)})
		gone := expired(kept)
		kept = slices.DeleteFunc(kept, func(e Entry) bool { return slices.Contains(gone, e) })
	}
	return kept
}

func daily(from time.Time, days int) (times []time.Time) {
	for i := range days {
		times = append(times, from.AddDate(0, 0, i))
	}
	return times
}

func TestDaysWeeksAndMonthsAreKeptBesideTheLatest(t *testing.T) {
	t.Parallel()
	times := daily(time.Date(2025, 1, 1, 9, 0, 0, 0, time.UTC), 730)
	for minute := range 100 {
		times = append(times, times[729].Add(time.Duration(1+minute)*time.Minute))
	}
	var dates []string
	for _, e := range keptOf(times)[latestKept:] {
		dates = append(dates, e.Made.Format("01-02"))
	}
	want(t, "the older ones, all of 2026", strings.Join(dates, " "),
		"12-31 12-30 12-29 12-28 12-27 12-26 12-25 12-24 12-23 12-22 12-21 12-20 12-19 12-18 "+
			"12-14 12-07 12-01 11-30 11-23 11-16 11-09 11-01 10-01 09-01 08-01 07-01 06-01 05-01 04-01 03-01 02-01 01-01")
}

func TestAWrongClockNeitherPushesOutTheFullestNorStaysForEver(t *testing.T) {
	t.Parallel()
	now := time.Date(2026, 1, 1, 9, 0, 0, 0, time.UTC)
	times := slices.Concat(daily(now.AddDate(30, 0, 0), 60), daily(time.Unix(0, 0).UTC(), 20))
	for i, e := range keptOf(times)[:latestKept] {
		want(t, "the records of one of the latest", e.Records, len(times)-i)
	}
	for _, e := range keptOf(append(times, daily(now, 365)...)) {
		want(t, "the year of one that is kept a year on", e.Made.Year(), 2026)
	}
}

func TestOnlyThisLogsBackupsArePrunedOrShown(t *testing.T) {
	t.Parallel()
	dir, service, other := t.TempDir(), serviceWithARecord(t), serviceWithARecord(t)
	save := func(snapshot *Snapshot, made time.Time) string {
		snapshot.Made = made
		path := freeName(dir, made)
		must(t, snapshot.Save(t.Context(), path, nil))
		return path
	}
	foreign, err := Take(t.Context(), other.Store)
	must(t, err)
	own, err := Take(t.Context(), service.Store)
	must(t, err)
	past := time.Date(2020, 1, 1, 9, 0, 0, 0, time.UTC)
	var spared, ours []string
	for i := range 20 {
		if i == 10 {
			own.Last, foreign.Last = "", "" // As the first release writes them.
		}
		spared, ours = append(spared, save(foreign, past.AddDate(20, 0, 0))), append(ours, save(own, past.Add(time.Duration(i)*time.Minute)))
	}
	for _, name := range []string{"scorehall-by-hand.backup", past.AddDate(-1, 0, 0).Format(nameLayout), partialPrefix + "123" + partialSuffix} {
		path := filepath.Join(dir, name)
		must(t, os.WriteFile(path, nil, 0o600))
		must(t, os.Chtimes(path, time.Time{}, past))
		spared = append(spared, path)
	}
	spared = spared[:len(spared)-1]

	keeper := NewKeeper(t.Context(), service, dir, quiet)
	want(t, "the last backup", keeper.Status().Made, past.Add(19*time.Minute))
	_, err = service.InviteOrganiser(t.Context(), events.Caller{Organiser: true})
	must(t, err)
	keeper.BackUp(t.Context())
	left, err := filepath.Glob(filepath.Join(dir, "*"))
	must(t, err)
	wanted := slices.Concat(spared, ours[:1], ours[20-(latestKept-1):], []string{filepath.Join(dir, keeper.Status().Made.Format(nameLayout))})
	want(t, "the files", strings.Join(left, "\n"), strings.Join(slices.Sorted(slices.Values(wanted)), "\n"))
}
