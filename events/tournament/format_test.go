package tournament

import (
	"testing"

	"github.com/scorehall/scorehall/events"
)

func TestEachFormatPairsItsSeedsInTheStandardWay(t *testing.T) {
	started(t, Knockout, 8).wantMatches("1v8 4v5 2v7 3v6 ?v? ?v? ?v?")
	started(t, Knockout, 5).wantMatches("4v5 1v? 2v3 ?v?")
	started(t, Knockout, 2, withThird).wantMatches("1v2")
	started(t, Knockout, 3, withThird).wantMatches("2v3 1v?")
	started(t, Stepladder, 4).wantMatches("3v4 2v? 1v?")
	started(t, RoundRobin, 4).wantMatches("1v4 2v3 1v3 2v4 1v2 3v4")
}

func TestInARoundRobinEveryoneMeetsOnceAndOneRestsIfTheNumberIsOdd(t *testing.T) {
	for entrants := 2; entrants <= MaxInRoundRobin; entrants++ {
		met, plays := map[[2]int]bool{}, map[[2]int]bool{}
		b := started(t, RoundRobin, entrants).now()
		for _, m := range b.Matches {
			met[m.Sides], plays[[2]int{m.Round, m.Sides[0]}], plays[[2]int{m.Round, m.Sides[1]}] = m.Sides[0] < m.Sides[1], true, true
		}
		pairs, rounds := entrants*(entrants-1)/2, b.Matches[len(b.Matches)-1].Round
		if len(b.Matches) != pairs || len(met) != pairs || len(plays) != 2*pairs || rounds != entrants-1+entrants%2 {
			t.Errorf("%d entrants have %d matches between %d pairs in %d rounds", entrants, len(b.Matches), len(met), rounds)
		}
	}
}

func TestThoseWhoGoOutInOneRoundShareAPlaceOnceItIsOver(t *testing.T) {
	s := started(t, Knockout, 8)
	for match := 1; match <= 3; match++ {
		s.play(match, 1)
	}
	s.wantPlaces("0 0 0 0 0 0 0 0")
	s.play(4, 2)
	s.wantPlaces("0 0 5 0 5 0 5 5")
	s.play(5, 1)
	s.play(6, 2)
	s.play(7, 2)
	s.wantPlaces("2 3 5 3 5 1 5 5", 6)
}

func TestTheChampionDoesNotWaitForTheMatchForThird(t *testing.T) {
	s := started(t, Knockout, 4, withThird)
	s.play(1, 1)
	s.play(2, 1)
	s.play(4, 1)
	s.wantPlaces("1 2 0 0", 1)
	s.play(3, 1)
	s.wantPlaces("1 2 4 3", 1)
}

func TestAStepladderPlacesByTheOrderOfGoingOut(t *testing.T) {
	s := started(t, Stepladder, 4)
	s.play(1, 2)
	s.play(2, 2)
	s.play(3, 1)
	s.wantPlaces("1 3 4 2", 1)
}

func TestARoundRobinGoesByWinsThenByTheMatchesBetweenThoseLevel(t *testing.T) {
	for _, c := range []struct {
		winners   [6]int
		places    string
		champions []int
	}{
		// The matches are 1v4 2v3 1v3 2v4 1v2 3v4.
		{[6]int{1, 2, 1, 1, 2, 2}, "2 1 4 3", []int{2}},
		{[6]int{1, 1, 2, 1, 1, 1}, "1 1 1 4", []int{1, 2, 3}},
		{[6]int{1, 1, 1, 1, 0, 2}, "1 1 4 3", []int{1, 2}},
	} {
		s := started(t, RoundRobin, 4)
		for i, winner := range c.winners {
			s.wantPlaces("0 0 0 0")
			s.play(i+1, winner)
		}
		s.wantPlaces(c.places, c.champions...)
	}
}

func TestASetUpIsRefusedWithItsCause(t *testing.T) {
	for words, spoil := range map[string]func(*Setup){
		"at least 2 entrants, and this has 1":           func(s *Setup) { s.Entrants = s.Entrants[:1] },
		"at most 128 entrants, and this would have 129": func(s *Setup) { *s = setupOf(Stepladder, 129) },
		"at most 24 entrants, and this would have 25":   func(s *Setup) { *s = setupOf(RoundRobin, 25) },
		"given twice":       func(s *Setup) { s.Entrants[2] = s.Entrants[0] },
		"no format called":  func(s *Setup) { s.Format = "swiss" },
		"A name is needed":  func(s *Setup) { s.Name = " " },
		"or the best of 3.": func(s *Setup) { s.BestOf = 2 },
	} {
		setup := setupOf(Knockout, 4)
		spoil(&setup)
		blank(t).Refused(host, Start{setup}, events.Invalid, words)
	}
}
