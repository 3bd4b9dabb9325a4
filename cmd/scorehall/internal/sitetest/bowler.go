package sitetest

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// StartBowling starts a friendly game, and returns its address.
func (v *Visitor) StartBowling(names ...string) string {
	v.T.Helper()
	var form []string
	for _, name := range names {
		form = append(form, "player", name)
	}
	return v.Post("/bowling", form...).Next()
}

// Bowl enters balls for whoever is up.
func (v *Visitor) Bowl(game, balls string) {
	v.T.Helper()
	for ball := range strings.FieldsSeq(balls) {
		Want(v.T, "where a ball leads", v.Post(game+"/rolls", "ball", ball).Next(), game)
	}
}

// Results is the Table of results.csv.
func (v *Visitor) Results(game string, columns ...string) string {
	v.T.Helper()
	return v.Table(game+"/results.csv", columns...)
}

// Table is the named columns of a CSV file, with commas between cells and " | " between rows.
func (v *Visitor) Table(address string, columns ...string) string {
	v.T.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(v.Get(address).Want(http.StatusOK).Body, "\uFEFF"))).ReadAll()
	Must(v.T, err)
	var lines []string
	for _, row := range rows[1:] {
		var cells []string
		for _, column := range columns {
			i := slices.Index(rows[0], column)
			if i < 0 {
				v.T.Fatalf("%s has no column %q among %q", address, column, rows[0])
			}
			cells = append(cells, row[i])
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, " | ")
}

// Offered is the pad's keys that can be pressed.
func (r Reply) Offered() string {
	return strings.Join(r.Find("#pad [name=ball]:enabled").Map(func(_ int, key *goquery.Selection) string { return key.Text() }), "")
}

// JudgeLink has the host of a friendly game make a link.
func (v *Visitor) JudgeLink(game, name string) string {
	v.T.Helper()
	links := v.Get(v.Post(game+"/judges", "player", name).Next()).Links()
	return links[len(links)-1]
}

// SecondJudge is a new browser that has taken a link to judge a friendly game.
func (v *Visitor) SecondJudge(game string) *Visitor {
	v.T.Helper()
	other := v.Stranger()
	Want(v.T, "where the link leads", other.Post(v.JudgeLink(game, "Jo Sample")).Next(), game)
	return other
}

// KeepScore enters balls as the pad does: each with the seen of the answer
// before, and again and again until it is answered.
func (v *Visitor) KeepScore(rolls, seen string, balls []string, entered func()) error {
	for _, ball := range balls {
		for deadline := time.Now().Add(Patience); ; time.Sleep(50 * time.Millisecond) {
			answer, err := v.Htmx().Send(http.MethodPost, rolls, Fields("seen", seen, "ball", ball))
			if err == nil && answer.Status == http.StatusOK {
				seen = answer.Header.Get("Scorehall-Seen")
				break
			}
			if err == nil && answer.Status < http.StatusInternalServerError || time.Now().After(deadline) {
				return fmt.Errorf("%s, ball %s: status %d (%w)", rolls, ball, answer.Status, err)
			}
		}
		entered()
	}
	return nil
}
