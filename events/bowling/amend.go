package bowling

import (
	"cmp"

	"github.com/scorehall/scorehall/events"
)

// Amend puts right what was typed about an entry, or without one about the
// competition. Whatever is nil or zero stays as it is.
type Amend struct {
	Entry int `json:"entry,omitempty"`
	// Remove takes back an entry or a substitution that has no score.
	Remove bool `json:"remove,omitempty"`
	// Person is who it really was. In a Baker team they replace Member, which counts among its Bowlers from 1.
	Person events.Person `json:"person,omitzero"`
	Member int           `json:"member,omitempty"`
	From   *int          `json:"from_game,omitempty"`
	// For is the entry whom a substitute really replaced.
	For *int `json:"for_entry,omitempty"`

	// Team and Division are the entry's, or else the new names of OfTeam and OfDivision.
	Team       *string `json:"team,omitempty"`
	Division   *string `json:"division,omitempty"`
	OfTeam     string  `json:"of_team,omitempty"`
	OfDivision string  `json:"of_division,omitempty"`
	Lane       int     `json:"lane,omitempty"`
	Label      *string `json:"label,omitempty"`

	Name  *string `json:"name,omitempty"`
	Date  *string `json:"date,omitempty"`
	Games *int    `json:"games,omitempty"`
	Rules *Rules  `json:"rules,omitempty"`
	// Handicap is the zero HandicapTerms for scratch.
	Handicap *HandicapTerms `json:"handicap_terms,omitempty"`

	Reason string `json:"reason"`
}

// Decide keeps what differs from the competition, and yields no event if nothing does.
func (cmd Amend) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.termsJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	ofEntry := Amend{Entry: cmd.Entry, Remove: cmd.Remove, Person: cmd.Person, Member: cmd.Member, From: cmd.From, For: cmd.For, Team: cmd.Team, Division: cmd.Division, Reason: cmd.Reason}
	var e Amended
	switch {
	case cmd == Amend{Entry: cmd.Entry, Reason: cmd.Reason}:
		err = events.Invalidf("Say what should be different.")
	case cmd.Entry != 0 && cmd != ofEntry:
		err = events.Invalidf("Amend a bowler or the competition, but not both at once.")
	case cmd.Entry != 0:
		e.Amend, err = cmd.entryChanges(c)
	case cmd.Remove || cmd.Person.Player != "" || cmd.From != nil || cmd.For != nil || cmd.Team != nil && cmd.OfTeam == "" || cmd.Division != nil && cmd.OfDivision == "":
		err = events.Invalidf("Say which bowler this is for.").In("bowler")
	default:
		e, err = cmd.competitionChanges(c)
	}
	if err != nil || e.Amend == (Amend{Entry: cmd.Entry}) {
		return events.Decision{}, err
	}
	if e.Reason, err = checkRemark("A reason", "reason", cmd.Reason); err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: e, By: by}, nil
}

// ifOther is the value that was asked for, or nil if none was or it holds already.
func ifOther[T comparable](asked *T, now T) *T {
	if asked == nil || *asked == now {
		return nil
	}
	return asked
}

// valueOr is the value that was asked for, or else the one that holds.
func valueOr[T any](asked *T, now T) T { return *cmp.Or(asked, &now) }

// Amended replaces facts about an entry or the competition. What they were is in the earlier records.
type Amended struct {
	Amend
	// Handicaps are those that other handicap terms change.
	Handicaps []HandicapChange `json:"handicaps,omitempty"`
}

// Type is the stored name.
func (Amended) Type() string { return "bowling.amended" }

func (e Amended) command() command { return e.Amend }

// An Amendment is an Amended record. Before has the fields that After has, as they were.
type Amendment struct {
	N             int
	Before, After Amend
}

func (e Amended) apply(c *Competition, r events.Record) error {
	amend := e.applyToCompetition
	if e.Entry != 0 {
		amend = e.applyToEntry
	}
	before, err := amend(c, r)
	if err != nil {
		return err
	}
	c.regroup()
	c.Amendments = append(c.Amendments, Amendment{N: r.N, Before: before, After: e.Amend})
	return nil
}

// replace sets a fact if it is amended, and then returns what it was.
func replace[T any](fact, amended *T) (before *T) {
	if amended != nil {
		before, *fact = new(*fact), *amended
	}
	return before
}
