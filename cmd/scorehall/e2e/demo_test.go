package e2e

import (
	"errors"
	"flag"
	"net/http"
	"os"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

var screenshots = flag.Bool("screenshots", false, "write the README's pictures from the demo")

// A sampleClub is a running demo, with the links that it printed.
type sampleClub struct {
	*site
	organiser, judge, scorer, tonight string
}

func startDemo(t *testing.T, flags ...string) sampleClub {
	t.Helper()
	s := &site{t: t, flags: flags}
	t.Cleanup(func() {
		// A kill would leave the club's folder behind.
		if s.process != nil {
			s.stop()
		}
	})
	s.start()
	links := joinLink.FindAllString(s.output.String(), -1)
	tonight := regexp.MustCompile(`/bowling/[\w-]+`).FindString(s.output.String())
	return sampleClub{site: s, organiser: links[0], judge: links[1], scorer: links[2], tonight: tonight}
}

func TestTheDemoIsALabelledClubThatLeavesNothingBehind(t *testing.T) {
	subbuild.Scorehall(t) // Built later, it would be left in the folder that must end empty.
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	t.Setenv("SCOREHALL_DATA", scratch+"/real")
	club := startDemo(t)
	v := club.visitor()
	v.Get("/").Want(http.StatusOK, "sample club", "Sample League, week 7")
	v.Get(v.Latest("q=week+6")).Want(http.StatusOK, "Final", "Both teams saw the spare")
	v.Get(v.Latest("game=memory") + "/log.jsonl").Want(http.StatusOK)
	v.Get(v.Latest("game=rpsls") + "/log.jsonl").Want(http.StatusOK)

	before := len(v.Records(club.tonight))
	eventually(t, func() error {
		if len(v.Records(club.tonight)) == before {
			return errors.New("nobody is bowling")
		}
		return nil
	})
	v.Post(v.Post(club.scorer).Next()[:len(club.tonight)]+"/rolls?lane=1", "ball", "-").Next()
	want(t, "where the judge's link leads", club.visitor().Post(club.judge).Next(), club.tonight+"/desk")
	want(t, "where the organiser's link leads", v.Post(club.organiser, "player", "Olive Sample", "password", samplePassword).Next(), "/organiser")

	club.stop()
	left, err := os.ReadDir(scratch)
	must(t, err)
	want(t, "files left behind", len(left), 0)
}

// TestScreenshots writes docs/pictures when it is given -screenshots.
func TestScreenshots(t *testing.T) {
	if !*screenshots {
		t.Skip("pass -screenshots to write the README's pictures")
	}
	club := startDemo(t, "--base-url", "http://scores.example")
	p := club.tab()
	shoot := func(name string, width, height int64) {
		t.Helper()
		p.resize(width, height)
		evaluate[bool](p, "scrollTo(0, 0), new Promise(done => setTimeout(done, 800, true))")
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		must(t, err)
		must(t, os.WriteFile("../../../docs/pictures/"+name+".png", picture, 0o644))
	}
	p.take(club.scorer).sees("h1", "Lane 1")
	shoot("lane", 1280, 560)
	p.open(club.tonight)
	shoot("standings", 390, 760)

	p.open("/memory/new").fill("#player-1", "Ana Sample")
	p.follow("main form .is-primary")
	p.click(`[name=card][value="4"]`)
	p.until(`!document.querySelector('[name=card][value="4"]').ariaLabel.includes("face down")`)
	shoot("memory", 390, 760)

	p.open("/").follow("[data-game=rpsls] .is-primary")
	p.click("[name=throw][value=spock]")
	p.sees("#round-result", "You chose Spock")
	shoot("rpsls", 390, 760)
}
