package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func TestTheAuditIsFilteredAndPagedAndLeadsToTheReplay(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--rate-limit", "0")
	judge, anyone := s.visitor(), s.visitor()
	game := judge.startBowling("Ana Sample", "Ben Sample", "Cy Sample", "Di Sample", "<b>Ed</b>")
	judge.bowl(game, strings.Repeat("1 ", 100))
	wantIn(t, anyone.get(game+"/audit").text("#found"), "101 records", "Nothing was corrected")
	judge.post(game + "/undos").next()
	judge.post(game+"/corrections", "bowler", "2", "frame", "1", "balls", "9/", "reason", "Miscounted").next()

	first := anyone.get(game+"/audit").want(http.StatusOK, "103 records", "2 changes", "Page 1 of 2", "<b>Ed</b>, frame 1: 1 pin")
	want(t, "lines on a page", first.find("#audit > li").Length(), 100)
	second := anyone.get(first.find(`.pages [aria-label=Later]`).AttrOr("href", ""))
	want(t, "the second page", second.text(".record-n")+" | "+second.text(".is-change .badge"), "101 102 103 | Undo Correction")
	wantIn(t, second.text("#record-103"), "Judge 1", "corrected from 11 to 9/. Reason: Miscounted")
	moved := "#record-103 .effect li:first-child "
	want(t, "the effect", second.text(moved+"bdi, "+moved+"del, "+moved+"ins"), "Ben Sample 20 29 =1 1")

	for query, records := range map[string]string{
		"record=102": "101 102 103", "page=99": "101 102 103", "kind=changes": "102 103", "bowler=2&frame=1": "4 5 103",
		"judge=1&kind=ball-undone&lane=&game=1": "102", "bowler=9": "",
	} {
		want(t, query, anyone.get(game+"/audit?"+query).want(http.StatusOK).text(".record-n"), records)
	}
	want(t, "the filter that stays chosen", anyone.get(game+"/audit?bowler=2").text("option[selected]:not([value=''])"), "Ben Sample")
	anyone.get(game+"/audit?page=x").want(http.StatusUnprocessableEntity, "whole number")

	replay := anyone.get(first.find("#record-4 a").AttrOr("href", "")).want(http.StatusOK, "Record 4 of 103")
	want(t, "the next correction", replay.find("#replay-later").AttrOr("href", ""), game+"?at=103")
	want(t, "the lead at the end", replay.text("#lead tbody tr:last-child td"), "9 −9 −9 −9 −10")
	anyone.get(game+"?at=1&time=25:00").want(http.StatusUnprocessableEntity, "24-hour clock")
	anyone.get(game+"?at=1&time=10:00&offset=east").want(http.StatusUnprocessableEntity, "minutes east")
}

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
