package sheets

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

func (t *table) name(row grid.Row) string {
	first, last := t.nameColumn(), t.column(lastName)
	switch {
	case first == noColumn:
		return ""
	case t.meanings[first].field == throwerField:
		return t.thrower(row)
	case t.has(nameField) && t.has(firstName):
		first, last = t.column(firstName), first
	case last == noColumn || last == first:
		return t.text(row, first, "A name", club.MaxNameLength)
	}
	// "Name" is the first name beside "Surname", and the last beside "First name".
	if !t.checkWorkedOut(row, first) || !t.checkWorkedOut(row, last) {
		return row.Cell(first) + row.Cell(last)
	}
	joined := grid.Row{Number: row.Number, Cells: make([]string, first+1)}
	joined.Cells[first] = events.Tidy(row.Cell(first) + " " + row.Cell(last))
	return t.text(joined, first, "A name", club.MaxNameLength)
}

// settleNames drops the parts of a name where "Name" has all of it.
func (t *table) settleNames() {
	holdsFirst := func(row grid.Row) bool {
		first := strings.ToLower(row.Cell(t.column(firstName)))
		return first != "" && strings.Contains(strings.ToLower(row.Cell(t.column(nameField))), first)
	}
	switch {
	case !t.has(nameField) || !t.has(firstName) && !t.has(lastName):
	case t.claims[t.column(nameField)].loose && t.has(firstName) && t.has(lastName):
		t.ignore(nameField)
	case t.has(firstName) && (t.has(lastName) || t.first || slices.ContainsFunc(t.rows, holdsFirst)):
		t.ignore(firstName, lastName)
	}
	if t.has(nameField) || t.has(firstName) || t.has(lastName) {
		t.ignore(throwerField)
	}
}

// thrower is the name in a row that has one for each ball.
func (t *table) thrower(row grid.Row) (name string) {
	for column, m := range t.meanings {
		if m.field != throwerField || row.Cell(column) == "" || row.Cell(column) == name {
			continue
		}
		if other := t.text(row, column, "A name", club.MaxNameLength); name == "" {
			name = other
		} else if club.KeyOf(other) != club.KeyOf(name) {
			t.refuse(row, column, "This ball is by %.40s, and an earlier one by %.40s. A row is one bowler's game.", other, name)
			break
		}
	}
	return name
}

// vacantName is what a vacancy is called.
const vacantName = "Vacant"

var (
	vacancy = whole(`(?i)[(\[<*-]* ?(?:vacant|vacancy|vacante|vakant|unbesetzt)(?: bowler| player)?[ #-]*\d* ?[)\]>*.-]*`)
	// blindName is how some teams write the place of someone who is absent.
	blindName = whole(`(?i)(?:blind|ciego)(?: score| bowler)?[ #-]*\d*`)
	// erasedName is what an export shows in place of a name that was erased. A Baker team's member has a second number.
	erasedName = whole(`Entry \d+(?:\.\d+)?`)
)

// IsVacancy reports whether a name stands for a place that nobody fills.
func IsVacancy(name string) bool { return vacancy.MatchString(events.Tidy(name)) }
