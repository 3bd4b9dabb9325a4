package e2e

import (
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

var screenshots = flag.Bool("screenshots", false, "write the pictures in docs/pictures")

// A sampleClub is a running demo, with the links that it printed.
type sampleClub struct {
	*site
	organiser, judge, scorer, tonight string
	secretary, card                   string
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
	return sampleClub{site: s, organiser: links[0], judge: links[1], scorer: links[2], tonight: tonight, secretary: links[3], card: links[4]}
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
	secretary, captain := club.visitor(), club.visitor()
	office := secretary.Post(club.secretary).Next()
	secretary.Get(office).Want(http.StatusOK, "Sample Trios")
	v.Get(strings.TrimSuffix(office, "/office")+"/sheets/3").Want(http.StatusOK, "Sample Robins")
	captain.Get(captain.Post(club.card).Next()).Want(http.StatusOK, "Sample Trios, week 4", "Ana Sample is up")
	want(t, "where the organiser's link leads", v.Post(club.organiser, "player", "Olive Sample", "password", samplePassword).Next(), "/organiser")

	club.stop()
	left, err := os.ReadDir(scratch)
	must(t, err)
	want(t, "files left behind", len(left), 0)
}

// TestScreenshots writes docs/pictures when it is given -screenshots.
func TestScreenshots(t *testing.T) {
	if !*screenshots {
		t.Skip("pass -screenshots to write the manual's pictures")
	}
	club := startDemo(t, "--base-url", "http://scores.example")
	p := club.tab()
	p.take(club.scorer).sees("h1", "Lane 1")
	p.shoot("lane", 1280, 520)
	p.open(club.tonight)
	p.shoot("standings", 390, 760)

	p.open(club.visitor().Get("/leagues").Find("main .card a").AttrOr("href", "")).shoot("league", 390, 760)

	p.open("/memory/new").fill("#player-1", "Ana Sample")
	p.follow("main form .is-primary")
	p.click(`[name=card][value="4"]`)
	p.until(`!document.querySelector('[name=card][value="4"]').ariaLabel.includes("face down")`)
	p.shoot("memory", 390, 760)

	p.open("/").follow("#rpsls-play")
	p.click("[name=throw][value=spock]")
	p.sees("#round-result", "You chose Spock")
	p.shoot("rpsls", 390, 760)
	p.open(club.visitor().Get("/tournaments").Find("#tournaments a").AttrOr("href", "")+"/screen").shoot("bracket", 1280, 720)

	shootFirstEvening(t)
}

// shootFirstEvening follows docs/first-evening.md in a new club.
func shootFirstEvening(t *testing.T) {
	t.Helper()
	s := startSite(t, "--base-url", "http://scores.example")
	laptop := s.tab().open(s.setupLink())
	laptop.fill("#player-1", "Olive Sample")
	laptop.fill("#password", samplePassword)
	laptop.follow("main form .is-primary")
	laptop.follow(`a[href="/bowling/setup"]`)
	laptop.fill("#name", "Sample Cup")
	evaluate[string](laptop, `document.getElementById("games").value = "1"`)
	laptop.fill("#roster", "Ana Sample\rBen Sample\rCleo Sample\rDev Sample")
	laptop.fill("#lanes", "2")
	laptop.follow("main form .is-primary")
	laptop.shootDownTo("check-lanes", 900, "#open")
	laptop.follow("#open")
	laptop.shootDownTo("lane-cards", 900, ".lane-cards")
	cards := joinLink.FindAllString(laptop.text(".address"), -1)
	laptop.follow(`main a[href$="/desk"]`)

	// A lane's two bowlers take turns, so each string is a frame of one and then of the other.
	one, two := s.tab().take(cards[0]), s.tab().take(cards[1])
	one.press("x72" + "9/8/" + "819-" + "x63")
	two.press("819-" + "7/x" + "x71" + "9-62")
	one.sees("#turn", "Ana Sample is up: frame 5")
	two.sees("#turn", "Ben Sample is up: frame 5")
	one.shoot("phone", 390, 760)

	one.click(".frame:first-child a")
	one.fill("#note", "That was a spare")
	one.click("dialog .is-primary")
	laptop.sees("#calls", "That was a spare")
	laptop.shootDownTo("desk", 900, ".desk-lanes")
	laptop.click("#calls .is-primary")
	laptop.fill("#balls-1-1-1", "9/")
	laptop.fill("#reason", "It was a spare")
	laptop.click("#correction .is-primary")
	laptop.click("#preview #confirm")
	one.sees("#calls", "corrected the sheet")

	one.open(one.path()).press("72x" + "9-81" + "8/7/" + "x9-" + "638/" + "9/772")
	two.press("8/9-" + "729/" + "x81" + "817-" + "9/x" + "8163")
	one.sees("#turn", "This lane has finished")
	two.sees("#turn", "This lane has finished")
	laptop.click("#finalise.is-primary")
	laptop.click("#confirm.is-primary")
	laptop.sees("#stage", "Final")
	laptop.follow(`main a[href$="/print"]`)
	laptop.shootDownTo("results", 900, ".fingerprint")
}

// shoot writes a picture of the top of the page.
func (p *tab) shoot(name string, width, height int64) {
	p.t.Helper()
	p.resize(width, height)
	evaluate[bool](p, "scrollTo(0, 0), new Promise(done => setTimeout(done, 800, true))")
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(p.t, err)
	must(p.t, os.WriteFile("../../../docs/pictures/"+name+".png", picture, 0o644))
}

// shootDownTo ends the picture just below an element.
func (p *tab) shootDownTo(name string, width int64, selector string) {
	p.t.Helper()
	p.resize(width, 600)
	bottom := evaluate[float64](p, fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().bottom + scrollY", selector))
	p.shoot(name, width, int64(bottom)+16)
}
