package memory_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

func (g table) wantResults(wanted ...string) {
	g.t.Helper()
	var got []string
	for _, r := range g.State.Results() {
		got = append(got, fmt.Sprintf("%d. seat %d, %d pairs, %d moves, %v, won %t", r.Place, r.Seat, r.Pairs, r.Moves, r.Time, r.Won))
	}
	want(g.t, "the results", fmt.Sprintf("%q", got), fmt.Sprintf("%q", wanted))
}

func raced(t *testing.T, anas, bens time.Duration) table {
	t.Helper()
	g := dealt(t, memory.Race, inOrder, ana, ben)
	g.clear(ana, anas)
	g.clear(ben, bens)
	return g
}

func TestTheFasterWinsARaceWhoeverFinishedFirst(t *testing.T) {
	raced(t, 10200*ms, 9800*ms).wantResults("1. seat 2, 5 pairs, 5 moves, 9.8s, won true", "2. seat 1, 5 pairs, 5 moves, 10.2s, won false")
	raced(t, 9800*ms, 9801*ms).wantResults("1. seat 1, 5 pairs, 5 moves, 9.8s, won true", "2. seat 2, 5 pairs, 5 moves, 9.801s, won false")
}

func TestEqualTimesDraw(t *testing.T) {
	raced(t, time.Minute, time.Minute).wantResults("1. seat 1, 5 pairs, 5 moves, 1m0s, won false", "1. seat 2, 5 pairs, 5 moves, 1m0s, won false")
}

func TestASoloGameHasATimeAndNoWinner(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.clear(ana, time.Second)
	g.wantResults("1. seat 1, 5 pairs, 5 moves, 1s, won false")
}

func TestABoardClearedInNoTimeIsNotRanked(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.clear(ana, 0)
	want(t, "whether it is ranked", g.State.Results()[0].Ranked, false)
}

func TestABoardPausedMoreThanThreeTimesAfterItsFirstFlipIsNotRanked(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ben)
	for i, who := range []events.Caller{ana, ben} {
		for card := 1; card <= 10; card++ {
			// Each pauses before the first flip. Ana does so three times after it, and Ben four.
			if card <= 4+i {
				g.Do(who, memory.Pause{Board: i + 1})
				g.Do(who, memory.Resume{Board: i + 1})
			}
			g.Now = g.Now.Add(time.Second)
			g.press(who, card)
		}
	}
	for _, result := range g.State.Results() {
		want(t, fmt.Sprint("seat ", result.Seat, " is ranked"), result.Ranked, result.Seat == 1)
	}
	want(t, "results", len(g.State.Results()), 2)
}

func TestTheMostPairsWinAtTurns(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben)
	g.press(ana, 1, 2, 3, 4, 5, 7)
	g.wait(delay)
	g.press(ben, 5, 6, 7, 8, 9, 10)
	g.wantResults("1. seat 2, 3 pairs, 3 moves, 1.5s, won true", "2. seat 1, 2 pairs, 3 moves, 1.5s, won false")
}

func TestEqualPairsAtTheTopDraw(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben, cho)
	g.press(ana, 1, 2, 3, 5)
	g.wait(delay)
	g.press(ben, 3, 4, 5, 6, 7, 9)
	g.wait(delay)
	g.press(cho, 7, 8, 9, 10)
	g.wantResults("1. seat 2, 2 pairs, 3 moves, 3s, won false", "1. seat 3, 2 pairs, 2 moves, 3s, won false", "3. seat 1, 1 pairs, 2 moves, 3s, won false")
}

func TestAnAbandonedGameHasNoResult(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ben)
	g.clear(ana, time.Second)
	g.press(ben, 1)
	_, err := g.State.Public(len(g.Records))
	want(t, "why a half-run race is not public", events.CauseOf(err), events.NotAllowed)
	g.Refused(watcher, memory.Abandon{}, events.NotAllowed, "seat")
	g.Do(ben, memory.Abandon{})
	g.ignores(ana, memory.Abandon{})
	g.wantResults()
	g.Refused(ben, g.card(ben, 2), events.Invalid, "abandoned")
	g.Refused(ben, memory.Resume{Board: 2}, events.Invalid, "abandoned")
	public, _ := g.State.Public(len(g.Records))
	want(t, "public records", public, len(g.Records))
}

func TestAFinishedGameIsNotAbandonedAndHasOneRematch(t *testing.T) {
	const first, second = "00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"
	g := dealt(t, memory.Turns, inOrder, ana, ben)
	g.Refused(ana, memory.CallRematch{Game: first}, events.Invalid, "not over")
	g.clear(ana, time.Second)
	g.ignores(ben, memory.Abandon{})
	g.Refused(watcher, memory.CallRematch{Game: first}, events.NotAllowed, "seat")
	g.Refused(ben, memory.CallRematch{Game: "../elsewhere"}, events.Invalid, "UUID")
	g.Do(ben, memory.CallRematch{Game: first})
	g.ignores(ana, memory.CallRematch{Game: second})
	want(t, "the next game", g.State.Next, first)
}
