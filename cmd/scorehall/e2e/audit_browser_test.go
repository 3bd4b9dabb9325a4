package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func TestAFlaggedFrameLeadsToItsAuditLineAndTheReplayJustBeforeIt(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.tab()
	game := judge.startBowling("Ana Sample", "Ben Sample")
	judge.press("x729-")
	judge.seesTotals(1, "19 28")
	judge.click("#line-1-1 .frame a")
	judge.fill("#balls-1-1-1", "34")
	judge.fill("#reason", "Wrong lane")
	judge.click("#correction .is-primary")
	judge.click("#confirm")
	judge.seesTotals(1, "7 16")

	spectator := s.tab()
	_, err := chromedp.Call(spectator.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Kolkata"})
	must(t, err)
	spectator.open(game).follow(".frame.is-corrected a")
	// A judge's press opens the frame's form, which has the link.
	judge.click(".frame.is-corrected a")
	judge.follow("#frame-audit")
	for _, p := range []*tab{judge, spectator} {
		p.sees(":target", "Ana Sample, frame 1 corrected from X to 34. Reason: Wrong lane")
		want(t, "the frame's records", p.text(".record-n"), "2 7")
		want(t, "the effect", p.text(":target :is(del, ins)"), "28 16")
		p.fitsNarrowPhone()
		p.follow(":target .button")
		p.sees("#replay-slider", "Record 6 of 7")
		p.seesTotals(1, "19 28")
	}

	stayed := spectator.stay()
	spectator.click("#replay-later")
	spectator.seesTotals(1, "7 16")
	spectator.sees("#replay-change", "Correction")
	spectator.fitsNarrowPhone()

	// Before the first record and after the last, on the spectator's own clock.
	began, err := time.Parse(time.RFC3339, evaluate[string](spectator, `document.querySelector("#records time").dateTime`))
	must(t, err)
	for wait, record := range map[time.Duration]string{-time.Minute: "Record 1 of", 5 * time.Minute: "Record 7 of"} {
		clock := began.Add(wait).In(time.FixedZone("", 330*60)).Format("15:04")
		evaluate[string](spectator, fmt.Sprintf(`document.getElementById("time").value = %q`, clock))
		spectator.click("#replay-clock button")
		spectator.until(`location.search.includes(` + fmt.Sprintf("%q", strings.Replace(clock, ":", "%3A", 1)) + `)`)
		spectator.sees("#replay-slider", record)
	}
	stayed()
}
