package tournament

import (
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Won is the side that had won a match when a later one was begun on it, or 0 if both were out.
// It is a fact, so that a correction can't silently change who played.
type Won struct {
	Match  int `json:"match"`
	Winner int `json:"winner"`
}

// A Footing is what a match is begun on: the entrants on its two sides, and the winners that lead to them and are not stored yet.
type Footing struct {
	Entrants [2]int `json:"seeds"`
	Winners  []Won  `json:"winners,omitempty"`
}

func (b *Bracket) footingOf(m *Match) Footing {
	f := Footing{Entrants: m.Sides}
	for i, leads := range b.leadingTo(func(match int) bool { return match == m.Number }) {
		if leads && b.matches[i].held == nil {
			f.Winners = append(f.Winners, Won{i + 1, b.Matches[i].Winner})
		}
	}
	return f
}

func (f Footing) apply(t *Tournament, match int) error {
	if t.checkMatch(match) != nil || min(f.Entrants[0], f.Entrants[1]) < 1 || max(f.Entrants[0], f.Entrants[1]) > len(t.Entrants) {
		return fmt.Errorf("there is no match %d between entrants %v", match, f.Entrants)
	}
	for _, won := range f.Winners {
		if t.checkMatch(won.Match) != nil || won.Winner < 0 || won.Winner > 2 {
			return fmt.Errorf("there is no match %d with a side %d", won.Match, won.Winner)
		}
		t.matches[won.Match-1].held = &won
	}
	return nil
}

func (t *Tournament) checkMatch(number int) error {
	if number < 1 || number > len(t.matches) {
		return fmt.Errorf("there is no match %d", number)
	}
	return nil
}

// leadingTo says of each match whether it leads to one that is chosen.
func (t *Tournament) leadingTo(chosen func(match int) bool) []bool {
	leads := make([]bool, len(t.matches))
	for i, m := range slices.Backward(t.matches) {
		for _, source := range m.From {
			if source.Match != 0 && (leads[i] || chosen(i+1)) {
				leads[source.Match-1] = true
			}
		}
	}
	return leads
}

// begun reports whether a match has a decision, or a game that counts.
func (t *Tournament) begun(match int) bool {
	return t.matches[match-1].decision != nil || slices.ContainsFunc(t.Games, func(g Game) bool { return g.Fixture.Match == match && !g.Aside })
}

// release lets go of each winner that nothing rests on any more.
func (t *Tournament) release() {
	for i, needed := range t.leadingTo(t.begun) {
		if !needed {
			t.matches[i].held = nil
		}
	}
}

// BegunFrom lists the matches that have begun among a match and all that it leads to.
func (t *Tournament) BegunFrom(match int) (begun []int) {
	reached := map[int]bool{match: true}
	for number := match; number <= len(t.matches); number++ {
		from := t.matches[number-1].From
		if reached[number] = reached[number] || reached[from[0].Match] || reached[from[1].Match]; reached[number] && t.begun(number) {
			begun = append(begun, number)
		}
	}
	return begun
}

// BegunAfter is BegunFrom without the match itself.
func (t *Tournament) BegunAfter(match int) []int {
	return slices.DeleteFunc(t.BegunFrom(match), func(number int) bool { return number == match })
}

// checkNothingRestsOn refuses to undo something if that would put a match in conflict.
func (b *Bracket) checkNothingRestsOn(results Results, undo func(*Tournament)) error {
	trial := b.Copy(nil)
	undo(trial)
	for i, m := range trial.Bracket(results).Matches {
		if m.Conflict != nil && b.Matches[i].Conflict == nil {
			return events.Invalidf("That can't be taken back, because match %d has been played or decided on it. Restart that match first.", b.BegunAfter(m.Number)[0])
		}
	}
	return nil
}
