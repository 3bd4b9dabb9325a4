package web

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

// A Search chooses among past games. The zero Search chooses all.
type Search struct {
	// Text is part of a player's name, or of a competition's.
	Text string
	// From and Until are the first and last day, as 2006-01-02, or empty.
	From, Until string
}

// A Named game has a name and a day of its own, which may not be the day that it was entered.
type Named interface {
	Billing() (name, day string)
}

// Past returns up to limit of this kind's finished games that a search chooses, the latest first.
func (t *Table[S]) Past(search Search, from events.Caller, limit int) (cards []views.Card) {
	text := string(club.KeyOf(search.Text))
	fits := func(name string) bool { return strings.Contains(string(club.KeyOf(name)), text) }
	// The same few people are in most games, so each name is compared once.
	fitting := map[events.PlayerID]bool{}
	plays := func(person events.Person) bool {
		fit, known := fitting[person.Player]
		if !known {
			fit = fits(t.Site.Hall.Club.Name(person.Player))
			fitting[person.Player] = fit
		}
		return fit
	}
	chosen := func(game projections.Snapshot[S]) bool {
		name, day := "", game.Started.Local().Format(time.DateOnly)
		if named, ok := events.Game(game.State).(Named); ok {
			name, day = named.Billing()
		}
		inTime := day >= search.From && (search.Until == "" || day <= search.Until)
		return inTime && (text == "" || name != "" && fits(name) || slices.ContainsFunc(game.State.People(), plays))
	}
	for _, game := range t.Shelf.Ended(math.MaxInt) {
		if len(cards) == limit {
			break
		}
		if projections.Look(game, chosen) {
			cards = append(cards, t.cards([]*projections.Live[S]{game}, from)...)
		}
	}
	return cards
}
