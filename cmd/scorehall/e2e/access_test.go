package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// inspection runs axe-core on the page as it is. In each other theme it runs the contrast rule again, on
// one of each set of texts that have the same colours, kind and ancestry, since a table's rows repeat them.
const inspection = `(async () => {
	const root = document.documentElement, faults = [];
	const look = (e, style = e && getComputedStyle(e)) => e ? [look(e.parentElement), e.tagName, e.classList, style.color, style.backgroundColor, style.opacity].join() : "";
	const hasText = e => e.matches("input, select, textarea") || [...e.childNodes].some(n => n.nodeType === Node.TEXT_NODE && n.data.trim());
	const texts = [...document.body.querySelectorAll("*")].filter(e => hasText(e) && e.checkVisibility({visibilityProperty: true}));
	const check = async (theme, contrast, within, options) => {
		Object.assign(root.dataset, {theme, contrast});
		document.getAnimations().forEach(a => a.effect.getTiming().iterations < Infinity && a.finish());
		for (const v of (await axe.run(within(), {resultTypes: ["violations"], ...options})).violations)
			faults.push([theme, contrast, v.id, v.nodes[0].target, v.nodes[0].failureSummary].join(" "));
	};
	await check("light", "normal", () => document, {rules: {"target-size": {enabled: true}}});
	for (const [theme, contrast] of [["dark", "normal"], ["light", "high"], ["dark", "high"]])
		await check(theme, contrast, () => [...new Map(texts.map(e => [look(e), e])).values()], {runOnly: ["color-contrast"]});
	if (!document.title || !document.querySelector("meta[name=description]").content) faults.push("no title or description");
	return faults.join("\n");
})()`

// inspect checks the page that the tab shows, and any open dialog. It also looks for sideways scrolling, with normal and doubled text.
func (p *tab) inspect(axe string) {
	p.t.Helper()
	if !evaluate[bool](p, `"axe" in window`) {
		evaluate[bool](p, axe+"\n;true")
	}
	if faults := evaluate[string](p, inspection); faults != "" {
		p.t.Errorf("%s:\n%s", p.path(), faults)
	}
	p.wantItsSheets()
	for _, view := range []struct {
		width int64
		text  string
	}{{280, ""}, {640, "200%"}} {
		p.resize(view.width, 720)
		const sideways = `document.documentElement.style.fontSize = %q,
			[document.documentElement, ...document.querySelectorAll("dialog[open]")].some(e => e.scrollWidth > e.clientWidth)`
		if evaluate[bool](p, fmt.Sprintf(sideways, view.text)) {
			p.t.Errorf("%s scrolls sideways at %d px with text at %q", p.path(), view.width, view.text)
		}
	}
	evaluate[string](p, `document.documentElement.style.fontSize = ""`)
	p.resize(390, 844)
}

// inspector is a tab that inspects the pages of a sample club.
type inspector struct {
	*tab
	axe string
}

func (i inspector) visit(paths ...string) {
	i.t.Helper()
	for _, path := range paths {
		i.open(path).inspect(i.axe)
	}
}

func TestEveryKindOfPageIsAccessibleAndFitsANarrowPhone(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("testdata/axe-core/axe.min.js")
	must(t, err)
	for name, walk := range map[string]func(inspector, sampleClub){
		"a visitor's": inspectPublicPages, "an organiser's": inspectOrganisersPages, "a player's": inspectNewGames, "a league's": inspectLeaguePages,
		"a tournament's": inspectTournamentPages,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			club := startDemo(t, "--base-url", "http://scores.example")
			walk(inspector{club.tab(), string(axe)}, club)
		})
	}
}

const longName = "Bartholomew Wolfeschlegelsteinhausen Jr."

func someProfile(t *testing.T, v *visitor) string {
	t.Helper()
	profile, _ := v.Get("/players").Find(`main li a[href^="/players/"], main td a[href^="/players/"], main th a[href^="/players/"]`).Attr("href")
	want(t, "a profile was found", profile != "", true)
	return profile
}

