package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSettingsAreInEveryPageAsItIsSent(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	const defaults = "normal system system off 75 on "
	want(t, "the defaults", ana.Get("/").Settings(), defaults)

	back := ana.With("Referer", s.url+"/rpsls/tutorial?step=2").Get("/settings").Value("[name=back]")
	want(t, "where saving leads", ana.Post("/settings", "theme", "dark", "text", "large", "back", back).Next(), "/rpsls/tutorial?step=2")
	ana.Post("/settings", "keys", "off").Next()
	ana.Post("/settings", "theme", "sepia", "sound", "on").Want(http.StatusUnprocessableEntity, `The theme setting can't be "sepia".`)
	for _, path := range []string{"/", "/bowling/new", "/rpsls/rules", "/no-such-page"} {
		want(t, path, ana.Get(path).Settings(), "large dark system off 75 off ")
	}
	want(t, "the form", ana.Get("/settings").Value("[name=theme][checked]"), "dark")
	want(t, "another browser", s.visitor().Get("/").Settings(), defaults)

	damaged := s.visitor().With("Cookie", "scorehall_settings=theme=%zz&text=huge&contrast=high")
	want(t, "a damaged cookie", damaged.Get("/").Settings(), "normal system high off 75 on ")
	for back, wanted := range map[string]string{"https://other.example/a": "/a", "////other.example": "/other.example", `/\other.example`: "/%5Cother.example", "": "/"} {
		want(t, "the way back from "+back, ana.Post("/settings", "back", back).Next(), wanted)
	}
}

const looks = `[getComputedStyle(document.body).fontSize, getComputedStyle(document.body).backgroundColor].join(" ")`

// countTones counts the notes that the page starts.
const countTones = `window.tones = 0, OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
	apply: (start, tone, at) => (tones++, Reflect.apply(start, tone, at)),
}), true`

func TestSettingsApplyAtOnceAndAfterAReload(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab().open("/")
	p.follow("#rpsls-play")
	match := p.path()
	evaluate[bool](p, countTones)
	p.press("1")
	p.sees("#announcer", "Round 1.")
	want(t, "tones unasked", evaluate[int](p, "tones"), 0)

	p.click("#open-settings")
	for name, value := range map[string]string{"text": "largest", "theme": "dark", "contrast": "high", "sound": "on", "keys": "off"} {
		p.click(fmt.Sprintf("#settings [name=%s][value=%s]", name, value))
		p.sees("#settings-state", "Saved")
	}
	want(t, "the page at once", evaluate[string](p, looks), "21.6px rgb(0, 0, 0)")
	p.press(kb.Escape)
	p.focusIsOn("#open-settings")

	p.open(match)
	want(t, "the page after a reload", evaluate[string](p, looks), "21.6px rgb(0, 0, 0)")
	evaluate[bool](p, countTones)
	p.press("1")
	p.click("#throw-paper")
	p.sees("#announcer", "Round 2. You chose Paper.")
	p.until("tones > 0")
	for _, path := range []string{match, "/", "/settings", "/rpsls/new", "/rpsls/rules", "/rpsls/tutorial?step=4"} {
		p.open(path).fitsNarrowPhone()
	}
}
