package grid

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Unsaved is the text of a cell whose formula was saved without its value.
const Unsaved = "#FORMULA?"

// unseen is what excelize tells of a sheet only by holding all of it in memory.
type unseen struct {
	merges []area
	// unsaved has the indexes of the Unsaved cells in each row.
	unsaved map[int][]int
}

// An area is the rows of these numbers, and the columns at these indexes.
type area struct{ top, bottom, left, right int }

// valueless finds a formula that no value follows. It is quicker than reading a sheet twice.
var valueless = regexp.MustCompile(`(?:</(?:\w+:)?f>|<(?:\w+:)?f\b[^>]*/>)\s*(?:</|<(?:\w+:)?v\s*(?:/>|></))`)

func unseenIn(sheet []byte) unseen {
	found := unseen{unsaved: map[int][]int{}}
	if !slices.ContainsFunc([]string{"<f", ":f"}, func(tag string) bool { return bytes.Contains(sheet, []byte(tag)) }) || !valueless.Match(sheet) {
		// Merged cells are listed after all the cells.
		sheet = sheet[bytes.LastIndex(sheet, []byte("sheetData>"))+1:]
	}
	var row, column int
	var element string
	var formula, valued, textual bool
	for decoder := xml.NewDecoder(bytes.NewReader(sheet)); ; {
		token, _ := decoder.RawToken()
		switch token := token.(type) {
		case nil:
			return found
		case xml.StartElement:
			switch element = token.Name.Local; element {
			case "row":
				number, _ := strconv.Atoi(attribute(token, "r"))
				row, column = cmp.Or(number, row+1), 0
			case "c":
				number, _, _ := excelize.CellNameToCoordinates(attribute(token, "r"))
				column, formula, valued, textual = max(number, column+1), false, false, attribute(token, "t") == "str"
			case "v":
				// A formula that gives text may well give none.
				valued = textual
			case "f":
				formula = true
			case "mergeCell":
				found.merges = append(found.merges, areaOf(attribute(token, "ref")))
			}
		case xml.CharData:
			valued = valued || element == "v" || element == "t"
		case xml.EndElement:
			if element = ""; token.Name.Local == "c" && formula && !valued {
				found.unsaved[row] = append(found.unsaved[row], column-1)
			}
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	if i := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return element.Attr[i].Value
	}
	return ""
}

// areaOf reads a range such as A2:A4. One that can't be read has no rows.
func areaOf(ref string) area {
	first, last, _ := strings.Cut(ref, ":")
	left, top, _ := excelize.CellNameToCoordinates(first)
	right, bottom, _ := excelize.CellNameToCoordinates(last)
	return area{top: top, bottom: bottom, left: left - 1, right: min(right, maxColumns) - 1}
}

// Spread copies the text of each merged cell below the header through its range, among
// some of the grid's rows. Alike says whether it may pass from one column to another.
func (g Grid) Spread(rows []Row, header int, alike func(from, to int) bool) error {
	byNumber := func(row Row, number int) int { return row.Number - number }
	cells := 0
	for _, merge := range g.merges {
		source, found := slices.BinarySearchFunc(g.Rows, merge.top, byNumber)
		if !found || merge.top <= header || g.Rows[source].Cell(merge.left) == "" {
			continue
		}
		first, _ := slices.BinarySearchFunc(rows, merge.top, byNumber)
		for i := first; i < len(rows) && rows[i].Number <= merge.bottom; i++ {
			// Ranges that overlap, as none should, could take without end.
			if cells += max(merge.right-merge.left, 0) + 1; cells > MaxRows*maxColumns {
				return damaged()
			}
			for column := merge.left; column <= merge.right; column++ {
				if row := &rows[i]; column == merge.left || alike(merge.left, column) {
					row.Cells = append(row.Cells, make([]string, max(0, column+1-len(row.Cells)))...)
					row.Cells[column] = g.Rows[source].Cells[merge.left]
				}
			}
		}
	}
	return nil
}
