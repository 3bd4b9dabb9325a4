package inprocess

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

var (
	recapAt  = sitetest.RecapAt
	repeated = sitetest.Repeated
)

// A sampleLeague is one with those who run it.
type sampleLeague struct {
	*site
	address              string
	organiser, secretary *visitor
}

func newLeague(t *testing.T, terms ...string) sampleLeague {
	t.Helper()
	l := sampleLeague{site: startSite(t)}
	l.organiser = l.FirstOrganiser()
	l.address = l.organiser.SetUpLeague(terms...)
	l.secretary = l.organiser.Secretary(l.address)
	return l
}

func (l sampleLeague) open(week int) (night string) {
	l.T.Helper()
	page := l.secretary.Post(l.address+"/openings", "week", fmt.Sprint(week)).Next()
	return storedAt.FindString(l.secretary.Get(page).Body)
}

// paper opens a week, and types its two recaps in turn.
func (l sampleLeague) paper(week int, first, second string) {
	l.T.Helper()
	l.open(week)
	recap := l.secretary.Get(fmt.Sprint(l.address, "/week?week=", week)).Find("#week-tools .is-primary").AttrOr("href", "")
	next := l.secretary.TypeRecap(recap, first).Next()
	l.secretary.Get(next).Want(http.StatusOK, "Saved: ")
	want(l.T, "where the last recap leads", l.secretary.TypeRecap(next, second).Next(), fmt.Sprint(l.address, "/week?week=", week))
}

const level = "150 150 150 150 150 150 150 150"

func (l sampleLeague) issue(week int) string {
	l.T.Helper()
	return l.secretary.Post(l.address+"/sheets", "week", fmt.Sprint(week), "notice", "Fees are due.").Next()
}

func (l sampleLeague) points(query string) string {
	l.T.Helper()
	return l.Visitor().Table(l.address+"/standings.csv"+query, "team", "points")
}

func (l sampleLeague) card(team int) string {
	return l.secretary.Get(l.address + "/cards").Links()[team-1]
}

// change fills in one of the secretary's forms, and confirms its preview twice over, which it returns.
func (l sampleLeague) change(form string, fields ...string) reply {
	l.T.Helper()
	action, _, _ := strings.Cut(l.address+"/changes/"+form, "?")
	preview := l.secretary.Get(l.address + "/changes/" + form).Want(http.StatusOK)
	if preview.Find("#confirm").Length() == 0 {
		preview = l.secretary.Post(action, preview.Form("#change", fields...)...).Want(http.StatusOK)
	}
	changes := func() int {
		return len(strings.Split(l.secretary.Get(l.address+"/audit?kind=changes").Text("#audit .badge"), " "))
	}
	l.secretary.Post(action, preview.Form("#change")...).Next()
	once := changes()
	l.secretary.Post(action, preview.Form("#change")...).Next()
	want(l.T, "changes after a second press of "+form, changes(), once)
	return preview
}

// awaitIn reads a stream's views until a part of one has some words. The stream fails the test if it ends first.
func awaitIn(next func() reply, selector, words string) {
	for view := next(); !strings.Contains(view.Text(selector), words); {
		view = next()
	}
}
