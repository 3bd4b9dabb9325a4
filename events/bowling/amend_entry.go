package bowling

import (
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

func (cmd Amend) entryChanges(c *Competition) (changes Amend, err error) {
	changes.Entry = cmd.Entry
	if cmd.Remove && cmd.Entry > 0 && cmd.Entry <= len(c.Entries) && c.Entries[cmd.Entry-1].Removed {
		return changes, nil
	}
	e, err := c.Entry(cmd.Entry)
	if err != nil {
		return changes, err
	}
	if changes.Remove = cmd.Remove; cmd.Remove {
		return changes, c.checkRemovable(e)
	}
	others := slices.DeleteFunc(c.Competitors(), func(other *Entry) bool { return other == e })
	team, err := c.teamFor(cmd.Team, e.Team, others)
	if err != nil {
		return changes, err
	}
	division, err := c.divisionFor(cmd.Division, e.Division, others)
	if err != nil {
		return changes, err
	}
	changes.Team, changes.Division = ifOther(&team, e.Team), ifOther(&division, e.Division)
	changes.From, changes.For = ifOther(cmd.From, e.From), ifOther(cmd.For, e.For)
	if err := c.checkPlace(e, changes); err != nil {
		return changes, err
	}
	bowlers, roster := e.Bowlers(), c.roster()
	switch member := max(cmd.Member, 1); {
	case cmd.Person.Player == "":
		return changes, nil
	case member > len(bowlers) || cmd.Member == 0 && c.Format == Baker:
		return changes, events.Invalidf("Choose the member who is replaced.").In("member")
	case bowlers[member-1].Player == cmd.Person.Player:
		return changes, nil
	case roster.entered[cmd.Person.Player]:
		return changes, errEntered
	}
	changes.Person, changes.Member = cmd.Person, cmd.Member
	return changes, nil
}

func (c *Competition) checkRemovable(e *Entry) error {
	switch {
	case e.Scored():
		return events.Invalidf("This bowler has a ball or a score, so the entry stays. Clear those first, or withdraw the bowler.")
	case len(c.Competitors()) == 1:
		return events.Invalidf("The only bowler can't be taken off the sheet. Change who it is, or abandon the game.")
	}
	return nil
}

// teamFor is the team that was asked for, as the others spell it. If none was, it is the present one.
func (c *Competition) teamFor(asked *string, now string, others []*Entry) (string, error) {
	if asked == nil {
		return now, nil
	}
	teams := labelsOf(others, func(e *Entry) string { return e.Team })
	team := spelledAsIn(teams, events.Tidy(*asked))
	switch refusal := events.CheckText("A team", team, maxLabelLength); {
	case team == now:
		return now, nil
	case c.Format == Singles:
		return "", events.Invalidf("This is bowled as singles, so nobody has a team.").In("team")
	case refusal != nil:
		return "", refusal.In("team")
	case c.Format == Baker && slices.Contains(teams, team):
		return "", events.Invalidf("%s is entered already.", team).In("team")
	}
	return team, nil
}

// divisionFor is as teamFor, but a bowler may be in no division.
func (c *Competition) divisionFor(asked *string, now string, others []*Entry) (string, error) {
	if asked == nil {
		return now, nil
	}
	division := spelledAsIn(labelsOf(others, func(e *Entry) string { return e.Division }), events.Tidy(*asked))
	if refusal := events.CheckText("A division", division, maxLabelLength); refusal != nil && division != "" {
		return "", refusal.In("division")
	}
	return division, nil
}

func labelsOf(entries []*Entry, label func(*Entry) string) (labels []string) {
	for _, e := range entries {
		labels = appendNew(labels, label(e))
	}
	return labels
}

func (e Amended) applyToEntry(c *Competition, r events.Record) (before Amend, err error) {
	entry, err := c.Entry(e.Entry)
	if err != nil {
		return before, err
	}
	if e.From != nil && c.checkGame(*e.From) != nil || e.Member < 0 || e.Member > len(entry.Bowlers()) || e.Remove && len(c.Competitors()) == 1 {
		return before, errors.New("the entry has no such game or member, or is the only one")
	}
	c.laneOf(entry).touch(r)
	place := c.placeOf(entry)

	before = Amend{Entry: e.Entry, Team: replace(&entry.Team, e.Team), Division: replace(&entry.Division, e.Division)}
	// A substitute bowls for the same team, and was given the division of the bowler whom they replaced.
	for _, other := range place {
		if other.Team = entry.Team; before.Division != nil && entry.For == 0 && other.Division == *before.Division {
			other.Division = entry.Division
		}
	}
	if e.Person.Player != "" {
		before.Person = entry.Bowlers()[max(e.Member, 1)-1]
		entry.replacePerson(before.Person, e.Person)
		c.people = append(c.people, e.Person)
	}
	if e.From != nil {
		before.From = new(entry.From)
		c.startAt(entry, *e.From)
	}
	if e.For != nil {
		before.For = new(entry.For)
		if err := c.standIn(entry, *e.For, r); err != nil {
			return before, err
		}
	}
	if e.Remove {
		c.remove(entry, place)
	}
	return before, nil
}

// remove takes an entry off its lane. A substitute's games go back to whom they
// replaced, and a bowler's place goes to their substitute.
func (c *Competition) remove(e *Entry, place []*Entry) {
	heir := e.For
	if heir == 0 && len(place) > 1 {
		heir, place[1].For = place[1].Number, 0
	}
	for _, other := range place {
		if other.For == e.Number {
			other.For = heir
		}
	}
	for game := 1; game <= c.Games; game++ {
		if e.In(game) && e.For != 0 {
			c.Entries[e.For-1].setIn(game, true)
		}
		e.setIn(game, false)
	}
	lane := c.laneOf(e)
	lane.Entries, e.Removed = slices.DeleteFunc(lane.Entries, func(other *Entry) bool { return other == e }), true
	if c.Lead.Entry == e.Number {
		c.Lead = Lead{}
	}
}
