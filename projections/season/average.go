package season

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
)

// Nameless is what pages, forms and exports call a bowler who was erased.
const Nameless = "Former bowler"

// A Bowler is one player's season, with that of anyone who was merged into them.
type Bowler struct {
	Player events.PlayerID
	// Book is 0 if they have none. Opening is what they bowled before the league moved here.
	Book    int
	Opening bowling.Tally
	// Outings are in the order that they count for averages.
	Outings []*Outing

	// listed are their places on the league's list, which someone who has only been in a night lacks.
	listed []league.Bowler
	selves []events.PlayerID
	set    map[int]int
}

// An Outing is a bowler's night for one team.
type Outing struct {
	Week, Team int
	// Counts is the later of the dates on which it was scheduled and bowled.
	Counts string
	// Lines has a place for each game, which is nil if they were not in it.
	Lines []*Line
	// Tally has the games that count in their average.
	bowling.Tally
	Average Average
}

// A Source says where an average comes from.
type Source int

// The sources.
const (
	// NoSource is that of a bowler with no book and no game.
	NoSource Source = iota
	FromBook
	// FromGames is the average before the night.
	FromGames
	// FromTonight is the night's own, applied back to all its games.
	FromTonight
	// SetBySecretary overrides the others.
	SetBySecretary
)

// An Average is a bowler's for one night.
type Average struct {
	Source Source
	Value  int
	// Tally is the games that it is worked out from, or that the book still stands in for.
	bowling.Tally
	// Provisional says that it will change as the night's games end.
	Provisional bool
}

// Known reports whether there is one.
func (a Average) Known() bool { return a.Source != NoSource }

func sum(a, b bowling.Tally) bowling.Tally {
	return bowling.Tally{Pins: a.Pins + b.Pins, Games: a.Games + b.Games}
}

// Bowlers are everyone who is listed, or has been in a line-up.
func (s *Season) Bowlers() []*Bowler { return s.bowlers }

// Bowler is a player's season, or nil.
func (s *Season) Bowler(player events.PlayerID) *Bowler { return s.byID[s.Who(player)] }

func (s *Season) meet(player events.PlayerID) *Bowler {
	b := s.Bowler(player)
	if b == nil {
		b = &Bowler{Player: s.Who(player)}
		s.bowlers, s.byID[b.Player] = append(s.bowlers, b), b
	}
	if !slices.Contains(b.selves, player) {
		b.selves = append(b.selves, player)
	}
	return b
}

func (s *Season) followBowlers() {
	for _, listed := range s.Setup.Bowlers {
		b := s.meet(listed.Person.Player)
		b.listed, b.Book = append(b.listed, listed), cmp.Or(b.Book, listed.Book)
		b.Opening = sum(b.Opening, bowling.Tally{Pins: listed.OpeningPins, Games: listed.OpeningGames})
	}
	for _, night := range s.Nights() {
		for _, side := range night.Sides {
			s.followSide(night, side)
		}
	}
	for _, set := range s.Averages {
		if b := s.Bowler(set.Player); b != nil {
			if b.set == nil {
				b.set = map[int]int{}
			}
			b.set[set.Week] = set.Average
		}
	}
	for _, b := range s.bowlers {
		slices.SortStableFunc(b.Outings, compareOutings)
		for _, o := range b.Outings {
			o.Average = s.averageOf(b, o)
		}
	}
}

func compareOutings(a, b *Outing) int { return cmp.Or(cmp.Compare(a.Counts, b.Counts), a.Week-b.Week) }

func (s *Season) outing(week, team int) *Outing {
	return &Outing{Week: week, Team: team, Counts: max(s.Weeks[week-1].Date, s.DateBowled(week, team))}
}

