package sheets

import (
	"bytes"
	"encoding/csv"
	"errors"
	"regexp"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// An Export is a table that can be saved in either format.
type Export struct {
	title  string
	header []string
	rows   [][]value
}

// A value is a cell. Its kind keeps a spreadsheet from guessing.
type value struct {
	kind kind
	text string
}

type kind int

const (
	textKind kind = iota
	numberKind
	dateKind
	marksKind
)

func textValue(text string) value { return value{textKind, text} }

func numberValue(n int) value { return value{numberKind, strconv.Itoa(n)} }

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\xEF\xBB\xBF"

// CSV has commas, and is UTF-8 with a byte-order mark.
func (e Export) CSV() ([]byte, error) {
	records := [][]string{e.header}
	for _, row := range e.rows {
		record := make([]string, len(row))
		for i, v := range row {
			record[i] = v.inCSV()
		}
		records = append(records, record)
	}
	out := bytes.NewBufferString(byteOrderMark)
	err := csv.NewWriter(out).WriteAll(records)
	return out.Bytes(), err
}

var (
	formulaLike = regexp.MustCompile(`^[=+\-@]`)
	// Both of these are text that a spreadsheet takes for a date or a number,
	// and so rewrites. Neither can hold a quotation mark.
	numberLike      = whole(`0\d+|\d{12,}|\(\d+\)|\d+%|\d+(?:[-/.,:eE]\d+)+`)
	numberLikeMarks = whole(`[-(].*|\d-|\d/\d`)
)

// inCSV guards a cell, since CSV has no way to say that one is text. What might
// run as a formula gets an apostrophe. What might be rewritten becomes a formula
// that gives the text, which spreadsheets show as the text alone.
func (v value) inCSV() string {
	switch {
	case v.kind == textKind && (formulaLike.MatchString(v.text) || v.misread()):
		return "'" + v.text
	case v.kind == textKind && numberLike.MatchString(v.text), v.kind == marksKind && numberLikeMarks.MatchString(v.text):
		return `="` + v.text + `"`
	}
	return v.text
}

// misread reports the rare text that an import would take for a guard or for a
// spreadsheet's error, unless it is guarded itself.
func (v value) misread() bool { return unguard(v.text) != v.text || sheetError.MatchString(v.text) }

// XLSX has one sheet.
func (e Export) XLSX() ([]byte, error) { return Workbook(e) }

// styles are those of a workbook's cells.
type styles struct{ heading, text, date int }

// Workbook has a sheet for each table. Its text cells are formatted as text, so a frame stays as
// written even when somebody types it again.
func Workbook(tables ...Export) (_ []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	const asText = 49
	heading, errHeading := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	text, errText := book.NewStyle(&excelize.Style{NumFmt: asText})
	date, errDate := book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	if err := errors.Join(errHeading, errText, errDate, book.SetSheetName(book.GetSheetName(0), tables[0].title)); err != nil {
		return nil, err
	}
	for _, e := range tables {
		if err := e.addTo(book, styles{heading, text, date}); err != nil {
			return nil, err
		}
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (e Export) addTo(book *excelize.File, style styles) error {
	if _, err := book.NewSheet(e.title); err != nil {
		return err
	}
	sheet, err := book.NewStreamWriter(e.title)
	if err != nil {
		return err
	}
	if err := e.layOut(sheet); err != nil {
		return err
	}
	cells := make([]any, len(e.header))
	for i, name := range e.header {
		cells[i] = excelize.Cell{StyleID: style.heading, Value: name}
	}
	if err := sheet.SetRow("A1", cells); err != nil {
		return err
	}
	for number, row := range e.rows {
		for i, v := range row {
			cells[i] = v.inXLSX(style.text, style.date)
		}
		if err := sheet.SetRow("A"+strconv.Itoa(number+2), cells); err != nil {
			return err
		}
	}
	return sheet.Flush()
}

// layOut keeps the header in view, and makes each column as wide as its widest cell.
func (e Export) layOut(sheet *excelize.StreamWriter) error {
	err := sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	for i, name := range e.header {
		widest := len(name)
		for _, row := range e.rows {
			widest = max(widest, utf8.RuneCountInString(row[i].text))
		}
		err = errors.Join(err, sheet.SetColWidth(i+1, i+1, float64(widest+3)))
	}
	return err
}

func (v value) inXLSX(textStyle, dateStyle int) excelize.Cell {
	if n, err := strconv.ParseFloat(v.text, 64); err == nil && v.kind == numberKind {
		return excelize.Cell{Value: n}
	}
	if day, err := time.Parse(time.DateOnly, v.text); err == nil && v.kind == dateKind {
		return excelize.Cell{StyleID: dateStyle, Value: day}
	}
	if v.text == "" {
		return excelize.Cell{StyleID: textStyle}
	}
	if v.misread() {
		v.text = "'" + v.text
	}
	return excelize.Cell{StyleID: textStyle, Value: v.text}
}
