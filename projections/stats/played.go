package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
)

// A Filter chooses among a player's games. The zero Filter takes them all.
type Filter struct {
	Kind events.Kind
	Span Span
	// Rival keeps the games in which they met this player.
	Rival events.PlayerID
	// Rules keeps the official bowling under this rule set.
	Rules bowling.Rules
	// Wins keeps the games of Memory that they won, and Streak the rounds of their longest streak.
	Wins, Streak bool
}

// Played is one of a player's games. Of its three parts, that of its kind is set.
type Played struct {
	Game club.GameRef
	Day  Day
	// Struck is set if the game counts for nothing.
	Struck *club.Striking
	// Others are the players whom they met. An official competition names only the filter's rival.
	Others []events.PlayerID

	Bowling *PlayedGame
	Memory  *PlayedDeal
	RPSLS   *PlayedMatch

	order int
}

// A PlayedGame is one game of bowling. Against is the score of the filter's rival.
type PlayedGame struct {
	*bowling.Terms
	Lane, Score, Against int
}

// A PlayedDeal is one game of Memory.
type PlayedDeal struct {
	Terms  memory.Terms
	Result memory.Result
}

// A PlayedMatch is the rounds of a match that the filter chose.
type PlayedMatch struct {
	Opponent rpsls.Opponent
	Record
}

// Games lists a player's finished games, and their matches that have a round, the newest first.
func (l *Ledger) Games(player events.PlayerID, filter Filter) (games []Played) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if filter.Kind == "" || filter.Kind == bowling.Kind {
		games = l.bowled(player, filter)
	}
	if filter.Kind == "" || filter.Kind == memory.Kind {
		games = append(games, l.dealt(player, filter)...)
	}
	if filter.Kind == "" || filter.Kind == rpsls.Kind {
		games = append(games, l.thrown(player, filter)...)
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

func (l *Ledger) bowled(player events.PlayerID, filter Filter) (games []Played) {
	for _, g := range l.bowling.of(player, l.rulings) {
		if filter.Rules != "" && (!g.in.Official || g.in.Rules != filter.Rules) {
			continue
		}
		if played := l.playedGame(player, g, filter.Rival); filter.takes(played) {
			games = append(games, played)
		}
	}
	return games
}

func (l *Ledger) playedGame(player events.PlayerID, g *bowled, rival events.PlayerID) Played {
	played := l.played(g)
	played.Bowling = &PlayedGame{Terms: &g.in.Terms, Lane: g.lane, Score: g.score}
	if g.in.Official && rival == "" {
		return played
	}
	for _, other := range g.in.outings {
		if theirs := other.counted(g.number, l.rulings); theirs != nil && (rival == "" || l.rulings.Who(theirs.player) == rival) {
			l.note(&played, player, theirs.player)
			played.Bowling.Against = theirs.score
		}
	}
	return played
}

func (l *Ledger) dealt(player events.PlayerID, filter Filter) (games []Played) {
	for _, f := range l.memory.of(player, l.rulings) {
		if played := l.playedDeal(player, f); filter.takes(played) && (f.Won || !filter.Wins) {
			games = append(games, played)
		}
	}
	return games
}

func (l *Ledger) playedDeal(player events.PlayerID, f finish) Played {
	played := l.played(f)
	played.Memory = &PlayedDeal{Terms: f.in.Terms, Result: *f.Result}
	for _, other := range f.in.results {
		l.note(&played, player, other.Player)
	}
	return played
}

func (l *Ledger) thrown(player events.PlayerID, filter Filter) (games []Played) {
	var streak [2]int
	if filter.Streak {
		streak = l.rpsls.sum(filter.Span, player, l.rulings).best
	}
	places := map[*match]int{}
	for _, r := range l.rpsls.of(player, l.rulings) {
		if !filter.Span.has(r.day) || filter.Streak && (r.order < streak[0] || r.order > streak[1]) {
			continue
		}
		place, listed := places[r.in]
		if !listed {
			place, places[r.in], games = len(games), len(games), append(games, l.playedMatch(player, r))
		}
		games[place].Day, games[place].order = r.day, r.order
		games[place].RPSLS.count(r.lead())
	}
	return slices.DeleteFunc(games, func(played Played) bool { return !filter.takes(played) })
}

// playedMatch has no rounds yet.
func (l *Ledger) playedMatch(player events.PlayerID, r round) Played {
	played := l.played(r)
	played.RPSLS = &PlayedMatch{Opponent: r.in.opponent}
	l.note(&played, player, r.rival())
	return played
}

func (l *Ledger) wholeMatch(player events.PlayerID, last round) Played {
	played := l.playedMatch(player, last)
	for i, side := range last.in.records {
		if record := &played.RPSLS.Record; l.rulings.Who(last.in.players[i]) == player {
			record.Won, record.Lost, record.Tied = record.Won+side.Won, record.Lost+side.Lost, record.Tied+side.Tied
		}
	}
	return played
}
