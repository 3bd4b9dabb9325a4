package inprocess

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestEveryPageSearchesNamesAlike(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	for _, name := range []string{"Jørgen Sample", "Łukasz Sample", "Sample Müller", "Pepe Sample"} {
		v.Post(v.StartBowling(name) + "/abandon").Next()
		v.StartBowling(name)
	}
	addPlayers(v, "José Sample")
	v.Post(v.Profile("Pepe")+"/merge", "into", "José Sample").Next()
	for typed, name := range map[string]string{
		"jorgen": "Jørgen Sample", "lukasz": "Łukasz Sample", "muller+sam": "Sample Müller", "pepe": "José Sample", "jose": "José Sample", "nobody": "",
	} {
		for page, names := range map[string]string{
			"/players?q=": ".player-list a > .name", "/players/names?q=": ".chip", "/games?q=": ".card .name", "/games?unfinished=1&q=": ".card .name",
		} {
			want(t, page+typed, v.Get(page+typed).Want(http.StatusOK).Text(names), name)
		}
	}
	want(t, "why José was found", v.Get("/players?q=pepe").Text(".player-list small"), "also Pepe Sample")
}

func TestABrowserPlaysUnderItsCurrentName(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, owner, unlocked := s.FirstOrganiser(), s.Visitor(), s.Visitor()
	ana := addPlayers(owner, "Ana Sample")[0]
	owner.Post(ana+"/lock", "password", samplePassword).Next()
	owner.StartMemory("turns", "player", "Cy Sample", "player", "Di Sample")
	unlocked.StartMemory("solo", "player", "Ben Sample")
	organiser.Post(ana+"/rename", "player", "Ann Sample").Next()
	organiser.Post(organiser.Profile("Ben Sample")+"/rename", "player", "Benny Sample").Next()
	addPlayers(organiser, "Ben Sample")
	released := s.Visitor().With("Cookie", "scorehall_browser=sample; scorehall_names="+base64.RawURLEncoding.EncodeToString([]byte("cy sample")))

	for v, names := range map[*visitor]string{owner: "Ann Sample,Di Sample", unlocked: "Benny Sample,", organiser: "Olive Sample,", released: "Cy Sample,"} {
		want(t, "the names filled in", v.Get("/memory/new").Values("#player-1, #player-2"), names)
		own, _, _ := strings.Cut(names, ",")
		wantIn(t, s.Visitor().Get(v.Post("/rpsls/play").Next()).Text("main"), own)
	}
}

func TestNameButtonsBeginWithTheBrowsersRecentPlayers(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, v := s.FirstOrganiser(), s.Visitor()
	for i := range 30 {
		addPlayers(v, fmt.Sprintf("Ana Sample %02d", i))
	}
	addPlayers(v, "Sample")
	v.StartMemory("turns", "player", "Yan Sample", "player", "Zed Sample")
	v.StartMemory("turns", "player", "Xia Sample", "player", "Zed Sample")
	wantFirst := func(v *visitor, page, names string) {
		t.Helper()
		buttons := v.Get(page)
		want(t, "buttons at "+page, buttons.Find(".chip").Length(), 12)
		want(t, "the first at "+page, buttons.Text(".chip:nth-child(-n+4)"), names)
	}
	for _, page := range []string{"/bowling/new", "/memory/new", "/rpsls/new", "/players/names"} {
		wantFirst(v, page, "Xia Sample Zed Sample Yan Sample Ana Sample 00")
	}
	wantFirst(v, "/players/names?q=sample", "Sample Xia Sample Zed Sample Yan Sample")
	wantFirst(s.Visitor(), "/bowling/new", "Ana Sample 00 Ana Sample 01 Ana Sample 02 Ana Sample 03")
	organiser.Post(v.Profile("Zed") + "/erase").Next()
	organiser.Post(v.Profile("Xia")+"/rename", "player", "Wen Sample").Next()
	wantFirst(v, "/bowling/new", "Wen Sample Yan Sample Ana Sample 00 Ana Sample 01")
}

func TestAHighSeriesLeadsToItsThreeGames(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	cup := v.SetUp("Ana Sample", "games", "6")
	for game, total := range []int{100, 110, 250, 200, 201, 202} {
		v.EnterTotal(cup, 1, game+1, total)
	}
	v.EnterTotal(v.SetUp("Ana Sample", "games", "6"), 1, 1, 90)
	for page, link := range map[string]string{"/leaderboards": "#high-series-regulation .behind", v.Profile("Ana"): `dt:contains("High series") + dd a`} {
		series := follow(v, v.Get(page), link).Want(http.StatusOK, "A series of 603, in games 4 to 6")
		want(t, "the games from "+page, series.Text(".played b"), "202 201 200")
	}
	v.Get(v.Profile("Ana")+"/games?only=series").Want(http.StatusUnprocessableEntity, "needs its competition")
}

func TestChangingThePeriodKeepsAListNarrowed(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	v.PlayEverything("Ana Sample", "Ben Sample")
	v.Bowl(v.StartBowling("Ana Sample"), "X X X X X X X X X X X X")
	games := v.Profile("Ana") + "/games?"
	kept := fields(v.Get(games + "game=bowling&rules=regulation").Inputs(".inline-form")...).Encode()
	want(t, "the games", v.Get(games+kept+"&game=bowling&period=all").Want(http.StatusOK, "Only official games").Text(".played b"), "202 201")
	want(t, "with the box unticked", v.Get(games+"game=bowling").Find(".played li").Length(), 3)
	wantIn(t, v.Get(games+kept+"&game=memory").Text(".played"), "Against the clock")
	for only, label := range map[string]string{"wins": "Only the games won", "streak": "longest streak"} {
		v.Get(games+fields(v.Get(games+"only="+only).Inputs(".inline-form")...).Encode()+"&period=year").Want(http.StatusOK, label)
	}
}
