package memory

import (
	"math/rand/v2"
	"slices"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/web"
)

// deal makes a deck for each board. The terms must have been checked.
func deal(terms memory.Terms) []memory.Deck {
	decks := make([]memory.Deck, terms.Mode.Boards())
	for i := range decks {
		decks[i] = shuffled(terms.Pairs, web.Chance())
	}
	return decks
}

// shuffled draws so many animals, and lays out two of each in any order with equal chance.
func shuffled(pairs int, chance *rand.Rand) memory.Deck {
	shuffle := func(cards memory.Deck) memory.Deck {
		chance.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		return cards
	}
	return shuffle(slices.Repeat(shuffle(memory.Animals())[:pairs], 2))
}
