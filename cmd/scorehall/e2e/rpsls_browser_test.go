package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func (p *tab) startMatch(name, opponent, firstTo string) string {
	p.t.Helper()
	p.open("/rpsls/new").fill("#player-1", name)
	p.click(fmt.Sprintf("[name=opponent][value=%s]", opponent))
	if opponent == "shared" {
		p.fill("#friend", "Ben Sample")
	}
	p.fill("#first_to", firstTo)
	p.follow("main form .is-primary")
	return p.path()
}

func (p *tab) focusIsOn(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.activeElement.matches(%q)", selector))
}

func (p *tab) shows(selector string, visible bool) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.querySelector(%q).checkVisibility({visibilityProperty: true}) === %t", selector, visible))
}

func TestAMatchAgainstTheRandomComputerIsPlayedHeardAndWatched(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.tab().open("/")
	ana.follow("#rpsls-play")
	watcher, stayed := s.tab().open(ana.path()), ana.stay()
	evaluate[bool](ana, `window.heard = [], new MutationObserver(changes => changes.forEach(c => heard.push(c.addedNodes[0].data)))
		.observe(document.getElementById("announcer"), {childList: true}), true`)

	// The press shows before any answer can have come.
	commitment := ana.text("#commitment")
	want(t, "the pressed throw", evaluate[bool](ana, `(async () => {
		const lizard = document.getElementById("throw-lizard");
		lizard.click();
		await Promise.resolve();
		return lizard.hasAttribute("data-pending");
	})()`), true)
	ana.sees("#round-result", "You chose Lizard. The computer chose")
	want(t, "the seal", sealOf(ana.text("#opened")), commitment)
	ana.focusIsOn("#throw-lizard")
	watcher.sees("#round-result", "Guest chose Lizard.")

	ana.click("#play-again")
	ana.shows("#round-result", false)
	ana.shows("#prompt", true)
	ana.focusIsOn("#throw-rock")

	ana.press("1235")
	ana.sees("#announcer", "Round 5. You chose Spock.")
	ana.until(`document.getElementById("sealed").textContent.includes("round 6")`)
	ana.shows("#round-result", true)
	ana.focusIsOn("#throw-spock")
	heard := evaluate[[]string](ana, "heard")
	want(t, "announcements", len(heard), 5)
	wantIn(t, heard[4], fmt.Sprintf("Score: You %s, Computer %s,", ana.text("#score-left"), ana.text("#score-right")))
	stayed()

	ana.resize(280, 653)
	ana.until(`scrollTo(0, 0), document.getElementById("play-area").getBoundingClientRect().bottom <= innerHeight`)
	ana.fitsNarrowPhone()
}

func TestAMatchAgainstTheAdaptiveComputerIsLostByHabit(t *testing.T) {
	t.Parallel()
	ana := startSite(t).tab()
	ana.startMatch("Ana Sample", "adaptive", "9")
	for round := 1; ana.text("#result") == ""; round++ {
		ana.click("#throw-rock")
		ana.sees("#announcer", fmt.Sprint("Round ", round, "."))
	}
	ana.sees("#result", "The computer wins the match, 9 to")
	ana.focusIsOn("#result-title")
	ana.click("#open-habits")
	ana.sees("dialog[open] #habits", "You throw Rock 100% of the time.")
	ana.click("dialog [data-cancel]")
	ana.follow("#rematch")
	ana.sees("#scoreboard", "Round 1 First to 9")
}

func TestAFriendJoinsByTheInvitationAndSeesOnlyThatTheOtherHasChosen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.tab()
	ana.startMatch("Ana Sample", "person", "1")
	ben := s.tab().open(strings.TrimPrefix(ana.text("#waiting .address"), s.url))
	ben.fill("#player-1", "Ben Sample")
	ben.follow("main form .is-primary")

	ana.click("#throw-spock")
	ana.sees("#prompt", "You have chosen. Waiting for Ben Sample.")
	ana.focusIsOn("#throw-spock[aria-disabled=true]")
	ben.sees("#announcer", "Ana Sample has chosen.")
	const marked = `[...document.querySelectorAll(".throw[aria-pressed]")].map(e => e.id).join()`
	ana.until(marked + ` === "throw-spock"`)
	ana.open(ana.path()).until(marked + ` === "throw-spock"`)
	evaluate[bool](ana, `document.getElementById("throw-spock").focus(), true`)
	want(t, "what is marked for Ben", evaluate[string](ben, marked), "")
	// A finger that slips to a second throw must not make it in the next round.
	evaluate[bool](ben, `(async () => {
		for (const id of ["throw-spock", "throw-lizard"]) {
			document.getElementById(id).click();
			await Promise.resolve();
		}
		return true;
	})()`)
	ana.sees("#round-result", "You chose Spock. Ben Sample chose Spock. It's a tie!")
	ana.focusIsOn("#throw-spock[name=throw]:not([aria-pressed])")
	ben.until(`!document.querySelector("[data-pending]")`)

	ana.click("#throw-rock")
	ben.sees("#prompt", "Ana Sample has chosen.")
	ben.click("#throw-paper")
	ana.sees("#result", "Ben Sample wins the match, 1 to 0.")
	ben.sees("#result", "You win the match, 1 to 0.")

	ben.follow("#rematch")
	ana.until(fmt.Sprintf(`location.pathname === %q && !!document.querySelector("[name=throw]")`, ben.path()))
}

func TestTwoPeoplePassOnePhone(t *testing.T) {
	t.Parallel()
	phone := startSite(t).tab()
	phone.startMatch(strings.Repeat("W", 40), "shared", "")
	phone.click(".handover summary")
	phone.click("#throw-1-scissors")
	phone.sees(".handover:not([open]) summary", "I am Ben Sample")
	phone.focusIsOn(".handover summary")
	phone.fitsNarrowPhone()
	// Behind the cover, a key throws nothing.
	phone.press("1")
	phone.click(".handover summary")
	phone.click("#throw-2-spock")
	phone.sees("#round-result", "Ben Sample chose Spock. Spock smashes Scissors. Ben Sample wins!")
	phone.sees(".handover:not([open]) summary", "I am WWW")
	phone.shows("#round-result", true)
	phone.fitsNarrowPhone()
}
