package club

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/scorehall/scorehall/events"
)

// MaxNameLength is the most characters that a name may have.
const MaxNameLength = 40

// A NameKey is equal for two spellings of one name.
type NameKey string

// KeyOf ignores case, Unicode form, stray spaces, invisible characters and the
// shape of an apostrophe or a dash, so that nobody becomes two people by the way
// their keyboard writes a name.
func KeyOf(name string) NameKey {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		if strings.ContainsRune("‘’ʼ", r) {
			return '\''
		}
		if unicode.Is(unicode.Pd, r) {
			return '-'
		}
		return r
	}, name)
	return NameKey(events.Tidy(cases.Fold().String(norm.NFKC.String(visible))))
}

// CheckNames refuses the first name that is empty, too long or given twice,
// pointing at its row among the fields called "player".
func CheckNames(names []string) error {
	given := make(map[NameKey]bool, len(names))
	for i, name := range names {
		name = events.Tidy(name)
		if refusal := events.CheckText("A name", name, MaxNameLength); refusal != nil {
			return refusal.InRow("player", i+1)
		}
		key := KeyOf(name)
		if given[key] {
			return events.Invalidf("%s is given twice. Add an initial if they are two people.", name).InRow("player", i+1)
		}
		given[key] = true
	}
	return nil
}
