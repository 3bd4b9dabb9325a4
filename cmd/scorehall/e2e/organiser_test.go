package e2e

import (
	"fmt"
	"net/http"
	"strings"
)

const samplePassword = "a sample password"

func (v *visitor) signIn(name, password string) reply {
	v.t.Helper()
	return v.post("/organiser/sign-in", "player", name, "password", password)
}

func (v *visitor) isOrganiser() bool {
	v.t.Helper()
	return v.get("/bowling/setup").status == http.StatusOK
}

// setUp goes through both steps of setting up, and returns the competition's address.
func (v *visitor) setUp(roster string, terms ...string) string {
	v.t.Helper()
	review := v.review(roster, terms...).want(http.StatusOK)
	return strings.TrimSuffix(v.post("/bowling/competitions", review.inputs("main form")...).next(), "/cards")
}

func (v *visitor) review(roster string, terms ...string) reply {
	v.t.Helper()
	id := v.get("/bowling/setup").value("[name=id]")
	return v.post("/bowling/setup", append(terms, "id", id, "name", "Sample Cup", "date", "2026-03-14", "roster", roster)...)
}

// scorers gives a browser each lane's card.
func (v *visitor) scorers(game string) (scorers []*visitor) {
	v.t.Helper()
	for i, link := range v.get(game + "/cards").links() {
		scorer := v.site.visitor()
		want(v.t, "where a card leads", scorer.post(link).next(), fmt.Sprint(game, "?lane=", i+1))
		scorers = append(scorers, scorer)
	}
	return scorers
}

func (v *visitor) appoint(game, name string) *visitor {
	v.t.Helper()
	judge := v.site.visitor()
	want(v.t, "where a judge's link leads", judge.post(v.judgeLink(game, name)).next(), game+"/desk")
	return judge
}

// mend uses one of a judge's tools, and confirms its preview.
func (v *visitor) mend(game, tool string, form ...string) {
	v.t.Helper()
	preview := v.post(game+tool, append(form, "reason", "Checked with the lane")...).want(http.StatusOK, "Check the correction")
	v.post(game+"/corrections", preview.inputs("#preview")...).next()
}

func (v *visitor) enterTotal(game string, bowler, number, total int) {
	v.t.Helper()
	v.mend(game, "/totals", "bowler", fmt.Sprint(bowler), "game", fmt.Sprint(number), "total", fmt.Sprint(total))
}
