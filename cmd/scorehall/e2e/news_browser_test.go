package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// inView waits until an element with these words is on the screen, with nothing over it.
func (p *tab) inView(selector, words string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => {
		const box = e.getBoundingClientRect();
		return e.textContent.includes(%q) && e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	})`, selector, words))
}

func TestAJudgesAnswerStaysInViewUntilItIsDismissed(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample\nBen Sample\nCy Sample\nDi Sample\nEve Sample")
	l.bowl("xxxx")
	l.sees("#turn", "Eve Sample is up")
	var calls []string
	for _, note := range []string{"That was a spare", "The pins were short"} {
		l.inView("#call-judge", "Call a judge")
		l.tap("#call-judge").fill("#note", note)
		l.tap("dialog .is-primary").until(`!document.querySelector("dialog[open]")`)
		l.inView(".banner", "A judge has been called to Eve Sample")
		calls = append(calls, l.organiser.RecordsSoFar(l.game))
	}
	l.organiser.Post(l.game+"/answers", "call", calls[0], "answer", "It stands").Next()
	l.sees("#announcer", "answered: It stands")
	l.organiser.Post(l.game+"/answers", "call", calls[1], "answer", "Bowl again").Next()
	l.bowl("7")
	for _, y := range []int{0, 9999} {
		evaluate[bool](l.tab, fmt.Sprintf("scrollTo(0, %d), true", y))
		l.inView(".banner", "It stands")
		l.inView(".banner", "Bowl again")
	}

	l.tap("#calls [data-dismiss]").bowl("2")
	l.sees("#turn", "Ana Sample is up")
	wantNotIn(t, l.text("#calls"), "Bowl again")
	l.open(l.path()).inView(".banner", "It stands")
	wantNotIn(t, l.text("#calls"), "Bowl again")
	l.inView(".line.is-up", "Ana Sample")
}

func TestAWithdrawnJudgesDeskSaysSoAndStopsAsking(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game := organiser.SetUp("Ana Sample")
	judge := s.tab().take(organiser.JudgeLink(game, "Jo Sample"))
	judge.until(`!!live._htmx?.sse`)
	organiser.Post(game+"/revocations", "grant", "2").Next()
	judge.sees("main", "Your right to judge this game has ended")
	want(t, "the page has a stream, or says that it has no connection", evaluate[bool](judge, `!!document.querySelector("#live, #offline:not([hidden])")`), false)
}

func TestAfterAReconnectOneAnnouncementSaysWhatWasMissed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	w, ana, ben := s.wifi(), s.visitor(), s.visitor()
	match := ana.Post("/rpsls", "opponent", "person", "player", "Ana Sample").Next()
	ben.Post(ana.Get(match).Links()[0], "player", "Ben Sample").Next()
	p := w.tab().become(ana).open(match)
	p.click("#throw-paper")
	p.sees("#announcer", "Waiting for Ben Sample.")
	p.until(`!!live._htmx?.sse`)
	evaluate[bool](p, `window.heard = [], new MutationObserver(() => heard.push(announcer.textContent)).observe(announcer, {childList: true}), true`)

	w.set(dropped)
	p.shows("#offline", true)
	p.clearOf(".masthead, .throws")
	ben.Throw(match, "rock")
	ben.Throw(match, "spock")
	w.set(none)
	p.sees("#announcer", "Choose your throw.")
	heard := evaluate[[]string](p, "heard")
	want(t, "announcements", len(heard), 1)
	wantIn(t, heard[0], "Paper covers Rock. You win!", "Score: You 1, Ben Sample 0", "Ben Sample has chosen.")
}

func TestAnOpenPageFollowsAServerThatComesBackWithItsClockBehind(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab().open("/")
	s.visitor().StartBowling("Ana Sample")
	p.sees("#live", "Ana Sample")
	s.kill()
	// This stands for a view that was drawn years later than the server now believes it is.
	evaluate[string](p, `document.getElementById("view").dataset.drawn += "0"`)
	s.start()
	s.visitor().StartBowling("Ben Sample")
	p.sees("#live", "Ben Sample")
}

func TestNoOpenPageKeepsAnErasedName(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	match := organiser.Post("/rpsls", "opponent", "person", "player", "Ana Sample", "player", "Ben Sample").Next()
	ben := organiser.Profile("Ben Sample")
	var tabs []*tab
	for _, path := range []string{"/bowling/new", "/players", ben, match, match + "?at=1"} {
		tabs = append(tabs, s.tab().open(path))
		tabs[len(tabs)-1].sees("main", "Ben Sample")
	}
	tabs[0].fill("#player-1", "Cy Sam")
	tabs[1].fill("#player", "Di Sam")
	organiser.Post(ben + "/erase").Next()
	for _, p := range tabs {
		p.until(`!document.documentElement.outerHTML.includes("Ben Sample")`)
	}
	typed := []string{evaluate[string](tabs[0], "document.activeElement.value"), evaluate[string](tabs[1], "document.activeElement.value")}
	want(t, "what was being typed", strings.Join(typed, ", "), "Cy Sam, Di Sam")
}
