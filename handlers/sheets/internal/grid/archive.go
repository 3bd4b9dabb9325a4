package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/scorehall/scorehall/events"
)

// checkedArchive goes by the sizes that the archive states, which the zip package
// holds it to. It then checks each part's checksum, which excelize does not.
func checkedArchive(file []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged()
	}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, MaxUnpacked+1); unpacked > MaxUnpacked {
			return nil, unpacksTooLarge()
		}
	}
	if !slices.ContainsFunc(archive.File, listsSheets) {
		return nil, events.Invalidf("This is not an XLSX workbook. If it is an .ods or .numbers file, save it as XLSX or CSV. If it is a .zip file, unpack it first.")
	}
	for _, part := range archive.File {
		content, err := part.Open()
		if err != nil {
			return nil, damaged()
		}
		if _, err := io.Copy(io.Discard, content); err != nil {
			return nil, damaged()
		}
	}
	return archive, nil
}

func listsSheets(part *zip.File) bool {
	return strings.HasSuffix(strings.ToLower(part.Name), "workbook.xml")
}

// A listedSheet is a sheet as its workbook lists it.
type listedSheet struct {
	Name     string `xml:"name,attr"`
	State    string `xml:"state,attr"`
	Relation string `xml:"id,attr"`
	// part is where its cells are in the archive.
	part string
}

// withSheetsNumbered gives the workbook with its sheets called 0, 1, 2. Other programs
// write names that Excel does not, such as long ones, and excelize opens no such sheet.
func withSheetsNumbered(archive *zip.Reader) ([]byte, []listedSheet, error) {
	list := archive.File[slices.IndexFunc(archive.File, listsSheets)]
	folder, name := path.Split(strings.ReplaceAll(list.Name, `\`, "/"))
	var book struct {
		Properties struct {
			Date1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []listedSheet `xml:"sheets>sheet"`
	}
	var related struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	if err := errors.Join(readPart(archive, folder+name, &book), readPart(archive, folder+"_rels/"+name+".rels", &related)); err != nil {
		return nil, nil, err
	}
	parts := map[string]string{}
	for _, relation := range related.All {
		if parts[relation.ID] = path.Join(folder, relation.Target); path.IsAbs(relation.Target) {
			parts[relation.ID] = relation.Target[1:]
		}
	}
	numbered := fmt.Appendf(nil, `<workbook xmlns="%s/spreadsheetml/2006/main" xmlns:r="%[1]s/officeDocument/2006/relationships"><workbookPr date1904="%t"/><sheets>`,
		"http://schemas.openxmlformats.org", book.Properties.Date1904)
	for i, sheet := range book.Sheets {
		book.Sheets[i].part = parts[sheet.Relation]
		numbered = fmt.Appendf(numbered, `<sheet name="%d" sheetId="%d" r:id=%q/>`, i, i+1, sheet.Relation)
	}
	file, err := withPart(archive, list, append(numbered, "</sheets></workbook>"...))
	return file, book.Sheets, err
}

func readPart[T any](archive fs.FS, name string, into *T) error {
	content, err := fs.ReadFile(archive, name)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = charset.NewReaderLabel
	return decoder.Decode(into)
}

// withPart copies an archive without unpacking it, with other content in one part.
func withPart(archive *zip.Reader, changed *zip.File, content []byte) ([]byte, error) {
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	part, err := writer.Create(changed.Name)
	if err == nil {
		_, err = part.Write(content)
	}
	for _, other := range archive.File {
		if other != changed && err == nil && !strings.HasSuffix(other.Name, "/") {
			err = writer.Copy(other)
		}
	}
	err = errors.Join(err, writer.Close())
	return file.Bytes(), err
}
