// Package grid reads a file, however it was saved, as rows of text. It knows
// encodings, separators and workbooks, and nothing of bowling.
package grid

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events"
)

// The limits of a file.
const (
	MaxBytes    = 10 << 20
	MaxUnpacked = 100 << 20
	// MaxRows leaves out empty rows.
	MaxRows = 50_000
	// HeadRows is how far down a header may stand.
	HeadRows = 100

	maxColumns = 500
)

// A Grid is a text file, or one sheet of a workbook.
type Grid struct {
	// Sheet is empty for a text file.
	Sheet string
	// Rows holds no empty row.
	Rows []Row
	// Assumed is the encoding that a text file was taken to have, if that is not Unicode.
	Assumed string
	// Hidden has the numbers of the rows that a workbook does not show.
	Hidden []int

	merges []area
}

// A Reading says how to read a file.
type Reading struct {
	// Rate says how much a row looks like the header that is wanted: a text
	// file is cut at the separator that gives the best one.
	Rate func(Row) int
	// Tabular says that the file has several columns, even if no header shows it.
	Tabular bool
	// Encoding may be empty.
	Encoding string
	// Bare takes no notice of merged cells, or of formulas without a value.
	Bare bool
}

// A Row is numbered as a spreadsheet shows it, from 1.
type Row struct {
	Number int
	// Cells are on one line, without stray spaces. A workbook's dates are
	// written as 2006-01-02, whatever their format.
	Cells []string
}

// Cell is the cell at an index from 0, which is empty past either end.
func (r Row) Cell(index int) string {
	if index < 0 || index >= len(r.Cells) {
		return ""
	}
	return r.Cells[index]
}

// Read tells the kind of file by its content, since names often lie.
func Read(file []byte, how Reading) ([]Grid, error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(file, []byte(prefix)) }
	switch {
	case len(file) > MaxBytes:
		return nil, TooLarge()
	case starts("PK\x03\x04"):
		return readWorkbook(file, how.Bare)
	case starts("\xD0\xCF\x11\xE0"):
		return nil, events.Invalidf("This is an old Excel file (.xls), or one with a password. Save it as .xlsx without a password, or as CSV.")
	case starts("%PDF-"):
		return nil, events.Invalidf("This is a PDF file. Save the spreadsheet itself, as CSV or XLSX.")
	}
	text, assumed, err := decode(file, how.Encoding)
	if err != nil {
		return nil, err
	}
	g, err := readText(text, how)
	g.Assumed = assumed
	return []Grid{g}, err
}

// TooLarge refuses a file of more than MaxBytes.
func TooLarge() error {
	return events.Refuse(events.TooLarge, "The file is larger than the limit of %d MB. Split it into several.", MaxBytes>>20)
}

func tooManyRows() error {
	return events.Refuse(events.TooLarge, "The file has more than the limit of 50,000 rows. Split it into several.")
}

func tooManyColumns(row int) error {
	return events.Refuse(events.TooLarge, "Row %d has more than the limit of %d columns.", row, maxColumns)
}

// add keeps a row unless it is empty.
func (g *Grid) add(number int, cells []string) error {
	for i, cell := range cells {
		cells[i] = tidy(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case len(cells) == 0:
		return nil
	case len(cells) > maxColumns:
		return tooManyColumns(number)
	case len(g.Rows) == MaxRows+HeadRows:
		return tooManyRows()
	}
	g.Rows = append(g.Rows, Row{Number: number, Cells: slices.Clone(cells)})
	return nil
}

// Below is the rows from an index on, which is where the header ends.
func (g Grid) Below(index int) ([]Row, error) {
	if len(g.Rows)-index > MaxRows {
		return nil, tooManyRows()
	}
	return g.Rows[index:], nil
}

// tidy also drops what pads a cell unseen, such as the byte-order mark of a file that was joined to another.
func tidy(cell string) string {
	if cell == "" {
		return ""
	}
	return events.Tidy(strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || r == 0 || r == '\uFEFF' || r == '\u200B'
	}))
}
