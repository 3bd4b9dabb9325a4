package e2e

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
)

// profile is the address of whoever has a name.
func (v *visitor) profile(name string) string {
	v.t.Helper()
	found := v.get("/players?q=" + url.QueryEscape(name)).find(".player-list a")
	want(v.t, "players called "+name, found.Length(), 1)
	return found.AttrOr("href", "")
}

// playEverything gives two people a game of each kind, and returns the games' addresses.
func (v *visitor) playEverything(one, other string) (cup, memory, match string) {
	v.t.Helper()
	cup = v.post("/bowling/competitions", "name", "Sample Cup", "date", "2026-03-14", "games", "2", "lanes", "1", "scoring", "handicap",
		"player", one, "average", "150", "player", other, "average", "160").next()
	cup = strings.TrimSuffix(cup, "/cards")
	for game := 1; game <= 2; game++ {
		v.enterTotal(cup, 1, game, 200+game)
		v.enterTotal(cup, 2, game, 150)
	}
	v.post(cup + "/finalise").next()
	memory = v.startMemory("solo", "player", one, "delay", "1000")
	newRecall().clear(v.flipper(memory))
	match = v.post("/rpsls", "opponent", "person", "first_to", "1", "player", one, "player", other).next()
	v.throw(match, "paper")
	v.throw(match, "rock")
	return cup, memory, match
}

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

func TestMergedNamesAreOneBowlerInACompetitionAndInASheet(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.firstOrganiser()
	v.post("/players", "player", "Robert Sample").next()
	game := v.setUp("Bob Sample\t\t150", "scoring", "handicap", "games", "2")
	v.post(game+"/substitutions", "bowler", "1", "game", "1", "player", "Sub Sample").next()
	v.post(v.profile("Bob Sample")+"/merge", "into", "Robert Sample").next()

	v.post(game+"/entries", "player", "Robert Sample").want(http.StatusUnprocessableEntity, "entered already")
	v.post(game+"/substitutions", "bowler", "2", "game", "2", "player", "Robert Sample").next()
	v.enterTotal(game, 1, 2, 100)
	want(t, "results", v.results(game, "name", "total"), "Robert Sample,163 | Sub Sample,0")

	const sheet = "Name,Date,Game 1\nCy Sample,2026-01-20,100\nBob Sample,2026-01-27,110\nRobert Sample,2026-01-27,120\nEntry 3,2026-01-27,90\n"
	run(t, "", "import", sheetFile(t, "weeks.csv", sheet), "--data", s.data).
		wantFailure(t, "nothing was stored", "Bob Sample and Robert Sample both bowl on 2026-01-27", "Entry 3 stands for a player who was erased")
	v.uploadSheet("weeks.csv", sheet, "store", "1").want(http.StatusUnprocessableEntity, "merged into one player")
	v.uploadSheet("near.csv", "Name,Game 1\nBob Sample,110\nRobbert Sample,120\n", "store", "1", "same", "Robbert Sample").
		want(http.StatusUnprocessableEntity, "Bob Sample and Robert Sample both bowl")
	v.uploadSheet("baker.csv", "Name,Baker lineup,Game 1\nOwls,Cy Sample | Entry 1.2,110\n", "store", "1").
		want(http.StatusUnprocessableEntity, "Entry 1.2 stands for a player who was erased")
	want(t, "games stored", v.get("/games").find(".card").Length(), 0)
}
