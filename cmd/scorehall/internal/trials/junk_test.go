package trials

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// dice make every choice of the trial.
type dice struct{ *rand.Rand }

func pick[T any](d dice, from []T) T { return from[d.IntN(len(from))] }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

var (
	plausible = []string{
		"X", "/", "-", "F", "7/", "X X X", "on", "Ana Sample", "Ben Sample", "regulation", "house", "current-frame", "no-tap", "solo", "race",
		"turns", "own", "random", "adaptive", "person", "rock", "spock", "singles", "teams", "baker", "handicap", "2026-03-01", samplePassword,
		"name,game 1\nAna Sample,X X X X X X X X X XXX\n",
	}
	hostile = []string{
		"", " ", "-1", "00", "255", "256", "2147483647", "2147483648", "-2147483648", "9223372036854775807", "1e9", "0x10", "1.5", "NaN", "٣",
		"1,2", "1-2", "\x00", "\xff\xfe", "\r\n", "a\r\nSet-Cookie: b=c", "\u202e", "<script>", `"'`, "=1+1", "%", "%s%n", "../..", "*", ">", "a.b",
		"//elsewhere.example", "0000-00-00", "9999-12-31", "00000000-0000-0000-0000-000000000000", "{}", "[", "PK\x03\x04", "🎳", "İ",
	}
)

func (d dice) value() string {
	switch n := d.IntN(100); {
	case n < 40:
		return strconv.Itoa(d.IntN(4))
	case n < 52:
		return strconv.Itoa(d.IntN(14))
	case n < 55:
		return strconv.Itoa(d.IntN(1000))
	case n < 72:
		return pick(d, plausible)
	case n < 98:
		return pick(d, hostile)
	default:
		return strings.Repeat(pick(d, slices.Concat(plausible, hostile)), 1+d.IntN(300))
	}
}

// fieldNames are all that the handlers' source reads from a form.
func fieldNames(t *testing.T) (names []string) {
	t.Helper()
	read := regexp.MustCompile(`\.(?:Text|TextAt|Texts|Filled|Int|Ints|Ticked|Has)\("(\w+)"`)
	must(t, filepath.WalkDir("../../../../handlers", func(path string, _ os.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range read.FindAllSubmatch(source, -1) {
			names = append(names, string(match[1]))
		}
		return err
	}))
	return names
}

// spoil changes a few fields of a form, or none.
func (d dice) spoil(form url.Values, names []string) {
	own := slices.Sorted(maps.Keys(form))
	for range d.IntN(4) + 6/(1+len(own)) {
		name := pick(d, names)
		if len(own) > 0 && !d.oneIn(4) {
			name = pick(d, own)
		}
		switch n := d.IntN(100); {
		case n < 8:
			form.Del(name)
		case n < 16:
			form.Add(name, d.value())
		case n < 17:
			form[name] = slices.Repeat([]string{pick(d, hostile)}, d.IntN(1200))
		default:
			form.Set(name, d.value())
		}
	}
}

// encode writes a form in one of the ways that a client might, rightly or not.
func (d dice) encode(form url.Values, header http.Header) string {
	switch n := d.IntN(1000); {
	case n < 3:
		form.Set(pick(d, []string{"player", "reason", "file"}), strings.Repeat("a", 400<<10+d.IntN(300<<10)))
	case n < 10:
		header.Set("Content-Type", pick(d, []string{"application/json", "multipart/form-data", "multipart/form-data; boundary=x", ""}))
	case n < 13:
		header.Set("Content-Encoding", "gzip")
	case n < 100:
		var body bytes.Buffer
		parts := multipart.NewWriter(&body)
		for _, name := range slices.Sorted(maps.Keys(form)) {
			_ = parts.WriteField(name, form.Get(name))
		}
		file, _ := parts.CreateFormFile("file", pick(d, []string{"sheet.csv", "sheet.xlsx", "log.jsonl", "../x"}))
		_, _ = file.Write([]byte(d.value()))
		_ = parts.Close()
		header.Set("Content-Type", parts.FormDataContentType())
		return body.String()
	}
	return form.Encode()
}
