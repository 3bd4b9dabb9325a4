// Package players draws the list of players, their profiles, and the leaderboards.
package players

import (
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	bowlingview "github.com/scorehall/scorehall/views/bowling"
	"github.com/scorehall/scorehall/views/internal/parts"
	memoryview "github.com/scorehall/scorehall/views/memory"
	rpslsview "github.com/scorehall/scorehall/views/rpsls"
)

// gamesAddress lists a player's games, chosen by names and values in turn.
func gamesAddress(player events.PlayerID, choices ...string) string {
	return address.WithQuery(address.Games.Of(player), queryOf(choices...))
}

// queryOf takes names and values in turn, and leaves out the empty ones.
func queryOf(pairs ...string) url.Values {
	query := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			query.Set(pairs[i], pairs[i+1])
		}
	}
	return query
}

// gameAddress is a game's page, turned to the sheet if it was bowled on a lane.
func gameAddress(game club.GameRef, lane int) string {
	if lane == 0 {
		return address.Game(game.Subject)
	}
	return address.Sheet(game.Subject, lane, game.Game)
}

// seriesAddress lists the games of a series, which is known by its first.
func seriesAddress(player events.PlayerID, first club.GameRef) string {
	return gamesAddress(player, "only", "series", "subject", string(first.Subject), "bowler", strconv.Itoa(first.Entry), "first", strconv.Itoa(first.Game))
}

func refFields(game club.GameRef) url.Values {
	return queryOf("subject", string(game.Subject), "bowler", strconv.Itoa(game.Entry), "game", strconv.Itoa(game.Game))
}

func gameOf(kind events.Kind) views.Game {
	switch kind {
	case bowling.Kind:
		return bowlingview.Game()
	case memory.Kind:
		return memoryview.Game()
	default:
		return rpslsview.Game()
	}
}

func tenths(n int) string { return fmt.Sprintf("%d.%d", n/10, n%10) }

func percent(rate stats.Rate) string {
	if rate.Chances == 0 {
		return "–"
	}
	return tenths(rate.Tenths()) + "%"
}

func outOf(rate stats.Rate) string { return fmt.Sprintf("%d of %d", rate.Made, rate.Chances) }

func stopwatch(e stats.LeaderboardRow) string {
	return memoryview.Stopwatch(time.Duration(e.Value) * time.Millisecond)
}

func date(day stats.Day) string { return day.Time().Format(parts.DateLayout) }

func winLoss(r stats.WinLoss) string {
	if r.Met() == 0 {
		return "–"
	}
	return fmt.Sprintf("%d–%d–%d", r.Won, r.Lost, r.Tied)
}

func opponentName(opponent rpsls.Opponent) string {
	switch opponent {
	case rpsls.Random:
		return "Random computer"
	case rpsls.Adaptive:
		return "Adaptive computer"
	default:
		return "People"
	}
}

func periods() []views.Choice {
	return []views.Choice{
		{Value: string(stats.AllTime), Label: "All time"},
		{Value: string(stats.ThisYear), Label: "This year"},
		{Value: string(stats.Last30Days), Label: "Last 30 days"},
	}
}
