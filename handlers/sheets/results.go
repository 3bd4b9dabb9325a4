// Package sheets moves score sheets in and out as spreadsheets.
package sheets

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
)

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\xEF\xBB\xBF"

// ResultsCSV writes a row for each bowler, in order of place. Name gives the
// name of the entry of a number.
func ResultsCSV(c *bowling.Competition, name func(entry int) string) ([]byte, error) {
	// The entry's number comes first, so that a script which does not expect the
	// byte-order mark still finds the columns that it looks for by name.
	header := []string{"entry", "place", "name", "date", "rules", "status"}
	for game := 1; game <= c.Games; game++ {
		header = append(header, fmt.Sprint("game ", game))
	}
	rows := [][]string{append(header, "scratch", "handicap", "total")}
	for _, s := range c.Standings() {
		place, status := strconv.Itoa(s.Place), "finished"
		if c.Abandoned {
			place, status = "", "abandoned"
		} else if c.CanBowl(s.Entry) {
			status = "bowling"
		}
		row := []string{strconv.Itoa(s.Entry.Number), place, asText(name(s.Entry.Number)), c.Date, string(c.Rules), status}
		for i := range s.Entry.Games {
			score := ""
			if g := &s.Entry.Games[i]; g.Begun() {
				score = strconv.Itoa(g.Score())
			}
			row = append(row, score)
		}
		rows = append(rows, append(row, strconv.Itoa(s.Scratch), strconv.Itoa(s.Handicap), strconv.Itoa(s.Total())))
	}
	out := bytes.NewBufferString(byteOrderMark)
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

// asText keeps a spreadsheet from running a typed text as a formula.
func asText(text string) string {
	if text != "" && strings.ContainsAny(text[:1], "=+-@") {
		return "'" + text
	}
	return text
}
