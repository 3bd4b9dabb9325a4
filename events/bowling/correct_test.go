package bowling

import (
	"slices"
	"testing"

	"github.com/scorehall/scorehall/events"
)

func TestCorrectingAStrikeRescoresTheFramesBeforeIt(t *testing.T) {
	game := bowled(t, "X X X 72")
	game.correct(3, "9/")
	game.wantTotals("29 49 66 75 ...")
}

func TestATenthThatBecomesAMarkReopensTheGameAndTheReverseDropsTheFillBall(t *testing.T) {
	game := bowled(t, empty(9)+"72")
	effect := func(marks string) GameEffect {
		decision, err := correction(edit(1, 10, marks)).Decide(game.State, judge)
		want(t, "the refusal", err, nil)
		return game.State.Preview(decision).Games[0]
	}
	want(t, "the preview", effect("7/"), GameEffect{Entry: 1, Reopened: true})
	game.wantSheet(1, empty(9)+"72")
	game.correct(10, "7/")
	game.bowl(0, "5")
	want(t, "the preview", effect("71"), GameEffect{Entry: 1, DropsFill: true})
	game.correct(10, "71")
	game.wantTotals("0 0 0 0 0 0 0 0 0 8")
}

func TestACorrectionMustLeaveAPossibleGame(t *testing.T) {
	game := bowled(t, "X 34 5")
	for words, correct := range map[string]Correct{
		"Frame 1 must be complete": correction(edit(1, 1, "7")),
		"Frame 2 must be complete": correction(edit(1, 2, "")),
		"Frame 3 must be complete": correction(edit(1, 4, "X")),
		"Frame 2: Only 3 pins":     correction(edit(1, 2, "74")),
		"Frame 1 is over after X":  correction(edit(1, 1, "X3")),
		"given twice":              correction(edit(1, 1, "72"), edit(1, 1, "81")),
		"already says":             correction(edit(1, 2, "34")),
		"A reason is needed":       {Edits: []Edit{edit(1, 1, "72")}, Reason: " \t"},
	} {
		game.Refused(judge, correct, events.Invalid, words)
	}
	game.Refused(stranger, correction(edit(1, 1, "72")), events.NotAllowed, "Only a judge")
}

func TestAFrameThatWentToTheWrongBowlerMovesInOneRecord(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(1, "X 81")
	a.Do(judge, correction(edit(1, 2, ""), edit(2, 1, "81")))
	a.wantSheet(1, "X")
	a.wantSheet(2, "81")
	a.wantUp("1/1/2/1")
}

func TestRevertingAndSwappingKeepThePinsLeft(t *testing.T) {
	a := friendly(t, Regulation, 2)
	split, _ := LeaveOf(7, 10)
	a.Do(judge, Roll{Left: &split})
	a.bowl(0, "1 X")
	original := a.frames(1)[0]

	a.correct(1, "(8)/")
	want(t, "the leave of a ball that stayed", a.frames(1)[0][0].Left, split)
	a.correct(1, "X")
	a.confirm(a.State.Reversal(len(a.Records)))
	a.confirm(a.State.Reversal(len(a.Records) - 2))
	want(t, "the frame after both reverts", slices.Equal(a.frames(1)[0], original), true)

	a.confirm(a.State.Swap(1, 2, 1, 1))
	want(t, "the swapped frame", slices.Equal(a.frames(2)[0], original), true)
	a.wantSheet(1, "X")
}

func TestSwappingWholeGamesTakesTotalsAlong(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(1, "X 72")
	a.total(2, 1, 150)
	a.confirm(a.State.Swap(1, 2, 1, 0))
	a.wantPlaces("1:1=150 2:2=28")
	a.wantSheet(1, "")
}

func TestASkippedBallInFrameThreeInsertedAfterFrameSevenGivesTheTrueGame(t *testing.T) {
	const truth = "X 7/ 43 52 61 24 33"
	// Without the 4, every later ball fell into the wrong place.
	game := bowled(t, "X 7/ 35 26 12 43 3")
	game.confirm(game.State.Insert(1, 1, 4, "4"))
	game.wantSheet(1, truth)
	game.wantTotals(running(Regulation, read(t, Regulation, truth)))
	game.wantUp("1/1/8/1")
}

func TestRemovingADoubledBallDealsTheRestAgain(t *testing.T) {
	game := bowled(t, "X 33 45 2")
	game.confirm(game.State.Remove(1, 1, 2))
	game.wantSheet(1, "X 34 52")
}

func TestBallsThatAreDealtAgainKeepThePinsThatTheyLeft(t *testing.T) {
	game := bowled(t, "")
	game.leave("10", "", "7", "", "4 7", "7")
	game.wantSheet(1, "9/ 9/ 81")

	game.confirm(game.State.Insert(1, 1, 1, "X"))
	game.wantSheet(1, "X 9/ 9/ 81")
	game.wantLeaves(", 10, , 7, , 4-7, 7")

	game.confirm(game.State.Remove(1, 1, 1))
	game.wantLeaves("10, , 7, , 4-7, 7")
}

func TestABallThatIsDealtToAnotherRackLosesThePinsThatItLeft(t *testing.T) {
	game := bowled(t, "")
	game.leave("1 2 4 5 7 8 9", "1 2 4 5 7")
	game.confirm(game.State.Insert(1, 1, 1, "4"))
	game.wantSheet(1, "43 2")
	game.wantLeaves(", , ")
}

func TestAnImpossibleFrameAfterDealingAgainIsNamedAndCanBeMended(t *testing.T) {
	game := bowled(t, "18 81 X")
	draft, err := game.State.Insert(1, 1, 1, "3")
	want(t, "the error", err, nil)
	draft.Reason = "A ball was skipped"
	game.Refused(judge, draft, events.Invalid, "Frame 2: Only 2 pins are standing.")
	draft.Edits[1].Marks = "8/"
	game.Refused(judge, draft, events.Invalid, "Frame 3: Only a rack's first ball can be a strike")
	draft.Edits[2].Marks = "1/"
	game.Do(judge, draft)
	game.wantSheet(1, "31 8/ 1/")
}

func TestATotalAloneReplacesFramesAndCanBeReverted(t *testing.T) {
	game := bowled(t, "X 72")
	game.total(1, 1, 187)
	game.wantPlaces("1:1=187")
	want(t, "running", game.State.Running(), false)
	game.Refused(judge, correction(edit(1, 1, "X")), events.Invalid, "both frames and a total")
	game.Refused(judge, Correct{Wholes: []WholeChange{{Entry: 1, Game: 1, Whole: Whole{Total: new(301)}}}}, events.Invalid, "0 to 300")
	game.confirm(game.State.Reversal(len(game.Records)))
	game.wantTotals("19 28 ...")
}
