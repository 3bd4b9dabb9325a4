package tournament

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Format says who meets whom.
type Format string

// The formats.
const (
	Knockout   Format = "knockout"
	Stepladder Format = "stepladder"
	RoundRobin Format = "round-robin"
)

// The most entrants that a tournament takes.
const (
	maxEntrants     = 128
	MaxInRoundRobin = 24
)

// CheckSize refuses an unknown format, and more entrants than it takes.
func (f Format) CheckSize(entrants int) error {
	switch {
	case f != Knockout && f != Stepladder && f != RoundRobin:
		return events.Invalidf("There is no format called %.20q. Choose knockout, stepladder or round-robin.", f).In("format")
	case f == RoundRobin && entrants > MaxInRoundRobin:
		return events.Invalidf("A round robin takes at most %d entrants, and this would have %d. A knockout takes %d.", MaxInRoundRobin, entrants, maxEntrants).In("player")
	case entrants > maxEntrants:
		return events.Invalidf("A %s takes at most %d entrants, and this would have %d.", f, maxEntrants, entrants).In("player")
	}
	return nil
}

// A Source is where a side of a match comes from: a Seed, or an earlier Match, whose winner it is unless Loser is set.
type Source struct {
	Seed, Match int
	Loser       bool
}

// A pairing is a match before anyone has played.
type pairing struct {
	Round int
	From  [2]Source
}

// ForThird reports whether this is the match for third place.
func (p pairing) ForThird() bool { return p.From[0].Loser }

// pairings are the matches in the order of play. Records give matches by number, so this must never change for a format.
func (s *Setup) pairings() []pairing {
	switch s.Format {
	case Stepladder:
		return stepladder(len(s.Entrants))
	case RoundRobin:
		return roundRobin(len(s.Entrants))
	default:
		return knockout(len(s.Entrants), s.Third)
	}
}

// knockout lays the seeds out so that the best two can meet only in the final, the best four only
// in the semi-finals, and so on. A seed whose opponent does not exist has a bye, which is no match.
func knockout(entrants int, third bool) (matches []pairing) {
	line := []Source{{Seed: 1}}
	for len(line) < entrants {
		var doubled []Source
		for _, source := range line {
			doubled = append(doubled, source, Source{Seed: 2*len(line) + 1 - source.Seed})
		}
		line = doubled
	}
	for round := 1; len(line) > 1; round++ {
		if third && len(line) == 2 && entrants >= 4 {
			matches = append(matches, pairing{round, [2]Source{{Match: line[0].Match, Loser: true}, {Match: line[1].Match, Loser: true}}})
		}
		var next []Source
		for pair := range slices.Chunk(line, 2) {
			if pair[1].Seed > entrants {
				next = append(next, pair[0])
				continue
			}
			matches = append(matches, pairing{round, [2]Source(pair)})
			next = append(next, Source{Match: len(matches)})
		}
		line = next
	}
	return matches
}

func stepladder(entrants int) (matches []pairing) {
	climber := Source{Seed: entrants}
	for seed := entrants - 1; seed >= 1; seed-- {
		matches = append(matches, pairing{len(matches) + 1, [2]Source{{Seed: seed}, climber}})
		climber = Source{Match: len(matches)}
	}
	return matches
}

// roundRobin keeps the first seed still and turns the others round a table, so the top two meet last.
// With an odd number, whoever faces the empty chair rests.
func roundRobin(entrants int) (matches []pairing) {
	chairs := entrants + entrants%2
	for round := 1; round < chairs; round++ {
		seedAt := func(chair int) int {
			if chair == 0 {
				return 1
			}
			return 2 + (chair-round+chairs-1)%(chairs-1)
		}
		for chair := range chairs / 2 {
			if a, b := seedAt(chair), seedAt(chairs-1-chair); max(a, b) <= entrants {
				matches = append(matches, pairing{round, [2]Source{{Seed: min(a, b)}, {Seed: max(a, b)}}})
			}
		}
	}
	return matches
}
