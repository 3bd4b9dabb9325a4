package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// beginMemory fills in the start form. Each choice is a selector of a radio button.
func (p *tab) beginMemory(names []string, choices ...string) string {
	p.t.Helper()
	p.open("/memory/new")
	for _, choice := range choices {
		p.click(choice)
	}
	for i, name := range names {
		p.fill(fmt.Sprint("#player-", i+1), name)
	}
	p.follow("#begin")
	return p.path()
}

var quickDelay = []string{"#start summary", `[name=delay][value="1000"]`}

const boardIsOpen = `!!document.querySelector(".felt.is-open") && !document.querySelector("[data-pending]")`

// flipper flips for a recall, pressing a card by the given means once the board takes it.
// It reads a label the moment that it is drawn, since a miss won't wait for a busy machine.
func (p *tab) flipper(press func(card int)) func(card int) string {
	return func(card int) string {
		p.t.Helper()
		p.until(boardIsOpen)
		evaluate[bool](p, fmt.Sprintf(`window.turned = new Promise(done => {
			const card = document.querySelector(%q), moves = document.querySelector(".moves"), before = moves.textContent;
			new MutationObserver(() => (card.dataset.side !== "down" || moves.textContent !== before) && done(card.ariaLabel))
				.observe(document.getElementById("live"), {attributes: true, subtree: true});
		}), true`, playingCard(card)))
		press(card)
		return evaluate[string](p, "window.turned")
	}
}

func (p *tab) tapper() func(card int) string {
	return p.flipper(func(card int) { p.click(playingCard(card)) })
}

// wantWholeBoardInView checks that no card is off the screen or too small for a finger.
func (p *tab) wantWholeBoardInView() {
	p.t.Helper()
	p.until(`(scrollTo(0, 0), [...document.querySelectorAll(".playing-card, #pause, #restart")].map(e => e.getBoundingClientRect())
		.every(box => box.bottom <= innerHeight && box.right <= innerWidth && box.width >= 44 && box.height >= 44))`)
}

func TestMemoryAgainstTheClockByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := startSite(t).tab().open("/memory/new?delay=1000")
	for !evaluate[bool](p, `document.activeElement.id === "player-1"`) {
		p.press(kb.Tab)
	}
	p.press("Ana Sample" + kb.Enter)
	p.until(`document.readyState === "complete" && ` + boardIsOpen)
	stayed := p.stay()
	focused := func() string { return evaluate[string](p, `document.activeElement.value ?? ""`) }
	for _, step := range [][2]string{
		{kb.ArrowRight, "1"}, {kb.ArrowRight, "2"}, {kb.ArrowRight, "3"}, {kb.ArrowRight, "4"}, {kb.ArrowDown, "7"}, {kb.ArrowLeft, "6"}, {kb.ArrowUp, "3"},
	} {
		p.press(step[0])
		want(t, "the focused card", focused(), step[1])
	}
	p.press("p")
	p.until(`document.activeElement.id === "resume"`)
	p.press(kb.Enter)

	evaluate[bool](p, `window.heard = [], new MutationObserver(() => heard.push(announcer.textContent)).observe(announcer, {childList: true}), true`)
	player := newRecall()
	player.Clear(p.flipper(func(card int) {
		for presses := 0; focused() != fmt.Sprint(card); presses++ {
			want(t, "the arrows have passed every card", presses > 10, false)
			p.press(kb.ArrowRight)
		}
		p.press(kb.Enter)
	}))
	p.until(`document.activeElement.id === "headline"`)
	p.sees("#announcer", "Congratulations, Ana Sample!")
	wantIn(t, evaluate[string](p, `heard.join("\n")`), "Ana Sample: card 1, "+player.Known[1]+".", "A match! 4 pairs to go.")
	want(t, "pictures of single animals that were fetched", evaluate[int](p,
		`performance.getEntriesByType("resource").filter(r => r.name.endsWith(".svg") && !/(animals|fox|paw-prints|party-popper|icon)\.svg/.test(r.name)).length`), 0)
	stayed()

	game := p.path()
	p.press(kb.Tab + kb.Enter)
	p.until(fmt.Sprintf("location.pathname !== %q && %s", game, boardIsOpen))
}

func TestAMemoryRaceOnOneDeviceHandsOverByItself(t *testing.T) {
	t.Parallel()
	p := startSite(t).tab()
	p.beginMemory([]string{"Ana Sample", strings.Repeat("W", 40)}, append(quickDelay, "[value=race]")...)
	stayed := p.stay()
	p.until(`performance.getEntriesByType("resource").some(r => r.name.endsWith("/animals.svg"))`)
	p.sees(".status-line", "Your turn, Ana Sample")
	newRecall().Clear(p.tapper())
	p.sees(".status-line", "Your turn, WWW")
	want(t, "the second clock", p.text(".stopwatch"), "0:00")
	newRecall().Clear(p.tapper())
	p.sees("#result", "Congratulations")
	p.fitsNarrowPhone()
	stayed()
}

