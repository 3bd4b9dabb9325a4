package bowling

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Lane is one score sheet. Lanes never wait for each other.
type Lane struct {
	Number int
	Label  string
	// Entries are in bowling order.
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

// AddLane opens one more lane, as when one breaks down.
type AddLane struct {
	Label string `json:"label"`
}

// Decide refuses a label that is in use.
func (cmd AddLane) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	if !c.Official || len(c.Lanes) == MaxLanes {
		return events.Decision{}, events.Invalidf("A competition has at most %d lanes, and a friendly game has one.", MaxLanes)
	}
	label, refusal := checkLaneLabel(c.LaneLabels(), cmd.Label)
	if refusal != nil {
		return events.Decision{}, refusal.In("label")
	}
	return events.Decision{Event: LaneAdded{Label: label}, By: by}, nil
}

// LaneLabels lists the lanes' labels in order.
func (c *Competition) LaneLabels() []string {
	labels := make([]string, len(c.Lanes))
	for i, lane := range c.Lanes {
		labels[i] = lane.Label
	}
	return labels
}

// LaneAdded makes the next lane, and the next grant for its card.
type LaneAdded AddLane

// Type is the stored name.
func (LaneAdded) Type() string { return "bowling.lane-added" }

func (e LaneAdded) command() command { return AddLane(e) }

func (e LaneAdded) apply(c *Competition, r events.Record) error {
	c.addLane(e.Label, r)
	return nil
}
