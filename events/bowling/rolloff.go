package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// RecordRollOff gives the order in which a roll-off parted a tie, the winner
// first: of entries, or of teams. It holds only while they are tied on that total.
type RecordRollOff struct {
	Entries []int    `json:"entries,omitempty"`
	Teams   []string `json:"teams,omitempty"`
	// Total is what they are level on. Whatever a command gives is ignored.
	Total int `json:"total"`
	// Void takes back a roll-off that was recorded by mistake, so that the tie stands.
	Void bool `json:"void,omitempty"`
}

// Decide refuses a roll-off between unequal totals.
func (cmd RecordRollOff) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.fieldJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	if !c.Rules.sharesTies() {
		return events.Decision{}, events.Invalidf("Under house rules, the bowler listed first wins a tie.")
	}
	var totals []int
	for _, s := range c.Standings() {
		if slices.Contains(cmd.Entries, s.Entry.Number) {
			totals = append(totals, s.Total())
		}
	}
	for _, s := range c.TeamStandings() {
		if slices.Contains(cmd.Teams, s.Team) {
			totals = append(totals, s.Total())
		}
	}
	switch {
	case len(totals) < 2 || len(totals) != len(cmd.Entries)+len(cmd.Teams) || len(cmd.Entries) > 0 && len(cmd.Teams) > 0:
		return events.Decision{}, events.Invalidf("Give each of those who tied once, in the order that they finished.")
	case slices.Min(totals) != slices.Max(totals):
		return events.Decision{}, events.Invalidf("Their totals are not equal, so there is no tie to break.")
	}
	cmd.Total = totals[0]
	if n := len(c.rollOffs); n > 0 {
		if last := c.rollOffs[n-1]; last.Total == cmd.Total && last.Void == cmd.Void && slices.Equal(last.Entries, cmd.Entries) && slices.Equal(last.Teams, cmd.Teams) {
			return events.Decision{}, nil
		}
	}
	return events.Decision{Event: RollOffRecorded(cmd), By: by}, nil
}

// RollOffRecorded orders a tie. A later one for the same tie replaces it.
type RollOffRecorded RecordRollOff

// Type is the stored name.
func (RollOffRecorded) Type() string { return "bowling.roll-off-recorded" }

func (e RollOffRecorded) command() command { return RecordRollOff(e) }

func (e RollOffRecorded) apply(c *Competition, _ events.Record) error {
	for _, entry := range e.Entries {
		if _, err := c.Entry(entry); err != nil {
			return err
		}
	}
	c.rollOffs = append(c.rollOffs, e)
	return nil
}
