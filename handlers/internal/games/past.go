package games

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

// A Search chooses among games. The zero Search chooses all that have ended.
type Search struct {
	// Text is part of a player's name, or of a competition's.
	Text string
	// From and Until are the first and last day, as 2006-01-02, or empty.
	From, Until string
	// Unfinished chooses among the games that have not ended instead.
	Unfinished bool
}

// widening is how many times further back a search goes when it has found too few.
const widening = 16

// Past returns up to limit of this kind's games that a search chooses, the latest first.
func (r *Routes[S]) Past(search Search, from events.Caller, limit int) []views.Card {
	chosen := r.chooser(search)
	// The latest games usually fill the page, and the list of them all is long to copy.
	for reach := limit; ; reach *= widening {
		var cards []views.Card
		latest := r.latest(search, reach)
		for _, game := range latest {
			if projections.Look(game, chosen) {
				cards = append(cards, r.found(from, game)...)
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

func (r *Routes[S]) latest(search Search, limit int) []*projections.Live[S] {
	if search.Unfinished {
		running := r.Shelf.RunningFor("", limit)
		return running[:min(len(running), limit)]
	}
	return r.Shelf.Ended(limit)
}

// found is a game's card, with the day that it is looked for by. It is drawn as of
// the game's last record, since the dashboard leaves off a game that has been idle.
func (r *Routes[S]) found(from events.Caller, game *projections.Live[S]) []views.Card {
	day := projections.Look(game, func(now projections.Snapshot[S]) string {
		from.Now = now.Chain.At
		_, day := r.billing(now)
		return day
	})
	cards := r.cards(from, game)
	for i := range cards {
		cards[i].Day = day
	}
	return cards
}

func (r *Routes[S]) chooser(search Search) func(projections.Snapshot[S]) bool {
	words := club.SearchFor(search.Text)
	// The same few people are in most games, so each name is compared once.
	fitting := map[events.PlayerID]bool{}
	plays := func(person events.Person) bool {
		fit, known := fitting[person.Player]
		if !known {
			fit = r.Site.Hall.Club.Finds(words, person.Player)
			fitting[person.Player] = fit
		}
		return fit
	}
	return func(game projections.Snapshot[S]) bool {
		name, day := r.billing(game)
		inTime := day >= search.From && (search.Until == "" || day <= search.Until)
		return inTime && (words.Finds(name) || slices.ContainsFunc(game.State.People(), plays))
	}
}

func (r *Routes[S]) billing(game projections.Snapshot[S]) (name, day string) {
	if r.Billing == nil {
		return "", game.Started.Local().Format(time.DateOnly)
	}
	return r.Billing(game.State)
}
