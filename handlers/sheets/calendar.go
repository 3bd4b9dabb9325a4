package sheets

import (
	"cmp"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A Doubt is a date whose day and month could be swapped, in a file where no
// other date tells. The file is read day first, and must not be stored so.
type Doubt struct {
	// Place is the row and column, and empty for a date that was given beside the file.
	Place   string
	Written string
	// DayFirst and MonthFirst are its two readings, as 2006-01-02.
	DayFirst, MonthFirst string
}

// A calendar gives each row of a table its date.
type calendar struct {
	t       *table
	written map[string]writtenDate
	order   DateOrder
	doubt   *Doubt
	// last is the date of a row that has none: that of the row above, or at
	// first the one that was given.
	last string
}

func newCalendar(t *table, rows []grid.Row, options Options) (*calendar, error) {
	c := &calendar{t: t, written: map[string]writtenDate{}, order: options.DateOrder}
	given, err := givenDate(options)
	if err != nil {
		return nil, err
	}
	column := t.column(dateField)
	var fitting []DateOrder
	for _, row := range rows {
		cell := row.Cell(column)
		if _, seen := c.written[cell]; seen || cell == "" {
			continue
		}
		date, ok := readDate(cell)
		if !ok {
			continue
		}
		c.written[cell], c.order = date, cmp.Or(c.order, date.proves())
		if date.dayFirst == date.monthFirst {
			continue
		}
		if c.doubt == nil {
			c.doubt = &Doubt{Place: t.problemAt(row, column, "").Place(), Written: cell, DayFirst: date.dayFirst, MonthFirst: date.monthFirst}
		}
		for _, order := range []DateOrder{DayFirst, MonthFirst} {
			if given.dayFirst == given.monthFirst && given.dayFirst == date.in(order) {
				fitting = append(fitting, order)
			}
		}
	}
	// A date given beside the file settles the order if it is one of the file's.
	if len(fitting) == 1 {
		c.order = cmp.Or(c.order, fitting[0])
	}
	if given.dayFirst != given.monthFirst && c.doubt == nil {
		c.doubt = &Doubt{Written: options.Date, DayFirst: given.dayFirst, MonthFirst: given.monthFirst}
	}
	if c.order != "" {
		c.doubt = nil
	}
	if c.last = given.in(c.order); c.last != "" && len(c.written) > 0 && len(fitting) != 1 {
		t.note(t.header, column, "Rows that have a date here keep it, whatever date was given beside the file.")
	}
	return c, nil
}

func givenDate(options Options) (writtenDate, error) {
	if strings.TrimSpace(options.Date) == "" {
		return writtenDate{}, nil
	}
	date, ok := readDate(events.Tidy(options.Date))
	if !ok {
		return date, events.Invalidf("%.40q is not a date. Write it as 2026-03-14.", options.Date).In("date")
	}
	if order := date.proves(); order != "" {
		date, _ = only(date.in(order))
	}
	return date, nil
}

// dateOf takes the rows from the top down. It is empty if nothing gives a date.
func (c *calendar) dateOf(row grid.Row) string {
	column := c.t.column(dateField)
	cell := row.Cell(column)
	switch date, readable := c.written[cell]; {
	case cell == "" && c.last == "" && len(c.written) > 0:
		c.t.refuse(row, column, "A date is needed, since the rows below have one.")
	case cell == "":
	case cell == grid.Unsaved && !c.t.checkWorkedOut(row, column):
		return cell
	case !readable:
		c.t.refuse(row, column, "%.40q is not a date with a day, a month and a year. Write it as 2026-03-14.", cell)
		// The row must not seem to repeat a game of the date above it.
		return cell
	case date.in(c.order) == "":
		c.t.refuse(row, column, "%.40q is written %s, but this file is read %s.", cell, date.proves(), c.order)
		return cell
	default:
		c.last = date.in(c.order)
	}
	return c.last
}