func inspectPublicPages(p inspector, club sampleClub) {
	v := club.visitor()
	final, memory, match, profile := v.Latest("q=week+6"), v.Latest("game=memory"), v.Latest("game=rpsls"), someProfile(p.t, v)
	p.visit("/", "/games?game=rpsls&q=ana", "/settings", "/nowhere", "/organiser", club.organiser, club.scorer,
		final, final+"?lane=1", final+"?at=40", final+"/screen", final+"/print", final+"/audit?kind=changes", "/verify",
		"/memory/new", memory, memory+"?at=5", "/rpsls/new", "/rpsls/rules", "/rpsls/tutorial", match, match+"?at=5",
		"/players", profile, profile+"/games", "/players/sign-in", "/leaderboards", "/leaderboards/struck")
}

func inspectOrganisersPages(p inspector, club sampleClub) {
	v := club.visitor()
	final := strings.TrimPrefix(v.Latest("q=week+6"), "/bowling/")
	p.open(club.organiser).fill("#player-1", longName)
	p.fill("#password", samplePassword)
	p.follow("main form .is-primary")
	p.visit("/organiser", someProfile(p.t, v)+"/manage", "/bowling/import", "/bowling/setup?copy="+final)
	p.follow("main form .is-primary")
	p.inspect(p.axe)
	p.visit(club.tonight+"/desk", club.tonight+"/cards", club.tonight+"/finalise", club.tonight+"/tools?bowler=1")
	// The second file is a mended copy of the first, and has a team that nearly matches another.
	for _, team := range []string{"Sample Owls", "Sample Owl"} {
		sheet := "Name,Team,Date,Game 1,Shoes\n" + longName + ",Sample Owls,2001-03-14,150,42\nBen Sample," + team + ",2001-03-14,99,44\n"
		p.open("/bowling/import").do(chromedp.SetUploadFiles("#file", []string{sheetFile(p.t, "week.csv", sheet)}))
		p.follow("#preview")
		p.inspect(p.axe)
		p.follow("#store")
	}
}

func inspectLeaguePages(p inspector, club sampleClub) {
	p.open(club.secretary).follow("main form .is-primary")
	p.inspect(p.axe)
	league := strings.TrimSuffix(p.path(), "/office")
	bowler := club.visitor().Get(league+"/bowlers").Find(`a[href*="/bowler?"]`).AttrOr("href", "")
	p.visit(league+"/match?week=3&team=1", league+"/schedule", bowler, league+"/sheets/3", league+"/line-up?week=4&team=1&game=1", league+"/changes/terms")
	// In a window that the grid fits, its bar covers no cell.
	p.resize(390, 2000)
	p.visit(league + "/recap?week=4&team=1")
}

func inspectTournamentPages(p inspector, club sampleClub) {
	p.visit("/tournaments", club.visitor().Get("/tournaments").Find("#tournaments a").AttrOr("href", "")+"/screen", "/tournaments/new?game=bowling")
	p.fill("#name", longName)
	p.fill("#players", longName+"\nAna Sample\nBen Sample\nCy Sample\nDee Sample")
	p.follow("#set-up .is-primary")
	cup := p.path()
	p.click("#open-entrants")
	p.follow("#play-here")
	p.fill("#player-1", "Ben Sample")
	p.follow("main form .is-primary")
	p.follow("#start-1")
	p.inspect(p.axe)
	p.open(cup).click("#match-list summary")
	p.inspect(p.axe)
	p.click(`[data-match="1"]`)
	p.click("#decide summary")
	p.inspect(p.axe)
}

func inspectNewGames(p inspector, _ sampleClub) {
	p.open("/bowling/new").follow("main form .is-primary")
	p.inspect(p.axe)
	p.fill("#player-1", longName)
	p.follow("main form .is-primary")
	p.press("xs8")
	p.sees("#turn", "frame 2, ball 2")
	p.inspect(p.axe)
	p.click(".frame a")
	p.sees("dialog", "Correct the sheet")
	p.inspect(p.axe)

	p.open("/memory/new").fill("#player-1", longName)
	p.follow("main form .is-primary")
	p.inspect(p.axe)
	p.open("/").follow("[data-game=rpsls] .is-primary")
	p.click("[name=throw][value=spock]")
	p.sees("#round-result", "You chose Spock")
	p.inspect(p.axe)
}
