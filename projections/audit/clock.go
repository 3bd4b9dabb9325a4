package audit

import (
	"sort"
	"time"
)

// inPlay is how near a record a moment must be to count as during play.
const inPlay = 30 * time.Minute

// AtClock is the last record made by a time of day, of which only the clock and
// zone count. A game may run past midnight or be corrected a week later, so the
// day is one on which it was in play at that time: of several, the one nearest
// to record near. Failing that, it is the day that comes closest.
func (j *Journal[S]) AtClock(clock time.Time, near int) int {
	first, last := j.Line(1).At.In(clock.Location()), j.Line(j.Last()).At
	best, bestIdle, bestAway := 1, time.Duration(0), time.Duration(0)
	for day := -1; ; day++ {
		// A line shows whole seconds, so all of that second counts.
		moment := time.Date(first.Year(), first.Month(), first.Day()+day, clock.Hour(), clock.Minute(), clock.Second()+1, -1, clock.Location())
		n := max(sort.Search(j.Last(), func(i int) bool { return j.chains[i].At.After(moment) }), 1)
		idle := max(min(moment.Sub(j.Line(n).At).Abs(), moment.Sub(j.Line(min(n+1, j.Last())).At).Abs()), inPlay)
		away := moment.Sub(j.Line(near).At).Abs()
		if day == -1 || idle < bestIdle || idle == bestIdle && away < bestAway {
			best, bestIdle, bestAway = n, idle, away
		}
		if moment.After(last) {
			return best
		}
	}
}
