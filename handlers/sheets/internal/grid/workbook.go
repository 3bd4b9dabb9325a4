package grid

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/scorehall/scorehall/events"
)

// readWorkbook reads the sheets that are not hidden.
func readWorkbook(file []byte, bare bool) (grids []Grid, err error) {
	archive, err := checkedArchive(file)
	if err != nil {
		return nil, err
	}
	file, sheets, err := withSheetsNumbered(archive)
	if err != nil {
		return nil, damaged()
	}
	// excelize indexes by numbers that it finds in the file, and a damaged file has wrong ones.
	defer func() {
		if recover() != nil {
			grids, err = nil, damaged()
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{
		// Equal limits keep it from unpacking to temporary files.
		UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return nil, damaged()
	}
	defer func() { _ = book.Close() }()
	showValues(book)
	rows := 0
	for i, sheet := range sheets {
		if sheet.State != "" && sheet.State != "visible" {
			continue
		}
		var unseen unseen
		if content, _ := book.Pkg.Load(sheet.part); !bare {
			text, _ := content.([]byte)
			unseen = unseenIn(text)
		}
		g, err := readSheet(book, strconv.Itoa(i), unseen.unsaved)
		if g.Sheet, g.merges = sheet.Name, unseen.merges; err != nil {
			return nil, err
		}
		if rows += len(g.Rows); rows > MaxRows+HeadRows {
			return nil, tooManyRows()
		}
		grids = append(grids, g)
	}
	if len(grids) == 0 {
		return nil, damaged()
	}
	return grids, nil
}

func damaged() error {
	return events.Invalidf("This workbook is damaged or cut short. Open it in a spreadsheet program, and save it again as XLSX or CSV.")
}

func unpacksTooLarge() error {
	return events.Refuse(events.TooLarge, "The workbook unpacks to more than the limit of %d MB. Split it into several.", MaxUnpacked>>20)
}

// literals are the parts of a number format that say nothing of its kind.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// showValues swaps every number format for one of two: a date as 2006-01-02,
// or none. A cell then reads as what it holds and not as it looks, where an
// average of 182.6 would be 183 and a date could have its day first or second.
func showValues(book *excelize.File) {
	styles := book.Styles
	if styles == nil || styles.CellXfs == nil {
		return
	}
	custom := map[int]string{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = format.FormatCode
		}
		styles.NumFmts = nil
	}
	const shortDate, noFormat = 14, -1
	for i, style := range styles.CellXfs.Xf {
		shown := noFormat
		if id := style.NumFmtID; id != nil && isDateFormat(*id, custom[*id]) {
			shown = shortDate
		}
		styles.CellXfs.Xf[i].NumFmtID = &shown
	}
}

// isDateFormat knows the built-in formats by their numbers in ECMA-376.
func isDateFormat(id int, code string) bool {
	if code != "" {
		return strings.ContainsAny(literals.ReplaceAllString(code, ""), "dDyY")
	}
	return id >= 14 && id <= 17 || id == 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58
}

func readSheet(book *excelize.File, sheet string, unsaved map[int][]int) (Grid, error) {
	var g Grid
	rows, err := book.Rows(sheet)
	if err != nil {
		return g, damaged()
	}
	for number, size := 1, 0; rows.Next(); number++ {
		hidden := rows.GetRowOpts().Hidden
		cells, err := rows.Columns()
		if err != nil {
			return g, damaged()
		}
		for _, column := range unsaved[number] {
			if column < len(cells) {
				cells[column] = Unsaved
			}
		}
		// A workbook stores a repeated text once and no empty cell, so a small one can still be vast.
		for _, cell := range cells {
			size += len(cell) + 1
		}
		if size > MaxUnpacked {
			return g, unpacksTooLarge()
		}
		if err := g.add(number, cells); err != nil {
			return g, err
		}
		if last := len(g.Rows) - 1; hidden && last >= 0 && g.Rows[last].Number == number {
			g.Hidden = append(g.Hidden, number)
		}
	}
	if rows.Close() != nil {
		return g, damaged()
	}
	return g, nil
}
