package inprocess

import (
	"net/http"
	"path"
	"strings"
	"testing"
)

func TestALockedNameIsRefusedUntilItsOwnerSignsIn(t *testing.T) {
	t.Parallel()
	s := startSite(t, rateLimit(0))
	organiser, owner, other := s.FirstOrganiser(), s.Visitor(), s.Visitor()
	earlier, friendly := other.StartMemory("solo", "player", "Ana Sample"), other.StartBowling("Ben Sample")
	ana := owner.Profile("Ana Sample")
	owner.Post(ana+"/lock", "password", "short").Want(http.StatusUnprocessableEntity, "8 to 200 characters")
	want(t, "where locking leads", owner.Post(ana+"/lock", "password", samplePassword).Next(), ana)
	other.Post(ana+"/lock", "password", samplePassword).Want(http.StatusForbidden, "locked already")
	s.Restart()

	invitation := organiser.Get(organiser.Post("/rpsls", "opponent", "person", "player", "Olive Sample").Next()).Links()[0]
	named := []string{"/bowling", "/memory", "/rpsls", friendly + "/entries", invitation}
	for _, address := range append(named, earlier+"/restart") {
		other.Post(address, "player", " ANA SAMPLE").Want(http.StatusForbidden, "Ana Sample is a locked name", "Sign in")
	}
	other.Post("/bowling", "player", "Olive Sample").Want(http.StatusForbidden, "locked name")
	owner.StartBowling("Ana Sample")
	owner.Get("/organiser").Want(http.StatusOK, "not as an organiser")
	cup := organiser.SetUp("Ben Sample")
	organiser.Appoint(cup, "Jo Sample").Post(cup+"/entries", "player", "Ana Sample").Next()

	other.Post("/players/sign-in", "player", "Ana Sample", "password", "not the password").Want(http.StatusForbidden, "don't match")
	other.Post("/players/sign-in", "player", "ana sample", "password", samplePassword).Next()
	for _, address := range named {
		other.Post(address, "player", "Ana Sample").Next()
	}
	for _, action := range []string{"/rename", "/unlock", "/merge", "/part", "/erase"} {
		other.Post(ana+action, "player", "Ann Sample", "into", "Ben Sample").Want(http.StatusForbidden)
	}
	owner.Post("/players/password", "current", samplePassword, "password", "another password").Next()
	other.Post("/bowling", "player", "Ana Sample").Want(http.StatusForbidden)
	organiser.Post(ana + "/unlock").Next()
	other.StartBowling("Ana Sample")
}

func TestANameShowsAsTypedUntilItIsErasedAndThenNowhere(t *testing.T) {
	t.Parallel()
	s := startSite(t, rateLimit(0))
	v := s.FirstOrganiser()
	name := "Zelda Sample"
	cup, memory, match := v.PlayEverything(name, "Ben Sample")
	zelda, ben, places := v.Profile(name), v.Profile("Ben Sample"), v.Results(cup, "place", "scratch", "handicap", "total")
	pages := []string{"/", "/games", "/players", "/leaderboards", ben, ben + "/games", cup + "?lane=1"}
	for _, game := range []string{cup, memory, match} {
		pages = append(pages, game, game+"?at=99", game+"/audit")
	}
	own := []string{zelda, zelda + "/games", ben + "/games?rival=" + path.Base(zelda)}
	var streams []func() reply
	for _, page := range []string{cup, memory, match, "/leaderboards"} {
		streams = append(streams, v.Watch(page+"/live"))
	}
	for _, typed := range []string{`<script>alert(1)</script>`, `"Ana" 'O'Sample' & co`, "🎳👩‍👩‍👧 Sample", "مثال שלום"} {
		v.Post(zelda+"/rename", "player", typed).Next()
		for _, page := range append(pages, own...) {
			shown := v.Get(page).Want(http.StatusOK, typed)
			wantNotIn(t, shown.Text("body"), name)
			want(t, "scripts in "+page, shown.Find("script:not([src])").Length(), 0)
		}
		for _, next := range streams {
			for view := next(); !strings.Contains(view.Text("#view"), typed); {
				view = next()
			}
		}
		name = typed
	}
	want(t, "the places after renames", v.Results(cup, "place", "scratch", "handicap", "total"), places)
	wantIn(t, v.Get(cup+"/log.jsonl").Body, `"name":"Zelda Sample"`)

	v.StartMemory("solo", "player", name)
	v.Post(zelda + "/erase").Next()
	for _, next := range streams {
		for view := next(); strings.Contains(view.Body, name); {
			view = next()
		}
	}
	s.Restart()
	pages = append(pages, "/bowling/new", "/memory/new", "/rpsls/new", "/bowling/setup?copy="+path.Base(cup), ben+"/manage", cup+"/results.csv")
	for _, page := range append(pages, cup+"/log.jsonl", memory+"/log.jsonl", match+"/log.jsonl") {
		wantNotIn(t, v.Get(page).Want(http.StatusOK).Body, name, "Zelda")
	}
	for _, page := range own {
		v.Get(page).Want(http.StatusNotFound)
	}
	want(t, "the places after the erasure", v.Results(cup, "place", "scratch", "handicap", "total"), places)
	want(t, "the high games", v.Get("/leaderboards").Text("#high-game-regulation .name"), "Ben Sample")
}

