package rpsls

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// An Opponent is who plays side 2.
type Opponent string

// The opponents.
const (
	// Random makes each throw equally often.
	Random Opponent = "random"
	// Adaptive answers the player's habits.
	Adaptive Opponent = "adaptive"
	// Person is someone in a second seat.
	Person Opponent = "person"
)

// parseOpponent reads an opponent's name. No name means Random.
func parseOpponent(name string) (Opponent, error) {
	if name == "" {
		return Random, nil
	}
	if o := Opponent(name); slices.Contains([]Opponent{Random, Adaptive, Person}, o) {
		return o, nil
	}
	return "", events.Invalidf("There is no opponent called %.40q. Choose random, adaptive or person.", name).In("opponent")
}

// maxFirstTo is the most wins that a match can be played to.
const maxFirstTo = 1000

// ParseFirstTo reads a number of wins as it was typed. A blank means 0, for no end.
func ParseFirstTo(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	wins, err := strconv.Atoi(text)
	if err != nil || wins < 0 {
		return 0, events.Invalidf("The number of wins must be a whole number in digits, up to %d, and %.20q is not.", maxFirstTo, text).In("first_to")
	}
	return wins, nil
}

// Terms are what a match is played under.
type Terms struct {
	Opponent Opponent `json:"opponent"`
	// FirstTo is the number of wins that takes the match, or 0 if it is open-ended.
	FirstTo int `json:"first_to,omitempty"`
}

// Computer reports whether the computer plays side 2.
func (t Terms) Computer() bool { return t.Opponent != Person }
