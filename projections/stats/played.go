package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

// A Filter chooses among a player's games. The zero Filter takes them all.
type Filter struct {
	Kind events.Kind
	Span Span
	// Rival keeps the games in which they met this player.
	Rival events.PlayerID
	// Rules keeps the official bowling under this rule set.
	Rules bowling.Rules
	// Series keeps one bowler's games in the series that this game of theirs belongs to.
	Series club.GameRef
	// Wins keeps the games of Memory that they won, and Streak the rounds of their longest streak.
	Wins, Streak bool
}

// Games lists a player's finished games, and their matches that have a round, the newest first.
func (l *Ledger) Games(player events.PlayerID, filter Filter) (games []Played) {
	defer l.lock()()
	for kind, g := range l.games {
		if filter.Kind == "" || filter.Kind == kind {
			games = append(games, g.list(player, filter)...)
		}
	}
	slices.SortFunc(games, func(a, b Played) int { return cmp.Or(int(b.Day-a.Day), b.order-a.order, b.Game.Game-a.Game.Game) })
	return games
}

func (l *Ledger) played(game line) Played {
	played := Played{Game: game.ref(), Day: game.when().day, order: game.when().order}
	if striking, is := l.rulings.Struck(played.Game); is {
		played.Struck = new(striking)
	}
	return played
}

// note names someone else who was in a game, unless they are a guest or erased.
func (l *Ledger) note(played *Played, player, other events.PlayerID) {
	if other = l.rulings.Who(other); other != "" && other != player && !slices.Contains(played.Others, other) {
		played.Others = append(played.Others, other)
	}
}

func (f Filter) takes(played Played) bool {
	return f.Span.has(played.Day) && (f.Rival == "" || slices.Contains(played.Others, f.Rival))
}