func (s *Season) followSide(night *Night, side *Side) {
	blank := s.outing(night.Week, side.Team)
	for game, lines := range side.Games {
		for _, line := range lines {
			if line.Kind == Vacant {
				continue
			}
			b := s.meet(line.Player)
			o := b.outing(night.Week, side.Team)
			if o == nil {
				o = new(*blank)
				o.Lines, b.Outings = make([]*Line, night.Games), append(b.Outings, o)
			}
			switch line.Kind {
			case Bowled:
				o.Tally = sum(o.Tally, bowling.Tally{Pins: line.Pins, Games: 1})
			case Bowling:
				// An outing stays the same while a game is under way, so that a ball need not touch it.
				line.Pins, line.Frames = 0, 0
			}
			o.Lines[game] = &line
		}
	}
}

// outing is the bowler's for a team in a week, or nil.
func (b *Bowler) outing(week, team int) *Outing {
	for _, o := range slices.Backward(b.Outings) {
		if o.Week == week && o.Team == team {
			return o
		}
	}
	return nil
}

// averageOf holds for the whole night.
func (s *Season) averageOf(b *Bowler, o *Outing) Average {
	before := b.Opening
	for _, earlier := range b.Outings {
		if compareOutings(earlier, o) >= 0 {
			break
		}
		before = sum(before, earlier.Tally)
	}
	switch set, isSet := b.set[o.Week]; {
	case isSet:
		return Average{Source: SetBySecretary, Value: set, Tally: before}
	case b.Book != 0 && (before.Games < s.Terms(o.Week).BookGames || before.Games == 0):
		return Average{Source: FromBook, Value: b.Book, Tally: before}
	case before.Games > 0:
		return Average{Source: FromGames, Value: *before.Average(), Tally: before}
	}
	own := Average{Tally: o.Tally, Provisional: slices.ContainsFunc(o.Lines, func(l *Line) bool { return l != nil && l.Kind == Bowling })}
	if o.Games > 0 {
		own.Source, own.Value = FromTonight, *o.Tally.Average()
	}
	return own
}

// Entering is the average that a bowler has for a week, before they bowl in it. The week may be the one after the last.
func (s *Season) Entering(b *Bowler, week int) Average {
	if week > len(s.Weeks) {
		return s.averageOf(b, &Outing{Week: week, Counts: "never"})
	}
	return s.averageOf(b, s.outing(week, b.Berth(week).Team))
}

// Handicap is what an average gets in each game of a week. There is none without one.
func (s *Season) Handicap(week int, average Average) int {
	if !average.Known() {
		return 0
	}
	return s.Terms(week).Handicap(average.Value)
}

// Berth is the bowler's in a week. Of two who were merged, it is that of the earlier who is on a team.
func (b *Bowler) Berth(week int) league.Berth {
	for _, listed := range b.listed {
		if berth := listed.Berth(week); berth.Team != 0 {
			return berth
		}
	}
	return league.Berth{}
}

// FirstID is the id under which the league or its nights first had the bowler. It stays theirs if a merge is undone.
func (b *Bowler) FirstID() events.PlayerID { return b.selves[0] }

// Listed is how the league's list first has the bowler, if it has them.
func (b *Bowler) Listed() (league.Listing, bool) {
	if len(b.listed) == 0 {
		return league.Listing{}, false
	}
	return b.listed[0].Listing, true
}

// Roster is a team's bowlers in a week, the regular line-up first. With team 0 it is everyone who is on no team.
func (s *Season) Roster(team, week int) (roster []*Bowler) {
	for _, b := range s.bowlers {
		own := b.Berth(week).Team
		if own != 0 && s.Teams[own-1].Left != 0 && week >= s.Teams[own-1].Left {
			own = 0
		}
		if own == team {
			roster = append(roster, b)
		}
	}
	slices.SortStableFunc(roster, func(a, b *Bowler) int { return a.Berth(week).Place - b.Berth(week).Place })
	return roster
}

// Regulars are the first of the roster. Any further place in the line-up is vacant.
func (s *Season) Regulars(team, week int) []*Bowler {
	roster := s.Roster(team, week)
	return roster[:min(len(roster), s.Terms(week).LineUp)]
}
