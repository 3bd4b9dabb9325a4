package e2e

import (
	"strings"
	"testing"
)

// take opens a link and accepts what it offers.
func (p *tab) take(link string) *tab {
	p.t.Helper()
	p.open(link).follow("main form .is-primary")
	return p
}

func TestACompetitionFromSetUpToFinalResults(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.tab().open(s.setupLink())
	organiser.fill("#player-1", "Olive Sample")
	organiser.fill("#password", samplePassword)
	organiser.follow("main form .is-primary")
	organiser.fitsNarrowPhone()
	organiser.follow(`a[href="/bowling/setup"]`)
	organiser.fill("#name", "Sample Cup")
	organiser.fill("#roster", "Ana Sample\rBen Sample")
	organiser.fill("#lanes", "2")
	evaluate[string](organiser, `document.getElementById("games").value = "1"`)
	organiser.fitsNarrowPhone()
	organiser.follow("main form .is-primary")
	organiser.fitsNarrowPhone()
	organiser.follow("#open")
	organiser.fitsNarrowPhone()
	game, cards := strings.TrimSuffix(organiser.path(), "/cards"), joinLink.FindAllString(organiser.text(".address"), -1)

	one, two := s.tab().take(cards[0]), s.tab().open("/")
	two.fill("#code", organiser.text(".card:last-child .code"))
	two.follow(".inline-form button")
	screen := s.tab()
	screen.resize(1920, 1080)
	stayed := screen.open(game + "/screen").stay()
	organiser.click(`a[href$="/share"]`)
	organiser.fill("dialog #player", "Jo Sample")
	organiser.click("dialog .is-primary")
	organiser.sees(".grant", "has not joined yet")
	judge := s.tab().take(joinLink.FindString(organiser.text(".grant .address")))

	// A flash lasts only seconds, so the page keeps those that it has shown.
	evaluate[bool](screen, `window.flashed = "", document.addEventListener("htmx-after-settle", () => flashed += flashes.textContent), true`)
	one.press("x")
	screen.until(`/Strike\s+Ana Sample/.test(flashed) && /New leader\s+Ana Sample/.test(flashed)`)
	one.press(strings.Repeat("1", 18))
	two.press("72" + strings.Repeat("1", 18))
	two.sees("#turn", "This lane has finished")
	two.click(".frame:first-child a")
	two.fill("#note", "That was a strike")
	two.click("dialog .is-primary")
	judge.sees("#calls", "That was a strike")
	judge.sees(".desk-lanes .card:first-child", "Lane 2")
	judge.fitsNarrowPhone()
	judge.click("#finalise")
	judge.sees("dialog", "Open calls")
	judge.click("dialog [data-cancel]")

	judge.click("#calls .is-primary")
	judge.fill("#balls-2-1-1", "9/")
	judge.fill("#reason", "It was a spare")
	judge.click("#correction .is-primary")
	judge.click("#preview #confirm")
	two.sees("#calls", "Jo Sample (judge) corrected the sheet: It was a spare")
	screen.sees(".standings tbody", "29")

	s.restart()
	judge.click("#finalise")
	judge.click("#confirm.is-primary")
	screen.sees("#flashes", "Ana Sample wins with 30")
	screen.sees("#stage", "Final")
	one.sees("#turn", "The results are final")
	want(t, "controls on the big screen", evaluate[int](screen, `document.querySelectorAll("#live :is(a, button, input)").length`), 0)
	want(t, "the big screen's size", evaluate[string](screen, `document.body.scrollWidth + "x" + document.body.scrollHeight`), "1920x1080")
	stayed()
	one.open(game).fitsNarrowPhone()
}

func TestALaneThatGoesOfflineSendsItsBallsOnceAndInOrder(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game := organiser.SetUp("Ana Sample")
	lane := s.tab().take(organiser.Get(game + "/cards").Links()[0])
	lane.press("7")
	lane.sees("#turn", "ball 2")
	before := len(organiser.Records(game))

	lane.block("/rolls")
	for _, key := range "/x8/4" {
		lane.click(padKey(key))
	}
	lane.sees("#outbox:not([hidden])", "/, X, 8, /, 4")
	want(t, "marks that are not offered", evaluate[int](lane, `document.querySelectorAll("#pad :disabled").length`), 0)
	lane.open(lane.path())
	lane.sees("#outbox:not([hidden])", "/, X, 8, /, 4")
	want(t, "totals while offline", lane.text(totalsOf(1)), "")

	lane.block()
	lane.seesTotals(1, "20 40 54")
	lane.until(`document.getElementById("outbox").hidden`)
	want(t, "balls stored", len(organiser.Records(game))-before, 5)
}

func TestWaitingBallsStopAtAChangedLaneOrARefusal(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game := organiser.SetUp("Ana Sample")
	lane := s.tab().take(organiser.Get(game + "/cards").Links()[0])
	lane.link(true, 0)
	lane.press("7834")
	lane.sees("#outbox:not([hidden])", "7, 8, 3, 4")
	organiser.Post(game+"/rolls", "ball", "X").Next()
	before := len(organiser.Records(game))

	lane.link(false, 0)
	lane.sees("#outbox", "decide about these unsaved moves: 7, 8, 3, 4")
	want(t, "balls stored on a lane that had changed", len(organiser.Records(game))-before, 0)
	lane.click("#outbox-send")
	lane.sees("#notice", "Only 3 pins are standing.")
	lane.sees("#outbox", "decide about these unsaved moves: 3, 4")
	lane.click("#outbox-discard")
	lane.click(padKey('2'))
	lane.seesTotals(1, "19 28")
	want(t, "balls stored", len(organiser.Records(game))-before, 2)
}

func TestTwoTabsShareOneQueueAndAWithdrawnCardLosesNoBall(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game := organiser.SetUp("Ana Sample")
	first := s.tab().take(organiser.Get(game + "/cards").Links()[0])
	first.link(true, 0)
	first.press("7281")
	first.sees("#outbox:not([hidden])", "7, 2, 8, 1")
	organiser.Post(game+"/revocations", "grant", "1").Next()
	organiser.Post(game+"/cards", "lane", "1").Next()
	first.link(false, 0)
	first.sees("#outbox", "decide about these unsaved moves: 7, 2, 8, 1")

	second := first.another().take(organiser.Get(game + "/cards").Links()[0])
	second.click("#outbox-send")
	first.seesTotals(1, "9 18")
	first.until(`document.getElementById("outbox").hidden`)
	evaluate[bool](first, `document.getElementById("outbox-send").click(), true`)
	first.press("34")
	second.seesTotals(1, "9 18 25")
}
