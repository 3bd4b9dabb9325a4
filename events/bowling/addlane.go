package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// AddLane opens one more lane, as when one breaks down.
type AddLane struct {
	Label string `json:"label"`
}

// Decide refuses a label that is in use.
func (cmd AddLane) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.termsJudge(from)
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

// LaneAdded makes the next lane, and the next grant for its card.
type LaneAdded AddLane

// Type is the stored name.
func (LaneAdded) Type() string { return "bowling.lane-added" }

func (e LaneAdded) command() command { return AddLane(e) }

func (e LaneAdded) apply(c *Competition, r events.Record) error {
	c.addLane(e.Label, r)
	return nil
}

func checkLaneLabel(others []string, label string) (string, *events.Refusal) {
	const longest = 12
	if label = events.Tidy(label); slices.Contains(others, label) {
		return "", events.Invalidf("There is a lane %s already.", label)
	}
	return label, events.CheckText("A lane's label", label, longest)
}
