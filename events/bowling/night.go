package bowling

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

// A Night says which week of which league a competition is. Any other competition has the zero Night.
//
// A night holds only what was bowled, and by whom for which team. Handicaps, blind scores and points
// are the league's to work out, so a correction to one week needs no record in any later one.
type Night struct {
	League string `json:"league"`
	Week   int    `json:"week"`
}

// IsNight reports whether the competition is a week of a league.
func (c *Competition) IsNight() bool { return c.Night.League != "" }

var (
	errNoNight   = events.Invalidf("This competition is not a league's night.")
	errOfALeague = events.Invalidf("This is a league's night, so that is done on the league's pages. To change who bowls, use the team's line-up.")
)

// fieldJudge is the caller acting as a judge who may change the field or the terms. In a night, the league sets those.
func (c *Competition) fieldJudge(from events.Caller) (events.Actor, error) {
	by, err := c.openJudge(from)
	if err == nil && c.IsNight() {
		err = errOfALeague
	}
	return by, err
}

// StartNight opens a league's night, with a lane for each side. It may bring the scores along.
type StartNight struct {
	Night
	Name  string `json:"name"`
	Date  string `json:"date"`
	Games int    `json:"games"`
	Sides []Side `json:"sides"`
	// Secretary is the caller's right in the league, unless they are an organiser. The site checks that they hold it.
	Secretary *UsePass `json:"secretary,omitempty"`
}

func (cmd StartNight) terms() Terms {
	return Terms{Official: true, Name: cmd.Name, Date: cmd.Date, Rules: Regulation, Games: cmd.Games, Format: Teams}
}

// Decide refuses a line-up that could not be bowled.
func (cmd StartNight) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	var by events.Actor
	switch {
	case from.Organiser:
		by, cmd.Secretary = from.As(events.Organiser), nil
	case cmd.Secretary != nil && cmd.Secretary.Role == events.Judge && cmd.Secretary.Pass > 0:
		by = (&Grant{ID: 1, Right: cmd.Secretary.Right}).actor(from.Browser)
	default:
		return events.Decision{}, errNotKeeper
	}
	if len(c.Lanes) > 0 || cmd.League == "" || cmd.Week < 1 || len(cmd.Sides) == 0 {
		return events.Decision{}, events.Invalidf("A night starts once, for one week of a league, with at least one team.")
	}
	blank := &Competition{Terms: cmd.terms()}
	if err := blank.Check(); err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: NightStarted(cmd), By: by}, blank.checkSides(cmd.Sides)
}

// NightStarted is a night's first record. It issues the secretary's right, if there is one, and then one for each lane.
type NightStarted StartNight

// Type is the stored name.
func (NightStarted) Type() string { return "bowling.night-started" }

func (e NightStarted) command() command { return StartNight(e) }

func (e NightStarted) apply(c *Competition, r events.Record) error {
	if e.Games < 1 || e.Games > MaxGames || e.League == "" {
		return errors.New("a night needs its league and its number of games")
	}
	c.Terms, c.Night = StartNight(e).terms(), e.Night
	if e.Secretary != nil {
		if err := PassUsed(*e.Secretary).apply(c, r); err != nil {
			return err
		}
	}
	return c.takeSides(e.Sides, "", r)
}
