package memory_test

import (
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
	"github.com/scorehall/scorehall/events/memory"
)

func TestTheClockRunsFromTheFirstFlipToTheLastMatch(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.wait(time.Hour)
	want(t, "the time before a flip", g.board(ana).Time(g.Now), 0)
	g.clear(ana, 9800*ms)
	g.wait(time.Hour)
	want(t, "the time", g.board(ana).Time(g.Now), 9800*ms)
	want(t, "running", g.State.Running(), false)
	g.wantBoard(ana, "__________")
}

func TestAPauseStopsTheClockHidesTheFacesAndRefusesFlips(t *testing.T) {
	eachMode(t, func(t rehearse.T, g table) {
		g.press(ana, 1, 2, 3)
		g.wait(time.Second)
		g.Do(ana, memory.Pause{Board: 1})
		g.wait(time.Hour)
		g.ignores(ana, memory.Pause{Board: 1})
		g.State = g.Restarted()
		g.wantBoard(ana, "__........")
		want(t, "the time", g.board(ana).Time(g.Now), time.Second)
		want(t, "when it changes", g.board(ana).Changes(g.Now), time.Time{})
		g.Refused(ana, g.card(ana, 4), events.Invalid, "paused")
		g.Refused(watcher, memory.Resume{Board: 1}, events.NotAllowed, "seat")

		g.Do(ana, memory.Resume{Board: 1})
		g.ignores(ana, memory.Resume{Board: 1})
		g.wait(time.Second)
		g.wantBoard(ana, "__b.......")
		want(t, "the time", g.board(ana).Time(g.Now), 2*time.Second)
	})
}

func TestAPauseBeforeTheFirstFlipStartsNoClock(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.Do(ana, memory.Pause{Board: 1})
	g.wait(time.Minute)
	g.Do(ana, memory.Resume{Board: 1})
	g.wait(time.Minute)
	g.clear(ana, time.Second)
	want(t, "the time", g.State.Results()[0].Time, time.Second)
	g.ignores(ana, memory.Pause{Board: 1})
}

func TestOnTwoDevicesBothBoardsRunAndAPauseStopsOnlyOnesOwn(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ben)
	g.press(ben, 1)
	g.press(ana, 3)
	g.Refused(ana, memory.Pause{Board: 2}, events.NotAllowed, "seat")
	g.Refused(ana, g.card(ben, 2), events.NotAllowed, "seat")
	seen := g.State.Seen(g.board(ben))
	g.Do(ana, memory.Pause{Board: 1})
	want(t, "the record that overtakes Ben", g.card(ben, 2).Overtaken(g.State, seen), 0)
	g.wait(time.Second)
	g.press(ben, 2)
	want(t, "Ana's time", g.board(ana).Time(g.Now), 0)
	want(t, "Ben's time", g.board(ben).Time(g.Now), time.Second)
}

func TestOnOneDeviceTheSecondBoardFollowsTheFirst(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ana)
	g.Refused(ana, memory.Press{Spot: memory.Spot{Board: 2, Card: 1}}, events.Invalid, "follows")
	g.clear(ana, 10200*ms)
	want(t, "the board in play", g.board(ana).Number, 2)
	want(t, "results so far", len(g.State.Results()), 0)
	g.wait(time.Minute)
	g.clear(ana, 9800*ms)
	want(t, "the winner", g.State.Results()[0].Seat, 2)
	want(t, "who made the last flip", g.Records[len(g.Records)-1].By.Player, personIn(2).Player)
}
