package memory_test

import (
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
	"github.com/scorehall/scorehall/events/memory"
)

// eachMode runs a test on a fresh inOrder board of every mode, with Ana to play.
func eachMode(t *testing.T, test func(t rehearse.T, g table)) {
	t.Helper()
	t.Run("solo", func(t *testing.T) { test(t, dealt(t, memory.Solo, inOrder, ana)) })
	t.Run("race", func(t *testing.T) { test(t, dealt(t, memory.Race, inOrder, ana, ben)) })
	t.Run("turns", func(t *testing.T) { test(t, dealt(t, memory.Turns, inOrder, ana, ana)) })
}

func TestAMissBlocksOtherCardsUntilItTurnsBackByItself(t *testing.T) {
	eachMode(t, func(t rehearse.T, g table) {
		g.press(ana, 1, 3)
		want(t, "when it changes", g.board(ana).Changes(g.Now), g.Now.Add(delay))
		g.wait(delay - ms)
		g.wantBoard(ana, "a.b.......")
		g.Refused(ana, g.card(ana, 2), events.Invalid, "Wait for the two cards")
		g.wait(ms)
		g.wantBoard(ana, "..........")
		want(t, "when it changes", g.board(ana).Changes(g.Now), time.Time{})
		g.press(ana, 2)
		g.wantBoard(ana, ".a........")
	})
}

func TestTheDelayIsTheOneThatWasChosen(t *testing.T) {
	for _, chosen := range memory.Delays() {
		g := blank(t)
		start := startOf(memory.Solo, inOrder, ana)
		start.DelayMS = chosen
		g.Do(ana, start)
		g.press(ana, 1, 2, 3, 5)
		g.wait(time.Duration(chosen-1) * ms)
		g.wantBoard(ana, "AAb.c.....")
		g.wait(ms)
		g.wantBoard(ana, "__........")
	}
}

func TestAMatchLeavesTheTableWithoutHoldingUpTheNextFlip(t *testing.T) {
	eachMode(t, func(t rehearse.T, g table) {
		g.press(ana, 1, 2)
		g.wait(time.Second)
		g.press(ana, 5, 6, 9)
		g.wantBoard(ana, "AA..CC..e.")
		g.Refused(ana, g.card(ana, 1), events.Invalid, "matched already")
		want(t, "when it changes", g.board(ana).Changes(g.Now), g.Now.Add(500*ms))
		g.wait(500 * ms)
		g.wantBoard(ana, "__..CC..e.")
		g.Refused(ana, g.card(ana, 2), events.Invalid, "matched already")
	})
}

func TestADoubleClickIsOneFlip(t *testing.T) {
	for name, cards := range map[string][]int{
		"a first card": {1}, "a miss": {1, 3}, "a match": {1, 2}, "the last match": {1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
	} {
		t.Run(name, func(t *testing.T) {
			eachMode(t, func(_ rehearse.T, g table) {
				g.press(ana, cards...)
				again := g.card(ana, cards[len(cards)-1])
				g.ignores(ana, again)
				g.wait(399 * ms)
				g.ignores(ana, again)
			})
		})
	}
}

func TestPressingALoneCardTurnsItBackAndCostsAMove(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.press(ana, 1)
	g.wait(400 * ms)
	g.press(ana, 1)
	g.wantBoard(ana, "..........")
	want(t, "moves", g.board(ana).Moves(1), 1)
	want(t, "pairs, as a card never matches itself", g.board(ana).Pairs(1), 0)
	g.ignores(ana, g.card(ana, 1))
	g.press(ana, 2)
	g.wantBoard(ana, ".a........")
}

func TestPressingEitherCardOfAMissTurnsBothBack(t *testing.T) {
	for _, card := range []int{1, 3} {
		g := dealt(t, memory.Race, inOrder, ana, ben)
		g.press(ben, 1, 3)
		g.wait(400 * ms)
		g.press(ben, card, 5)
		g.wantBoard(ben, "....c.....")
		want(t, "moves", g.board(ben).Moves(2), 1)
	}
}

func TestAPressToTurnBackThatComesLateTurnsNothingUp(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.press(ana, 1, 3)
	g.wait(delay)
	late := g.card(ana, 3)
	late.Back = true
	g.ignores(ana, late)
}

func TestInTurnsNobodyCutsShortWhatTheOthersSee(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben)
	g.press(ana, 1)
	g.wait(time.Second)
	g.Refused(ana, g.card(ana, 1), events.Invalid, "stays up")
	g.press(ana, 3)
	g.wait(time.Second)
	for _, who := range []events.Caller{ana, ben} {
		g.Refused(who, g.card(who, 3), events.Invalid, "Wait")
	}
	g.Do(ben, memory.Pause{Board: 1})
	g.wait(time.Minute)
	g.Do(ana, memory.Resume{Board: 1})
	g.wantBoard(ana, "a.b.......")
}

func TestAMatchKeepsTheTurnAndAMissPassesItRound(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben, cho)
	g.press(ana, 1, 2)
	for _, who := range []events.Caller{ana, ben, cho, ana} {
		for _, other := range []events.Caller{ana, ben, cho, watcher} {
			if other != who {
				g.Refused(other, g.card(other, 3), events.NotAllowed, "")
			}
		}
		g.press(who, 3, 5)
		g.wait(delay)
	}
	want(t, "whose turn", g.board(ana).Turn, 2)
}

func TestAnotherPlayersPressOnTheSameCardIsNoDoubleClick(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben)
	g.press(ana, 1)
	g.Refused(ben, g.card(ben, 1), events.NotAllowed, "not your turn")
}

func TestACardOrBoardThatIsNotThereIsRefused(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	for _, card := range []int{-1, 0, 11} {
		g.Refused(ana, g.card(ana, card), events.Invalid, "from 1 to 10")
	}
	g.Refused(ana, memory.Press{Spot: memory.Spot{Board: 2, Card: 1}}, events.Invalid, "no board 2")
}

func TestADoubleClickOnTheFirstBoardsLastCardStaysOnThatBoard(t *testing.T) {
	g := dealt(t, memory.Race, inOrder, ana, ana)
	g.clear(ana, 0)
	meant := func(card int) int {
		return g.State.BoardPressed(card, events.Caller{Browser: ana.Browser, Now: g.Now}).Number
	}
	g.wait(399 * ms)
	want(t, "the board of the last card", meant(10), 1)
	g.ignores(ana, memory.Press{Spot: memory.Spot{Board: 1, Card: 10}})
	want(t, "the board of another card", meant(9), 2)
	g.wait(ms)
	want(t, "the board of the last card, later", meant(10), 2)
}
