package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// printedPages is how many the page takes on Letter paper, which is shorter than A4.
func (p *tab) printedPages() int {
	p.t.Helper()
	var pages int
	// On a busy machine, Chromium now and then gives a print up.
	eventually(p.t, func() error {
		printed, err := chromedp.Call(p.ctx, page.PrintToPDF, page.PrintToPDFParams{})
		if err == nil {
			pages = len(regexp.MustCompile(`/Type /Page\b`).FindAllString(string(printed.Data), -1))
		}
		return err
	})
	return pages
}

func TestALeagueIsSetUpBowledOnPhonesTypedFromPaperAndCorrected(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	desk := s.tab().become(organiser).open("/leagues/new")
	// The examples move the fields as they change, so each is reached without a click.
	for _, field := range [][2]string{
		{"name", "Sample League"}, {"roster", "Ana Sample, Owls, 200\nCy Sample, Larks, 170\nSue Sample, Sub, 120"},
		{"line_up", "1"}, {"games", "1"}, {"book_games", "1"}, {"weeks", "3"}, {"basis", "200"},
	} {
		evaluate[bool](desk, fmt.Sprintf(`document.getElementById(%q).focus(), document.activeElement.value = "", true`, field[0]))
		desk.press(field[1])
	}
	desk.sees("#setup", "90% of (200 − 157) = a handicap of 38")
	desk.click("[value=preview]")
	desk.sees("#setup", "line-ups of 1 · handicap 90% of 200")
	desk.follow("#confirm")
	league := strings.TrimSuffix(desk.path(), "/office")
	points := func() string { return organiser.Table(league+"/standings.csv", "team", "points") }
	issue := func() {
		t.Helper()
		desk.click("#issue")
		desk.follow("dialog .is-primary")
	}
	desk.follow("#week-tools .is-primary")

	// Ana's 300 beats Cy's 270 with a handicap of 27.
	for team, balls := range []string{"xxxxxxxxxxxx", "xxxxxxxxxx--"} {
		phone := s.tab().open(organiser.Get(league + "/cards").Links()[team])
		phone.follow("main form .is-primary")
		phone.press(balls)
		// Keys are pressed faster than a busy machine sends them, and the sheet must wait for both games.
		phone.until(`!document.getElementById("turn").textContent.includes(" is up")`)
	}
	desk.sees("#checklist", "Cy Sample (Larks) has 270 in game 1")
	issue()
	want(t, "the points of week 1", points(), "Owls,2 | Larks,0")

	// Sue stands in for Cy. Her name outlasts a reload, as her score does.
	desk.open(league + "/week?week=2").follow("#week-tools .is-primary")
	desk.follow("#week-tools .is-primary")
	recap := desk.path()
	desk.fill("#row-2-1-1-name", "Sue Sample")
	desk.fill("#row-2-1-1", "130")
	desk.open(league+"/recap?week=2&team=1").sees("#unsaved", "Not saved yet: 2.")
	desk.until(`document.activeElement.id === "row-1-1-1"`)
	desk.press("190")
	desk.follow("#save")
	issue()
	want(t, "the points after Sue's 130 + 72 against Ana's 190", points(), "Larks,2 | Owls,2")
	want(t, "left unsaved", desk.open(recap).text("#unsaved"), "")

	// With 100 in week 1, Ana loses it, and has a handicap of 90 in week 2.
	watcher := s.tab().open(league + "/match?week=2&team=1")
	stayed := watcher.stay()
	desk.open(league+"/recap?week=1&team=1").fill("#row-1-1-1", "100")
	desk.click("#save")
	desk.sees("#question", "Ana Sample has frames in game 1 that come to 300")
	desk.sees("#question .of-points", "Owls: points 2 →becomes 0 in week 1; points 0 →becomes 2 in week 2")
	desk.fill("#reason", "The wrong lane")
	desk.follow("#replace")
	watcher.sees("#live", "hcp 90")
	stayed()
	want(t, "the points of week 1, corrected", organiser.Table(league+"/standings.csv?week=1", "team", "points"), "Larks,2 | Owls,0")
	watcher.open(league+"/sheets/2").sees("#amended", "Amended since it was issued")
	want(t, "the first sheet", organiser.Table(league+"/standings.csv?sheet=1", "team", "points"), "Owls,2 | Larks,0")
}

func TestTheSheetOfTwentyFourTeamsPrintsOnThreePages(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	file := "Week,Team,Name,Book,Lane,Game 1,Game 2,Game 3\n"
	for n := range 24 * 5 {
		file += fmt.Sprintf("1,Sample Team %d,Sample Bowler %d,150,%[1]d,%[3]d,160,170\n", n/5+1, n+1, 100+n%60)
	}
	league, organiser := leagueAt.FindString(run(t, file, "import", "-", "--league", "Sample League", "--data", s.data).stderr), s.firstOrganiser()
	organiser.Post(league+"/changes/schedule", "week", "2", "date", "2099-01-06", "weeks", "36").Next()
	p := s.tab().open(organiser.Post(league+"/sheets", "week", "1", "notice", "Fees are due.").Next())
	p.sees("#week-highs", "120 are level")
	want(t, "the sheet's pages", p.printedPages(), 3)
	want(t, "the schedule's", p.open(league+"/schedule").printedPages(), 1)
	want(t, "the lane list's and the recaps'", p.open(league+"/recaps?week=2&blank=1").printedPages(), 13)
}
