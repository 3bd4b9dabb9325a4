package e2e

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
)

func (v *visitor) startBowling(names ...string) string {
	v.t.Helper()
	var form []string
	for _, name := range names {
		form = append(form, "player", name)
	}
	return v.post("/bowling", form...).next()
}

// bowl enters balls for whoever is up.
func (v *visitor) bowl(game, balls string) {
	v.t.Helper()
	for ball := range strings.FieldsSeq(balls) {
		want(v.t, "where a ball leads", v.post(game+"/rolls", "ball", ball).next(), game)
	}
}

// results is the named columns of results.csv, with commas between cells and " | " between rows.
func (v *visitor) results(game string, columns ...string) string {
	v.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(v.get(game + "/results.csv").want(http.StatusOK).body)).ReadAll()
	must(v.t, err)
	var lines []string
	for _, row := range rows[1:] {
		var cells []string
		for _, column := range columns {
			i := slices.Index(rows[0], column)
			if i < 0 {
				v.t.Fatalf("results.csv has no column %q among %q", column, rows[0])
			}
			cells = append(cells, row[i])
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, " | ")
}

func (r reply) offered() string {
	return strings.Join(r.find("#pad [name=ball]:enabled").Map(func(_ int, key *goquery.Selection) string { return key.Text() }), "")
}

// judgeLink has the host of a friendly game make a link.
func (v *visitor) judgeLink(game, name string) string {
	v.t.Helper()
	links := v.get(v.post(game+"/judges", "player", name).next()).links()
	return links[len(links)-1]
}

func (v *visitor) secondJudge(game string) *visitor {
	v.t.Helper()
	other := v.site.visitor()
	want(v.t, "where the link leads", other.post(v.judgeLink(game, "Jo Sample")).next(), game)
	return other
}

// keepScore enters balls as the pad does: each with the seen of the answer
// before, and again and again until it is answered.
func (v *visitor) keepScore(rolls, seen string, balls []string, entered func()) error {
	for _, ball := range balls {
		for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
			answer, err := v.htmx().send(http.MethodPost, rolls, fields("seen", seen, "ball", ball))
			if err == nil && answer.status == http.StatusOK {
				seen = answer.header.Get("Scorehall-Seen")
				break
			}
			if err == nil && answer.status < http.StatusInternalServerError || time.Now().After(deadline) {
				return fmt.Errorf("%s, ball %s: status %d (%w)", rolls, ball, answer.status, err)
			}
		}
		entered()
	}
	return nil
}
