package bowling

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// amended puts an amendment into words. The reading must not be from before it.
func (r Reading) amended(a bowling.Amendment) (changes []Change) {
	before, after := a.Before, a.After
	whose := func(fact string) string { return r.Name(after.Entry) + ", " + fact }
	team, division := "Team", "Division"
	if after.Entry != 0 {
		team, division = whose("team"), whose("division")
	}
	if after.Remove {
		return []Change{{Where: r.Name(after.Entry), Before: "entered", After: "taken off the sheet"}}
	}
	if after.Person.Player != "" {
		changes = append(changes, Change{Where: "Bowler", Before: r.person(before.Person, after.Entry), After: r.person(after.Person, after.Entry)})
	}
	if after.Entry != 0 {
		changes = addChange(changes, whose("first game"), before.From, after.From, strconv.Itoa)
		changes = addChange(changes, whose("in place of"), before.For, after.For, r.Name)
	}
	orNone := func(text string) string { return cmp.Or(text, "none") }
	changes = addChange(changes, team, before.Team, after.Team, orNone)
	changes = addChange(changes, division, before.Division, after.Division, orNone)
	changes = addChange(changes, "Lane", before.Label, after.Label, orNone)
	changes = addChange(changes, "Name", before.Name, after.Name, orNone)
	changes = addChange(changes, "Date", before.Date, after.Date, views.Day)
	changes = addChange(changes, "Number of games", before.Games, after.Games, strconv.Itoa)
	changes = addChange(changes, "Rules", before.Rules, after.Rules, RulesName)
	return addChange(changes, "Scoring", before.Handicap, after.Handicap, scoringWords)
}

func addChange[T any](changes []Change, where string, before, after *T, words func(T) string) []Change {
	if before == nil || after == nil {
		return changes
	}
	return append(changes, Change{Where: where, Before: words(*before), After: words(*after)})
}

func scoringWords(h bowling.HandicapTerms) string {
	switch {
	case h.Stated:
		return "the score sheet's handicaps"
	case h.Percent == 0:
		return "scratch"
	case h.Cap > 0:
		return fmt.Sprintf("handicap %d%% of %d, at most %d", h.Percent, h.Basis, h.Cap)
	}
	return fmt.Sprintf("handicap %d%% of %d", h.Percent, h.Basis)
}

// amendedSince lists what was amended after one announcement, up to the next.
func (r Reading) amendedSince(announcement int) (changes []Change) {
	for _, a := range r.Amendments {
		if a.N > r.Finals[announcement].N && (announcement+1 == len(r.Finals) || a.N <= r.Finals[announcement+1].N) {
			changes = append(changes, r.amended(a)...)
		}
	}
	return changes
}
