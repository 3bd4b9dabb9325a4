package grid

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/scorehall/scorehall/events"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode gives the file as UTF-8, with each line ending in a newline alone.
// Assumed names the encoding if it was not told and is not Unicode.
func decode(file []byte, told string) (text, assumed string, err error) {
	known := encoding.Nop
	// The library can't tell UTF-16 without its mark, which must keep working.
	if zero := bytes.IndexByte(file[:min(len(file), 2)], 0); told == "" && zero >= 0 {
		told = [2]string{"utf-16be", "utf-16le"}[zero]
	}
	if told != "" {
		if known, _ = charset.Lookup(told); known == nil {
			return "", "", events.Invalidf("%.40q is not an encoding. Give one such as utf-8, windows-1252, windows-1250 or macintosh.", told).In("encoding")
		}
	}
	// These decoders replace what they can't read, and never fail.
	file, _, _ = transform.Bytes(utf.BOMOverride(known.NewDecoder()), file)
	// NULs pad a fixed-width export, and are what UTF-32 has beyond UTF-16.
	text = strings.TrimRight(strings.TrimPrefix(strings.ReplaceAll(string(file), "\x00", ""), "\uFEFF"), "\x1A")
	var decoded strings.Builder
	// The library looks only at a beginning, and a file that two programs wrote to has two encodings.
	for line := range strings.Lines(lineEnds.Replace(text)) {
		if accent := strings.IndexFunc(line, func(r rune) bool { return r > unicode.MaxASCII }); accent >= 0 {
			if found, name, _ := charset.DetermineEncoding([]byte(line[accent:]+"\n"), ""); name != "utf-8" {
				line, _ = found.NewDecoder().String(line)
				assumed = name
			}
		}
		decoded.WriteString(line)
	}
	return decoded.String(), assumed, checkIsText(text)
}

// checkIsText lets a stray control character through, to be named in its cell.
func checkIsText(text string) error {
	head, controls := text[:min(len(text), 4096)], 0
	for _, r := range head {
		if r < ' ' && !strings.ContainsRune("\t\n\r\x1F", r) {
			controls++
		}
	}
	if controls > 4 && controls > len(head)/20 {
		return events.Invalidf("This file is neither text nor an XLSX workbook. Save it as CSV or XLSX.")
	}
	return nil
}
