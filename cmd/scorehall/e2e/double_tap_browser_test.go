package e2e

import (
	"fmt"
	"testing"
	"time"
)

// idle waits until no move is on its way.
func (p *tab) idle() {
	p.t.Helper()
	p.until(`!document.querySelector("[data-pending], #outbox-moves > *, form.htmx-request")`)
}

// wantRecords waits for the page to be idle, and checks how many records its game has.
func (p *tab) wantRecords(n int) {
	p.t.Helper()
	p.idle()
	want(p.t, "records", p.site.visitor().RecordsSoFar(evaluate[string](p, `location.pathname.replace("/desk", "")`)), fmt.Sprint(n))
}

func TestADoubleTapOnALaneIsOnePress(t *testing.T) {
	t.Parallel()
	f := startSite(t).tab().finger()
	f.startBowling("Ana Sample", "Ben Sample")
	f.tap(padKey('x')).sees("#turn", "Ben Sample is up")
	evaluate[bool](f.tab, `addEventListener("pointerdown", () => window.shown = !document.documentElement.hasAttribute("data-doubled")), true`)
	f.again(padKey('x')).wantRecords(2)
	want(t, "the ignored tap may show as a press", evaluate[bool](f.tab, "shown"), false)

	f.tap(padKey('x')).then(700*time.Millisecond, padKey('x')).sees("#turn", "Ben Sample is up: frame 2")
	f.tap(padKey('7')).then(120*time.Millisecond, padKey('2')).sees("#turn", "Ana Sample is up: frame 3")
	f.tap("#key-undo").sees("#turn", "Ben Sample is up: frame 2, ball 2")
	f.again("#key-undo").wantRecords(7)

	f.tap(".deck summary").tap(`.pin:has([value="10"])`).until(`document.getElementById("pin-10").checked`)
	f.again(".pin").tap("#deck-enter").sees("#line-2-1", "leaving 10")
	f.again("#deck-enter").wantRecords(8)
	f.tap(".deck summary")

	// On a screen of this height, Cancel lies over a key.
	f.resize(390, 700)
	f.tap(".frame a").sees("dialog[open]", "Correct the sheet")
	f.tap("dialog [data-cancel]").again("#pad button:enabled").wantRecords(8)
}

func TestADoubleTapAddsALateArrivalOnce(t *testing.T) {
	t.Parallel()
	w := startSite(t).wifi()
	f := w.tab().finger()
	f.startBowling("Ana Sample")
	f.tap(`a[href$="/entries/new"]`).fill("dialog #player-1", "Ben Sample")
	f.link(false, 500)
	before := w.moves.Load()
	f.tap("dialog .is-primary").touch(doubleTapGap).sees(".sheet", "Ben Sample")
	f.until(`!document.querySelector("dialog[open]")`)
	f.wantRecords(2)
	want(t, "posts", w.moves.Load()-before, 1)
}

func TestADoubleTapOnAThrowLeavesItsResultInView(t *testing.T) {
	t.Parallel()
	f := startSite(t).tab().finger()
	f.startMatch("Ana Sample", "shared", "2")
	f.tap(".handover summary").tap("#throw-1-scissors").tap(".handover:not([open]) summary")
	f.tap("#throw-2-lizard").again(".handover:not([open]) summary")
	f.shows("#round-result", true)

	match := f.path()
	f.tap(".handover summary").again(".handover[open]").wantRecords(3)
	f.tap("#throw-1-scissors").tap(".handover:not([open]) summary")
	f.tap("#throw-2-paper .disc").again("#rematch")
	f.sees("#result", "Ana Sample wins the match")
	want(t, "the page", f.path(), match)
}

func TestTwoQuickTapsOnDifferentThrowsPlayOneRound(t *testing.T) {
	t.Parallel()
	f := startSite(t).tab().finger()
	f.startMatch("Ana Sample", "random", "")
	f.tap("#throw-rock").sees("#round-result", "You chose Rock.")
	f.then(120*time.Millisecond, "#throw-spock").tap("#throw-paper").sees("#round-result", "You chose Paper.")
	want(t, "the next round", f.text(".match-progress strong"), "Round 3")
}

func TestADoubleTapInMemoryTurnsNoCardOnThisPageOrTheNext(t *testing.T) {
	t.Parallel()
	f := startSite(t).tab().finger()
	game := f.beginMemory([]string{"Ana Sample"}, quickDelay...)
	f.tap("#pause").tap("#resume").again(".playing-card:enabled").wantRecords(3)
	newRecall().Clear(f.tapper())
	f.tapAway("#again").until(fmt.Sprintf("location.pathname !== %q", game))
	f.again(".playing-card:enabled").wantRecords(1)
}