func TestMemoryTakingTurnsAcrossTwoBrowsers(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana, ben := s.tab(), s.tab()
	game := ana.beginMemory([]string{"Ana Sample"}, append(quickDelay, "[value=turns]", "[value=own]")...)
	ben.open(joinLink.FindString(ana.text("#waiting .address")))
	ben.fill("#player-1", "Ben Sample")
	ben.follow("main form .is-primary")
	ana.sees("#announcer", "Ben Sample joined.")
	ben.click(playingCard(1))
	ben.sees("#notice", "It is not your turn yet.")

	tabs, names := []*tab{ana, ben}, []string{"Ana Sample", "Ben Sample"}
	var pairs [2]int
	for player, turn := newRecall(), 0; !player.Done(); {
		if player.Move(tabs[turn].tapper()) {
			pairs[turn]++
			continue
		}
		turn = 1 - turn
		tabs[turn].sees("#announcer", "It is "+names[turn]+"'s turn.")
	}
	winner := names[0]
	if pairs[1] > pairs[0] {
		winner = names[1]
	}
	for _, p := range tabs {
		p.sees("#result", "Congratulations, "+winner+" wins!")
	}

	ben.follow("#again")
	ana.until(fmt.Sprintf("location.pathname === %q && %s", ben.path(), boardIsOpen))
	ana.click("#restart")
	ana.follow("#confirm")
	ben.until(fmt.Sprintf("location.pathname === %q", ana.path()))
	ben.open(game).sees("#again", "On to the next game")
}

func TestLeavingThePagePausesMemory(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab()
	game := p.beginMemory([]string{"Ana Sample"}, `[name=pairs][value="15"]`)
	for _, size := range [][2]int64{{280, 653}, {844, 390}, {1440, 900}, {390, 664}} {
		p.resize(size[0], size[1])
		p.wantWholeBoardInView()
	}
	label := p.tapper()(2)
	p.until(textScript(".stopwatch") + ` !== "0:00"`)
	p.follow(".masthead .brand")
	p.sees(".card", "Paused at")
	stopped := p.text(".card .status")
	s.restart()

	p.follow(`.card a[href="` + game + `"]`)
	p.sees(".curtain", stopped)
	want(t, "animals in the page", evaluate[int](p, `document.querySelectorAll("[data-animal]").length`), 0)
	p.click("#resume")
	p.until(fmt.Sprintf("document.querySelector(%q).ariaLabel === %q", playingCard(2), label))
}

func TestOnlyTheSideOfACardThatIsUpIsVisible(t *testing.T) {
	t.Parallel()
	p := startSite(t).tab()
	p.beginMemory([]string{"Ana Sample"})
	p.tapper()(1)
	for side, visible := range map[string]bool{"1 .card-front": true, "1 .card-back": false, "2 .card-front": false, "2 .card-back": true} {
		p.shows("#card-1-"+side, visible)
	}
}

func TestQuickTapsOverASlowLinkCountInOrderAndADoubleClickOnce(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab()
	game := p.beginMemory([]string{"Ana Sample"})
	p.link(false, 600)
	evaluate[bool](p, `(async () => {
		for (const card of [7, 7, 2, 2]) {
			document.getElementById("card-1-" + card).click();
			await new Promise(next => setTimeout(next));
		}
		return true;
	})()`)
	p.sees(".moves", "1 move")
	p.until(`!document.querySelector("[data-pending]")`)
	p.link(false, 0)
	p.click("#change-players")
	p.follow("#confirm")

	var log []string
	for _, r := range s.visitor().Records(game)[1:] {
		log = append(log, r.Type+string(r.Data))
	}
	want(t, "the log", strings.Join(log, " "), `memory.card-flipped{"board":1,"card":7} memory.card-flipped{"board":1,"card":2} memory.abandoned{}`)
}

func TestWithoutJavaScriptAMissTurnsBackByItself(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab().withoutJavaScript()
	game := p.beginMemory([]string{"Ana Sample"}, `[name=pairs][value="15"]`)
	for moves := 0; s.visitor().Get(game).Find(".slot [data-animal]").Length() == moves; moves++ {
		p.follow(playingCard(2*moves + 1))
		p.follow(playingCard(2*moves + 2))
	}
	p.until(`document.getElementById("view").dataset.say === "Both cards are face down again."`)
}
