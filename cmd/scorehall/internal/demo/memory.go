package demo

import (
	"context"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
)

func (c *Club) memoryNight(ctx context.Context, week int) {
	c.playMemory(ctx, memory.Solo, members[:1])
	c.playMemory(ctx, memory.Race, pair(week))
	if week%3 == 0 {
		c.playMemory(ctx, memory.Turns, members[week:week+2])
	}
}

func (c *Club) playMemory(ctx context.Context, mode memory.Mode, who []member) {
	terms := memory.Usual()
	terms.Mode = mode
	decks := make([]memory.Deck, mode.Boards())
	for i := range decks {
		animals := memory.Animals()[:terms.Pairs]
		decks[i] = slices.Concat(animals, animals)
		c.random.Shuffle(len(decks[i]), func(a, b int) { decks[i][a], decks[i][b] = decks[i][b], decks[i][a] })
	}
	game := start(ctx, c, c.service.Hall.Memory, player, who, func(people []events.Person) events.Command[*memory.Game] {
		seats := make(events.Seats, len(people))
		for i, person := range people {
			seats[i] = events.Seat{Person: person, Browser: player.Browser}
		}
		return memory.Start{Terms: terms, Seats: seats, Decks: decks}
	})
	for i, deck := range decks {
		c.clear(ctx, game, i+1, deck, who[i].skill)
	}
}

// clear plays a board. The player finds a card's partner more surely the fewer cards are left.
func (c *Club) clear(ctx context.Context, game *projections.Live[*memory.Game], board int, deck memory.Deck, skill float64) {
	left := c.random.Perm(len(deck))
	for len(left) > 0 && c.err == nil {
		first, second := left[0], left[1+c.random.IntN(len(left)-1)]
		if c.random.Float64() < skill/2 {
			second = left[1+slices.IndexFunc(left[1:], func(card int) bool { return deck[card] == deck[first] })]
		}
		for _, card := range []int{first, second} {
			c.wait(time.Duration(500+c.random.IntN(900)) * time.Millisecond)
			do(ctx, c, game, player, memory.Press{Spot: memory.Spot{Board: board, Card: card + 1}})
		}
		if deck[first] == deck[second] {
			left = slices.DeleteFunc(left, func(card int) bool { return card == first || card == second })
		} else {
			c.wait(memory.Usual().Delay() + 100*time.Millisecond)
		}
	}
}
