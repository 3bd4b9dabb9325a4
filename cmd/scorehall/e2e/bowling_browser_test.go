package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// World Bowling's own example, with a split, a foul and fill balls.
const (
	exampleKeys   = "xxx72s8/f9x7/9-xx8"
	exampleTotals = "30 57 76 85 95 104 124 143 152 180"
)

func (p *tab) startBowling(names ...string) string {
	p.t.Helper()
	p.open("/").follow(`a[href="/bowling/new"]`)
	for i, name := range names {
		p.fill(fmt.Sprint("#player-", i+1), name)
	}
	p.follow("main form .is-primary")
	return p.path()
}

// padKey selects what a key of the keyboard presses.
func padKey(key rune) string {
	if key == 's' {
		return ".key-split"
	}
	return fmt.Sprintf(`#pad button[value=%q]`, strings.ToUpper(string(key)))
}

func (p *tab) seesTotals(entry int, totals string) {
	p.t.Helper()
	p.until(fmt.Sprintf("%s === %q", textScript(totalsOf(entry)), totals))
}

func totalsOf(entry int) string { return fmt.Sprintf(`[id^="line-%d-"] .total`, entry) }

func TestAGameIsBowledWatchedAndCorrectedWithoutAPageLoad(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.tab()
	game := judge.startBowling("Ana Sample")
	watcher, dashboard := s.tab().open(game), s.tab().open("/")
	stayed := []func(){judge.stay(), watcher.stay(), dashboard.stay()}

	for _, key := range exampleKeys {
		judge.click(padKey(key))
		judge.until(`!document.querySelector("[data-pending]")`)
	}
	judge.seesTotals(1, exampleTotals)
	watcher.seesTotals(1, exampleTotals)
	watcher.sees("#announcer", "Ana Sample, frame 10: 8 pins. Ana Sample bowled 180.")
	want(t, "the watcher's controls", evaluate[int](watcher, `document.querySelectorAll("#live form, #live .frame a").length`), 0)
	dashboard.sees(".card", "180")

	judge.click(".frame:nth-child(3) a")
	judge.fill("#balls-1-1-3", "9/")
	judge.click("#correction .is-primary")
	judge.sees("#reason-fault", "A reason is needed.")
	judge.fill("#reason", "The ten pin stood")
	judge.click("#correction .is-primary")
	judge.sees("#preview .table", "180 →becomes 170")
	judge.click("#confirm")
	judge.until(`!document.querySelector("dialog").open`)
	for _, p := range []*tab{judge, watcher} {
		p.seesTotals(1, "29 49 66 75 85 94 114 133 142 170")
		p.sees("#corrections", "The ten pin stood")
		p.sees(".frame.is-corrected", "Frame 3")
	}
	dashboard.sees(".card", "170")
	for _, check := range stayed {
		check()
	}

	judge.follow("#again")
	judge.sees("#turn", "Ana Sample is up: frame 1, ball 1")
}

func TestAGameIsBowledAndCorrectedWithoutJavaScript(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab().withoutJavaScript()
	judge.startBowling("Ana Sample")
	want(t, "htmx", evaluate[string](judge, "typeof htmx"), "undefined")
	for _, key := range exampleKeys {
		if key == 's' {
			judge.click(padKey(key))
		} else {
			judge.follow(padKey(key))
		}
	}
	judge.seesTotals(1, exampleTotals)
	judge.sees(".is-split", "8")

	judge.follow(".frame:nth-child(3) a")
	judge.fill("#balls-1-1-3", "9/")
	judge.fill("#reason", "The ten pin stood")
	judge.follow("#correction .is-primary")
	judge.follow("#confirm")
	judge.seesTotals(1, "29 49 66 75 85 94 114 133 142 170")

	judge.follow(`a[href$="?at=1"]`)
	judge.follow("#replay-next")
	judge.sees("#replay-now", "Ana Sample, frame 1: strike")
}

func TestKeysTypedFasterThanTheServerAnswersAllCountInOrder(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab()
	judge.startBowling("Ana Sample")
	judge.link(false, 100)
	judge.press(exampleKeys)
	judge.seesTotals(1, exampleTotals)
	judge.sees(".is-split", "8")
	judge.press("u")
	judge.sees("#turn", "frame 10, ball 3")
}

func TestAnAnswerDoesNotUntickTheNextBallsSplit(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab()
	judge.startBowling("Ana Sample")
	judge.link(true, 0)
	judge.press("xs")
	judge.link(false, 0)
	judge.sees("#turn", "frame 2")
	judge.press("8")
	judge.sees(".is-split", "8")
}

func TestThePinDeckFindsASplitAndTheTurnCanBePassed(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab()
	judge.startBowling("Ana Sample", "Bartholomew Wolfeschlegelsteinhausen Jr.")
	judge.fitsNarrowPhone()
	judge.click("#line-2-1 .line-name button")
	judge.sees("#turn", "Bartholomew")
	judge.click(".deck summary")
	judge.click(`.pin:has([value="7"])`)
	judge.click(`.pin:has([value="10"])`)
	judge.click("#deck-enter")
	judge.sees("#line-2-1", "8 pins, a split, leaving 7-10")
	judge.until(`[...document.querySelectorAll(".pin :enabled")].map(pin => pin.value + pin.checked).join() === "7false,10false"`)
	judge.click("#deck-enter")
	judge.sees("#line-2-1", "2 pins, a spare")
	judge.sees("#turn", "Ana Sample is up: frame 1")
}

func TestFocusStaysOnThePadWhenItsKeyBecomesImpossible(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab()
	judge.startBowling("Ana Sample")
	judge.click(padKey('7'))
	judge.sees("#turn", "ball 2")
	judge.until(`document.activeElement.matches("#pad button:enabled")`)
}

func TestAReplayStepsAndPlaysInPlace(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.visitor()
	game := v.StartBowling("Ana Sample")
	v.Bowl(game, "X 7 2")
	p := s.tab().open(game + "?at=1")
	stayed := p.stay()
	p.click("#replay-next")
	p.sees("#replay-now", "Ana Sample, frame 1: strike")
	p.click("#replay-play")
	p.seesTotals(1, "19 28")
	p.sees("#replay-play", "Play")
	want(t, "the address", p.path(), game+"?at=4")
	p.fitsNarrowPhone()
	stayed()
}

func TestOpenPagesSayWhenTheServerIsGoneAndRecover(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.tab()
	watcher := s.tab().open(judge.startBowling("Ana Sample"))
	judge.press("7")
	watcher.sees("#turn", "ball 2")

	s.kill()
	watcher.until(`!document.getElementById("offline").hidden`)
	judge.press("2")
	judge.sees("#outbox:not([hidden])", "Not saved")
	want(t, "the total of an unsaved ball", judge.text(totalsOf(1)), "")

	s.start()
	judge.seesTotals(1, "9")
	watcher.seesTotals(1, "9")
	watcher.until(`document.getElementById("offline").hidden`)
	judge.until(`document.getElementById("outbox").hidden`)
}

func TestAnOlderViewNeverReplacesANewerOne(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab()
	judge.startBowling("Ana Sample")
	evaluate[string](judge, `window.older = document.getElementById("view").outerHTML`)
	judge.press("7")
	judge.sees("#turn", "ball 2")
	evaluate[bool](judge, `htmx.swap({text: older, target: live, sourceElement: live, swap: "innerMorph"}).then(() => true)`)
	wantIn(t, judge.text("#turn"), "ball 2")
}
