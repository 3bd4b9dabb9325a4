package bowling

import (
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An Entry is one line of a score sheet: a bowler, or a Baker team, and their games.
type Entry struct {
	Entrant
	Number int
	Games  []Game
	// From and Until are the first and last game that the entry is in. They
	// are not all the games for a late arrival, or either side of a substitution.
	From, Until int
	// For is the entry that this one is a substitute for, or 0.
	For       int
	Withdrawn bool

	// satOut has a bit for each game between those two that a substitute bowled.
	satOut uint64
	// lineups are a Baker team's members in each game.
	lineups [][]events.Person
	// handicapTrail holds the corrections of the handicap.
	handicapTrail events.Trail
}

// In reports whether the entry is in the game of that number.
func (e *Entry) In(game int) bool {
	return game >= e.From && game <= e.Until && e.satOut&(1<<game) == 0
}

// Bowler is who bowls a frame: the entry's own bowler, or in Baker format each member in rotation.
func (e *Entry) Bowler(game, frame int) events.Person {
	if len(e.lineups) == 0 {
		return e.Person
	}
	lineup := e.Lineup(game)
	return lineup[(frame-1)%len(lineup)]
}

// Lineup is a Baker team's members in a game. A single bowler has none.
func (e *Entry) Lineup(game int) []events.Person {
	if len(e.lineups) == 0 {
		return nil
	}
	return e.lineups[game-1]
}

// enter gives an entrant the next number and the last place on their lane.
func (c *Competition) enter(entrant Entrant, fromGame int) (*Entry, error) {
	if entrant.Lane < 1 || entrant.Lane > len(c.Lanes) {
		return nil, fmt.Errorf("there is no lane %d", entrant.Lane)
	}
	e := &Entry{Entrant: entrant, Number: len(c.Entries) + 1, Games: make([]Game, c.Games), From: fromGame, Until: c.Games}
	if len(entrant.Members) > 0 {
		e.lineups = slices.Repeat([][]events.Person{entrant.Members}, c.Games)
	}
	c.Entries = append(c.Entries, e)
	c.laneOf(e).Entries = append(c.laneOf(e).Entries, e)
	c.people = append(c.people, entrant.People()...)
	c.Teams, c.Divisions = appendNew(c.Teams, e.Team), appendNew(c.Divisions, e.Division)
	return e, nil
}
