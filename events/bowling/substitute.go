package bowling

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Substitute has someone else bowl an entry's games from one game on. They get
// an entry of their own, with their own average, in the same team and place in
// the order. In Baker format they take one member's place in the rotation instead.
//
// Naming the bowler whom a substitute replaced brings that bowler back.
type Substitute struct {
	Entry int `json:"entry"`
	// Member is the place in a Baker team's rotation, from 1.
	Member  int           `json:"member,omitempty"`
	From    int           `json:"from_game"`
	Person  events.Person `json:"person"`
	Average *int          `json:"average,omitempty"`
	// Handicap is worked out from the average. Whatever a command gives is ignored.
	Handicap int `json:"handicap,omitempty"`
}

// Decide refuses a substitute for a game that has begun.
func (cmd Substitute) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	e, by, err := c.judgedEntry(cmd.Entry, from)
	if err != nil {
		return events.Decision{}, err
	}
	switch {
	case !c.Official:
		return events.Decision{}, events.Invalidf("In a friendly game, drop one bowler and add the other.")
	case c.Fixture != nil && c.Format == Singles:
		return events.Decision{}, errOfATournament
	case !e.In(cmd.From):
		return events.Decision{}, events.Invalidf("That bowler is not in game %d.", cmd.From).In("game")
	case slices.ContainsFunc(e.Games[cmd.From-1:], func(g Game) bool { return g.Begun() }):
		return events.Decision{}, events.Invalidf("Game %d or a later one has a score already. A substitute starts with a game that has not begun.", cmd.From).In("game")
	case cmd.Member < min(len(e.Members), 1) || cmd.Member > len(e.Members):
		return events.Decision{}, events.Invalidf("Choose the member who is replaced.").In("member")
	case cmd.Person.Player == "":
		return events.Decision{}, events.Invalidf("A name is needed.").In("player")
	}
	if back := c.replacedBy(e, cmd); back != nil {
		returned := Substituted{Substitute: cmd}
		returned.Average, returned.Handicap = back.Average, back.Handicap
		if cmd.Member == 0 {
			// They keep the entry that they had, under the name that it was made with.
			returned.Returning, returned.Person = back.Number, back.Person
		}
		return events.Decision{Event: returned, By: by}, nil
	}
	if refusal := cmp.Or(c.roster().checkNew(cmd.Person), checkAverage(cmd.Average)); refusal != nil {
		return events.Decision{}, refusal
	}
	cmd.Handicap = c.Handicap.For(cmd.Average)
	return events.Decision{Event: Substituted{Substitute: cmd}, By: by}, nil
}

// BringIn is a Substitute, unless it brings a bowler back before their
// substitute has bowled. Then it takes the substitution back.
type BringIn Substitute

// Decide leaves no line in the standings for a substitute who has no game.
func (cmd BringIn) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	decision, err := Substitute(cmd).Decide(c, from)
	if back, _ := decision.Event.(Substituted); back.Returning != 0 {
		if sub := c.Entries[cmd.Entry-1]; sub.For == back.Returning && sub.From == cmd.From {
			return Amend{Entry: cmd.Entry, Remove: true, Reason: "The bowler came back before the substitute had bowled"}.Decide(c, from)
		}
	}
	return decision, err
}

// replacedBy is the entry of the bowler who comes back, if the substitution
// names one who has had this place in the order, or in the rotation.
func (c *Competition) replacedBy(e *Entry, s Substitute) *Entry {
	if s.Member >= 1 && s.Member <= len(e.Members) && e.Members[s.Member-1].Player == s.Person.Player {
		return e
	}
	for _, other := range c.placeOf(e) {
		if other.Person.Player == s.Person.Player && other.Until < s.From {
			return other
		}
	}
	return nil
}

// Substituted ends one bowler's games and begins another's.
type Substituted struct {
	Substitute
	// Returning is the entry of a bowler who comes back. With none, outside
	// Baker format, the substitute gets the next entry.
	Returning int `json:"returning_entry,omitempty"`
}

// Type is the stored name.
func (Substituted) Type() string { return "bowling.bowler-substituted" }

func (e Substituted) command() command { return e.Substitute }

func (e Substituted) apply(c *Competition, r events.Record) error {
	old, _, err := c.Game(e.Entry, e.From)
	if err != nil {
		return err
	}
	lane := c.laneOf(old)
	lane.touch(r)
	if e.Member != 0 {
		return e.joinRotation(c, old)
	}
	if e.Returning != 0 {
		return e.comeBack(c, old)
	}
	sub, err := c.enter(Entrant{
		Person: e.Person, Lane: old.Lane, Team: old.Team, Division: old.Division, Average: e.Average, Handicap: e.Handicap,
	}, e.From)
	if err != nil {
		return err
	}
	sub.For, sub.Until, old.Until = old.Number, old.Until, e.From-1
	// They were entered last on the lane, and belong behind whom they replace.
	lane.Entries = slices.Insert(lane.Entries[:len(lane.Entries)-1], slices.Index(lane.Entries, old)+1, sub)
	return nil
}

func (e Substituted) comeBack(c *Competition, replaced *Entry) error {
	back, err := c.Entry(e.Returning)
	if err != nil {
		return err
	}
	for game := back.Until + 1; game < e.From; game++ {
		back.satOut |= 1 << game
	}
	back.Until, replaced.Until = replaced.Until, e.From-1
	return nil
}

func (e Substituted) joinRotation(c *Competition, team *Entry) error {
	if e.Member < 1 || e.Member > len(team.Members) {
		return fmt.Errorf("the team has no member %d", e.Member)
	}
	for game := e.From - 1; game < len(team.lineups); game++ {
		team.lineups[game] = slices.Clone(team.lineups[game])
		team.lineups[game][e.Member-1] = e.Person
	}
	if !slices.Contains(c.people, e.Person) {
		c.people = append(c.people, e.Person)
	}
	return nil
}
