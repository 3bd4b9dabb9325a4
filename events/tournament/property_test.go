package tournament

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scorehall/scorehall/events"
)

// eachSize runs a test for every format with every number of entrants that it takes.
func eachSize(t *testing.T, test func(t *testing.T, format Format, entrants int)) {
	t.Helper()
	t.Parallel()
	for _, format := range []Format{Knockout, Stepladder, RoundRobin} {
		for entrants := 2; format.CheckSize(entrants) == nil && (entrants <= 33 || !testing.Short()); entrants++ {
			t.Run(fmt.Sprint(format, " of ", entrants), func(t *testing.T) { test(t, format, entrants) })
		}
	}
}

func TestWhenTheHigherSeedAlwaysWinsThePlacesFollowTheSeeds(t *testing.T) {
	eachSize(t, func(t *testing.T, format Format, entrants int) {
		t.Helper()
		s := started(t, format, entrants)
		// The decisions are put straight into the state, since the other property audits them.
		for i := range s.State.matches {
			sides := s.match(i + 1).Sides
			s.State.matches[i].decision = &Decision{Winner: 1 + slices.Index(sides[:], min(sides[0], sides[1]))}
		}
		for i, standing := range s.now().Standings() {
			want := i + 1
			if format == Knockout && i > 0 {
				want = 1<<(bits.Len(uint(i))-1) + 1
			}
			if standing.Entrant != i+1 || standing.Place != want {
				t.Fatalf("the places are %s", s.places())
			}
		}
	})
}

// mishap does one random thing that is not play. The rules may refuse it.
func (s stage) mishap(random *rand.Rand) {
	b := s.now()
	m, seed := &b.Matches[random.IntN(len(b.Matches))], 1+random.IntN(len(b.Entrants))
	commands := []command{
		s.deciding(m.Number, 1+random.IntN(2)), TakeBack{m.Number, s.results}, s.clearing(m.Number, false),
		Withdraw{player(seed), s.results}, Withdraw{player(max(m.Sides[0], 1)), s.results}, Reinstate{player(seed), s.results},
	}
	if pick := random.IntN(len(commands) + 3); pick < len(commands) {
		if err := s.Try(host, commands[pick]); err != nil && events.CauseOf(err) != events.Invalid {
			s.t.Fatal(err)
		}
	} else if len(b.Games) > 0 {
		game := b.Games[random.IntN(len(b.Games))].ID
		s.results[game] = []Result{{Stage: Finished, Winner: 1}, {Stage: Finished, Winner: 2}, {Stage: Finished}, {Stage: Running}}[random.IntN(4)]
	}
}

// step does something that brings the end nearer. It reports false if there is nothing to do.
func (s stage) step(random *rand.Rand) bool {
	b := s.now()
	open := b.Where(func(m *Match) bool { return !m.Over() && m.Known() || m.Conflict != nil })
	for _, i := range random.Perm(len(open)) {
		m := open[i]
		switch game, playing := m.Current(); {
		case m.Conflict != nil && random.IntN(4) == 0:
			s.Do(host, s.clearing(m.Number, true))
		case m.Conflict != nil:
			s.Do(host, s.standing(m.Number))
		case playing:
			s.end(game.ID, []int{1, 2, 1, 2, 0}[random.IntN(5)])
		case b.CheckPlayable(m) == nil:
			s.wantFree(b, m)
			s.start(m.Number)
		default:
			continue
		}
		return true
	}
	return false
}

func (s stage) wantFree(b *Bracket, starting *Match) {
	for _, m := range b.Where(func(m *Match) bool { return m.Has(starting.Sides[0]) || m.Has(starting.Sides[1]) }) {
		if _, playing := m.Current(); playing {
			s.t.Fatalf("match %d can start while match %d is being played", starting.Number, m.Number)
		}
	}
}

// wantSound checks that no game has changed hands, and that outside a round robin nobody is in two open matches.
func (s stage) wantSound() {
	b := s.now()
	in := make([]bool, len(b.Entrants)+1)
	for _, m := range b.Matches {
		for side, entrant := range m.Sides {
			for _, g := range m.Games {
				if entrant <= 0 || g.Fixture.Sides[side].Player() != b.Entrants[entrant-1].Player() {
					s.t.Fatalf("match %d has the sides %v, and a game between others", m.Number, m.Sides)
				}
			}
			if entrant > 0 && !m.Over() && b.Format != RoundRobin {
				if in[entrant] {
					s.t.Fatalf("entrant %d is in two open matches", entrant)
				}
				in[entrant] = true
			}
		}
	}
}

// The stage decides every record again from its notes alone, as verify does.
func TestWhateverGoesWrongATournamentEndsAndEveryoneHasAPlace(t *testing.T) {
	eachSize(t, func(t *testing.T, format Format, entrants int) {
		t.Helper()
		// The small ones are cheap, and a mishap there most often meets another.
		for round := range uint64(max(1, 60/entrants)) {
			random := rand.New(rand.NewPCG(round, uint64(entrants)))
			s := started(t, format, entrants, func(s *Setup) {
				if s.Third = random.IntN(2) == 0; entrants <= 16 && random.IntN(2) == 0 {
					s.BestOf = 3
				}
			})
			s.Hurried = entrants > 8
			for mishaps := 20; s.step(random) || mishaps > 0; {
				if mishaps > 0 && random.IntN(2+entrants/12) == 0 {
					s.mishap(random)
					s.wantSound()
					mishaps--
				}
			}
			s.wantSound()
			end := s.now()
			for i, standing := range end.Standings() {
				if !end.Over() || standing.Place < 1 || standing.Place > i+1 {
					t.Fatalf("in round %d it is stuck, with the places %s", round, s.places())
				}
			}
		}
	})
}
