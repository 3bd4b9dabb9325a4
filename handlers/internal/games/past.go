package games

import (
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

// widening is how many times further back a search goes when it has found too few.
const widening = 16

// Past returns up to limit of this kind's finished games that a search chooses, the latest first.
func (r *Routes[S]) Past(search Search, from events.Caller, limit int) []views.Card {
	chosen := r.chooser(search)
	// The latest games usually fill the page, and the list of them all is long to copy.
	for reach := limit; ; reach *= widening {
		var cards []views.Card
		latest := r.Shelf.Ended(reach)
		for _, game := range latest {
			if projections.Look(game, chosen) {
				cards = append(cards, r.cards(from, game)...)
			}
			if len(cards) == limit {
				return cards
			}
		}
		if len(latest) < reach {
			return cards
		}
	}
}

func (r *Routes[S]) chooser(search Search) func(projections.Snapshot[S]) bool {
	text := string(club.KeyOf(search.Text))
	fits := func(name string) bool { return strings.Contains(string(club.KeyOf(name)), text) }
	// The same few people are in most games, so each name is compared once.
	fitting := map[events.PlayerID]bool{}
	plays := func(person events.Person) bool {
		fit, known := fitting[person.Player]
		if !known {
			fit = fits(r.Site.Hall.Club.Name(person.Player))
			fitting[person.Player] = fit
		}
		return fit
	}
	return func(game projections.Snapshot[S]) bool {
		name, day := r.billing(game)
		inTime := day >= search.From && (search.Until == "" || day <= search.Until)
		return inTime && (text == "" || name != "" && fits(name) || slices.ContainsFunc(game.State.People(), plays))
	}
}

func (r *Routes[S]) billing(game projections.Snapshot[S]) (name, day string) {
	if r.Billing == nil {
		return "", game.Started.Local().Format(time.DateOnly)
	}
	return r.Billing(game.State)
}
