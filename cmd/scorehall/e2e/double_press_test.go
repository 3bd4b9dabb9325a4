package e2e

import (
	"fmt"
	"time"
)

// doubleClick clicks one element and then another, which must match by the time
// that the first click has been answered. Both clicks are stamped beforehand, so
// they are close together however slow the machine is.
func (p *tab) doubleClick(first, second string) {
	p.t.Helper()
	const dispatch = `document.querySelector(%q).dispatchEvent(clicks.shift()), true`
	evaluate[bool](p, `window.clicks = [1, 2].map(detail => new MouseEvent("click", {bubbles: true, cancelable: true, detail})), true`)
	for _, selector := range []string{first, second} {
		p.until(fmt.Sprintf(`document.readyState === "complete" && !!document.querySelector(%q)`, selector))
		evaluate[bool](p, fmt.Sprintf(dispatch, selector))
		p.until(`!document.querySelector("[data-pending]")`)
	}
}

// outlastDoubleClick waits until the next press is one of its own.
func outlastDoubleClick() { time.Sleep(450 * time.Millisecond) }
