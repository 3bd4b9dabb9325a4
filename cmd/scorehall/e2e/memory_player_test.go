package e2e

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

// A recall plays Memory with perfect recall. All that it knows it read from the cards' labels.
type recall struct {
	cards   int
	known   map[int]string
	matched map[int]bool
}

func newRecall() *recall { return &recall{cards: 10, known: map[int]string{}, matched: map[int]bool{}} }

func (r *recall) done() bool { return len(r.matched) == r.cards }

// partner is the card known to match this one, or else the first unseen card.
func (r *recall) partner(card int) int {
	for other, animal := range r.known {
		if other != card && animal == r.known[card] {
			return other
		}
	}
	return len(r.known) + 1
}

// move turns two cards with flip, which returns a card's new label.
func (r *recall) move(flip func(card int) string) (matches bool) {
	first := len(r.known) + 1
	for card := range r.known {
		if !r.matched[card] && r.partner(card) <= len(r.known) {
			first = card
		}
	}
	r.known[first] = strings.Split(flip(first), ", ")[1]
	second := r.partner(first)
	label := strings.Split(flip(second), ", ")
	// On a busy machine, a miss can be over before it is drawn.
	if label[1] != "face down" {
		r.known[second] = label[1]
	}
	if matches = len(label) == 3; matches {
		r.matched[first], r.matched[second] = true, true
	}
	return matches
}

func (r *recall) clear(flip func(card int) string) {
	for !r.done() {
		r.move(flip)
	}
}

func playingCard(card int) string { return fmt.Sprintf(`button[name="card"][value="%d"]`, card) }

func (r reply) cardLabel(card int) string { return r.find(playingCard(card)).AttrOr("aria-label", "") }

func (v *visitor) startMemory(mode string, pairs ...string) string {
	v.t.Helper()
	return v.post("/memory", append([]string{"mode", mode}, pairs...)...).next()
}

// inviteToMemory starts a game for Ana, and seats Ben from a browser of his own.
func (s *site) inviteToMemory(mode string, pairs ...string) (game string, ana, ben *visitor) {
	s.t.Helper()
	ana, ben = s.visitor(), s.visitor()
	game = ana.startMemory(mode, append(pairs, "player", "Ana Sample", "devices", "own")...)
	want(s.t, "where the invitation leads", ben.post(ana.get(game).links()[0], "player", "Ben Sample").next(), game)
	return game, ana, ben
}

// turnCard flips a card as soon as the board takes it, and returns the view that answers.
func (v *visitor) turnCard(game string, card int) (view reply) {
	v.t.Helper()
	eventually(v.t, func() error {
		if view = v.htmx().post(game+"/flips", "card", strconv.Itoa(card)); strings.Contains(view.text("#notice"), "Wait") {
			time.Sleep(200 * time.Millisecond)
			return errors.New("a miss still shows")
		}
		return nil
	})
	return view.want(http.StatusOK)
}

// flipper flips for a recall. It lets a miss run out first, since a press on one of its cards would turn it back.
func (v *visitor) flipper(game string) func(card int) string {
	missing := false
	return func(card int) string {
		v.t.Helper()
		if missing {
			v.awaitOpenBoard(game)
		}
		view := v.turnCard(game, card)
		missing = view.find(".felt.is-open").Length() == 0
		return view.cardLabel(card)
	}
}

func (v *visitor) awaitOpenBoard(game string) {
	v.t.Helper()
	eventually(v.t, func() error {
		if v.get(game).find(".felt.is-open").Length() == 0 {
			time.Sleep(200 * time.Millisecond)
			return errors.New("the board takes no flip")
		}
		return nil
	})
}

// miss flips pairs of neighbours, from a card on, until two differ. It returns the card after them.
func (v *visitor) miss(game string, card int) (next int) {
	v.t.Helper()
	for ; ; card += 2 {
		v.turnCard(game, card)
		if !strings.HasSuffix(v.turnCard(game, card+1).cardLabel(card+1), "matched") {
			return card + 2
		}
	}
}

// recordsSoFar counts a game's records from its page, since a running game has no log to read.
func (v *visitor) recordsSoFar(game string) string {
	v.t.Helper()
	return v.get(game).find("#view").AttrOr("data-n", "")
}

var animalWords = func() *regexp.Regexp {
	var names []string
	for _, animal := range memory.Animals() {
		names = append(names, string(animal))
	}
	// The fox of the masthead is the game's own picture.
	return regexp.MustCompile(`fluent-emoji/fox\.svg|\b(` + strings.Join(names, "|") + `)\b`)
}()

// wantNoHiddenFace checks that every animal named anywhere in a reply is on a card that is not face down.
func wantNoHiddenFace(t *testing.T, r reply) {
	t.Helper()
	shown := map[string]bool{"": true}
	for _, card := range r.find(`button[name="card"]`).EachIter() {
		face := strings.Split(card.AttrOr("aria-label", ""), ", ")[1]
		shown[face] = true
		if inside, _ := card.Html(); face == "face down" && animalWords.MatchString(inside) {
			t.Fatalf("a card that is face down holds %s", inside)
		}
	}
	for _, match := range animalWords.FindAllStringSubmatch(r.body+fmt.Sprint(r.header), -1) {
		if !shown[match[1]] {
			t.Fatalf("%q is named, but is on no card that is up:\n%s", match[1], r.body)
		}
	}
}
