package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// lanesOf keeps the file's lanes if everybody has one and they are lanes that
// could be set up here. Otherwise the bowlers fill score sheets in order, which
// get letters so that nobody takes them for the alley's lanes.
func lanesOf(bowlers []*bowler) (labels []string, lanes []int) {
	const longestLabel = 12
	taken, fits := map[string]int{}, true
	for _, b := range bowlers {
		if taken[b.Lane]++; taken[b.Lane] == 1 {
			labels = append(labels, b.Lane)
		}
		fits = fits && events.CheckText("", b.Lane, longestLabel) == nil && taken[b.Lane] <= bowling.MaxOnLane
	}
	if fits && len(labels) <= bowling.MaxLanes {
		// Of two numbers the shorter is the lower, so lanes 9–10 come before lane 11.
		digits := func(label string) int { return len(label) - len(strings.TrimLeft(label, "0123456789")) }
		slices.SortFunc(labels, func(a, b string) int { return cmp.Or(cmp.Compare(digits(a), digits(b)), cmp.Compare(a, b)) })
		for _, b := range bowlers {
			lanes = append(lanes, slices.Index(labels, b.Lane)+1)
		}
		return labels, lanes
	}
	labels = nil
	for i := range bowlers {
		if i%bowling.MaxOnLane == 0 {
			labels = append(labels, letters(len(labels)))
		}
		lanes = append(lanes, len(labels))
	}
	return labels, lanes
}
