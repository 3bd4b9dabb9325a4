package memory

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
)

type playerView struct {
	Seat        int
	Name        string
	Pairs, Wins int
	// Time is set once a racer has cleared their board.
	Time       string
	Up, Trophy bool
}

type bestsView struct {
	Pairs        int
	Fastest, Top []timeRow
	Own          []ownTimes
}

type ownTimes struct {
	Name  string
	Times []timeRow
}

type timeRow struct {
	Place, Pairs        int
	Name, Time, Address string
	Trophy              bool
	// Here says that the time was set in this game.
	Here bool
}

func (r Reading) players(shown []*memory.Board, now time.Time) []playerView {
	players := make([]playerView, len(r.Seats))
	for i, seat := range r.Seats {
		b, player := r.BoardOf(i+1), seat.Person.Player
		players[i] = playerView{
			Seat: i + 1, Name: r.name(i + 1), Pairs: b.Pairs(i + 1), Wins: r.Bests.Wins(player), Trophy: r.Bests.OnTop(player),
			Up: r.Running() && b.Turn == i+1 && slices.Contains(shown, b),
		}
		if r.Mode == memory.Race && b.Cleared() {
			players[i].Time = stopwatch(b.Time(now), r.decimals())
		}
	}
	return players
}

// bests has the viewer's own times, or for a watcher every player's.
func (r Reading) bests(viewer Viewer) bestsView {
	v := bestsView{Pairs: r.Pairs, Fastest: r.timeRows(r.Bests.Fastest(r.Pairs)), Top: r.timeRows(r.Bests.TopWinners())}
	for i, seat := range r.Seats {
		if seat.Browser == "" || viewer.seated() && !viewer.holds(i+1) {
			continue
		}
		// Taking turns sets no time, so it does not ask anyone for their first.
		if times := r.Bests.Own(r.Pairs, seat.Person.Player); len(times) > 0 || r.Mode.Timed() {
			v.Own = append(v.Own, ownTimes{Name: r.name(i + 1), Times: r.timeRows(times)})
		}
	}
	return v
}

func (r Reading) timeRows(times []projections.BestTime) []timeRow {
	rows := make([]timeRow, len(times))
	for i, best := range times {
		rows[i] = timeRow{
			Place: best.Place, Pairs: best.Pairs, Name: r.Names(best.Player), Time: stopwatch(best.Time, 1),
			Address: address.Game(best.Game), Trophy: r.Bests.OnTop(best.Player), Here: best.Game == r.Subject,
		}
	}
	return rows
}
