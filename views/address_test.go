package views

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/views/site"
)

const addressAttribute = `(?:href|src|srcset|action|formaction|data-undo|data-source|data-hx-(?:get|post|put|patch|delete|action|sse-connect|push-url|replace-url))`

var (
	// setsAddress ends where the value begins, in markup or in a list of attributes.
	setsAddress = regexp.MustCompile(`\s` + addressAttribute + `=(?:\{ )?|"` + addressAttribute + `"(?:, Value)?: |"url="\+`)
	// A relative address keeps the prefix of the page that it is on.
	prefixed       = regexp.MustCompile(`^(site\.URL\(ctx, |"[#?"])`)
	literalAddress = regexp.MustCompile(`["\x60]/[a-z]|[(=]"/"[)\s>]`)
)

// eachLine visits the handwritten views, apart from the package of addresses.
func eachLine(t *testing.T, visit func(file, line string)) {
	t.Helper()
	lines := 0
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(file, "address/") || strings.HasSuffix(file, "_templ.go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		text, err := os.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			if !strings.HasPrefix(strings.TrimSpace(line), "//") {
				lines++
				visit(file, line)
			}
		}
		return err
	})
	if err != nil || lines == 0 {
		t.Fatalf("read %d lines: %v", lines, err)
	}
}

// site.URL may stand nowhere but at the start of an attribute's value, so its result can't reach it again.
func TestEveryAddressOfEveryViewIsPrefixedOnce(t *testing.T) {
	eachLine(t, func(file, line string) {
		spare := strings.Count(line, "site.URL(")
		for _, match := range setsAddress.FindAllStringIndex(line, -1) {
			value := line[match[1]:]
			if !prefixed.MatchString(value) {
				t.Errorf("%s emits an address without site.URL: %s", file, line)
			} else if strings.HasPrefix(value, "site.URL(") {
				spare--
			}
		}
		if spare > 0 {
			t.Errorf("%s may prefix an address twice: %s", file, line)
		}
	})
}

func TestNoViewSpellsAnAddress(t *testing.T) {
	eachLine(t, func(file, line string) {
		if literalAddress.MatchString(line) {
			t.Errorf("%s has an address that belongs in package address: %s", file, line)
		}
	})
}

func TestAPageUnderASubPathLoadsAndLinksBelowIt(t *testing.T) {
	var html strings.Builder
	ctx := site.With(t.Context(), site.Settings{Prefix: "/scores"})
	if err := Document(Page{Refresh: "2; url=/memory/1", Body: Live("/live", templ.NopComponent)}).Render(ctx, &html); err != nil {
		t.Fatal(err)
	}
	// Without its noscript, the refresh is parsed as an element.
	page, err := goquery.NewDocumentFromReader(strings.NewReader(strings.NewReplacer("<noscript>", "", "</noscript>", "").Replace(html.String())))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ selector, attribute, start string }{
		{"[http-equiv=refresh]", "content", "2; url=/scores/memory/1"},
		{"[rel=manifest]", "href", "/scores/manifest.webmanifest"},
		{"[rel=stylesheet]", "href", "/scores/static/"},
		{"#open-settings", "data-hx-get", "/scores/settings"},
		{"#live", "data-hx-sse-connect", "/scores/live"},
	} {
		if got := page.Find(c.selector).AttrOr(c.attribute, ""); !strings.HasPrefix(got, c.start) {
			t.Errorf("%s has %s=%q, want it to start with %q", c.selector, c.attribute, got, c.start)
		}
	}
}
