package memory_test

import (
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

const tooSoon = "has passed that time"

// halfRun is a race in which Ben took ten seconds, and Ana has just found her first pair.
func halfRun(t *testing.T) table {
	t.Helper()
	g := dealt(t, memory.Race, inOrder, ana, ben)
	g.clear(ben, 10*time.Second)
	g.press(ana, 1, 2)
	return g
}

func TestARaceIsClaimedOnceNotEvenADrawIsLeft(t *testing.T) {
	g := halfRun(t)
	seat, from := g.State.Claimable(g.Now)
	want(t, "who can claim", seat, 2)
	want(t, "how soon", from.Sub(g.Now), 10*time.Second+ms)
	g.wait(10 * time.Second)
	g.Refused(ben, memory.Claim{}, events.Invalid, tooSoon)
	g.wait(ms)
	g.Refused(watcher, memory.Claim{}, events.NotAllowed, "seat")
	g.Do(ben, memory.Claim{})
	g.wait(time.Hour)
	g.wantResults("1. seat 2, 5 pairs, 5 moves, 10s, won true", "2. seat 1, 1 pairs, 1 moves, 10.001s, won false")
	want(t, "whose times are ranked", [2]bool{g.State.Results()[0].Ranked, g.State.Results()[1].Ranked}, [2]bool{true, false})
	want(t, "settled", g.Outcome.Settled(), true)

	g.ignores(ben, memory.Claim{})
	g.ignores(ana, memory.Leave{})
	g.ignores(ana, memory.Pause{Board: 1})
	g.Refused(ana, memory.Resume{Board: 1}, events.Invalid, "The race is over.")
	g.Refused(ana, g.card(ana, 3), events.Invalid, "The race is over.")
}

func TestAClockThatStandsShortOfTheTimeKeepsTheRaceOpenForTenMinutes(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ben)
	g.Refused(ben, memory.Claim{}, events.Invalid, tooSoon)
	g.clear(ben, 10*time.Second)
	for range 2 {
		g.wait(10*time.Minute - ms)
		g.Refused(ben, memory.Claim{}, events.Invalid, tooSoon)
		g.Do(ana, memory.Resume{Board: 1})
		g.press(ana, 1)
		g.wait(4 * time.Second)
		g.Do(ana, memory.Pause{Board: 1})
	}
	g.wait(10 * time.Minute)
	g.Do(ben, memory.Claim{})
	want(t, "finished", g.State.Finished(), true)
}

func TestAClockThatIsPausedPastTheTimeKeepsNobodyWaiting(t *testing.T) {
	g := halfRun(t)
	g.wait(11 * time.Second)
	g.Do(ana, memory.Pause{Board: 1})
	g.Do(ben, memory.Claim{})
	want(t, "finished", g.State.Finished(), true)
}

func TestLeavingARaceThatIsLostConcedesIt(t *testing.T) {
	g := halfRun(t)
	g.wait(11 * time.Second)
	g.Do(ana, memory.Leave{})
	want(t, "the last step", g.State.Last, memory.Step{Deed: memory.Claimed, Seat: 1})
	want(t, "Ben won", g.State.Results()[0].Won && g.State.Results()[0].Seat == 2, true)
}

func TestLeavingARaceThatIsOpenKeepsOnlyTheClearedBoardsTime(t *testing.T) {
	g := halfRun(t)
	before := g.Outcome
	g.Do(ana, memory.Leave{})
	g.wait(time.Hour)
	g.Refused(ben, memory.Claim{}, events.Invalid, "abandoned")
	want(t, "the outcome", g.Outcome, before)
	results := g.Outcome.(*memory.Outcome).Results
	want(t, "settled", g.Outcome.Settled(), false)
	want(t, "results", len(results), 1)
	want(t, "Ben's time counts, and is no win", results[0].Seat == 2 && results[0].Time == 10*time.Second && results[0].Ranked && !results[0].Won, true)
}

func TestOnOneDeviceTheClaimIsTheWinners(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ana)
	g.clear(ana, time.Second)
	g.press(ana, 1)
	g.wait(2 * time.Second)
	g.Do(ana, memory.Claim{})
	want(t, "the last step", g.State.Last, memory.Step{Deed: memory.Claimed, Seat: 1})
}

func TestOnlyARaceIsClaimed(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben)
	g.Refused(ana, memory.Claim{}, events.Invalid, "A race can be claimed")
}
