package sitetest

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events/memory"
)

// A Recall plays Memory with perfect recall. All that it knows it read from the cards' labels.
type Recall struct {
	cards   int
	Known   map[int]string
	matched map[int]bool
}

// NewRecall knows nothing yet of a board of five pairs.
func NewRecall() *Recall { return &Recall{cards: 10, Known: map[int]string{}, matched: map[int]bool{}} }

// Done reports whether every card is matched.
func (r *Recall) Done() bool { return len(r.matched) == r.cards }

// partner is the card known to match this one, or else the first unseen card.
func (r *Recall) partner(card int) int {
	for other, animal := range r.Known {
		if other != card && animal == r.Known[card] {
			return other
		}
	}
	return len(r.Known) + 1
}

// Move turns two cards with flip, which returns a card's new label.
func (r *Recall) Move(flip func(card int) string) (matches bool) {
	first := len(r.Known) + 1
	for card := range r.Known {
		if !r.matched[card] && r.partner(card) <= len(r.Known) {
			first = card
		}
	}
	r.Known[first] = strings.Split(flip(first), ", ")[1]
	second := r.partner(first)
	label := strings.Split(flip(second), ", ")
	// On a busy machine, a miss can be over before it is drawn.
	if label[1] != "face down" {
		r.Known[second] = label[1]
	}
	if matches = len(label) == 3; matches {
		r.matched[first], r.matched[second] = true, true
	}
	return matches
}

// Clear moves until the board is done.
func (r *Recall) Clear(flip func(card int) string) {
	for !r.Done() {
		r.Move(flip)
	}
}

// PlayingCard is the selector of a card's button.
func PlayingCard(card int) string { return fmt.Sprintf(`button[name="card"][value="%d"]`, card) }

// CardLabel is what a screen reader says of a card.
func (r Reply) CardLabel(card int) string { return r.Find(PlayingCard(card)).AttrOr("aria-label", "") }

// StartMemory starts a game, and returns its address.
func (v *Visitor) StartMemory(mode string, pairs ...string) string {
	v.T.Helper()
	return v.Post("/memory", append([]string{"mode", mode}, pairs...)...).Next()
}

// InviteToMemory starts a game for this visitor as Ana, and seats Ben from a browser of his own.
func (v *Visitor) InviteToMemory(mode string, pairs ...string) (game string, ana, ben *Visitor) {
	v.T.Helper()
	ana, ben = v, v.Stranger()
	game = ana.StartMemory(mode, append(pairs, "player", "Ana Sample", "devices", "own")...)
	Want(v.T, "where the invitation leads", ben.Post(ana.Get(game).Links()[0], "player", "Ben Sample").Next(), game)
	return game, ana, ben
}

// TurnCard flips a card as soon as the board takes it, and returns the view that answers.
func (v *Visitor) TurnCard(game string, card int) (view Reply) {
	v.T.Helper()
	Eventually(v.T, func() error {
		if view = v.Htmx().Post(game+"/flips", "card", strconv.Itoa(card)); strings.Contains(view.Text("#notice"), "Wait") {
			v.wait(200 * time.Millisecond)
			return errors.New("a miss still shows")
		}
		return nil
	})
	return view.Want(http.StatusOK)
}

// Flipper flips for a recall. It lets a miss run out first, since a press on one of its cards would turn it back.
func (v *Visitor) Flipper(game string) func(card int) string {
	missing := false
	return func(card int) string {
		v.T.Helper()
		if missing {
			v.AwaitOpenBoard(game)
		}
		view := v.TurnCard(game, card)
		missing = view.Find(".felt.is-open").Length() == 0
		return view.CardLabel(card)
	}
}

// AwaitOpenBoard waits until the board takes a flip.
func (v *Visitor) AwaitOpenBoard(game string) {
	v.T.Helper()
	Eventually(v.T, func() error {
		if v.Get(game).Find(".felt.is-open").Length() == 0 {
			v.wait(200 * time.Millisecond)
			return errors.New("the board takes no flip")
		}
		return nil
	})
}

// Miss flips pairs of neighbours, from a card on, until two differ. It returns the card after them.
func (v *Visitor) Miss(game string, card int) (next int) {
	v.T.Helper()
	for ; ; card += 2 {
		v.TurnCard(game, card)
		if !strings.HasSuffix(v.TurnCard(game, card+1).CardLabel(card+1), "matched") {
			return card + 2
		}
	}
}

// RecordsSoFar counts a game's records from its page, since a running game has no log to read.
func (v *Visitor) RecordsSoFar(game string) string {
	v.T.Helper()
	return v.Get(game).Find("#view").AttrOr("data-n", "")
}

var animalWords = func() *regexp.Regexp {
	var names []string
	for _, animal := range memory.Animals() {
		names = append(names, string(animal))
	}
	// The fox of the masthead is the game's own picture.
	return regexp.MustCompile(`fluent-emoji/fox\.svg|\b(` + strings.Join(names, "|") + `)\b`)
}()

// WantNoHiddenFace checks that every animal named anywhere in a reply is on a card that is not face down.
func WantNoHiddenFace(t *testing.T, r Reply) {
	t.Helper()
	shown := map[string]bool{"": true}
	for _, card := range r.Find(`button[name="card"]`).EachIter() {
		face := strings.Split(card.AttrOr("aria-label", ""), ", ")[1]
		shown[face] = true
		if inside, _ := card.Html(); face == "face down" && animalWords.MatchString(inside) {
			t.Fatalf("a card that is face down holds %s", inside)
		}
	}
	for _, match := range animalWords.FindAllStringSubmatch(r.Body+fmt.Sprint(r.Header), -1) {
		if !shown[match[1]] {
			t.Fatalf("%q is named, but is on no card that is up:\n%s", match[1], r.Body)
		}
	}
}
