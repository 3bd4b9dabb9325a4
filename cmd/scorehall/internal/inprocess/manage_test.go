package inprocess

import (
	"net/http"
	"path"
	"testing"
)

func addPlayers(v *visitor, names ...string) (profiles []string) {
	v.T.Helper()
	for _, name := range names {
		profiles = append(profiles, v.Post("/players", "player", name).Next())
	}
	return profiles
}

func TestAManagePanelNeverTurnsToThePlayerMergedInto(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	players := addPlayers(v, "Ana Sample", "Ben Sample")
	ana, ben := players[0], players[1]
	erase := v.Get(ana + "/manage").Inputs("#erase")
	v.Post(ana+"/merge", "into", "ben").Want(http.StatusUnprocessableEntity, "If you mean Ben Sample")
	v.Post(ana+"/merge", "into", "Ben Sample").Next()

	for _, panel := range []reply{
		v.Get(ana + "/manage").Want(http.StatusOK),
		v.Post(ana+"/erase", erase...).Want(http.StatusNotFound, "Nothing was done"),
		v.Post(ana+"/rename", "player", "Ann Sample").Want(http.StatusNotFound, "Nothing was done"),
	} {
		wantIn(t, panel.Text("main"), "Ana Sample has been merged into Ben Sample")
		want(t, "forms about Ben", panel.Find(`form[action^="`+ben+`"]`).Length(), 0)
	}
	v.Get(ana+"/lock").Want(http.StatusNotFound, "merged into Ben Sample")
	v.Get(ben).Want(http.StatusOK, "Also played as Ana Sample")
	want(t, "where separating leads", v.Post(ana+"/part", "alias", v.Get(ana+"/manage").Value("[name=alias]")).Next(), ana)
	v.Post(ana+"/rename", "player", "Ann Sample").Next()
	v.Get(ana+"/manage").Want(http.StatusOK, "The name before was Ana Sample.")
}

func TestErasingNamesEveryoneFirstAndTakesNobodyElse(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	players := addPlayers(v, "Ana Sample", "Ben Sample", "Cy Sample")
	ben := players[1]
	v.Post(players[0]+"/merge", "into", "Ben Sample").Next()
	opened := v.Get(ben + "/manage")
	want(t, "who is named", opened.Text("#erase strong"), "Ben Sample Ana Sample")

	v.Post(players[2]+"/merge", "into", "Ben Sample").Next()
	v.Post(ben+"/part", append(opened.Inputs(`[action$="/part"]`), "alias", path.Base(players[0]))...).Want(http.StatusConflict)
	again := v.Post(ben+"/erase", opened.Inputs("#erase")...).Want(http.StatusConflict, "Nothing was done")
	want(t, "who is named now", again.Text("#erase strong"), "Ben Sample Ana Sample Cy Sample")
	for range 2 {
		v.Post(ben+"/erase", again.Inputs("#erase")...).Next()
	}
	want(t, "who is left", v.Get("/players").Text(".player-list a"), "")
}

func TestAFormThatWouldEndASignInSaysSo(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.FirstOrganiser()
	ana := addPlayers(organiser, "Ana Sample")[0]
	for _, page := range []string{ana + "/lock", "/players/sign-in", s.SetupLink()} {
		wantIn(t, organiser.Get(page).Text("#sign-out-warning"), "the organiser Olive Sample", "ends that sign-in")
		want(t, "a stranger's warning at "+page, s.Visitor().Get(page).Want(http.StatusOK).Text("#sign-out-warning"), "")
	}
	organiser.Post(ana+"/lock", "password", samplePassword).Next()
	want(t, "still an organiser", organiser.IsOrganiser(), false)
}

func TestAChangedPasswordIsConfirmedAndAnOwnerCanUnlock(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, owner := s.FirstOrganiser(), s.Visitor()
	ana := addPlayers(owner, "Ana Sample")[0]
	const confirmed, another = "Your password has been changed", "another password"
	wantNotIn(t, owner.Get(owner.Post(ana+"/lock", "password", samplePassword).Next()).Body, confirmed)
	for route, v := range map[string]*visitor{"/organiser/password": organiser, "/players/password": owner} {
		v.Get(v.Post(route, "current", samplePassword, "password", another).Next()).Want(http.StatusOK, confirmed)
		wantNotIn(t, v.Post(route, "current", another, "password", "short").Want(http.StatusUnprocessableEntity).Body, confirmed)
	}
	wantNotIn(t, organiser.Get(ana).Body, confirmed)

	follow(owner, owner.Get(ana), `a:contains("Unlock my name")`).Want(http.StatusOK, "Ana Sample")
	owner.Post("/players/unlock", "current", samplePassword).Want(http.StatusForbidden, "don't match")
	s.Visitor().Post("/players/unlock", "current", another).Want(http.StatusForbidden)
	want(t, "where unlocking leads", owner.Post("/players/unlock", "current", another).Next(), ana)
	s.Visitor().StartBowling("Ana Sample")
}

func TestAnyOrganiserWithdrawsAnInvitation(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	olive, oscar := s.FirstOrganiser(), s.Visitor()
	oscar.Post(s.SetupLink(), "player", "Oscar Sample", "password", samplePassword).Next()
	link := olive.Get(olive.Post("/organiser/invitations").Next()).Links()[0]
	listed := oscar.Get("/organiser").Want(http.StatusOK, "An invitation from Olive Sample")
	want(t, "links shown to another", len(listed.Links()), 0)
	grant := listed.Value("#invitations [name=grant]")
	s.Visitor().Post("/organiser/withdrawals", "grant", grant).Want(http.StatusForbidden)
	for range 2 {
		oscar.Post("/organiser/withdrawals", "grant", grant).Next()
	}
	s.Restart()
	s.Visitor().Post(link, "player", "Mal Sample", "password", samplePassword).Want(http.StatusForbidden, "has been withdrawn")
	want(t, "invitations left", olive.Get("/organiser").Find("#invitations li").Length(), 0)
	s.Visitor().Get(olive.Get(olive.Post("/organiser/invitations").Next()).Links()[0]).Want(http.StatusOK)
}

func TestAStrikeIsRewordedOrRestoredFromWhereItShows(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	v.EnterTotal(v.SetUp("Ana Sample"), 1, 1, 200)
	games := v.Profile("Ana Sample") + "/games"
	game := follow(v, v.Get(games), ".played .button").Inputs("main .panel form")[:6]
	v.Post("/leaderboards/strike", append(game, "scope", "whole", "reason", "Bumpres")...).Next()

	panel := follow(v, v.Get(games), ".played .button").Want(http.StatusOK, "for everyone")
	want(t, "the reason offered", panel.Value("[name=reason]"), "Bumpres")
	whole := panel.Inputs("main .panel form")[:6]
	want(t, "the reasons", v.Get(v.Post("/leaderboards/strike", append(whole, "reason", "Bumpers")...).Next()).Text(".rows p"), "Bumpers")
	v.Post(panel.Find("[formaction]").AttrOr("formaction", ""), whole...).Next()
	want(t, "the high game", v.Get("/leaderboards").Text("#high-game-regulation b"), "200")
}
