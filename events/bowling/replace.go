package bowling

import (
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Replace gives an imported competition the terms, bowlers and scores of a mended
// score sheet. It overwrites every correction, and leaves the results final.
type Replace struct {
	Import
	// Keeps has, for each entrant, the number of the entry that they have already, or 0.
	// Every other entry is removed.
	Keeps []int `json:"keeps"`
	// Sheet is the id by which the mended sheet is known if it comes again.
	Sheet  string `json:"sheet"`
	Reason string `json:"reason"`
}

// Decide holds the sheet to the rules of an import.
func (cmd Replace) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	cmd.AsWritten = true
	decision, err := cmd.Import.Decide(New(), from)
	switch e := decision.Event.(type) {
	case Imported:
		cmd.Import = e.Import
	case importedAsWritten:
		cmd.Import = e.Import
	default:
		return decision, err
	}
	switch {
	case c.Abandoned:
		return events.Decision{}, c.checkOpen()
	case c.Source.N == 0:
		return events.Decision{}, events.Invalidf("This competition was scored here, so no score sheet can replace it.")
	case (c.Format == Baker) != (cmd.Format == Baker):
		return events.Decision{}, events.Invalidf("Baker games and bowlers' own can't replace each other.")
	}
	if cmd.Reason, err = checkRemark("A reason", "reason", cmd.Reason); err != nil {
		return events.Decision{}, err
	}
	trial := c.Clone()
	if err := cmd.swap(trial, events.Record{N: c.records + 1}); err != nil {
		return events.Decision{}, events.Invalidf("The sheet does not fit the competition: %v.", err)
	}
	decision.Event = Replaced{Replace: cmd, Finalised: trial.announcement(finishersFirst)}
	return decision, nil
}

// swap reopens the competition, and puts the sheet in place of what it held.
func (cmd Replace) swap(c *Competition, r events.Record) error {
	sheet := New()
	if err := cmd.fill(sheet, r); err != nil {
		return err
	}
	if len(cmd.Keeps) != len(sheet.Entries) {
		return errors.New("it does not say which entries it keeps")
	}
	before := c.Clone()
	before.Source.Before = nil
	c.Source = Source{N: r.N, Replacements: append(slices.Clip(c.Source.Replacements), cmd.Sheet), Before: before}
	if _, finalised := c.Final(); finalised {
		c.Finals[len(c.Finals)-1].Reopening = &Reopening{At: r.At, By: r.By, Reason: cmd.Reason}
	}
	c.Terms, c.Teams, c.Divisions, c.Corrections, c.Calls, c.Lead = sheet.Terms, nil, nil, nil, nil, Lead{}
	c.clearLanes(cmd.Lanes, r)
	for i, e := range c.Entries {
		c.Entries[i] = &Entry{Entrant: e.Entrant, Number: e.Number, Games: make([]Game, c.Games), From: 1, Removed: true}
	}
	for i, e := range sheet.Entries {
		if e.Number = cmd.Keeps[i]; e.Number == 0 {
			e.Number, c.Entries = len(c.Entries)+1, append(c.Entries, nil)
		} else if _, err := before.Entry(e.Number); err != nil || !c.Entries[e.Number-1].Removed {
			return errors.New("it keeps an entry twice, or one that there is not")
		}
		// A form that was drawn before this is out of date, whichever frame it is for.
		for game := range e.Games {
			e.Games[game].touch(c.Rules, r.N, wholeGame)
		}
		c.Entries[e.Number-1], e.handicapTrail = e, events.Trail{r.N}
		c.laneOf(e).Entries = append(c.laneOf(e).Entries, e)
		c.people = append(c.people, e.named()...)
		c.noteGroups(e)
	}
	return nil
}

// clearLanes empties the lanes and labels them anew. Any that are left over stay, since each has a card.
func (c *Competition) clearLanes(labels []string, r events.Record) {
	spare := slices.DeleteFunc(c.LaneLabels(), func(label string) bool { return slices.Contains(labels, label) })
	for i, label := range slices.Concat(labels, spare)[:max(len(labels), len(c.Lanes))] {
		if i < len(c.Lanes) {
			c.Lanes[i] = &Lane{Number: i + 1, Label: label, Trail: c.Lanes[i].Trail}
		} else {
			c.addLane(label, r)
		}
	}
}

// Replaced is a Replace with the results that it announces.
type Replaced struct {
	Replace
	Finalised
}

// Type is the stored name.
func (Replaced) Type() string { return "bowling.replaced" }

func (e Replaced) command() command { return e.Replace }

func (e Replaced) apply(c *Competition, r events.Record) error {
	if err := e.swap(c, r); err != nil {
		return err
	}
	return e.announce(c, r, finishersFirst)
}
