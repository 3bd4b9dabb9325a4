package sheets

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A vocabulary gives headings their meanings.
type vocabulary struct {
	choices []choice
	// first reads a file as the first release did: by the sure spellings alone, whatever is beneath them.
	first bool
	// season adds the headings of a league's files.
	season bool
}

var sureWords = vocabulary{first: true}

// A choice is what a person said that a column holds. The column is a heading, or letters.
type choice struct{ column, meaning string }

// choosing adds choices such as "Punkte=Score".
func (v vocabulary) choosing(said []string) (vocabulary, error) {
	for _, text := range said {
		cut := strings.LastIndex(text, "=")
		c := choice{column: events.Tidy(text[:max(cut, 0)]), meaning: events.Tidy(text[cut+1:])}
		switch {
		case c.column == "":
			return v, events.Invalidf("%.60q does not name a column. Write its heading or letter, then = and its meaning, as in Punkte=Score.", text).In("column")
		case len(v.guessesAt(c.meaning)) == 0 && !strings.EqualFold(c.meaning, Ignore):
			usual, _, _, _ := Meanings()
			return v, events.Invalidf("%.40q is not a meaning that a column can have. Give one of these: %s, Game 2, Frame 3, Frame 3 Ball 1, or %s.",
				c.meaning, strings.Join(usual, ", "), Ignore).In("column")
		}
		v.choices = append(v.choices, c)
	}
	return v, nil
}

func (c choice) heads(heading string) bool {
	// Letters after a $ are never a heading.
	return strings.EqualFold(c.column, heading) || !strings.HasPrefix(c.column, "$") && plainHeading(heading) != "" && plainHeading(c.column) == plainHeading(heading)
}

// guesses are what a heading may mean, whatever is beneath it.
func (v vocabulary) guesses(heading string) []guess {
	for _, c := range slices.Backward(v.choices) {
		if c.heads(heading) {
			return v.guessesAt(c.meaning)
		}
	}
	return slices.DeleteFunc(v.guessesAt(heading), func(g guess) bool { return g.loose && v.first })
}

func (v vocabulary) guessesAt(heading string) []guess {
	for i := 0; v.season && i < len(leagueSpellings); i++ {
		if m, matches := leagueSpellings[i].read(plainHeading(heading)); matches {
			return []guess{{meaning: m, rank: -1}}
		}
	}
	return guessesAt(heading)
}

// meaningOf is the surest of them.
func (v vocabulary) meaningOf(heading string) meaning {
	if guesses := v.guesses(heading); len(guesses) > 0 {
		return guesses[0].meaning
	}
	return meaning{}
}

// told has the meaning that was chosen for each of so many columns, or none. A heading
// goes before letters that are spelled the same. It also lists the choices that name no column.
func (v vocabulary) told(header grid.Row, width int) (meanings []string, strays []choice) {
	meanings = make([]string, width)
	for _, c := range v.choices {
		byHeading, found := slices.ContainsFunc(header.Cells, c.heads), false
		for i := range meanings {
			if byHeading && c.heads(header.Cell(i)) || !byHeading && strings.EqualFold(strings.TrimPrefix(c.column, "$"), letters(i)) {
				meanings[i], found = c.meaning, true
			}
		}
		if !found {
			strays = append(strays, c)
		}
	}
	return meanings, strays
}

// hashOf is the same for the same headings in the same order, and empty if there are none.
func hashOf(header grid.Row) string {
	if len(header.Cells) == 0 {
		return ""
	}
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(strings.ToLower(strings.Join(header.Cells, "\n")))))
}
