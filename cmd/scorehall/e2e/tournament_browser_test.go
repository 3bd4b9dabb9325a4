package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// arrives waits until the tab has loaded a page whose path starts so.
func (p *tab) arrives(start string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`location.pathname.startsWith(%q) && document.readyState === "complete"`, start))
}

func TestQualifyingLeadsToAStepladderInWhichACorrectionChangesAWinner(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	// With their handicaps, Dee and Ed are level on 186.
	open := organiser.Qualify("Ana Ben Cy Dee Ed", 220, 200, 180, 150)
	desk := s.tab().become(organiser).open(open)
	desk.click("#finals")
	desk.click("dialog .is-primary")
	desk.sees(".is-cut", "Dee Sample")
	organiser.EnterTotal(open, 5, 1, 141)
	desk.sees("#stage", "All bowled")
	desk.click("#finals")
	desk.click("dialog [name=set_up]")
	desk.sees("dialog", "There is a tie for place 4, on 186")
	desk.click("dialog [href$='/roll-offs/new']")
	desk.sees("dialog", "tied on 186")
	desk.click("dialog .is-primary")
	desk.sees(".is-cut", "roll-off")
	desk.click("#finals")
	desk.follow("dialog [name=set_up]")
	desk.sees("#qualified", "Ana SampleBen SampleCy SampleDee Sample")
	desk.follow("#set-up .is-primary")
	cup := desk.path()
	watcher := s.tab().open(cup)
	stayed := watcher.stay()

	// Cy's 10 and 27 beat Dee's 0 and 36 by a pin.
	desk.follow("#start-1")
	first := desk.path()
	desk.press("x" + strings.Repeat("-", 38))
	watcher.sees(`[data-match="1"] .is-winner > *`, "Cy Sample 37")
	desk.follow(".to-bracket")
	desk.follow("#start-2")
	desk.press("7")
	watcher.sees("#playing", "Ben Sample v Cy Sample")

	desk.open(first).click(`[id^="line-1-"] .frame a`)
	desk.fill("#balls-1-1-1", "8-")
	desk.fill("#reason", "Two pins stood")
	desk.click("#correction .is-primary")
	desk.click("#preview #confirm")
	watcher.sees(".conflict", "Dee Sample won. But play had gone on with Cy Sample, in match 2.")
	desk.open(cup).click(".conflict .button")
	desk.click("#again summary")
	desk.click("#again button")
	watcher.sees("#next", "Ben Sample v Dee Sample")
	for match := 2; match <= 3; match++ {
		sheet := organiser.StartMatch(cup, match)
		organiser.EnterTotal(sheet, 1, 1, 150)
		organiser.EnterTotal(sheet, 2, 1, 200)
	}
	watcher.sees("#result", "Dee Sample is the champion")
	stayed()
	want(t, "the places", organiser.Places(cup), "1,Dee | 2,Ana | 3,Ben | 4,Cy")
	wantIn(t, run(t, organiser.Get(cup+"/log.jsonl").Body, "verify", "-").stdout, "its 4 games", "Dee Sample is the champion", "Two pins stood")
	want(t, "the printed pages", watcher.printedPages(), 1)
}

func TestFivePeopleSignUpOnTheirPhonesAndPlayAKnockoutWithTheBigScreenFollowing(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--base-url", "http://scores.example")
	host := s.tab().open("/tournaments/new")
	host.follow("[data-game=rpsls] > a")
	host.fill("#name", "Sample Night")
	host.fill("#first_to", "1")
	host.follow("#set-up .is-primary")
	screen := s.tab()
	screen.resize(1280, 720)
	screen.open(evaluate[string](host, `document.getElementById("big-screen").getAttribute("href")`))
	stayed := screen.stay()
	code := joinLink.FindString(evaluate[string](screen, `document.getElementById("code").dataset.link`))

	phones := map[string]*tab{}
	for name := range strings.FieldsSeq("Ana Ben Cy Dee Ed") {
		phones[name] = s.tab().open(code)
		phones[name].fill("#player-1", name+" Sample")
		phones[name].follow("main form .is-primary")
		screen.sees(".signed-up", name+" Sample")
	}
	host.click("#begin")
	for _, match := range [][2]string{{"Ed", "Dee"}, {"Ed", "Ana"}, {"Ben", "Cy"}, {"Ed", "Ben"}} {
		winner, loser := phones[match[0]], phones[match[1]]
		screen.sees("#next", match[1]+" Sample")
		winner.sees("#own", "You play "+match[1]+" Sample")
		winner.click("#ready")
		loser.sees("#own", match[0]+" Sample is ready")
		loser.click("#ready")
		screen.sees("#playing", match[0]+" Sample")
		for phone, throw := range map[*tab]string{winner: "spock", loser: "rock"} {
			phone.arrives("/rpsls/")
			phone.click("[name=throw][value=" + throw + "]")
		}
		for _, phone := range []*tab{winner, loser} {
			phone.follow("#result .to-bracket")
		}
	}
	screen.sees("#result", "Ed Sample is the champion!")
	stayed()
	want(t, "whether the screen scrolls", evaluate[bool](screen, `[...document.querySelectorAll(".arena > *")].some(e => e.scrollHeight > e.clientHeight + 2)`), false)
	phones["Ed"].sees("#own", "You won!")
	phones["Cy"].sees("#own", "Your place is 3 of 5")
}
