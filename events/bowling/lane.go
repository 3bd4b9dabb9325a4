package bowling

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Lane is one score sheet. Lanes never wait for each other.
type Lane struct {
	Number int
	Label  string
	// Team and TeamName are those of the side that has the lane in a league's night.
	Team     int
	TeamName string
	// Entries are in bowling order, unless a night's LineUp has another.
	Entries []*Entry
	// Trail holds every record that changed what the lane's pad would do.
	Trail events.Trail
	// Latest is the lane's newest ball, undo or correction.
	Latest Happening

	// held is a frame that was begun or called up, and so has the turn while it is next for its bowler.
	held Spot
	// settled is the last record whose ball a lane scorer can no longer undo.
	settled int
}

// A Happening is a change to one frame, for telling those who watch.
type Happening struct {
	Spot
	N                 int
	At                time.Time
	Undone, Corrected bool
}

func (l *Lane) touch(r events.Record) {
	if l.Trail.Last() != r.N {
		l.Trail = append(l.Trail, r.N)
	}
}

// addLane gives an official lane the right that its card carries.
func (c *Competition) addLane(label string, r events.Record) {
	lane := &Lane{Number: len(c.Lanes) + 1, Label: label}
	lane.touch(r)
	c.Lanes = append(c.Lanes, lane)
	if c.Official {
		c.grant(Right{Role: events.Scorer, Lane: lane.Number})
	}
}

// LaneLabels lists the lanes' labels in order.
func (c *Competition) LaneLabels() []string {
	labels := make([]string, len(c.Lanes))
	for i, lane := range c.Lanes {
		labels[i] = lane.Label
	}
	return labels
}

// laneFor is the lane of the entry, or with no entry the lane of that number.
func (c *Competition) laneFor(entry, lane int) (*Lane, error) {
	if entry == 0 {
		return c.Lane(lane)
	}
	e, err := c.Entry(entry)
	if err != nil {
		return nil, err
	}
	return c.laneOf(e), nil
}

func (c *Competition) laneTouchedAfter(entry, lane, seen int) int {
	l, err := c.laneFor(entry, lane)
	if err != nil {
		return 0
	}
	return l.Trail.After(seen)
}

// openLane finds a lane as laneFor does, if the caller may change it now.
func (c *Competition) openLane(entry, lane int, from events.Caller) (*Lane, events.Actor, error) {
	l, err := c.laneFor(entry, lane)
	if err == nil && lane != 0 && lane != l.Number {
		err = events.Invalidf("That bowler is not on this lane.").In("bowler")
	}
	if err != nil {
		// A stranger is told that they have no right, whatever they asked for.
		if !c.holdsAnyRight(from) {
			err = errOnlyWatching
		}
		return nil, events.Actor{}, err
	}
	by, err := c.Scorer(l, from)
	if err != nil {
		return nil, by, err
	}
	return l, by, c.checkOpen()
}