func TestSpellingsAreOnePlayerAndTheBoardsFollowAnOrganiser(t *testing.T) {
	t.Parallel()
	v := startSite(t, rateLimit(0)).FirstOrganiser()
	jose := v.Post("/players", "player", "José").Next()
	for _, spelling := range []string{"Jose\u0301", " JOSÉ "} {
		want(t, "who "+spelling+" is", v.Post("/players", "player", spelling).Next(), jose)
	}
	v.Post("/players", "player", " ").Want(http.StatusUnprocessableEntity, "A name is needed")
	want(t, "who jose finds", v.Profile("jose"), jose)
	cup, next := v.SetUp("Jose\u0301\nPepe Sample\nBen Sample"), v.Watch("/leaderboards/live")
	wantHighGames := func(wanted string) reply {
		t.Helper()
		for {
			if view := next(); view.Text("#high-game-regulation .place, #high-game-regulation .name, #high-game-regulation b") == wanted {
				return view
			}
		}
	}
	for bowler, total := range []int{180, 250, 180} {
		v.EnterTotal(cup, bowler+1, 1, total)
	}
	for _, link := range wantHighGames("1 Pepe Sample 250 2 José 180 2 Ben Sample 180").Find(".leaderboard a").EachIter() {
		v.Get(link.AttrOr("href", "")).Want(http.StatusOK)
	}

	pepe := v.Profile("Pepe")
	v.Post(pepe+"/merge", "into", "Nobody").Want(http.StatusUnprocessableEntity, "No player has that name")
	want(t, "where a merge leads", v.Post(pepe+"/merge", "into", "josé").Next(), jose)
	wantHighGames("1 José 250 2 Ben Sample 180")
	v.Post("/rpsls", "opponent", "person", "player", "José", "player", "Pepe Sample").Want(http.StatusUnprocessableEntity, "another name of José")
	v.Post(jose+"/part", "alias", path.Base(pepe)).Next()

	strike := v.Get(v.Get(pepe+"/games").Find(".played .button").AttrOr("href", "")).Inputs("main .panel form")[:6]
	v.Post("/leaderboards/strike", strike...).Want(http.StatusUnprocessableEntity, "A reason is needed")
	v.Stranger().Post("/leaderboards/strike", append(strike, "reason", "Mine")...).Want(http.StatusForbidden)
	v.Get(v.Post("/leaderboards/strike", append(strike, "reason", "Bumpers were up")...).Next()).Want(http.StatusOK, "Pepe Sample", "Bumpers were up")
	wantHighGames("1 José 180 1 Ben Sample 180")
	v.Post("/leaderboards/restore", strike...).Next()
	wantHighGames("1 Pepe Sample 250 2 José 180 2 Ben Sample 180")
	v.Get("/leaderboards?period=week").Want(http.StatusUnprocessableEntity, "no period")
}
