package purge

import (
	"bytes"
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
)

// A Mention is a text that someone typed, such as a note or a team's name.
type Mention struct {
	Subject events.Subject
	N       int
	Text    string
}

// shortestFirstName keeps an initial from matching half of all notes.
const shortestFirstName = 3

// jsonString matches a key with its colon, and a value without one.
var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*":?`)

// findMentions looks for whole names and for first names, since a note seldom has more.
func (p *Plan) findMentions(ctx context.Context, progress store.Progress) error {
	var sought []string
	for _, name := range p.Names {
		words := wordsOf(name.Name)
		if len(words) > 0 && utf8.RuneCountInString(words[0]) >= shortestFirstName {
			words = words[:1]
		}
		sought = append(sought, spaced(words))
	}
	for r, err := range p.records(ctx, progress) {
		if err != nil {
			return err
		}
		if club.HoldsNames(r) {
			continue
		}
		for _, text := range textsIn(r.Data) {
			words := spaced(wordsOf(text))
			if slices.ContainsFunc(sought, func(name string) bool { return strings.Contains(words, name) }) {
				p.Mentions = append(p.Mentions, Mention{Subject: r.Subject, N: r.N, Text: text})
			}
		}
	}
	p.Mentions = slices.Compact(p.Mentions)
	return nil
}

func textsIn(data []byte) (texts []string) {
	for _, quoted := range jsonString.FindAll(data, -1) {
		var text string
		if !bytes.HasSuffix(quoted, []byte(":")) && json.Unmarshal(quoted, &text) == nil && text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// wordsOf splits a text as names are compared. A symbol stays a word, since it may be all of a name.
func wordsOf(text string) []string {
	return strings.FieldsFunc(string(club.KeyOf(text)), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

// spaced joins words so that only whole ones match. Scripts that are written without spaces match anywhere.
func spaced(words []string) string {
	text := strings.Join(words, " ")
	if first, _ := utf8.DecodeRuneInString(text); len(words) == 1 && unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Hangul) {
		return text
	}
	return " " + text + " "
}
