package grid

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// separators are tried in this order. The tab is first because it is the one
// that no name holds, so it is safe for a file with a single column.
const separators = "\t,;|:~^\x1F#!*， "

// separatorLine is how a file tells Excel its separator.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([^"\n\x00\x{FFFD}])"?[\t,; ]*\n`)

func readText(text string, how Reading) (Grid, error) {
	if told := separatorLine.FindStringSubmatch(text); told != nil {
		return split(text[len(told[0])-1:], []rune(told[1])[0])
	}
	head := headOf(text)
	chosen, best := '\t', 0
	for _, separator := range separators {
		// A space separates only where nothing else does: titles have spaces too.
		if !strings.ContainsRune(head, separator) && separator != '\t' || separator == ' ' && best > 0 {
			continue
		}
		// A separator that gives too many columns is judged by the rows before them.
		g, _ := split(head, separator)
		for _, row := range g.Rows {
			if rating := how.Rate(row); rating > best && (separator != ' ' || rating > 2) {
				chosen, best = separator, rating
			}
		}
	}
	// One known word may be in a title, or be chance.
	if how.Tabular && best < 2 {
		chosen = mostTelling(head, chosen)
	}
	return split(text, chosen)
}

// mostTelling is the usual separator that cuts the most rows. The comma is last, since cells hold it too.
func mostTelling(head string, otherwise rune) rune {
	chosen, most := otherwise, 0
	for _, separator := range string(otherwise) + "\t;|," {
		g, _ := split(head, separator)
		if cut := len(slices.DeleteFunc(g.Rows, func(row Row) bool { return len(row.Cells) < 2 })); cut > most {
			chosen, most = separator, cut
		}
	}
	return chosen
}

// headOf is the lines among which the header stands.
func headOf(text string) string {
	end, filled := 0, 0
	for line := range strings.Lines(text) {
		end += len(line)
		if strings.Trim(line, "\t,; \n") != "" {
			filled++
		}
		if filled == HeadRows {
			break
		}
	}
	return text[:min(end, 256<<10)]
}

func split(text string, separator rune) (Grid, error) {
	var g Grid
	reader, wrapped := newReader(text, separator), 0
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return g, nil
		} else if err != nil {
			return splitLines(text, separator)
		}
		// A cell of several lines is still one row of a spreadsheet.
		line, _ := reader.FieldPos(0)
		number := line - wrapped
		for _, cell := range cells {
			wrapped += strings.Count(cell, "\n")
		}
		if err := g.add(number, cells); err != nil {
			return g, err
		}
	}
}

// splitLines reads a file with a stray quotation mark. The csv package's
// LazyQuotes would let that mark swallow the rows below it without a word.
func splitLines(text string, separator rune) (Grid, error) {
	var g Grid
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := g.add(number, splitLine(line, separator)); err != nil {
			return g, err
		}
	}
	return g, nil
}

func splitLine(line string, separator rune) []string {
	if strings.Contains(line, `"`) {
		if cells, err := newReader(line, separator).Read(); err == nil {
			return cells
		}
	}
	var cells []string
	parts := strings.Split(line, string(separator))
	for i := 0; i < len(parts); i++ {
		cell := strings.TrimSpace(parts[i])
		// A name in quotes may hold the separator: "Sample, Ana".
		if i+1 < len(parts) && strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`) == 1 &&
			strings.Count(parts[i+1], `"`) == 1 && strings.HasSuffix(strings.TrimSpace(parts[i+1]), `"`) {
			i++
			cell = strings.TrimSpace(cell + string(separator) + parts[i])
		}
		if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cell = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
		}
		cells = append(cells, cell)
	}
	return cells
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	// To the csv package a tab is leading space too, and an empty cell would vanish.
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}
