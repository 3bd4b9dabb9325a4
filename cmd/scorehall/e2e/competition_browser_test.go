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
