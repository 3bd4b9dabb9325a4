package e2e

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A tab is a phone-sized page in Chromium, with cookies of its own. A script's
// exception, or anything that the security policy blocks, fails the test.
type tab struct {
	t    *testing.T
	site *site
	ctx  context.Context //nolint:containedctx // In chromedp, the context is the tab.
}

func (s *site) tab() *tab {
	s.t.Helper()
	return s.newTab(chromium(s.t), chromedp.WithNewBrowserContext())
}

// another is a second tab with the same cookies and storage.
func (p *tab) another() *tab {
	p.t.Helper()
	return p.site.newTab(p.ctx)
}

func (s *site) newTab(parent context.Context, options ...chromedp.ContextOption) *tab {
	s.t.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	p := &tab{t: s.t, site: s, ctx: ctx}
	must(s.t, chromedp.Do(ctx))
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				s.t.Errorf("in the browser: %s", message.Text)
			}
		}
	}()
	s.t.Cleanup(func() { cancel(); <-done })
	// A tab that is not in front would count as hidden, and drop its stream.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	must(s.t, err)
	p.resize(390, 844)
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	must(p.t, chromedp.Do(ctx, steps...))
}

func (p *tab) withoutJavaScript() *tab {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(p.t, err)
	return p
}

// link sets the tab's connection: cut off, or slowed by so many milliseconds.
func (p *tab) link(offline bool, latency float64) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, Latency: latency, DownloadThroughput: -1, UploadThroughput: -1}},
	})
	must(p.t, err)
}

// block cuts the tab off from the addresses that end in these paths, and from no others.
func (p *tab) block(paths ...string) {
	p.t.Helper()
	rules := []*network.Conditions{}
	for _, path := range paths {
		rules = append(rules, &network.Conditions{URLPattern: p.site.url + "/*" + path, Offline: true})
	}
	_, err := chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: rules})
	must(p.t, err)
}

func (p *tab) resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height))
}

func (p *tab) open(path string) *tab {
	p.t.Helper()
	p.do(chromedp.Navigate(p.site.url + path))
	return p
}

func (p *tab) path() string {
	p.t.Helper()
	address, err := url.Parse(evaluate[string](p, "location.href"))
	must(p.t, err)
	return address.RequestURI()
}

func evaluate[T any](p *tab, script string) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(p.t, err)
	return value
}

// until waits for a script to give true.
func (p *tab) until(script string) {
	p.t.Helper()
	eventually(p.t, func() error {
		if done, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](script)); err != nil || !done {
			return untrueError{p, script, err}
		}
		return nil
	})
}

// An untrueError reads the page only once it is reported, as that is too slow for every try.
type untrueError struct {
	on     *tab
	script string
	cause  error
}

func (e untrueError) Error() string {
	page, _ := chromedp.Run(e.on.ctx, chromedp.Evaluate[string]("document.body.innerText"))
	return fmt.Sprintf("%s is not true (%v) on:\n%.2000s", e.script, e.cause, page)
}

// textScript gives the words of every matching element, as reply.text does.
func textScript(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent).join(" ").replace(/\s+/g, " ").trim()`, selector)
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return evaluate[string](p, textScript(selector))
}

// sees waits until the matching elements' text includes the words.
func (p *tab) sees(selector, words string) {
	p.t.Helper()
	p.until(fmt.Sprintf("%s.includes(%q)", textScript(selector), words))
}

// click presses an element with the mouse.
func (p *tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.aim(selector)))
}

// aim is find for a press of its own. The page forgets the last, so no test has to outwait a double tap.
func (p *tab) aim(selector string) (x, y float64) {
	p.t.Helper()
	x, y = p.find(selector)
	evaluate[bool](p, `delete sessionStorage.tap`)
	return x, y
}

// find waits for an element that is enabled, uncovered and at rest, and returns its middle.
func (p *tab) find(selector string) (x, y float64) {
	p.t.Helper()
	p.until(fmt.Sprintf(`(() => {
		const e = document.querySelector(%q);
		if (!e || e.disabled || document.readyState !== "complete") return false;
		const box = e.getBoundingClientRect(), before = String(window.target);
		window.target = [box.x + box.width / 2, box.y + box.height / 2];
		if (e.contains(document.elementFromPoint(...window.target))) return before === String(window.target);
		e.scrollIntoView({block: "center"});
		return false;
	})()`, selector))
	at := evaluate[[]float64](p, "window.target")
	return at[0], at[1]
}

// follow clicks something that loads a page, and waits for that page.
func (p *tab) follow(selector string) {
	p.t.Helper()
	evaluate[bool](p, "window.leaving = true")
	p.click(selector)
	p.until(`!window.leaving && document.readyState === "complete"`)
}

// fill types into a field, in place of what it held.
func (p *tab) fill(selector, text string) {
	p.t.Helper()
	p.click(selector)
	evaluate[bool](p, "document.activeElement.value = '', true")
	p.press(text)
}

// press sends each key's text with its keydown, as a keyboard does, so that a script can cancel it.
func (p *tab) press(keys string) {
	p.t.Helper()
	for _, key := range keys {
		strokes := kb.Encode(key)
		down, up := strokes[0], strokes[len(strokes)-1]
		down.Text = strokes[1].Text
		for _, stroke := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *stroke)
			must(p.t, err)
		}
	}
}

// stay returns a check that no page has been loaded since.
func (p *tab) stay() (stayed func()) {
	p.t.Helper()
	evaluate[bool](p, "window.stayed = true")
	return func() {
		p.t.Helper()
		want(p.t, "no page was loaded", evaluate[bool](p, "window.stayed === true"), true)
	}
}

// fitsNarrowPhone checks that the page does not scroll sideways at 280 px.
func (p *tab) fitsNarrowPhone() {
	p.t.Helper()
	p.resize(280, 653)
	want(p.t, "the width of "+p.path(), evaluate[int](p, "document.documentElement.scrollWidth"), 280)
	p.resize(390, 844)
}
