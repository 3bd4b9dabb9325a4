package memory

import (
	secure "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/scorehall/scorehall/events/memory"
)

// deal makes a deck for each board. The terms must have been checked.
func deal(terms memory.Terms) []memory.Deck {
	decks := make([]memory.Deck, terms.Mode.Boards())
	for i := range decks {
		decks[i] = shuffled(terms.Pairs, rand.New(secureSource{}))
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

// secureSource has no seed, so no number of finished games tells of the next deck.
type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var bits [8]byte
	_, _ = secure.Read(bits[:]) // It never returns an error.
	return binary.LittleEndian.Uint64(bits[:])
}
