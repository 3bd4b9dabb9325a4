package e2e

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A finger taps a tab. Each tap is stamped with its time, so two are as far
// apart as the test says, however slow the machine is.
type finger struct {
	*tab
	x, y float64
	at   time.Time
}

const doubleTapGap = 150 * time.Millisecond

func (p *tab) finger() *finger {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	must(p.t, err)
	return &finger{tab: p}
}

// tap is a press of its own, unhurried.
func (f *finger) tap(selector string) *finger {
	f.t.Helper()
	f.x, f.y = f.aim(selector)
	return f.touchAt(time.Now())
}

// tapAway is tap for a control that loads a page. It is stamped ahead of time,
// because a page takes no stamp from before it was asked for.
func (f *finger) tapAway(selector string) *finger {
	f.t.Helper()
	f.x, f.y = f.aim(selector)
	return f.touchAt(time.Now().Add(3 * time.Second))
}

// then taps an element so long after the last tap.
func (f *finger) then(gap time.Duration, selector string) *finger {
	f.t.Helper()
	f.x, f.y = f.find(selector)
	return f.touch(gap)
}

// again is the second half of a double tap. It lands a little to the side, once a matching element has come under the finger.
func (f *finger) again(under string) *finger {
	f.t.Helper()
	f.x += 3
	f.until(fmt.Sprintf(`document.readyState === "complete" && !!document.elementFromPoint(%f, %f).closest(%q)`, f.x, f.y, under))
	f.touch(doubleTapGap)
	// The click that was ignored comes a moment after the touch.
	evaluate[bool](f.tab, `new Promise(done => requestAnimationFrame(() => setTimeout(() => done(true), 50)))`)
	return f
}

func (f *finger) touch(gap time.Duration) *finger {
	f.t.Helper()
	time.Sleep(time.Until(f.at.Add(gap)))
	return f.touchAt(f.at.Add(gap))
}

func (f *finger) touchAt(at time.Time) *finger {
	f.t.Helper()
	f.at = at
	stamp := input.TimeSinceEpoch(float64(f.at.UnixMicro()) / 1e6)
	for _, step := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: f.x, Y: f.y}}, Timestamp: stamp},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: stamp},
	} {
		_, err := chromedp.Call(f.ctx, input.DispatchTouchEvent, step)
		must(f.t, err)
	}
	return f
}
