package memory

import (
	"fmt"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/views"
)

// Stopwatch writes a time in full, as 0:09.812, for pages outside the game.
func Stopwatch(t time.Duration) string { return stopwatch(t, 3) }

// stopwatch writes a time such as 1:09.8, cut off after so many decimals.
func stopwatch(t time.Duration, decimals int) string {
	ms := t.Milliseconds()
	full := fmt.Sprintf("%d:%02d.%03d", ms/60_000, ms/1000%60, ms%1000)
	return strings.TrimSuffix(full[:len(full)-3+decimals], ".")
}

// minutesAndSeconds writes a time such as "1 minute 9.8 seconds".
func minutesAndSeconds(t time.Duration, decimals int) string {
	_, seconds, _ := strings.Cut(stopwatch(t, decimals), ":")
	return views.Count(int(t/time.Minute), "minute") + " " + strings.TrimPrefix(seconds, "0") + " seconds"
}

// decimals is how closely to write this game's times: to a tenth, unless that
// would make a race that was won look like a draw.
func (r Reading) decimals() int {
	results := r.Results()
	if r.Mode == memory.Race && len(results) > 0 && results[0].Won && results[0].Pairs == results[1].Pairs && stopwatch(results[0].Time, 1) == stopwatch(results[1].Time, 1) {
		return 3
	}
	return 1
}
