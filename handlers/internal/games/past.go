package games

import (
	"slices"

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

// Past returns up to limit of this kind's games that a search chooses, the latest first.
func (r *Routes[S]) Past(search Search, from events.Caller, limit int) (cards []views.Card) {
	for game := range r.Shelf.Search(search.Unfinished, r.chooser(search)) {
		if cards = append(cards, r.found(from, game)...); len(cards) == limit {
			break
		}
	}
	return cards
}

// found is a game's card, with the day that it is looked for by. It is drawn as of
// the game's last record, since the dashboard leaves off a game that has been idle.
func (r *Routes[S]) found(from events.Caller, game *projections.Live[S]) []views.Card {
	day := projections.Look(game, func(now projections.Snapshot[S]) string {
		from.Now = now.Chain.At
		return now.Summary().Day()
	})
	cards := r.cards(from, game)
	for i := range cards {
		cards[i].Day = day
	}
	return cards
}

func (r *Routes[S]) chooser(search Search) func(projections.Summary) bool {
	words := club.SearchFor(search.Text)
	// The same few people are in most games, so each name is compared once.
	fitting := map[events.PlayerID]bool{}
	plays := func(player events.PlayerID) bool {
		fit, known := fitting[player]
		if !known {
			fit = r.Site.Hall.Club.Finds(words, player)
			fitting[player] = fit
		}
		return fit
	}
	return func(game projections.Summary) bool {
		day := game.Day()
		inTime := day >= search.From && (search.Until == "" || day <= search.Until)
		return inTime && (words.Finds(game.Name) || slices.ContainsFunc(game.Players, plays))
	}
}
