package bowling

import "testing"

func TestACopyAfterABallOrAnUndoSharesTheOtherLanes(t *testing.T) {
	a := official(t, Terms{}, Entrant{Lane: 1}, Entrant{Lane: 2})
	before := a.State.Copy(nil)
	a.bowl(1, "7 2")
	a.Do(judge, Undo{Lane: 1})
	after := a.State.Copy(before)
	want(t, "whether each bowler is shared", [2]bool{after.Entries[0] == before.Entries[0], after.Entries[1] == before.Entries[1]}, [2]bool{false, true})
}
