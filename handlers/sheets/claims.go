package sheets

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A claim is a column's to a meaning.
type claim struct {
	guess
	column int
	fit    fit
	told   bool
}

// stronger puts what was told first, then what fits, and then the surer heading.
func stronger(a, b claim) int {
	switch {
	case a.told == b.told:
		return cmp.Or(int(b.fit-a.fit), a.rank-b.rank)
	case a.told:
		return -1
	}
	return 1
}

// tableOf gives a meaning to each column of the rows from an index on.
func (v vocabulary) tableOf(g grid.Grid, header grid.Row, from int) (*table, error) {
	rows, err := g.Below(from)
	width := len(header.Cells)
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	t := &table{vocabulary: v, grid: g, header: header, rows: rows, meanings: make([]meaning, width), columns: map[meaning]int{}, claims: map[int]claim{}}
	var strays []choice
	t.told, strays = v.told(header, width)
	for _, c := range strays {
		t.refuse(header, noColumn, "No column has the heading or the letter %.40q.", c.column)
	}
	var claims []claim
	for column := range width {
		if c, has := t.claimOf(column); has {
			claims = append(claims, c)
		}
	}
	claims = t.weighedTogether(claims)
	slices.SortStableFunc(claims, stronger)
	for _, c := range claims {
		if rival, taken := t.columns[c.meaning]; taken {
			t.yield(c, t.claims[rival])
		} else {
			t.grant(c)
		}
	}
	return t, err
}

// claimOf is a column's first guess that its cells fit, or else its first sure one.
func (t *table) claimOf(column int) (best claim, claims bool) {
	told, guesses := t.told[column] != "", t.guesses(t.header.Cell(column))
	if told {
		guesses = t.guessesAt(t.told[column])
	}
	for _, g := range guesses {
		c := claim{guess: g, column: column, fit: untried, told: told}
		if c.loose = g.loose && !told; !t.first {
			c.fit = fitOf(g.field, t.rows, column)
		}
		if c.fit == fitting || c.fit == untried && !claims {
			return c, true
		}
		// A column of handicaps that holds no numbers is of no use, and the sheet can do without it.
		if !claims && (!c.loose || g.field == gameScore) && (g.field != handicapField || told) {
			best, claims = c, true
		}
	}
	return best, claims
}

// weighedTogether settles the claims that depend on others. Headings that are only numbers are frames if they end at ten, and otherwise games.
func (t *table) weighedTogether(claims []claim) []claim {
	has := func(m meaning) bool { return slices.ContainsFunc(claims, func(c claim) bool { return c.meaning == m }) }
	numbersAre, listed := gameScore, slices.ContainsFunc(claims, func(c claim) bool { return c.field == gamesField && c.fit == fitting })
	if has(meaning{field: numbered, number: bowling.LastFrame}) && !has(meaning{field: numbered, number: bowling.LastFrame + 1}) {
		numbersAre = frameField
	}
	games := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.field != gameScore })
	looseFits := slices.ContainsFunc(games, func(c claim) bool { return c.fit == fitting && c.loose })
	claims = slices.DeleteFunc(slices.Clone(claims), func(c claim) bool {
		switch {
		case c.field == numbered:
			return numbersAre == gameScore && !c.told && !t.first && (listed || countsRows(t.rows, c.column))
		case c.field == gameScore && c.loose:
			// Such columns stand or fall together, and a lone "P1" may be anything.
			return !looseFits || len(games) == 1 && len(t.header.Cell(c.column)) <= len("P 1") && has(meaning{field: totalField})
		}
		return c.field == gamesField && c.loose && c.fit == untried
	})
	for i, c := range claims {
		if c.field == numbered {
			claims[i].field = numbersAre
		}
		// Beside "Frame 1 Ball 1", "Frame 1 Ball 1 Pins" is the pins that were left.
		if guesses := t.guesses(t.header.Cell(c.column)); c.field == ballField && !c.told && guesses[len(guesses)-1].field == leaveField {
			if slices.ContainsFunc(claims, func(other claim) bool { return other.meaning == c.meaning && other.column != c.column }) {
				claims[i].field = leaveField
			}
		}
	}
	return claims
}

func (t *table) grant(c claim) {
	t.meanings[c.column], t.columns[c.meaning], t.claims[c.column] = c.meaning, c.column, c
}

// yield passes over a column whose meaning another has. If neither is the likelier, it may have to ask.
func (t *table) yield(c, rival claim) {
	differs := func(row grid.Row) bool {
		return row.Cell(c.column) != "" && row.Cell(c.column) != row.Cell(rival.column)
	}
	level := stronger(c, rival) == 0
	switch _, hasGross := t.columns[meaning{field: grossField}]; {
	case !slices.ContainsFunc(t.rows, differs):
	case level && (c.told || c.number > 0 || slices.Contains([]field{nameField, averageField, dateField}, c.field)):
		t.askWhich(c, rival)
	case (c.field == totalField || c.field == seriesField) && !hasGross:
		c.field, t.levelTotals = grossField, level
		t.grant(c)
	case !rival.told:
		t.note(t.header, c.column, "This could be the %s too, but column %s is read as that.", c.meaning, t.title(rival.column))
		t.notes.advise(columnFlag(letters(c.column), c.heading()))
	}
}

func (t *table) askWhich(c, rival claim) {
	t.refuse(t.header, c.column, "Column %s holds the %s too. Say what each of them holds, or have one ignored.", letters(rival.column), c.meaning)
	t.problems.advise(columnFlag(letters(c.column), Ignore))
}
