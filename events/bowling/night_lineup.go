package bowling

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// SetLineUp says who bowls for a side in one game of a night. What it changes also holds for each later game that has not begun.
type SetLineUp struct {
	Lane int `json:"lane"`
	Game int `json:"game"`
	// Slots have no scores. The site offers a scorer the league's bowlers, and a new name.
	Slots []Slot `json:"line_up"`
}

// Decide lets the lane's scorer do it until the game's first ball. After that they can only say who has left or come back.
func (cmd SetLineUp) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	lane, by, err := c.openLane(0, cmd.Lane, from)
	switch {
	case err != nil:
	case !c.IsNight():
		err = errNoNight
	case len(cmd.Slots) == 0 || slices.ContainsFunc(cmd.Slots, func(s Slot) bool { return s.Total != nil }):
		err = events.Invalidf("A line-up has at least one place, and no scores.")
	default:
		err = cmp.Or(c.checkGame(cmd.Game), c.checkSides(nil), c.checkSlots(cmd.Slots))
	}
	if err != nil {
		return events.Decision{}, err
	}
	cmd.Lane = lane.Number
	if by.Role == events.Scorer && lane.Begun(cmd.Game) && !slices.EqualFunc(cmd.Slots, lane.Slots(cmd.Game), samePlace) {
		return events.Decision{}, events.Invalidf("Game %d has begun, so only a judge or the secretary can change who bowls it. Choose a later game, or take its balls back.", cmd.Game)
	}
	trial := c.Clone()
	if err := LineUpSet(cmd).apply(trial, events.Record{N: c.records + 1}); err != nil {
		return events.Decision{}, err
	}
	after := trial.Lanes[lane.Number-1]
	if after.bowlers(cmd.Game) < lane.bowlers(cmd.Game) {
		return events.Decision{}, events.Invalidf("That would drop a score in game %d. Put whoever really bowled it in that place, or clear it first.", cmd.Game)
	}
	for game := cmd.Game; game <= c.Games; game++ {
		if !slices.EqualFunc(lane.Slots(game), after.Slots(game), Slot.Same) {
			return events.Decision{Event: LineUpSet(cmd), By: by}, nil
		}
	}
	return events.Decision{}, nil
}

// bowlers counts those who have bowled a ball in a game, or have a total of their own.
func (l *Lane) bowlers(game int) (n int) {
	for _, e := range l.Entries {
		if g := &e.Games[game-1]; g.Begun() && !g.Blind && !e.Vacant {
			n++
		}
	}
	return n
}

// LineUpSet changes a side's bowlers, their order, or who is absent.
type LineUpSet SetLineUp

// Type is the stored name.
func (LineUpSet) Type() string { return "bowling.line-up-set" }

func (e LineUpSet) command() command { return SetLineUp(e) }

func (e LineUpSet) apply(c *Competition, r events.Record) error {
	lane, err := c.Lane(e.Lane)
	if err := cmp.Or(err, c.checkGame(e.Game)); err != nil {
		return err
	}
	was := lane.Slots(e.Game)
	for game := e.Game; game <= c.Games; game++ {
		if game > e.Game && lane.Begun(game) {
			continue
		}
		slots := carried(was, e.Slots, lane.Slots(game))
		for i, entry := range c.seat(lane, game, slots) {
			// Someone who was given a blind score has come after all.
			if g := &entry.Games[game-1]; g.Blind && !slots[i].unbowled() {
				c.giveTotal(entry, g, Whole{}, r)
			}
		}
	}
	c.tidyLane(lane, r)
	c.regroup()
	return nil
}

func samePlace(a, b Slot) bool { return a.Person.Player == b.Person.Player }

// carried is a later game's line-up, once an earlier one has gone from was to now. If it was
// given other bowlers it keeps them, and only those absences change that have just changed.
func carried(was, now, later []Slot) []Slot {
	slots := slices.Clone(now)
	if len(later) > 0 && !slices.EqualFunc(was, later, samePlace) {
		slots = slices.Clone(later)
	}
	for i, slot := range slots {
		same := func(other Slot) bool { return !slot.Vacant() && samePlace(slot, other) }
		before, after, own := slices.IndexFunc(was, same), slices.IndexFunc(now, same), slices.IndexFunc(later, same)
		if after >= 0 && (own < 0 || before >= 0 && was[before].Absent != now[after].Absent) {
			slots[i].Absent = now[after].Absent
		} else if own >= 0 {
			slots[i].Absent = later[own].Absent
		}
	}
	return slots
}
