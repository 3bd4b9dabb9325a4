package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

func TestTheClubsNameHeadsPagesScreensAndPrintoutsAndItsNoticeTheHomePage(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, stranger := s.FirstOrganiser(), s.Visitor()
	game, league := organiser.SetUp("Ana Sample\nBen Sample"), organiser.SetUpLeague()
	screen := stranger.Watch(game + "/screen/live")
	want(t, "the screen of a club with no name", screen().Text(".brand"), "Scorehall")

	const name, notice = "Sample <Pins> & Co", "Shoes are <b>free</b> tonight."
	stranger.Post("/organiser/club", "name", name).Want(http.StatusForbidden)
	long := strings.Repeat("a", 301)
	refused := organiser.Post("/organiser/club", "name", name, "notice", long).Want(http.StatusUnprocessableEntity, "at most 300 characters")
	want(t, "what was typed", refused.Values("#name, #notice-text"), name+","+long)
	organiser.Post("/organiser/club", "name", name, "notice", notice).Next()
	wantIn(t, screen().Text(".brand"), name, "Scorehall")

	s.Restart()
	want(t, "the notice", stranger.Get("/").Text("#club-notice"), notice)
	want(t, "the title", stranger.Get("/").Text("title"), "Home · "+name+" · Scorehall")
	for _, path := range []string{"/", "/players", game, game + "/print", league + "/schedule", "/nowhere"} {
		wantIn(t, stranger.Get(path).Text(".masthead .brand"), name, "Scorehall")
	}
	for _, path := range []string{game, league, organiser.Host("rpsls", "knockout", "Ana Ben")} {
		shown := stranger.Get(path + "/screen")
		wantIn(t, shown.Text("#live .brand"), name, "Scorehall")
		wantNotIn(t, strings.ToLower(shown.Text("#live")), "fingerprint", "audit", "record")
	}
	organiser.Post("/organiser/club").Next()
	want(t, "what is left of both", stranger.Get("/").Text(".brand, #club-notice"), "Scorehall")
}

func TestTheHomePageLeadsWithTheClubsOwnPlayOnceThereIsAny(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, child := s.FirstOrganiser(), s.Visitor()
	want(t, "a new club's first heading", child.Get("/").Find("main h2").First().Text(), "Bowling")

	cup, _, _ := organiser.PlayEverything("Ana Sample", "Ben Sample")
	organiser.SetUpLeague()
	tonight := organiser.SetUp("Ana Sample\nBen Sample")
	for range 14 {
		child.Bowl(child.StartBowling("Cy Sample"), strings.Repeat("X ", 12))
	}
	child.StartBowling("Cy Sample")
	home := s.Visitor().Get("/")
	want(t, "the sections", home.Text("main section > h2"), "Playing now Leagues Latest results Start a game")
	first := func(page reply, section string) string {
		return page.Find(`[aria-labelledby="`+section+`-title"] .card .button`).AttrOr("href", "")
	}
	want(t, "what is on now", first(home, "running"), tonight)
	want(t, "the first result", first(home, "ended"), cup)
	want(t, "whether a player's own game is ahead even of that", first(child.Get("/"), "running") != tonight, true)
	want(t, "links to itself", home.Find(`a[href="/"]`).Length(), 0)
}

func TestTheHeaderLeadsAnOrganiserToTheirPageWhereOpenCompetitionsAreMarked(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.FirstOrganiser()
	organiser.SetUp("Ana Sample", "name", "Open Sample", "date", "2020-01-01")
	organiser.Post(organiser.SetUp("Ana Sample", "name", "Final Sample")+"/finalise", "anyway", "1").Next()
	// The second of each pair could be given the first one's drawing.
	for range 3 {
		want(t, "an organiser's header", organiser.Get("/leaderboards").Text(".masthead nav a"), "Home Leagues Past games Players Leaderboards Organisers Settings")
		want(t, "a visitor's", s.Visitor().Get("/leaderboards").Text(".masthead nav a"), "Home Leagues Past games Players Leaderboards Settings")
	}
	listed := organiser.Get("/organiser")
	want(t, "the competitions", listed.Text(`[aria-labelledby="competitions-title"] bdi`), "Open Sample Final Sample")
	want(t, "the marked one", listed.Text(`[aria-labelledby="competitions-title"] li:has(.badge) bdi`), "Open Sample")
}

func TestRivalsAreOpponentsAndNotEveryoneInTheBuilding(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	game := organiser.SetUp("name,lane\nAna Sample,1\nBen Sample,2\nCy Sample,3\nDi Sample,4", "games", "1", "lanes", "4")
	for bowler := 1; bowler <= 4; bowler++ {
		organiser.EnterTotal(game, bowler, 1, 100+bowler)
	}
	profile := organiser.Profile("Ana Sample")
	want(t, "her rivals", organiser.Get(profile).Text(".rivals .name"), "Ben Sample")
	want(t, "everyone", organiser.Get(profile+"?long=1").Find(".rivals .name").Length(), 3)
}
