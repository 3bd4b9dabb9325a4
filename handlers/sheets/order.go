package sheets

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A slot is where a sheet puts a game among a bowler's others of that date.
type slot struct {
	// round is the sheet's, and lap counts the times that the bowler's numbers have started again in it.
	round, lap, number int
}

func (s slot) compare(other slot) int {
	return cmp.Or(s.round-other.round, s.lap-other.lap, s.number-other.number)
}

// roundOf goes by a round's number, or for one in words by where it first appears.
func (r *scoreReader) roundOf(row grid.Row) int {
	const afterNumbered = 1 << 30
	cell := row.Cell(r.column(roundField))
	if cell == "" {
		return 0
	}
	if number, isNumber := wholeNumber(cell); isNumber {
		return number
	}
	key := club.KeyOf(cell)
	r.rounds[key] = cmp.Or(r.rounds[key], afterNumbered+len(r.rounds))
	return r.rounds[key]
}

// nextIn is the number after the bowler's highest in a round.
func (b *bowler) nextIn(round int) int {
	next := 1
	for _, g := range b.games {
		if g.round == round {
			next = max(next, g.number+1)
		}
	}
	return next
}

// add gives a bowler a game, unless they have too many.
func (r *scoreReader) add(b *bowler, g game, row grid.Row, column int) {
	if len(b.games) == bowling.MaxGames {
		if !r.overflowed {
			r.refuse(row, column, "%.40s has more games than fit one date, since a competition has at most %d games. Add a Date column if these are several days.", b.Name, bowling.MaxGames)
		}
		r.overflowed = true
		return
	}
	b.games = append(b.games, g)
}

// restart is 1 if the bowler's numbers count up and then start again, -1 if they count down and do, and otherwise 0.
func (b *bowler) restart() int {
	if len(b.games) < 3 || b.games[1].slot == b.games[0].slot {
		return 0
	}
	if !slices.ContainsFunc(b.games[2:], func(g game) bool { return g.slot == b.games[0].slot }) {
		return 0
	}
	return cmp.Compare(b.games[1].number, b.games[0].number)
}

// findLaps reads a number that comes again as another round, if anybody's show that the day had several. Otherwise it is a slip.
func (r *scoreReader) findLaps(d *day) {
	direction, column := 0, r.column(gameNumber)
	for _, b := range d.bowlers {
		direction = cmp.Or(direction, b.restart())
	}
	for _, b := range d.bowlers {
		for i := 1; i < len(b.games); i++ {
			g, last := &b.games[i], b.games[i-1]
			if g.lap = last.lap; direction != 0 && g.round == last.round && cmp.Compare(g.number, last.number) != direction {
				g.lap++
				r.note(grid.Row{Number: g.row}, column, "The game numbers of %.40s start again here, which is read as another round. Add an initial if they are two people.", b.Name)
			}
			if twice := slices.IndexFunc(b.games[:i], func(earlier game) bool { return earlier.slot == g.slot }); twice >= 0 {
				r.refuse(grid.Row{Number: g.row}, column, "Game %d of %.40s is in row %d too.", g.number, b.Name, b.games[twice].row)
			}
		}
		r.checkRepeats(d, b)
	}
}

// checkRepeats refuses a round that is the first one again, as rows that were pasted twice are.
func (r *scoreReader) checkRepeats(d *day, b *bowler) {
	second := slices.IndexFunc(b.games, func(g game) bool { return g.lap > 0 })
	same := func(x, y game) bool { return x.number == y.number && x.Score(d.rules) == y.Score(d.rules) }
	if second > 0 && len(b.games) >= 2*second && slices.EqualFunc(b.games[:second], b.games[second:2*second], same) {
		g := b.games[second]
		r.refuse(grid.Row{Number: g.row}, r.column(gameNumber), "Game %d of %.40s is in row %d too.", g.number, b.Name, b.games[0].row)
	}
}

// arrange puts each bowler's games in their places, from 1, with a gap for any that they missed.
func (r *scoreReader) arrange(days []*day) {
	runsOn := !r.first && numbersRunOn(days)
	for _, d := range days {
		all := r.slotsOf(d)
		var kinds [][]slot
		for i := 0; i < min(len(d.bowlers), bowling.MaxEntries) && (runsOn || len(all) > bowling.MaxGames); i++ {
			if own := d.bowlers[i].slots(); !slices.ContainsFunc(kinds, func(kind []slot) bool { return slices.Equal(kind, own) }) {
				kinds = append(kinds, own)
			}
		}
		slices.SortStableFunc(kinds, func(a, b []slot) int { return len(b) - len(a) })
		for _, b := range d.bowlers[:min(len(d.bowlers), bowling.MaxEntries)] {
			among, own := all, b.slots()
			// Where each bowler has a count of their own, only someone who has all their numbers shows a gap.
			if i := slices.IndexFunc(kinds, func(kind []slot) bool {
				return !slices.ContainsFunc(own, func(s slot) bool { return !slices.Contains(kind, s) })
			}); i >= 0 {
				among = kinds[i]
			}
			b.place(among)
		}
	}
}

// slotsOf has all of a day's slots in order. It first drops rounds that no game needs, since those may be squads.
func (r *scoreReader) slotsOf(d *day) []slot {
	needsRounds, found := !r.series && !r.has(gameNumber), map[slot]bool{}
	for _, b := range d.bowlers {
		for i, g := range b.games {
			needsRounds = needsRounds || slices.ContainsFunc(b.games[:i], func(other game) bool { return other.number == g.number })
		}
	}
	for _, b := range d.bowlers {
		for i := range b.games {
			if !needsRounds {
				b.games[i].round = 0
			}
			found[b.games[i].slot] = true
		}
	}
	slots := slices.SortedFunc(maps.Keys(found), slot.compare)
	if len(slots) == 0 {
		return nil
	}
	// Plain numbers from 1 are kept as they are, even if nobody bowled one of them.
	if last := slots[len(slots)-1]; last == (slot{number: last.number}) && last.number <= bowling.MaxGames && (slots[0] == slot{number: 1} || r.first) {
		slots = make([]slot, last.number)
		for i := range slots {
			slots[i].number = i + 1
		}
	}
	return slots
}

// numbersRunOn reports whether anyone's numbers go on from one date to the next, or past what one date can have.
func numbersRunOn(days []*day) bool {
	highest := map[club.NameKey]int{}
	for _, d := range days {
		for _, b := range d.bowlers {
			own, key := b.slots(), club.KeyOf(b.Name)
			if len(own) == 0 || b.vacant {
				continue
			}
			before, bowledBefore := highest[key]
			if highest[key] = own[len(own)-1].number; highest[key] > bowling.MaxGames || bowledBefore && own[0].number > before {
				return true
			}
		}
	}
	return false
}

func (b *bowler) slots() []slot {
	slots := make([]slot, len(b.games))
	for i, g := range b.games {
		slots[i] = g.slot
	}
	slices.SortFunc(slots, slot.compare)
	return slots
}

func (b *bowler) place(among []slot) {
	var placed []game
	for _, g := range b.games {
		if at := slices.Index(among, g.slot); at >= 0 {
			placed = append(placed, make([]game, max(0, at+1-len(placed)))...)
			placed[at] = g
		}
	}
	b.games = placed
}
