package stats_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
)

func (l *life) periods() map[stats.Period]func(date string) bool {
	return map[stats.Period]func(string) bool{
		stats.AllTime:    func(string) bool { return true },
		stats.ThisYear:   func(date string) bool { return strings.HasPrefix(date, l.now.Format("2006")) },
		stats.Last30Days: func(date string) bool { return date > l.now.AddDate(0, 0, -30).Format(time.DateOnly) },
	}
}

// check runs after every step, so that each step meets sums that were already added up.
func (l *life) check(t *rapid.T) {
	for period, within := range l.periods() {
		c := l.count(within)
		checkBoards(t, l.Ledger.Boards(period.At(l.now)), c)
		if period == stats.AllTime {
			maps.DeleteFunc(c, func(f figure, _ int) bool { return f.name == "fastest win" })
			wantEqual(t, "the profiles", profileCounts(l.Ledger), c)
		}
	}
	for _, player := range regulars {
		wantShortListsToOpenTheLongOnes(t, l.Ledger, player)
	}
}

func wantShortListsToOpenTheLongOnes(t T, ledger *stats.Ledger, player events.PlayerID) {
	t.Helper()
	p, games, rivals := ledger.Profile(player), ledger.Games(player, stats.Filter{}), ledger.Rivals(player)
	want(t, "the number of games", p.Played, len(games))
	want(t, "the number of rivals", p.Met, len(rivals))
	wantEqual(t, "the recent games", p.Recent, append([]stats.Played(nil), games[:min(len(games), 6)]...))
	wantEqual(t, "the closest rivals", p.Rivals, append([]stats.Rivalry(nil), rivals[:min(len(p.Rivals), 6)]...))
}

// ranking lists the players who have a value, each with their place: one more than the number who did better.
func ranking(value func(events.PlayerID) (int, bool), better int) (lines []string) {
	for _, player := range regulars {
		own, ranked := value(player)
		place := 1
		for _, other := range regulars {
			if theirs, too := value(other); too && (theirs-own)*better > 0 {
				place++
			}
		}
		if ranked {
			lines = append(lines, fmt.Sprint(place, " ", player, " ", own))
		}
	}
	slices.Sort(lines)
	return lines
}

func lines(board stats.Leaderboard) (lines []string) {
	for _, e := range board {
		lines = append(lines, fmt.Sprint(e.Place, " ", e.Player, " ", e.Value))
	}
	return lines
}

func checkBoards(t *rapid.T, boards stats.Boards, c counts) {
	const higher, lower = 1, -1
	check := func(board stats.Leaderboard, name string, better int) {
		value := func(p events.PlayerID) (int, bool) { return c[figure{p, name}], c[figure{p, name}] != 0 }
		wantEqual(t, name, slices.Sorted(slices.Values(lines(board))), ranking(value, better))
		want(t, name+" is in order", slices.IsSortedFunc(board, func(a, b stats.LeaderboardRow) int { return a.Place - b.Place }), true)
	}
	checkRate := func(board stats.Leaderboard, name, per string, scale, least int) {
		value := func(p events.PlayerID) (int, bool) {
			return scale * c[figure{p, name}] / max(c[figure{p, per}], 1), c[figure{p, per}] >= least
		}
		wantEqual(t, name+" for "+per, slices.Sorted(slices.Values(lines(board))), ranking(value, higher))
	}
	for _, rules := range bowling.RuleSets() {
		form := fmt.Sprint("true ", rules, " ")
		checkRate(boards.Bowling[rules].Average, form+"pins", form+"games", 10, stats.LeastGames)
		check(boards.Bowling[rules].HighGame, form+"high game", higher)
		check(boards.Bowling[rules].HighSeries, form+"high series", higher)
	}
	for _, pairs := range memory.Sizes() {
		check(boards.Memory.Fastest[pairs], fmt.Sprint("fastest ", pairs), lower)
	}
	check(boards.Memory.Wins, "deals won", higher)
	check(boards.Memory.Winners, "fastest win", lower)
	check(boards.RPSLS.Wins, "all wins", higher)
	check(boards.RPSLS.Streak, "all longest", higher)
	checkRate(boards.RPSLS.Rate, "all wins", "all rounds", 1000, stats.LeastRounds)
}

// profileCounts gives the profiles' figures the names that the naive count has for them.
func profileCounts(ledger *stats.Ledger) counts {
	c := counts{}
	for _, player := range regulars {
		p := ledger.Profile(player)
		for _, f := range p.Bowling.Forms {
			for name, value := range map[string]int{
				"games": f.Games, "pins": f.Pins, "high game": f.HighGame.Value, "high series": f.HighSeries.Value,
				"strikes": f.Strikes.Made, "spares": f.Spares.Made, "clean": f.Clean.Made,
			} {
				c.set(player, fmt.Sprint(f.Official, " ", f.Rules, " ", name), value)
			}
		}
		c.set(player, "deals", p.Memory.Games)
		c.set(player, "deals won", p.Memory.Wins.Made)
		for _, size := range p.Memory.Sizes {
			c.set(player, fmt.Sprint("fastest ", size.Pairs), size.Best.Value)
			c.set(player, fmt.Sprint("moves ", size.Pairs), size.Moves)
		}
		for against, tally := range map[string]rpsls.Tally{"all": p.RPSLS.All, "random": p.RPSLS.Against[rpsls.Random], "person": p.RPSLS.Against[rpsls.Person]} {
			for name, value := range map[string]int{" rounds": tally.Rounds(), " wins": tally.Wins, " streak": tally.Streak, " longest": tally.Best} {
				c.set(player, against+name, value)
			}
		}
		for _, throw := range rpsls.Throws() {
			c.set(player, "threw "+throw.Word(), p.RPSLS.All.Used(throw))
		}
		for _, r := range ledger.Rivals(player) {
			for game, record := range map[string]stats.WinLoss{"bowling": r.Bowling, "memory": r.Memory, "rpsls": r.RPSLS} {
				for i, n := range []int{record.Lost, record.Tied, record.Won} {
					c.set(player, fmt.Sprint(game, " against ", r.Rival, " ", i-1), n)
				}
			}
		}
	}
	return c
}
