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
	// Removed says that the entry was made by mistake. It is on no lane and in no game, and only keeps its number.
	Removed bool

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

// setIn puts the entry into a game, or takes it out.
func (e *Entry) setIn(game int, in bool) {
	var games []int
	for number := 1; number <= len(e.Games); number++ {
		if number == game && in || number != game && e.In(number) {
			games = append(games, number)
		}
	}
	if e.satOut = 0; len(games) == 0 {
		e.Until = e.From - 1
		return
	}
	e.From, e.Until = games[0], games[len(games)-1]
	for number := e.From; number < e.Until; number++ {
		if !slices.Contains(games, number) {
			e.satOut |= 1 << number
		}
	}
}

// resize drops games from the end, or adds some for whoever is in the last.
func (e *Entry) resize(games int) {
	for last := len(e.Games); last > games; last-- {
		e.setIn(last, false)
		e.Games, e.lineups = slices.Clip(e.Games[:last-1]), e.lineups[:min(len(e.lineups), last-1)]
	}
	for last := len(e.Games); last < games; last++ {
		if e.Games = append(e.Games, Game{}); len(e.lineups) > 0 {
			e.lineups = append(e.lineups, e.Lineup(last))
		}
		e.setIn(last+1, e.In(last))
	}
}

// Scored reports whether any of the entry's games has a ball or a score.
func (e *Entry) Scored() bool {
	return slices.ContainsFunc(e.Games, func(g Game) bool { return g.Begun() })
}

// Bowlers are the entry's People, and then a Baker team's substitutes.
func (e *Entry) Bowlers() []events.Person {
	bowlers := slices.Clone(e.People())
	for _, person := range slices.Concat(e.lineups...) {
		if !slices.ContainsFunc(bowlers, func(known events.Person) bool { return known.Player == person.Player }) {
			bowlers = append(bowlers, person)
		}
	}
	return bowlers
}

// replacePerson makes new lists, because a Baker team's are shared with its copies.
func (e *Entry) replacePerson(wrong, right events.Person) {
	if len(e.Members) == 0 {
		e.Person, e.Vacant = right, false
		return
	}
	replaced := func(people []events.Person) []events.Person {
		people = slices.Clone(people)
		if i := slices.IndexFunc(people, func(p events.Person) bool { return p.Player == wrong.Player }); i >= 0 {
			people[i] = right
		}
		return people
	}
	e.Members = replaced(e.Members)
	for game, lineup := range e.lineups {
		e.lineups[game] = replaced(lineup)
	}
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
	c.people = append(c.people, entrant.named()...)
	c.noteGroups(e)
	return e, nil
}

func (c *Competition) noteGroups(e *Entry) {
	c.Teams, c.teamsEver, c.Divisions = appendNew(c.Teams, e.Team), appendNew(c.teamsEver, e.Team), appendNew(c.Divisions, e.Division)
}

// regroup lists the teams and divisions afresh, after entries have left theirs.
func (c *Competition) regroup() {
	c.Teams, c.Divisions = nil, nil
	for _, entry := range c.Competitors() {
		c.noteGroups(entry)
	}
}
