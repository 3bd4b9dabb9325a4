package sheets

import (
	"slices"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A spelledName has a name's words without case, accents or punctuation.
type spelledName struct {
	name  string
	words []string
	// joined and sorted are the words run together, as given and in alphabetical order.
	joined, sorted []rune
}

func spell(name string) spelledName {
	plain := events.WithoutAccents(string(club.KeyOf(name)))
	words := strings.FieldsFunc(plain, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '.' })
	for i, word := range words {
		words[i] = strings.Map(func(r rune) rune {
			if unicode.IsPunct(r) {
				return -1
			}
			return r
		}, word)
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	return spelledName{name, words, []rune(strings.Join(words, "")), []rune(strings.Join(slices.Sorted(slices.Values(words)), ""))}
}

// Near finds, for each of some names, one that it may be a misspelling of: among the
// known, or the names before it. It is empty for a name that is known, or near none.
func Near(names, known []string) []string {
	isKnown, others := map[club.NameKey]bool{}, make([]spelledName, len(known))
	for i, name := range known {
		isKnown[club.KeyOf(name)], others[i] = true, spell(name)
	}
	found := make([]string, len(names))
	for i, name := range names {
		if key := club.KeyOf(name); !isKnown[key] {
			found[i], isKnown[key], others = near(name, others), true, append(others, spell(name))
		}
	}
	return found
}

// near is the first of the others that differs from a name only in accents,
// punctuation or the order of its words, by an initial, a final s, or a slip of the
// keys. It is empty if there is none.
func near(name string, others []spelledName) string {
	a := spell(name)
	for _, b := range others {
		if len(a.words) > 0 && !lettered(a.words, b.words) && (slices.Equal(a.sorted, b.sorted) || shortens(a.words, b.words) || slipped(a.joined, b.joined) || plural(a.joined, b.joined) || plural(b.joined, a.joined)) {
			return b.name
		}
	}
	return ""
}

// lettered reports names that differ by a last letter on purpose: Team A and Team B, Owls I and Owls II.
func lettered(a, b []string) bool {
	x, y := a[len(a)-1], ""
	if len(a) == len(b) {
		y = b[len(b)-1]
	}
	return len(a) > 1 && x != y && tagWord.MatchString(x) && tagWord.MatchString(y)
}

var tagWord = whole(`\pL|[ivx]{1,4}`)

func plural(one, several []rune) bool {
	return len(one) > 2 && len(several) == len(one)+1 && several[len(one)] == 's' && slices.Equal(one, several[:len(one)])
}

// shortens reports names that agree but for one word that is cut short: A. Sample and Ana Sample.
func shortens(a, b []string) bool {
	if len(a) != len(b) || len(a) < 2 {
		return false
	}
	cut := 0
	for i := range a {
		if a[i] == b[i] {
			continue
		}
		if cut++; !strings.HasPrefix(a[i], b[i]) && !strings.HasPrefix(b[i], a[i]) || isDigit(a[i][0]) {
			return false
		}
	}
	return cut == 1
}

// slipped reports one letter added, dropped or changed, or two swapped. Short
// names and numbered ones differ by so little on purpose.
func slipped(a, b []rune) bool {
	const shortest = 5
	if min(len(a), len(b)) < shortest || max(len(a)-len(b), len(b)-len(a)) > 1 {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return (swapped || len(a) <= 1 && len(b) <= 1) && !slices.ContainsFunc(a, unicode.IsDigit) && !slices.ContainsFunc(b, unicode.IsDigit)
}
