package sheets

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// A guess is one thing that a heading may mean.
type guess struct {
	meaning
	// rank is lower for a surer spelling.
	rank  int
	loose bool
}

var spellings = slices.Concat(sureSpellings, looseSpellings)

// guessesAt lists what a heading may mean, the surest first.
func guessesAt(heading string) (guesses []guess) {
	const longestHeading = 60
	if heading == "" || len(heading) > longestHeading {
		return nil
	}
	plain := plainHeading(heading)
	// Most cells that are tried as headings are scores, which need no search.
	if n, err := strconv.Atoi(plain); err == nil && n >= 1 && n < 100 {
		return []guess{{meaning: meaning{field: numbered, number: n}, rank: len(sureSpellings)}}
	} else if err == nil || plain == "" || plain == "x" {
		return nil
	}
	for rank, spelling := range spellings {
		if m, matches := spelling.read(plain); matches {
			guesses = append(guesses, guess{meaning: m, rank: rank, loose: rank >= len(sureSpellings) || m == meaning{field: gameScore}})
		}
	}
	// A remark, as in "Average (2025)", is left out unless it says what the column is.
	if bare, _, hasRemark := strings.Cut(heading, "("); hasRemark && !withHandicap.MatchString(plain) {
		for _, g := range guessesAt(bare) {
			g.rank += len(spellings)
			guesses = append(guesses, g)
		}
	}
	return guesses
}

func (s spelling) read(plain string) (m meaning, matches bool) {
	match := s.pattern.FindStringSubmatch(plain)
	if m.field = s.field; match == nil {
		return m, false
	}
	if i := s.pattern.SubexpIndex("b"); i > 0 {
		m.ball = ballNumber(match[i])
	}
	if i := s.pattern.SubexpIndex("n"); i > 0 {
		m.number, _ = strconv.Atoi(match[i])
		return m, m.field == gameScore || m.number >= 1 && (m.number <= bowling.LastFrame || m.field == numbered)
	}
	return m, true
}

var withHandicap = regexp.MustCompile(`handicap|hdcp|hcp`)

func ballNumber(text string) int {
	switch text {
	case "1", "a":
		return 1
	case "2", "b":
		return 2
	}
	return 3
}

var numberWords = map[string]string{
	"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "10",
}

// plainHeading keeps letters and digits, in lower case and without accents. A
// point stands between two numbers, so "Frame 1-2" is not frame 12.
func plainHeading(heading string) string {
	// A # that opens a line makes it a comment, and elsewhere it means "number".
	heading = strings.ReplaceAll(strings.TrimLeft(heading, "#"), "#", " no ")
	words := strings.FieldsFunc(events.WithoutAccents(strings.ToLower(heading)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	var plain []byte
	for _, word := range words {
		if digits, isNumber := numberWords[word]; isNumber {
			word = digits
		}
		if len(plain) > 0 && isDigit(plain[len(plain)-1]) && isDigit(word[0]) {
			plain = append(plain, '.')
		}
		plain = append(plain, word...)
	}
	return string(plain)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
