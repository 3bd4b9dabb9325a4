package memory

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An Animal is the picture on a card, by the name that is stored and spoken.
type Animal string

// Animals are the pictures that a deck is drawn from.
func Animals() []Animal {
	return []Animal{
		"bee", "butterfly", "cat", "cow", "crab", "dog", "elephant", "fish",
		"fox", "frog", "giraffe", "koala", "ladybird", "lion", "monkey", "octopus",
		"owl", "panda", "parrot", "penguin", "pig", "rabbit", "turtle", "whale",
	}
}

// A Deck is a board's cards in the order in which they lie.
type Deck []Animal

func (d Deck) check(pairs int) error {
	counts, known := map[Animal]int{}, Animals()
	for _, animal := range d {
		counts[animal]++
	}
	unpaired := func(animal Animal) bool { return counts[animal] != 2 || !slices.Contains(known, animal) }
	if len(counts) != pairs || slices.ContainsFunc(d, unpaired) {
		return events.Invalidf("The deck is not %d pairs of different animals.", pairs)
	}
	return nil
}

func (t Terms) checkDecks(decks []Deck) error {
	if len(decks) != t.Mode.Boards() {
		return events.Invalidf("Each board needs one deck.")
	}
	for _, deck := range decks {
		if err := deck.check(t.Pairs); err != nil {
			return err
		}
	}
	return nil
}
