package club

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// A Search is the words that were typed to find a name. With none, it finds every name.
type Search []string

// SearchFor reads what was typed.
func SearchFor(text string) Search { return strings.Fields(string(PlainOf(text))) }

// Finds reports whether the name holds every word, in any order.
func (s Search) Finds(name string) bool { return len(s) == 0 || s.FindsPlain(PlainOf(name)) }

// FindsPlain is Finds for a name that is searched often.
func (s Search) FindsPlain(name PlainName) bool {
	return !slices.ContainsFunc(s, func(word string) bool { return !strings.Contains(string(name), word) })
}

// A PlainName is a name as it is sorted and searched.
type PlainName string

var punctuation = strings.NewReplacer("'", "", "-", " ")

// PlainOf drops case, accents, apostrophes and hyphens, so that "jorgen obrien" finds Jørgen O’Brien.
func PlainOf(name string) PlainName {
	return PlainName(punctuation.Replace(events.WithoutAccents(string(KeyOf(name)))))
}
