package main

import (
	"fmt"
	"strconv"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// The largest competition.
const (
	mostBowlers = 500
	mostGames   = 12
	perLane     = 5
)

type competition = *subject[*bowling.Competition]

func laneCookie(lane int) string { return fmt.Sprint("sample-lane-", lane) }

// compete sets up an official competition with handicaps, and has each lane's scorer enter its first games.
func (s *scribe) compete(people []events.Person, games, bowled int) competition {
	start := bowling.Start{Terms: bowling.Terms{
		Official: true, Name: "Sample League", Date: s.now.Format(time.DateOnly),
		Rules: bowling.Regulation, Games: games, Format: bowling.Singles, Handicap: new(bowling.UsualHandicap()),
	}}
	for i, person := range people {
		if i%perLane == 0 {
			start.Lanes = append(start.Lanes, strconv.Itoa(i/perLane+1))
		}
		start.Entrants = append(start.Entrants, bowling.Entrant{Person: person, Lane: len(start.Lanes), Average: new(130 + s.luck.IntN(70))})
	}
	c := newGame(bowling.Kind, bowling.New())
	decide(s, c, organiser, start)
	for lane := 1; lane <= len(start.Lanes); lane++ {
		decide(s, c, callerWith(laneCookie(lane)), bowling.Claim{Grant: events.GrantID(lane)})
	}
	for range bowled {
		for _, lane := range c.state.Lanes {
			s.bowlGame(c, callerWith(laneCookie(lane.Number)), lane.Number, len(lane.Entries))
		}
	}
	return c
}

// bowlGame enters a game on a lane. One ball in a hundred is first entered wrongly, and taken back.
func (s *scribe) bowlGame(c competition, from events.Caller, lane, bowlers int) {
	for _, pins := range laneBalls(s.luck, bowlers) {
		if s.luck.IntN(100) == 0 {
			decide(s, c, from, bowling.Roll{Lane: lane, Ball: "1"})
			decide(s, c, from, bowling.Undo{Lane: lane})
		}
		decide(s, c, from, bowling.Roll{Lane: lane, Ball: strconv.Itoa(pins)})
	}
}

// competitionOf is a log of one competition of twelve games, of which so many are bowled.
func competitionOf(bowlers, bowled int) (*scribe, competition) {
	s := newScribe(time.Now().Add(-7 * 24 * time.Hour))
	s.register(bowlers)
	return s, s.compete(s.people, mostGames, bowled)
}
