package bowling

import (
	"cmp"
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

const (
	// maxLineUp is the most bowlers that a side has in one game.
	maxLineUp = 6
	// maxNightEntries is far more than every side changing every bowler a few times.
	maxNightEntries = 5000
)

// A Side is one team's part in a night. It has a lane to itself.
type Side struct {
	// Team is its number in the league.
	Team  int    `json:"league_team"`
	Name  string `json:"team"`
	Label string `json:"label"`
	// LineUps has one for each game. Where it is nil or missing, that game stays as it is.
	LineUps [][]Slot `json:"line_ups,omitempty"`
}

// A Slot is one place in the line-up of one game.
type Slot struct {
	// Person is zero for a vacancy.
	Person events.Person `json:"person,omitzero"`
	// Absent says that they miss the game, or what is left of it.
	Absent bool `json:"absent,omitempty"`
	// Total is the score of a game that is over. An absence or a vacancy has one only if it was stated.
	Total *int `json:"total,omitempty"`
	// TeamOnly keeps the game out of the bowler's average.
	TeamOnly bool `json:"team_only,omitempty"`
}

// Vacant reports whether the place is nobody's.
func (s Slot) Vacant() bool { return s.Person.Player == "" }

// Bowled reports whether it holds a game that somebody bowled to its end.
func (s Slot) Bowled() bool { return s.Total != nil && !s.unbowled() }

func (s Slot) unbowled() bool { return s.Absent || s.Vacant() }

// Same takes a bowler under another name for the same.
func (s Slot) Same(other Slot) bool {
	return s.Person.Player == other.Person.Player && s.unbowled() == other.unbowled() && sameNumber(s.Total, other.Total) && s.TeamOnly == other.TeamOnly
}

// LaneOf is the lane of a league's team, if it has one in this night.
func (c *Competition) LaneOf(team int) (*Lane, bool) {
	if i := slices.IndexFunc(c.Lanes, func(l *Lane) bool { return l.Team == team }); i >= 0 && team != 0 {
		return c.Lanes[i], true
	}
	return nil, false
}

// LineUp is the lane's entries in one game, in bowling order.
func (l *Lane) LineUp(game int) []*Entry {
	in := slices.DeleteFunc(slices.Clone(l.Entries), func(e *Entry) bool { return !e.In(game) })
	slices.SortStableFunc(in, func(a, b *Entry) int { return int(a.Games[game-1].position - b.Games[game-1].position) })
	return in
}

// Slots is a night's LineUp, with the scores of the games that are over.
func (l *Lane) Slots(game int) []Slot {
	slots := []Slot{}
	for _, e := range l.LineUp(game) {
		slots = append(slots, e.Slot(game))
	}
	return slots
}

// Slot is the entry's place in one game of a night.
func (e *Entry) Slot(game int) Slot {
	g := &e.Games[game-1]
	slot := Slot{Person: e.Person, Absent: !e.Vacant && (g.Missed() || g.Blind)}
	if g.over {
		slot.Total, slot.TeamOnly = new(g.score), g.teamOnly && !g.Blind
	}
	return slot
}

// Missed reports whether a night's game, or the rest of it, will not be bowled. The league gives it its score.
func (g *Game) Missed() bool { return g.absent && !g.over }

// Begun reports whether anyone on the lane has a ball or a score in a game.
func (l *Lane) Begun(game int) bool {
	return slices.ContainsFunc(l.Entries, func(e *Entry) bool { return e.Games[game-1].Begun() })
}

func (c *Competition) checkSides(sides []Side) error {
	if len(sides) > MaxLanes || len(c.Entries) > maxNightEntries {
		return events.Refuse(events.TooLarge, "A night takes at most %d teams and %d changes of bowler.", MaxLanes, maxNightEntries)
	}
	for i, side := range sides {
		_, badLabel := checkLaneLabel(nil, side.Label)
		if refusal := cmp.Or(events.CheckText("A team", side.Name, maxLabelLength), badLabel); refusal != nil {
			return refusal
		}
		if side.Team < 1 || len(side.LineUps) > c.Games || slices.ContainsFunc(sides[:i], func(other Side) bool { return other.Team == side.Team }) {
			return events.Invalidf("%s must be given once, with at most %d games.", side.Name, c.Games)
		}
		for game, slots := range side.LineUps {
			if err := c.checkSlots(slots); err != nil {
				return events.Invalidf("%s, game %d: %s", side.Name, game+1, err)
			}
		}
	}
	return nil
}

func (c *Competition) checkSlots(slots []Slot) error {
	if len(slots) > maxLineUp {
		return events.Invalidf("A line-up has at most %d bowlers.", maxLineUp)
	}
	for i, slot := range slots {
		switch refusal := c.checkWhole(Whole{Total: slot.Total}); {
		case refusal != nil:
			return refusal
		case slot.TeamOnly && !slot.Bowled():
			return events.Invalidf("Only a game that was bowled can be kept out of an average.")
		case !slot.Vacant() && slices.ContainsFunc(slots[:i], func(other Slot) bool { return other.Person.Player == slot.Person.Player }):
			return events.Invalidf("The same bowler is in the line-up twice.").InRow("bowler", i+1)
		}
	}
	return nil
}

// news leaves out each line-up that the night has already, and each side that then says nothing new.
func (c *Competition) news(sides []Side) (news []Side) {
	for _, side := range sides {
		lane, known := c.LaneOf(side.Team)
		lineUps := side.LineUps
		side.LineUps = nil
		for i, slots := range lineUps {
			if slots != nil && (!known || !slices.EqualFunc(slots, lane.Slots(i+1), Slot.Same)) {
				side.LineUps = append(append(side.LineUps, make([][]Slot, i-len(side.LineUps))...), slots)
			}
		}
		if !known || side.LineUps != nil || side.Name != lane.TeamName || side.Label != lane.Label {
			news = append(news, side)
		}
	}
	return news
}

// takeSides makes the night say what the sides do. A score that replaces another is listed as a correction.
func (c *Competition) takeSides(sides []Side, reason string, r events.Record) error {
	scores := ScoresEntered{Reason: reason}
	for _, side := range sides {
		if len(side.LineUps) > c.Games {
			return errors.New("a side has more games than the night")
		}
		lane, known := c.LaneOf(side.Team)
		if !known {
			c.addLane(side.Label, r)
			lane = c.Lanes[len(c.Lanes)-1]
		}
		lane.Team, lane.TeamName, lane.Label = side.Team, side.Name, side.Label
		for i, slots := range side.LineUps {
			if slots != nil {
				scores.Totals = append(scores.Totals, newScores(c.seat(lane, i+1, slots), i+1, slots)...)
			}
		}
		c.tidyLane(lane, r)
	}
	c.regroup()
	return scores.apply(c, r)
}

// newScores are the slots' totals that the entries' games do not hold. A game that is under way stays so.
func newScores(entries []*Entry, game int, slots []Slot) (totals []WholeChange) {
	for i, e := range entries {
		g, whole := &e.Games[game-1], Whole{Total: slots[i].Total, Blind: slots[i].Total != nil && slots[i].unbowled()}
		if g.teamOnly = slots[i].TeamOnly; !g.Holds(whole) && (whole.Total != nil || g.over || e.Vacant) {
			totals = append(totals, WholeChange{Entry: e.Number, Game: game, Whole: whole})
		}
	}
	return totals
}

// seat puts the slots' people into a game, and returns their entries. Whoever was in it keeps
// their balls. Someone new takes over those of whoever had their place and is now out.
func (c *Competition) seat(lane *Lane, game int, slots []Slot) []*Entry {
	before, seated := lane.LineUp(game), make([]*Entry, 0, len(slots))
	for _, slot := range slots {
		seated = append(seated, c.entryFor(lane, slot.Person, slices.Concat(before, lane.Entries), seated))
	}
	for i, out := range before {
		if slices.Contains(seated, out) {
			continue
		}
		if i < len(seated) && !slices.Contains(before, seated[i]) && !out.Games[game-1].Blind {
			seated[i].Games[game-1] = out.Games[game-1]
		}
		out.Games[game-1] = Game{}
		out.setIn(game, false)
	}
	for i, e := range seated {
		e.setIn(game, true)
		e.Games[game-1].position, e.Games[game-1].absent = int8(i+1), slots[i].unbowled()
	}
	return seated
}

// entryFor is the first of the candidates that is this person's and is not taken, or else a new entry.
func (c *Competition) entryFor(lane *Lane, person events.Person, candidates, taken []*Entry) *Entry {
	for _, e := range candidates {
		if e.Person.Player == person.Player && !slices.Contains(taken, e) {
			return e
		}
	}
	e, _ := c.enter(Entrant{Person: person, Lane: lane.Number, Team: lane.TeamName, Vacant: person.Player == ""}, 1) // The lane exists.
	e.Until = 0
	return e
}

// tidyLane takes off whoever is left without a game. The lane's latest ball may have gone to another entry.
func (c *Competition) tidyLane(lane *Lane, r events.Record) {
	for _, e := range lane.Entries {
		if e.Team, e.Removed = lane.TeamName, e.Until < e.From; e.Removed && c.Lead.Entry == e.Number {
			c.Lead = Lead{}
		}
	}
	lane.Entries = slices.DeleteFunc(lane.Entries, func(e *Entry) bool { return e.Removed })
	lane.Latest = Happening{Spot: Spot{Game: lane.Latest.Game}}
	lane.touch(r)
}
