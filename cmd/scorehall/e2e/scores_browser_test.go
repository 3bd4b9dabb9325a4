package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAPaperNightIsTypedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	const bowlers, mistyped, reloadAfter = 24, 5, 12
	s := startSite(t)
	organiser := s.firstOrganiser()
	var roster strings.Builder
	for i := range bowlers {
		fmt.Fprintf(&roster, "Sample %d\tTeam %d\t\t%d\n", i+1, i/4+1, i/4+1)
	}
	game := organiser.SetUp(roster.String(), "format", "teams", "games", "3")
	p := s.tab().become(organiser).open(game + "/scores")
	tabTo := func(id string) {
		t.Helper()
		for presses := 0; evaluate[string](p, "document.activeElement.id") != id; presses++ {
			if presses > 4*bowlers {
				t.Fatalf("Tab never reaches #%s", id)
			}
			p.press("\t")
		}
	}

	// Three digits move on by themselves, and two need Enter.
	var results []string
	tabTo("total-1-1")
	for n := 1; n <= bowlers; n++ {
		first, second, third := 100+n, 200+n, 50+n
		results = append(results, fmt.Sprintf("Sample %d,%d,%d,%d", n, first, second, third))
		if n == mistyped {
			second += 100
		}
		p.press(fmt.Sprintf("%d%d%d\r", first, second, third))
		if n == reloadAfter {
			p.open(game+"/scores").sees("#unsaved", "Not saved yet: 36.")
			want(t, "the first series and team", p.text("table:first-of-type tr:first-child .sum b"), "353 1430")
			tabTo("total-13-1")
		}
	}
	p.press("\r")
	p.sees("#total-5-2-fault", "300")
	want(t, "records after the refusal", len(organiser.Records(game)), 1)
	p.until(`document.activeElement.id === "total-5-2"`)
	p.press("205")
	p.link(true, 0)
	tabTo("save")
	p.press("\r")
	p.sees(".unsent", "did not answer")
	p.link(false, 0)
	p.press("\r")
	p.until(`!document.getElementById("scores")`)

	slices.Reverse(results)
	want(t, "the results", organiser.Results(game, "name", "game 1", "game 2", "game 3"), strings.Join(results, " | "))
	want(t, "records", len(organiser.Records(game)), 2)
	want(t, "left unsaved", p.open(game+"/scores").text("#unsaved"), "")
	want(t, "kept in the browser", evaluate[int](p, `Object.keys(localStorage).filter(key => key.startsWith("score ")).length`), 0)
}

func TestAPastedBlockAsksBeforeItReplacesFrames(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game := organiser.SetUp("Ana Sample\nBen Sample", "games", "2", "lanes", "1")
	organiser.Bowl(game, "7")
	p := s.tab().become(organiser).open(game + "/scores")
	evaluate[bool](p, `const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", "101\t102\t9\r\n111\t\r\n");
		document.getElementById("total-1-1").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }))`)
	p.sees("#unsaved", "were left out: 1.")
	p.click("#save")
	p.sees("#question", "It has frames that come to 7, and you typed 101.")
	want(t, "the series", p.text(".sum b"), "203 111")
	p.follow("#replace")
	want(t, "the results", organiser.Results(game, "name", "total"), "Ana Sample,203 | Ben Sample,111")
}
