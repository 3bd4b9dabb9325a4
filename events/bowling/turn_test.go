package bowling

import (
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func TestTheTurnMovesOnByItself(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(0, "7")
	a.wantUp("1/1/1/2")
	a.bowl(0, "2 X")
	a.wantUp("1/1/2/1")
	a.bowl(0, empty(16)+"9/")
	a.wantUp("1/1/10/3")
	a.bowl(0, "X XX-")
	want(t, "running", a.State.Running(), false)
	a.Refused(judge, Roll{Ball: "3"}, events.Invalid, "The game is over")
}

func TestAfterGoingOutOfTurnTheOrderMendsItself(t *testing.T) {
	a := friendly(t, Regulation, 3)
	a.Do(judge, CallUp{Entry: 3})
	a.bowl(0, "4")
	a.wantUp("3/1/1/2")
	a.bowl(0, "4 X X")
	a.wantUp("1/1/2/1")
}

func TestUndoGoesBackBallByBallToTheSameBowler(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(0, "X 7/")
	a.bowl(2, "X")
	for _, up := range []string{"2/1/2/1", "2/1/1/2", "2/1/1/1", "1/1/1/1"} {
		a.Do(judge, Undo{})
		a.wantUp(up)
	}
	turn, _ := a.State.Up(a.State.Lanes[0])
	want(t, "pins standing", turn.Rack.Standing, AllPins)
	a.Refused(judge, Undo{}, events.Invalid, "no ball to take back")
}

func TestProgressCountsTheFramesThatAreBehindALane(t *testing.T) {
	a := friendly(t, Regulation, 2)
	for _, step := range []struct {
		balls string
		done  int
	}{{"7", 0}, {"2 X", 2}, {empty(16) + "9/", 18}, {"X XX-", 20}} {
		a.bowl(0, step.balls)
		done, all := a.State.Progress(a.State.Lanes[0])
		want(t, "frames done, of all", [2]int{done, all}, [2]int{step.done, 20})
	}
}

func TestUndoReopensAFinishedGame(t *testing.T) {
	a := bowled(t, empty(9)+"XX8")
	a.Do(judge, Undo{})
	a.wantUp("1/1/10/3")
}

func TestACorrectionDoesNotChangeWhoseBallWasLast(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(0, "X 3")
	a.correct(1, "72")
	a.Do(judge, Undo{})
	a.Do(judge, Undo{})
	a.wantSheet(1, "7")
}

func TestThePinsLeftDecideTheCountAndTheSplit(t *testing.T) {
	leave := func(pins ...int) *Leave {
		l, _ := LeaveOf(pins...)
		return &l
	}
	a := friendly(t, Regulation, 1)
	a.Refused(judge, Roll{Ball: "7", Left: leave(7, 10)}, events.Invalid, "can't leave 7-10")
	a.Do(judge, Roll{Left: leave(4, 7, 10)})
	a.Refused(judge, Roll{Left: leave(5)}, events.Invalid, "Pin 5 was already down")
	a.Refused(judge, Roll{Left: leave(4, 5, 7, 10)}, events.Invalid, "Only 3 pins")
	a.Do(judge, Roll{Left: leave(7, 10)})
	a.Do(judge, Roll{Ball: "F"})
	a.Do(judge, Roll{Left: leave(7, 10)})
	a.Do(judge, Roll{Left: leave()})
	a.Do(judge, Roll{Ball: "8", Split: true})
	a.wantSheet(1, "(7)1 F8 X (8)")
}

func TestANoTapNineIsStoredAsNine(t *testing.T) {
	a := friendly(t, NoTap, 1)
	a.bowl(1, "9")
	a.wantUp("1/1/2/1")
	want(t, "the record", string(a.Records[1].Data), `{"entry":1,"game":1,"frame":1,"pins":9}`)
}

func TestEqualTotalsShareAPlaceExceptUnderHouseRules(t *testing.T) {
	for rules, places := range map[Rules]string{Regulation: "1:2=9 1:3=9 3:1=5", House: "1:2=9 2:3=9 3:1=5"} {
		a := friendly(t, rules, 3)
		a.bowl(0, "23 81 72")
		a.wantPlaces(places)
	}
}

func TestAFriendlyGameCanAddAndDropABowlerOrBeAbandoned(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(0, "X X X X")
	a.Do(judge, Enter{Entrant: Entrant{Person: rehearse.Person("Late"), Lane: 1}, From: 1})
	a.bowl(0, "X")
	a.wantUp("3/1/2/1")
	a.Do(judge, Withdraw{Entry: 3})
	a.wantUp("1/1/3/1")
	a.Refused(stranger, Abandon{}, events.NotAllowed, "judge")
	a.Do(judge, Abandon{})
	a.Refused(judge, Undo{}, events.Invalid, "abandoned")
	a.Refused(judge, correction(edit(1, 1, "9-")), events.Invalid, "abandoned")
}

func TestUndoAfterDealingAgainTakesTheBallThatWasBowledLast(t *testing.T) {
	a := friendly(t, Regulation, 2)
	a.bowl(0, "72 X 81 X")
	a.confirm(a.State.Insert(1, 1, 1, "X"))
	a.Do(judge, Undo{})
	a.wantSheet(1, "X 72 81")
	a.wantSheet(2, "X")

	a = friendly(t, Regulation, 2)
	a.bowl(0, "33 X 4")
	a.confirm(a.State.Remove(1, 1, 1))
	a.Do(judge, Undo{})
	a.wantSheet(1, "3")
}

func TestAHouseTieFollowsTheOrderOnTheSheet(t *testing.T) {
	a := friendly(t, House, 2)
	a.Do(judge, Move{Entry: 2, Position: 1})
	a.bowl(0, "72 81")
	a.wantPlaces("1:2=9 2:1=9")
}
