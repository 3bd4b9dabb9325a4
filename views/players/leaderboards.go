package players

import (
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	bowlingview "github.com/scorehall/scorehall/views/bowling"
)

const (
	placesShown = 10
	topWinners  = 5
)

// A Choice says which leaderboards to show.
type Choice struct {
	Period stats.Period
	// Long shows each board to its end, and not only its first places.
	Long bool
}

// on has the page, or its stream, show the choice.
func (c Choice) on(page string) string {
	if c.Long {
		page = address.With(page, "long", 1)
	}
	return address.With(page, "period", string(c.Period))
}

// Standings are the leaderboards of one period.
type Standings struct {
	Choice
	stats.Boards
	Names views.Names
}

// A leaderboard is a list of places, with the words for it.
type leaderboard struct {
	id, title string
	// note says how to get on it.
	note    string
	entries stats.Leaderboard
	// tell writes an entry, and gives the address of the games behind it.
	tell func(stats.LeaderboardRow) figure
}

func (s Standings) shown(b leaderboard) stats.Leaderboard {
	if s.Long {
		return b.entries
	}
	return b.entries.Top(placesShown)
}

// behind lists the games of the period that a player's total comes from.
func (s Standings) behind(player events.PlayerID, kind events.Kind, choices ...string) string {
	return gamesAddress(player, append(choices, "game", string(kind), "period", string(s.Period))...)
}

func (s Standings) bowlingLeaderboards() (boards []leaderboard) {
	pins := func(e stats.LeaderboardRow) figure {
		return figure{value: strconv.Itoa(e.Value), detail: date(e.Day), address: gameAddress(e.Game, e.Lane)}
	}
	series := func(e stats.LeaderboardRow) figure {
		return figure{value: strconv.Itoa(e.Value), detail: date(e.Day), address: seriesAddress(e.Player, e.Game)}
	}
	for _, rules := range bowling.RuleSets() {
		under, played := s.Bowling[rules]
		if !played {
			continue
		}
		average := func(e stats.LeaderboardRow) figure {
			return figure{value: tenths(e.Value), detail: views.Count(e.Of, "game"), address: s.behind(e.Player, bowling.Kind, "rules", string(rules))}
		}
		id, name := string(rules), bowlingview.RulesName(rules)
		boards = append(boards,
			leaderboard{"average-" + id, "Average, " + name, fmt.Sprintf("At least %d official games.", stats.LeastGames), under.Average, average},
			leaderboard{"high-game-" + id, "High game, " + name, "Official games, without handicap.", under.HighGame, pins},
			leaderboard{"high-series-" + id, "High series, " + name, "Three games of one competition.", under.HighSeries, series},
		)
	}
	return boards
}

func (s Standings) memoryLeaderboards() (boards []leaderboard) {
	if len(s.Memory.Fastest)+len(s.Memory.Wins) == 0 {
		return nil
	}
	for _, pairs := range memory.Sizes() {
		if fastest := s.Memory.Fastest[pairs]; len(fastest) > 0 {
			boards = append(boards, leaderboard{fmt.Sprint("fastest-", pairs), fmt.Sprintf("Fastest, %d pairs", pairs), "Against the clock or in a race.", fastest, func(e stats.LeaderboardRow) figure {
				return figure{value: stopwatch(e), detail: date(e.Day), address: gameAddress(e.Game, 0)}
			}})
		}
	}
	return append(boards,
		leaderboard{"memory-wins", "Most wins", "Races and games of turns.", s.Memory.Wins, func(e stats.LeaderboardRow) figure {
			return figure{value: strconv.Itoa(e.Value), detail: "won", address: s.behind(e.Player, memory.Kind, "only", "wins")}
		}},
		leaderboard{"top-winners", "Top 5 winners", "The fastest race that each has won.", s.Memory.Winners.Top(topWinners), func(e stats.LeaderboardRow) figure {
			return figure{value: stopwatch(e), detail: views.Count(e.Of, "pair"), address: gameAddress(e.Game, 0)}
		}},
	)
}

func (s Standings) rpslsLeaderboards() []leaderboard {
	if len(s.RPSLS.Wins)+len(s.RPSLS.Rate) == 0 {
		return nil
	}
	return []leaderboard{
		{"rpsls-wins", "Rounds won", "Against any opponent.", s.RPSLS.Wins, func(e stats.LeaderboardRow) figure {
			return figure{value: strconv.Itoa(e.Value), detail: fmt.Sprint("of ", e.Of), address: s.behind(e.Player, rpsls.Kind)}
		}},
		{"win-rate", "Win rate", fmt.Sprintf("At least %d rounds.", stats.LeastRounds), s.RPSLS.Rate, func(e stats.LeaderboardRow) figure {
			return figure{value: tenths(e.Value) + "%", detail: views.Count(e.Of, "round"), address: s.behind(e.Player, rpsls.Kind)}
		}},
		{"streak", "Longest streak", "A tie ends one, as a loss does.", s.RPSLS.Streak, func(e stats.LeaderboardRow) figure {
			return figure{value: strconv.Itoa(e.Value), detail: "in a row", address: s.behind(e.Player, rpsls.Kind, "only", "streak")}
		}},
	}
}
