// Package rpsls holds the rules of Rock-Paper-Scissors-Lizard-Spock, the events
// of a match, and the adaptive opponent.
//
// What beats what is in throw.go. Each command has a file named for it, which
// also holds the event that it yields and how that folds.
package rpsls

import (
	"strings"

	"github.com/scorehall/scorehall/events"
)

// Kind is the first part of a match's subject and of its address.
const Kind events.Kind = "rpsls"

// A Throw is one of the five shapes. The zero Throw is none.
type Throw uint8

// The throws, in the order of the game's name and of the keys 1 to 5.
const (
	Rock Throw = iota + 1
	Paper
	Scissors
	Lizard
	Spock
)

const throwCount = 5

// Throws lists the five throws.
func Throws() [throwCount]Throw { return [...]Throw{Rock, Paper, Scissors, Lizard, Spock} }

// ParseThrow reads a throw's name, in either case.
func ParseThrow(word string) (Throw, error) {
	for _, t := range Throws() {
		if strings.EqualFold(strings.TrimSpace(word), t.String()) {
			return t, nil
		}
	}
	return 0, events.Invalidf("There is no throw called %.20q. Choose rock, paper, scissors, lizard or spock.", word).In("throw")
}

// String is the throw's name in a sentence.
func (t Throw) String() string {
	return [...]string{"", "Rock", "Paper", "Scissors", "Lizard", "Spock"}[t]
}

// Word is the throw as forms, records and commitments spell it.
func (t Throw) Word() string { return strings.ToLower(t.String()) }

// MarshalText stores a throw as its word.
func (t Throw) MarshalText() ([]byte, error) { return []byte(t.Word()), nil }

// UnmarshalText reads a stored throw.
func (t *Throw) UnmarshalText(word []byte) (err error) {
	*t, err = ParseThrow(string(word))
	return err
}

// A Rule says how one throw beats another.
type Rule struct {
	Winner Throw
	verb   string
	Loser  Throw
}

// Rules lists the ten rules in the order that they are recited.
func Rules() [10]Rule {
	return [...]Rule{
		{Scissors, "cuts", Paper},
		{Paper, "covers", Rock},
		{Rock, "crushes", Lizard},
		{Lizard, "poisons", Spock},
		{Spock, "smashes", Scissors},
		{Scissors, "decapitates", Lizard},
		{Lizard, "eats", Paper},
		{Paper, "disproves", Spock},
		{Spock, "vaporizes", Rock},
		{Rock, "crushes", Scissors},
	}
}

func (r Rule) String() string { return r.Winner.String() + " " + r.verb + " " + r.Loser.String() + "." }

// Between is the rule that settles two throws. The same throw twice has none.
func Between(a, b Throw) (Rule, bool) {
	for _, r := range Rules() {
		if r.Winner == a && r.Loser == b || r.Winner == b && r.Loser == a {
			return r, true
		}
	}
	return Rule{}, false
}

// An Outcome is how a round went for one side, and what it adds to their edge.
type Outcome int8

// The outcomes.
const (
	Loss Outcome = iota - 1
	Tie
	Win
)

// outcomes is the rules as a table, because every round of the log is looked up at start-up.
var outcomes = func() (table [throwCount + 1][throwCount + 1]Outcome) {
	for _, r := range Rules() {
		table[r.Winner][r.Loser], table[r.Loser][r.Winner] = Win, Loss
	}
	return table
}()

// Against is how this throw fares against another.
func (t Throw) Against(other Throw) Outcome { return outcomes[t][other] }
