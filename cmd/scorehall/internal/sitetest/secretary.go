package sitetest

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// SampleRoster has four teams of two, and a substitute. In week 1 the Owls meet the Larks.
const SampleRoster = "Ana Sample, Owls, 170\nBen Sample, Owls, 150\nCy Sample, Larks, 160\nDi Sample, Larks, 160\n" +
	"Ed Sample, Wrens, 140\nFlo Sample, Wrens, 180\nGil Sample, Jays, 120\nHal Sample, Jays, 200\nSue Sample, Sub, 130"

// SetUpLeague starts a league of the sample roster, and returns its address. It bowls two games, and books last for two.
func (v *Visitor) SetUpLeague(terms ...string) string {
	v.T.Helper()
	terms = append(terms, "name", "Sample League", "roster", SampleRoster, "date", "2026-03-03", "line_up", "2", "games", "2", "book_games", "2")
	return strings.TrimSuffix(v.Post("/leagues", terms...).Next(), "/office")
}

// Secretary is a new browser that runs a league.
func (v *Visitor) Secretary(league string) *Visitor {
	v.T.Helper()
	links, secretary := v.Get(v.Post(league+"/secretaries", "player", "Sam Sample").Next()).Links(), v.Stranger()
	Want(v.T, "where a secretary's link leads", secretary.Post(links[len(links)-1]).Next(), league+"/office")
	return secretary
}

// Form is the names and values, in turn, that a form would post as it stands. Changes take the place of the fields of their names.
func (r Reply) Form(form string, changes ...string) (pairs []string) {
	r.T.Helper()
	if r.Find(form).Length() == 0 {
		r.T.Fatalf("no %s in: %.600s", form, r.Text("body"))
	}
	changed := Fields(changes...)
	for _, field := range r.Find(form).Find("input[name], select[name], textarea[name]").EachIter() {
		value, kind := field.AttrOr("value", field.Text()), field.AttrOr("type", "")
		if goquery.NodeName(field) == "select" {
			value = field.Find("[selected]").AttrOr("value", field.Find("option").AttrOr("value", ""))
		}
		if name := field.AttrOr("name", ""); !changed.Has(name) && (kind != "checkbox" && kind != "radio" || field.Is("[checked]")) {
			pairs = append(pairs, name, value)
		}
	}
	return append(pairs, changes...)
}

// Repeated is a field's name and each of some values in turn.
func Repeated(name string, values ...string) (pairs []string) {
	for _, value := range values {
		pairs = append(pairs, name, value)
	}
	return pairs
}

// RecapAt is the address of a team's recap in a week.
func RecapAt(league string, week, team int) string {
	return league + "/recap?week=" + strconv.Itoa(week) + "&team=" + strconv.Itoa(team)
}

// TypeRecap fills in a recap's cells in order, where _ leaves one empty, and posts it.
func (v *Visitor) TypeRecap(address, cells string, changes ...string) Reply {
	v.T.Helper()
	totals := strings.Split(strings.ReplaceAll(cells, "_", ""), " ")
	return v.Post(address, v.Get(address).Want(http.StatusOK).Form("#scores", append(changes, Repeated("total", totals...)...)...)...)
}
