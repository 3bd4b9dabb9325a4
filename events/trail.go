package events

import (
	"slices"
)

// A Trail holds the numbers of the records that touched one part of a game,
// in order.
type Trail []int

// Last is the number that a form for this part carries as seen.
func (t Trail) Last() int {
	if len(t) == 0 {
		return 0
	}
	return t[len(t)-1]
}

// After is the first number past seen, or 0 if there is none.
func (t Trail) After(seen int) int {
	if t.Last() <= seen {
		return 0
	}
	i, _ := slices.BinarySearch(t, seen+1)
	return t[i]
}
