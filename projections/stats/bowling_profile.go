package stats

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// A Rate is how often something was done, out of the chances to do it.
type Rate struct {
	Made, Chances int
}

func (r *Rate) count(made bool) {
	r.Chances++
	if made {
		r.Made++
	}
}

// Tenths is the rate in tenths of a per cent, with the rest dropped.
func (r Rate) Tenths() int { return 1000 * r.Made / max(r.Chances, 1) }

// A Bowler is a player's bowling.
type Bowler struct {
	// Forms has the official games first, and then follows the order of the rule sets.
	Forms []Form
	// Leaves are those that were shot at, the most common first.
	Leaves []Leave
}

// A Form is a bowler's games of one kind: official or friendly, under one rule set.
type Form struct {
	Official bool
	Rules    bowling.Rules
	Scores
	// Strikes has a chance for every full rack, and FirstBallPins is what fell from those.
	Strikes       Rate
	FirstBallPins int
	// Spares and Splits have a chance wherever a second ball was bowled. Clean has one for each game with frames.
	Spares, Splits, Clean Rate
	// Trend has every game, in the order of their dates.
	Trend []Score
}

// A Score is one game's total.
type Score struct {
	Day  Day
	Pins int
}

// A Leave is the pins that a first ball left, and how often the second took them.
type Leave struct {
	Pins bowling.Leave
	Rate
}

func (l *Ledger) bowler(player events.PlayerID) (b Bowler) {
	outings := slices.Clone(l.bowling.of(player, l.rulings))
	slices.SortStableFunc(outings, func(a, b *outing) int { return cmp.Compare(a.day, b.day) })
	leaves := map[bowling.Leave]Leave{}
	for _, official := range []bool{true, false} {
		for _, rules := range bowling.RuleSets() {
			form := Form{Official: official, Rules: rules}
			for _, o := range outings {
				if o.in.Official == official && o.in.Rules == rules {
					l.addOuting(&form, o, leaves)
				}
			}
			if form.Games > 0 {
				b.Forms = append(b.Forms, form)
			}
		}
	}
	b.Leaves = slices.SortedFunc(maps.Values(leaves), func(a, b Leave) int { return cmp.Or(b.Chances-a.Chances, cmp.Compare(a.Pins, b.Pins)) })
	return b
}

func (l *Ledger) addOuting(form *Form, o *outing, leaves map[bowling.Leave]Leave) {
	form.add(o, l.rulings)
	for _, g := range o.games {
		if struck(l.rulings, o.ref(g.number)) {
			continue
		}
		form.Trend = append(form.Trend, Score{Day: o.day, Pins: g.score})
		clean := true
		for _, frame := range g.frames {
			marks := form.Rules.Marks(frame)
			form.addRacks(marks, leaves)
			clean = clean && (marks[0].Strike || marks[1].Spare)
		}
		if len(g.frames) > 0 {
			form.Clean.count(clean)
		}
	}
}

// addRacks counts a frame rack by rack, since the tenth can have three. A last
// fill ball that leaves pins is a chance of a strike, but not of a spare.
func (f *Form) addRacks(marks []bowling.Mark, leaves map[bowling.Leave]Leave) {
	for i := 0; i < len(marks); i++ {
		first := marks[i]
		f.Strikes.count(first.Strike)
		f.FirstBallPins += int(first.Pins)
		if first.Strike || i == len(marks)-1 {
			continue
		}
		i++
		spare := marks[i].Spare
		f.Spares.count(spare)
		if first.Split {
			f.Splits.count(spare)
		}
		if first.Left != 0 {
			leave := Leave{Pins: first.Left, Rate: leaves[first.Left].Rate}
			leave.count(spare)
			leaves[first.Left] = leave
		}
	}
}
