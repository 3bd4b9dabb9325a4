package sheets_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"strconv"
	"strings"
)

const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

func relation(kind, target string) string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		`<Relationship Id="rId1" Type="` + relationships + "/" + kind + `" Target="` + target + `"/></Relationships>`
}

// bareXLSX is a workbook as a script may write one: cells, with no theme, styles
// or compression. Those take longer to write and read than the cells do.
func (r rows) bareXLSX(t failer) []byte {
	t.Helper()
	var cells strings.Builder
	for i, row := range r {
		fmt.Fprintf(&cells, `<row r="%d">`, i+1)
		for _, cell := range row {
			if n, err := strconv.ParseFloat(cell, 64); err == nil {
				fmt.Fprintf(&cells, `<c><v>%g</v></c>`, n)
			} else {
				fmt.Fprintf(&cells, `<c t="inlineStr"><is><t>%s</t></is></c>`, html.EscapeString(cell))
			}
		}
		cells.WriteString(`</row>`)
	}
	const spreadsheet = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range []struct{ name, text string }{
		{"_rels/.rels", relation("officeDocument", "xl/workbook.xml")},
		{"xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")},
		{"xl/workbook.xml", `<workbook ` + spreadsheet + ` xmlns:r="` + relationships + `"><sheets><sheet name="Scores" sheetId="1" r:id="rId1"/></sheets></workbook>`},
		{"xl/worksheets/sheet1.xml", `<worksheet ` + spreadsheet + `><sheetData>` + cells.String() + `</sheetData></worksheet>`},
	} {
		content, err := archive.CreateHeader(&zip.FileHeader{Name: part.name})
		must(t, err)
		_, err = io.WriteString(content, part.text)
		must(t, err)
	}
	must(t, archive.Close())
	return file.Bytes()
}
