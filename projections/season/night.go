package season

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// A Night is what a season needs of one week's competition. It is never changed.
type Night struct {
	Subject events.Subject
	Chain   events.Chain
	Week    int
	Games   int
	Final   bool
	// Calls is how many calls for a judge are open.
	Calls int
	// Sides are in the order of their lanes.
	Sides []*Side
}

// A Side is what one team bowled in a night.
type Side struct {
	Team, Lane int
	// Seen is the last record that changed it.
	Seen int
	// Games has each game's line-up.
	Games [][]Line
}

// A Kind says what a line counts for.
type Kind int

// The kinds of line. Only a game that was Bowled counts in an average.
const (
	// Bowling is a game that is under way, or has yet to begin.
	Bowling Kind = iota
	Bowled
	TeamOnly
	Blind
	// Stopped is a game that its bowler left in the middle of.
	Stopped
	Vacant
)

// A Line is one place in one game.
type Line struct {
	Kind  Kind
	Entry int
	// Player is as the night has them, and empty for a vacancy.
	Player events.PlayerID
	// Pins are those so far, in so many Frames. A blind or a vacancy has them only if they were Stated.
	Pins, Frames int
	Stated       bool
}

// Present reports whether somebody bowls the line.
func (l Line) Present() bool { return l.Kind != Blind && l.Kind != Vacant }

// NightOf reads a competition. It shares each side of an earlier reading that has not changed since.
func NightOf(c *bowling.Competition, subject events.Subject, chain events.Chain, earlier *Night) *Night {
	n := &Night{Subject: subject, Chain: chain, Week: c.Night.Week, Games: c.Games, Final: !c.Open(), Calls: len(c.OpenCalls())}
	for i, lane := range c.Lanes {
		if earlier != nil && i < len(earlier.Sides) && earlier.Sides[i].Seen == lane.Trail.Last() {
			n.Sides = append(n.Sides, earlier.Sides[i])
			continue
		}
		side := &Side{Team: lane.Team, Lane: lane.Number, Seen: lane.Trail.Last(), Games: make([][]Line, c.Games)}
		for game := range side.Games {
			for _, e := range lane.LineUp(game + 1) {
				side.Games[game] = append(side.Games[game], lineOf(e, game+1))
			}
		}
		n.Sides = append(n.Sides, side)
	}
	return n
}

func lineOf(e *bowling.Entry, game int) Line {
	slot, g := e.Slot(game), &e.Games[game-1]
	line := Line{Entry: e.Number, Player: e.Person.Player, Pins: g.Score(), Frames: len(g.Frames)}
	switch {
	case slot.Vacant():
		line.Kind, line.Stated = Vacant, g.Over()
	case slot.Absent && (g.Blind || !g.Begun()):
		line.Kind, line.Stated = Blind, g.Over()
	case slot.Absent:
		line.Kind = Stopped
	case slot.TeamOnly:
		line.Kind = TeamOnly
	case g.Over():
		line.Kind = Bowled
	}
	return line
}

// Side is a team's, or nil if it has none in the night, or there is no night.
func (n *Night) Side(team int) *Side {
	for i := 0; n != nil && i < len(n.Sides); i++ {
		if n.Sides[i].Team == team {
			return n.Sides[i]
		}
	}
	return nil
}

// sameButForBalls reports whether two readings differ only in games that are still under way.
func (s *Side) sameButForBalls(other *Side) bool {
	return s.Team == other.Team && slices.EqualFunc(s.Games, other.Games, func(a, b []Line) bool {
		return slices.EqualFunc(a, b, func(a, b Line) bool {
			if a.Kind == Bowling {
				a.Pins, a.Frames = b.Pins, b.Frames
			}
			return a == b
		})
	})
}
