package e2e

import (
	"net/http"
	"path"
	"strings"
	"testing"
)

func TestALockedNameIsRefusedUntilItsOwnerSignsIn(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--rate-limit", "0")
	organiser, owner, other := s.firstOrganiser(), s.visitor(), s.visitor()
	earlier, friendly := other.startMemory("solo", "player", "Ana Sample"), other.startBowling("Ben Sample")
	ana := owner.profile("Ana Sample")
	owner.post(ana+"/lock", "password", "short").want(http.StatusUnprocessableEntity, "8 to 200 characters")
	want(t, "where locking leads", owner.post(ana+"/lock", "password", samplePassword).next(), ana)
	other.post(ana+"/lock", "password", samplePassword).want(http.StatusForbidden, "locked already")
	s.restart()

	invitation := organiser.get(organiser.post("/rpsls", "opponent", "person", "player", "Olive Sample").next()).links()[0]
	named := []string{"/bowling", "/memory", "/rpsls", friendly + "/entries", invitation}
	for _, address := range append(named, earlier+"/restart") {
		other.post(address, "player", " ANA SAMPLE").want(http.StatusForbidden, "Ana Sample is a locked name", "Sign in")
	}
	other.post("/bowling", "player", "Olive Sample").want(http.StatusForbidden, "locked name")
	owner.startBowling("Ana Sample")
	owner.get("/organiser").want(http.StatusOK, "not as an organiser")
	cup := organiser.setUp("Ben Sample")
	organiser.appoint(cup, "Jo Sample").post(cup+"/entries", "player", "Ana Sample").next()

	other.post("/players/sign-in", "player", "Ana Sample", "password", "not the password").want(http.StatusForbidden, "don't match")
	other.post("/players/sign-in", "player", "ana sample", "password", samplePassword).next()
	for _, address := range named {
		other.post(address, "player", "Ana Sample").next()
	}
	for _, action := range []string{"/rename", "/unlock", "/merge", "/part", "/erase"} {
		other.post(ana+action, "player", "Ann Sample", "into", "Ben Sample").want(http.StatusForbidden)
	}
	owner.post("/players/password", "current", samplePassword, "password", "another password").next()
	other.post("/bowling", "player", "Ana Sample").want(http.StatusForbidden)
	organiser.post(ana + "/unlock").next()
	other.startBowling("Ana Sample")
}

func TestANameShowsAsTypedUntilItIsErasedAndThenNowhere(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--rate-limit", "0")
	v := s.firstOrganiser()
	name := "Zelda Sample"
	cup, memory, match := v.playEverything(name, "Ben Sample")
	zelda, ben, places := v.profile(name), v.profile("Ben Sample"), v.results(cup, "place", "scratch", "handicap", "total")
	pages := []string{"/", "/games", "/players", "/leaderboards", ben, ben + "/games", cup + "?lane=1"}
	for _, game := range []string{cup, memory, match} {
		pages = append(pages, game, game+"?at=99", game+"/audit")
	}
	own := []string{zelda, zelda + "/games", ben + "/games?rival=" + path.Base(zelda)}
	var streams []func() reply
	for _, page := range []string{cup, memory, match, "/leaderboards"} {
		streams = append(streams, v.watch(page+"/live"))
	}
	for _, typed := range []string{`<script>alert(1)</script>`, `"Ana" 'O'Sample' & co`, "🎳👩‍👩‍👧 Sample", "مثال שלום"} {
		v.post(zelda+"/rename", "player", typed).next()
		for _, page := range append(pages, own...) {
			shown := v.get(page).want(http.StatusOK, typed)
			wantNotIn(t, shown.text("body"), name)
			want(t, "scripts in "+page, shown.find("script:not([src])").Length(), 0)
		}
		for _, next := range streams {
			for view := next(); !strings.Contains(view.text("#view"), typed); {
				view = next()
			}
		}
		name = typed
	}
	want(t, "the places after renames", v.results(cup, "place", "scratch", "handicap", "total"), places)
	wantIn(t, v.get(cup+"/log.jsonl").body, `"name":"Zelda Sample"`)

	v.startMemory("solo", "player", name)
	v.post(zelda + "/erase").next()
	for _, next := range streams {
		for view := next(); strings.Contains(view.body, name); {
			view = next()
		}
	}
	s.restart()
	pages = append(pages, "/bowling/new", "/memory/new", "/rpsls/new", "/bowling/setup?copy="+path.Base(cup), ben+"/manage", cup+"/results.csv")
	for _, page := range append(pages, cup+"/log.jsonl", memory+"/log.jsonl", match+"/log.jsonl") {
		wantNotIn(t, v.get(page).want(http.StatusOK).body, name, "Zelda")
	}
	for _, page := range own {
		v.get(page).want(http.StatusNotFound)
	}
	want(t, "the places after the erasure", v.results(cup, "place", "scratch", "handicap", "total"), places)
	want(t, "the high games", v.get("/leaderboards").text("#high-game-regulation .name"), "Ben Sample")
}

