package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Unchanged is a correction of one frame to what it already holds, for a judge to start from.
func (c *Competition) Unchanged(spot Spot) (Correct, error) {
	before, _, err := Correct{}.read(c, Edit{Spot: spot})
	return Correct{Edits: []Edit{{Spot: spot, Marks: c.Rules.Write(before)}}}, err
}

// Reversal is the correction that takes back the one in record n. Nothing is
// erased: the log then holds both.
func (c *Competition) Reversal(n int) (Correct, error) {
	correction, found := c.Correction(n)
	if !found {
		return Correct{}, events.Refuse(events.NotFound, "Record %d is not a correction.", n)
	}
	reversal := Correct{Reverts: n, Reason: fmt.Sprintf("The correction in record %d was mistaken", n)}
	for _, frame := range correction.Frames {
		reversal.Edits = append(reversal.Edits, Edit{Spot: frame.Spot, Marks: c.Rules.Write(frame.Before)})
	}
	return reversal, nil
}
