package sitetest

import (
	"fmt"
	"net/http"
	"strings"
)

// SamplePassword is that of every sample organiser and player.
const SamplePassword = "a sample password"

// SignIn sends the organisers' sign-in form.
func (v *Visitor) SignIn(name, password string) Reply {
	v.T.Helper()
	return v.Post("/organiser/sign-in", "player", name, "password", password)
}

// IsOrganiser reports whether the browser may set up a competition.
func (v *Visitor) IsOrganiser() bool {
	v.T.Helper()
	return v.Get("/bowling/setup").Status == http.StatusOK
}

// SetUp goes through both steps of setting up, and returns the competition's address.
func (v *Visitor) SetUp(roster string, terms ...string) string {
	v.T.Helper()
	review := v.Review(roster, terms...).Want(http.StatusOK)
	return strings.TrimSuffix(v.Post("/bowling/competitions", review.Inputs("main form")...).Next(), "/cards")
}

// Review takes the first step of setting up.
func (v *Visitor) Review(roster string, terms ...string) Reply {
	v.T.Helper()
	id := v.Get("/bowling/setup").Value("[name=id]")
	return v.Post("/bowling/setup", append(terms, "id", id, "name", "Sample Cup", "date", "2026-03-14", "roster", roster)...)
}

// Scorers gives a browser each lane's card.
func (v *Visitor) Scorers(game string) (scorers []*Visitor) {
	v.T.Helper()
	for i, link := range v.Get(game + "/cards").Links() {
		scorer := v.Stranger()
		Want(v.T, "where a card leads", scorer.Post(link).Next(), fmt.Sprint(game, "?lane=", i+1))
		scorers = append(scorers, scorer)
	}
	return scorers
}

// Appoint is a new browser that judges a competition.
func (v *Visitor) Appoint(game, name string) *Visitor {
	v.T.Helper()
	judge := v.Stranger()
	Want(v.T, "where a judge's link leads", judge.Post(v.JudgeLink(game, name)).Next(), game+"/desk")
	return judge
}

// Mend uses one of a judge's tools, and confirms its preview.
func (v *Visitor) Mend(game, tool string, form ...string) {
	v.T.Helper()
	preview := v.Post(game+tool, append(form, "reason", "Checked with the lane")...).Want(http.StatusOK, "Check the correction")
	v.Post(game+"/corrections", preview.Inputs("#preview")...).Next()
}

// EnterTotal enters a game's score without its frames.
func (v *Visitor) EnterTotal(game string, bowler, number, total int) {
	v.T.Helper()
	v.Mend(game, "/totals", "bowler", fmt.Sprint(bowler), "game", fmt.Sprint(number), "total", fmt.Sprint(total))
}

// BecomeOrganiser spends a set-up link.
func (v *Visitor) BecomeOrganiser(link string) *Visitor {
	v.T.Helper()
	Want(v.T, "where the set-up link leads", v.Post(link, "player", "Olive Sample", "password", SamplePassword).Next(), "/organiser")
	return v
}