func TestSpellingsAreOnePlayerAndTheBoardsFollowAnOrganiser(t *testing.T) {
	t.Parallel()
	v := startSite(t, "--rate-limit", "0").firstOrganiser()
	jose := v.post("/players", "player", "José").next()
	for _, spelling := range []string{"Jose\u0301", " JOSÉ "} {
		want(t, "who "+spelling+" is", v.post("/players", "player", spelling).next(), jose)
	}
	v.post("/players", "player", " ").want(http.StatusUnprocessableEntity, "A name is needed")
	want(t, "who jose finds", v.profile("jose"), jose)
	cup, next := v.setUp("Jose\u0301\nPepe Sample\nBen Sample"), v.watch("/leaderboards/live")
	wantHighGames := func(wanted string) reply {
		t.Helper()
		for {
			if view := next(); view.text("#high-game-regulation .place, #high-game-regulation .name, #high-game-regulation b") == wanted {
				return view
			}
		}
	}
	for bowler, total := range []int{180, 250, 180} {
		v.enterTotal(cup, bowler+1, 1, total)
	}
	for _, link := range wantHighGames("1 Pepe Sample 250 2 José 180 2 Ben Sample 180").find(".leaderboard a").EachIter() {
		v.get(link.AttrOr("href", "")).want(http.StatusOK)
	}

	pepe := v.profile("Pepe")
	v.post(pepe+"/merge", "into", "Nobody").want(http.StatusUnprocessableEntity, "No player has that name")
	want(t, "where a merge leads", v.post(pepe+"/merge", "into", "josé").next(), jose)
	wantHighGames("1 José 250 2 Ben Sample 180")
	v.post("/rpsls", "opponent", "person", "player", "José", "player", "Pepe Sample").want(http.StatusUnprocessableEntity, "another name of José")
	v.post(jose+"/part", "alias", path.Base(pepe)).next()

	strike := v.get(v.get(pepe+"/games").find(".played .button").AttrOr("href", "")).inputs("main .panel form")[:6]
	v.post("/leaderboards/strike", strike...).want(http.StatusUnprocessableEntity, "A reason is needed")
	v.site.visitor().post("/leaderboards/strike", append(strike, "reason", "Mine")...).want(http.StatusForbidden)
	v.get(v.post("/leaderboards/strike", append(strike, "reason", "Bumpers were up")...).next()).want(http.StatusOK, "Pepe Sample", "Bumpers were up")
	wantHighGames("1 José 180 1 Ben Sample 180")
	v.post("/leaderboards/restore", strike...).next()
	wantHighGames("1 Pepe Sample 250 2 José 180 2 Ben Sample 180")
	v.get("/leaderboards?period=week").want(http.StatusUnprocessableEntity, "no period")
}
