package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestInChromiumAnUploadWithABadRowIsRefusedAndThenAGoodOneStored(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	p := s.tab().open(joinLink.FindString(s.output.String()))
	p.fill("[name=player]", "Olga Sample")
	p.fill("[name=password]", "a long sample password")
	p.follow("main form .is-primary")
	p.follow(`a[href="/bowling/import"]`)
	choose := func(name, content string) {
		p.do(chromedp.SetUploadFiles("#file", []string{sheetFile(t, name, content)}))
	}

	choose("huge.csv", strings.Repeat("x", 10<<20+1))
	p.until(`document.querySelector("#file").validationMessage.includes("limit of 10 MB")`)

	choose("bad.csv", strings.Replace(weekOne, "X X X 72", "X X X 84", 1))
	p.follow("#preview")
	p.sees(".import-problems", "Row 2, column E (Frames): Frame 4: Only 2 pins are standing.")
	want(t, "the button that stores", p.text("#store"), "")
	p.fitsNarrowPhone()

	choose("Autumn cup.csv", strings.Replace(weekOne, "Avg", "Shoe size", 1))
	p.follow("#preview")
	want(t, "the ignored columns", p.text(".is-ignored bdi"), "Shoe size")
	want(t, "the new players", p.text(".import-names li"), "Ana Sample =1+1")
	p.sees(".import-notes", "numbers or flags: C (Shoe size)")
	evaluate[bool](p, `window.samePage = true
		const choice = document.querySelector("#column-C")
		choice.value = "$C=Average"
		choice.dispatchEvent(new Event("change", { bubbles: true }))`)
	p.sees("#columns-title", "0 ignored")
	p.until(`window.samePage && document.querySelector("#column-C").value === "$C=Average"`)
	p.fitsNarrowPhone()

	p.follow("#store")
	p.sees("main", "Ana Sample")
	game := storedAt.FindString(p.path())
	want(t, "the results", s.visitor().Results(game, "place", "name", "average", "total"), "1,'=1+1,120,210 | 2,Ana Sample,200,180")
}
