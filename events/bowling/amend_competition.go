package bowling

import (
	"cmp"
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

func (cmd Amend) competitionChanges(c *Competition) (e Amended, err error) {
	if cmd.Name != nil {
		e.Name = ifOther(new(events.Tidy(*cmd.Name)), c.Name)
	}
	e.Date, e.Games, e.Rules = ifOther(cmd.Date, c.Date), ifOther(cmd.Games, c.Games), ifOther(cmd.Rules, c.Rules)
	e.Handicap = ifOther(cmd.Handicap, valueOr(c.Handicap, HandicapTerms{}))
	terms := c.Terms
	e.amendTerms(&terms)
	if err := terms.Check(); err != nil {
		return e, err
	}
	for _, entry := range c.Competitors() {
		if err := c.checkFits(entry, terms); err != nil {
			return e, err
		}
		if handicap := terms.Handicap.For(entry.Average); e.Handicap != nil && handicap != entry.Handicap {
			e.Handicaps = append(e.Handicaps, HandicapChange{Entry: entry.Number, Average: entry.Average, Handicap: handicap})
		}
	}
	return e, cmp.Or(cmd.renameTeam(c, &e.Amend), cmd.renameDivision(c, &e.Amend), cmd.relabel(c, &e.Amend))
}

// checkFits refuses terms that would drop an entry's scores, or give their balls another meaning.
func (c *Competition) checkFits(e *Entry, terms Terms) error {
	if e.From > terms.Games {
		return events.Invalidf("Somebody on lane %s starts in game %d. Change that first.", c.laneOf(e).Label, e.From).In("games")
	}
	for i := range e.Games {
		g := &e.Games[i]
		if i >= terms.Games && g.Begun() {
			return events.Invalidf("Game %d has a score on lane %s. Clear that first.", i+1, c.laneOf(e).Label).In("games")
		}
		if terms.Rules == c.Rules {
			continue
		}
		_, refusal := terms.Rules.checkFrames(g.Frames)
		if refusal = cmp.Or(refusal, terms.checkWhole(g.Whole)); refusal != nil {
			return events.Invalidf("Game %d on lane %s does not fit those rules. %s", i+1, c.laneOf(e).Label, refusal).In("rules")
		}
	}
	return nil
}

// A team that is given the name of another becomes one with it.
func (cmd Amend) renameTeam(c *Competition, changes *Amend) error {
	team := spelledAsIn(c.Teams, events.Tidy(cmd.OfTeam))
	if err := checkRenamed("team", team, cmd.Team, c.Teams); err != nil || !slices.Contains(c.Teams, team) {
		return err
	}
	renamed, err := c.teamFor(cmd.Team, team, slices.DeleteFunc(c.Competitors(), func(e *Entry) bool { return e.Team == team }))
	if err == nil && renamed != team {
		changes.OfTeam, changes.Team = team, &renamed
	}
	return err
}

func (cmd Amend) renameDivision(c *Competition, changes *Amend) error {
	division := spelledAsIn(c.Divisions, events.Tidy(cmd.OfDivision))
	if err := checkRenamed("division", division, cmd.Division, c.Divisions); err != nil || !slices.Contains(c.Divisions, division) {
		return err
	}
	others := slices.DeleteFunc(c.Competitors(), func(e *Entry) bool { return e.Division == division })
	renamed, err := c.divisionFor(cmd.Division, division, others)
	if err == nil && renamed != division {
		changes.OfDivision, changes.Division = division, &renamed
	}
	return err
}

// checkRenamed refuses a name that is not known, unless its new one is: the form may have been sent twice.
func checkRenamed(field, name string, to *string, known []string) error {
	if name == "" || slices.Contains(known, name) || to != nil && slices.Contains(known, spelledAsIn(known, events.Tidy(*to))) {
		return nil
	}
	return events.Invalidf("There is no %s called %.40s.", field, name).In("of_" + field)
}

func (cmd Amend) relabel(c *Competition, changes *Amend) error {
	if cmd.Label == nil {
		return nil
	}
	lane, err := c.Lane(cmd.Lane)
	if err != nil || events.Tidy(*cmd.Label) == lane.Label {
		return err
	}
	label, refusal := checkLaneLabel(c.LaneLabels(), *cmd.Label)
	if refusal != nil {
		return refusal.In("label")
	}
	changes.Lane, changes.Label = lane.Number, &label
	return nil
}

func (e Amended) amendTerms(t *Terms) (before Amend) {
	before = Amend{Name: replace(&t.Name, e.Name), Date: replace(&t.Date, e.Date), Games: replace(&t.Games, e.Games), Rules: replace(&t.Rules, e.Rules)}
	if e.Handicap != nil {
		before.Handicap, t.Handicap = new(valueOr(t.Handicap, HandicapTerms{})), ifOther(e.Handicap, HandicapTerms{})
	}
	return before
}

func (e Amended) applyToCompetition(c *Competition, r events.Record) (before Amend, err error) {
	if games := valueOr(e.Games, 1); games < 1 || games > mostStoredGames || !slices.Contains(RuleSets(), valueOr(e.Rules, c.Rules)) {
		return before, errors.New("its number of games or its rule set is unknown; a newer version of Scorehall may have written it")
	}
	before = e.amendTerms(&c.Terms)
	if e.Label != nil {
		lane, err := c.Lane(e.Lane)
		if err != nil {
			return before, err
		}
		before.Lane, before.Label = lane.Number, replace(&lane.Label, e.Label)
	}
	for _, entry := range c.Competitors() {
		if entry.Team == e.OfTeam && e.Team != nil {
			before.Team = replace(&entry.Team, e.Team)
		}
		if entry.Division == e.OfDivision && e.Division != nil {
			before.Division = replace(&entry.Division, e.Division)
		}
		entry.resize(c.Games)
		for i := range entry.Games {
			if entry.Games[i].set(c.Rules, entry.Games[i].Frames); e.Handicap != nil {
				entry.Games[i].extra = 0
			}
		}
	}
	if e.Team != nil {
		c.followRename(e.OfTeam, *e.Team)
	}
	for _, lane := range c.Lanes {
		lane.Latest.Game = min(lane.Latest.Game, c.Games)
	}
	c.touchLanes(r)
	return before, c.setHandicaps(e.Handicaps, r)
}

// followRename keeps a team's number and its roll-offs, unless it has become part of another.
func (c *Competition) followRename(team, to string) {
	if at := slices.Index(c.teamsEver, team); at >= 0 && !slices.Contains(c.teamsEver, to) {
		c.teamsEver = slices.Replace(slices.Clone(c.teamsEver), at, at+1, to)
	}
	c.rollOffs = slices.Clone(c.rollOffs)
	for i, rollOff := range c.rollOffs {
		if at := slices.Index(rollOff.Teams, team); at >= 0 && !slices.Contains(c.Teams, to) {
			c.rollOffs[i].Teams = slices.Replace(slices.Clone(rollOff.Teams), at, at+1, to)
		}
	}
}
