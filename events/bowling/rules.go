// Package bowling holds the rules of ten-pin bowling and the events of a
// competition. A friendly game is a competition with one lane and one game.
//
// Scoring is in rules.go, frame.go and score.go. Each command has a file
// named for it, which also holds the event that it yields and how that folds.
package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Kind is the first part of a competition's subject and of its address.
const Kind events.Kind = "bowling"

// Rules names a rule set.
type Rules string

// The rule sets.
const (
	// Regulation adds the next ball to a spare and the next two to a strike.
	Regulation Rules = "regulation"
	// House has no fill balls, and gives a tie to the bowler listed first.
	House Rules = "house"
	// CurrentFrame scores every frame by itself.
	CurrentFrame Rules = "current-frame"
	// NoTap scores nine on a rack's first ball as a strike.
	NoTap Rules = "no-tap"
)

// RuleSets lists the rule sets, the default first.
func RuleSets() []Rules { return []Rules{Regulation, House, CurrentFrame, NoTap} }

// ParseRules reads a rule set's name. No name means Regulation.
func ParseRules(name string) (Rules, error) {
	if name == "" {
		return Regulation, nil
	}
	if rules := Rules(name); slices.Contains(RuleSets(), rules) {
		return rules, nil
	}
	return "", events.Invalidf("There is no rule set called %.40q. Choose regulation, house, current-frame or no-tap.", name).In("rules")
}

func (r Rules) hasFillBalls() bool { return r == Regulation || r == NoTap }

func (r Rules) sharesTies() bool { return r != House }

// strikePins is how many pins make a strike of a rack's first ball.
func (r Rules) strikePins() int {
	if r == NoTap {
		return 9
	}
	return AllPins
}
