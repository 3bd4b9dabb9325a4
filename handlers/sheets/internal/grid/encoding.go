package grid

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/scorehall/scorehall/events"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode gives the file as UTF-8, with each line ending in a newline alone.
func decode(file []byte) (string, error) {
	if wide := wideEncoding(file); wide != nil {
		decoded, err := wide.NewDecoder().Bytes(file)
		if err != nil {
			return "", notText()
		}
		file = decoded
	}
	file = bytes.TrimRight(bytes.TrimPrefix(file, []byte("\uFEFF")), "\x00\x1A")
	if looksBinary(file) {
		return "", notText()
	}
	lines := strings.Split(lineEnds.Replace(string(file)), "\n")
	for i, line := range lines {
		// Line by line, because a file that two programs wrote to has two encodings.
		if !utf8.ValidString(line) {
			decoded, err := charmap.Windows1252.NewDecoder().String(line)
			if err != nil {
				return "", notText()
			}
			lines[i] = decoded
		}
	}
	return strings.Join(lines, "\n"), nil
}

func notText() error {
	return events.Invalidf("This file is neither text nor an XLSX workbook. Save it as CSV or XLSX.")
}

// wideEncoding knows UTF-16 without a byte-order mark by its zero bytes: every
// digit and separator has one, always on the same side.
func wideEncoding(file []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(file, []byte(mark)) }
	head := file[:min(len(file), 4096)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostlyAt := func(side int) bool { return zeros[side] > len(head)/8 && zeros[side] > 4*zeros[1-side] }
	switch {
	case starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xFF\xFE"), starts("\xFE\xFF"), mostlyAt(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case mostlyAt(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// looksBinary lets a stray control character through, to be named in its cell.
func looksBinary(file []byte) bool {
	head, controls := file[:min(len(file), 4096)], 0
	for _, b := range head {
		if b < ' ' && !strings.ContainsRune("\t\n\r\x1F", rune(b)) {
			controls++
		}
	}
	return controls > 4 && controls > len(head)/20
}
