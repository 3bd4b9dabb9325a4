package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tabTo presses Tab until the focus is on an element.
func (p *tab) tabTo(selector string) {
	p.t.Helper()
	for range 30 {
		if evaluate[bool](p, fmt.Sprintf("document.activeElement.matches(%q)", selector)) {
			return
		}
		p.press(kb.Tab)
	}
	p.t.Fatalf("Tab does not reach %s on %s", selector, p.path())
}

// pressEnterAtOnce sends the key and its character as one event, as a keyboard does. Sent
// apart, the character can land on the Close button of the dialog that the key opened.
func (p *tab) pressEnterAtOnce() {
	p.t.Helper()
	for _, event := range []input.DispatchKeyEventParams{{Type: "keyDown", Text: "\r"}, {Type: "keyUp"}} {
		event.Key, event.Code, event.WindowsVirtualKeyCode = "Enter", "Enter", 13
		_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event)
		must(p.t, err)
	}
}

// pressOn presses a key that loads a page, and waits for that page.
func (p *tab) pressOn(key string) {
	p.t.Helper()
	evaluate[bool](p, "window.leaving = true")
	p.press(key)
	p.until(`!window.leaving && document.readyState === "complete"`)
}

func (p *tab) enter(selector string) {
	p.t.Helper()
	p.tabTo(selector)
	p.pressOn(kb.Enter)
}

func TestTheTutorialIsTakenByKeyboardAloneAndRecordsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab().open("/")
	p.enter(`a[href="/rpsls/tutorial"]`)
	p.focusIsOn("#tutorial h1")
	p.sees("h1", "The home page")
	p.enter("#lesson-next")
	commitment := p.text("#commitment")
	p.enter("#throw-rock")
	want(t, "the result", p.text("#round-result"), "You chose Rock. The computer chose Spock. Spock vaporizes Rock. You lose!")
	p.enter("#lesson-next")

	p.sees("#question", "What beats Rock?")
	p.pressOn("4")
	p.sees("#feedback", "Not that one. Rock crushes Lizard.")
	p.focusIsOn("#feedback")
	for _, key := range []string{"2", "3", "4"} {
		p.pressOn(key)
		p.sees("#feedback", "Right!")
		p.enter("#lesson-next")
	}
	want(t, "the seal", sealOf(strings.Split(p.text("#check-command"), "'")[1]), commitment)
	p.fitsNarrowPhone()

	p.enter("#lesson-repeat")
	p.enter("#lesson-skip")
	p.sees("h1", "Make a throw")
	p.enter("#lesson-leave")
	want(t, "the menu after the tutorial", p.text("#rpsls-play, .card"), "Play the computer")
	p.enter("#rpsls-play")
	want(t, "rounds in this match and in all time", p.text(".statistics tbody tr:first-child td"), "0 0")
}

// litRules lists the rules that have a border of a style in a colour.
func litRules(style string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(".rule-list li")].filter(li => {
		const {borderStyle, borderColor} = getComputedStyle(li);
		return borderStyle === %q && borderColor !== "rgba(0, 0, 0, 0)";
	}).map(li => li.textContent.trim()).join(" ")`, style)
}

func TestTheRulesDialogTakesTheFocusAndEscapeGivesItBack(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab().open("/")
	for _, place := range []string{"the menu", "a match"} {
		p.tabTo("#open-rules")
		p.pressEnterAtOnce()
		p.focusIsOn("dialog:modal *")
		want(t, "the dialog over "+place+" and the page", p.text(".rule-list li"), s.visitor().Get("/rpsls/rules").Want(http.StatusOK).Text(".rule-list li"))
		want(t, "rules, arrows and icons", evaluate[int](p, `document.querySelectorAll(".rule-list li, .diagram .arrow, .diagram image").length`), 25)

		p.tabTo("[name=lit]")
		p.press(kb.ArrowDown + "1")
		want(t, "what Rock beats", evaluate[string](p, litRules("solid")), "Rock crushes Lizard. Rock crushes Scissors.")
		want(t, "what beats Rock", evaluate[string](p, litRules("dashed")), "Paper covers Rock. Spock vaporizes Rock.")
		p.click(".diagram [value=lizard]")
		want(t, "what Lizard beats", evaluate[string](p, litRules("solid")), "Lizard poisons Spock. Lizard eats Paper.")
		p.fitsNarrowPhone()

		p.press(kb.Escape)
		p.until(`!document.querySelector("dialog").open`)
		p.focusIsOn("#open-rules")
		if place == "the menu" {
			p.follow("#rpsls-play")
		}
	}
	want(t, "records after a key was pressed over the dialog", len(s.visitor().Records(p.path())), 1)
}

// voices gives the browser so many voices, and notes what it is asked to say.
// A machine that runs tests seldom has a voice, and should not speak if it does.
func (p *tab) voices(count int) {
	p.t.Helper()
	evaluate[bool](p, fmt.Sprintf(`window.said = [], window.cancelled = 0, Object.assign(speechSynthesis, {
		getVoices: () => Array(%d).fill({lang: "en"}),
		speak: (utterance) => said.push(utterance),
		cancel: () => cancelled++,
	}).dispatchEvent(new Event("voiceschanged"))`, count))
}

func TestTheRulesAreReadAloudLineByLine(t *testing.T) {
	t.Parallel()
	p := startSite(t).tab().open("/rpsls/rules")
	last := func() string { return evaluate[string](p, "`${said.at(-1).text} ${said.at(-1).volume}`") }
	finishLine := func() { evaluate[bool](p, `said.at(-1).dispatchEvent(new Event("end"))`) }

	p.voices(0)
	p.click("[data-speak=start]")
	p.sees(".speaker", "This browser has no voice")
	want(t, "lines said with no voice", evaluate[int](p, "said.length"), 0)

	p.voices(1)
	p.click("[data-speak=start]")
	want(t, "the first line", last(), "Scissors cuts Paper. 0.75")
	finishLine()
	want(t, "the lit line", p.text(".is-spoken"), "Paper covers Rock.")
	p.click("[data-speak=mute]")
	want(t, "the muted line", last(), "Paper covers Rock. 0")
	p.click("[data-speak=stop]")
	finishLine()
	want(t, "after stopping", evaluate[string](p, "`${said.length} said, ${cancelled} cancelled`")+p.text(".is-spoken"), "3 said, 1 cancelled")

	p.open("/rpsls/tutorial?step=3&throw=paper").voices(1)
	p.click("[data-speak=start]")
	finishLine()
	finishLine()
	wantIn(t, last(), "Paper disproves Spock. You win!")
	finishLine()
	finishLine()
	wantIn(t, last(), "Tip:")
	finishLine()
	want(t, "the lit line at the end", p.text(".is-spoken"), "")
}
