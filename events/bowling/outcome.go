package bowling

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An Outcome is a competition's finished games. A ball changes it only if it ends a game.
type Outcome struct {
	Terms
	// Entries are in the order of their numbers. One that has not changed is shared with the outcome before.
	Entries []*EntryOutcome
	// Final is the record that announced the results which stand, or 0.
	Final int
	// Fixture is set in a tournament's match, whose Terms here are Official only if its games count so.
	Fixture *events.Fixture
	// Abandoned is set only in such a match, which is then never settled.
	Abandoned bool

	// Places, and the Sides of such a match, are set once it is settled.
	Places []Placing
	Sides  [2]Rank
}

// An EntryOutcome is one entry's part of it.
type EntryOutcome struct {
	Number, Lane, Handicap int
	// Players is empty for an entry that was removed, or is nobody's.
	Players        []events.PlayerID
	Team, Division string
	// Games has a place for each of the competition's, which is zero until it is over.
	Games []GameOutcome
}

// A GameOutcome is one game. It has no Frames if it is only a total.
type GameOutcome struct {
	Over, Blind bool
	Score       int
	Frames      Frames

	// ExtraHandicap is what this game has on top of the entry's handicap.
	ExtraHandicap int16
}

// Same compares frames by where they are kept, since a game replaces its frames and never changes them.
func (g GameOutcome) Same(other GameOutcome) bool {
	return g.Over == other.Over && g.Blind == other.Blind && g.Score == other.Score && g.ExtraHandicap == other.ExtraHandicap &&
		len(g.Frames) == len(other.Frames) && (len(g.Frames) == 0 || &g.Frames[0] == &other.Frames[0])
}

func (g *Game) outcome() GameOutcome {
	switch {
	case !g.over:
		return GameOutcome{}
	case g.Total != nil:
		return GameOutcome{Over: true, Blind: g.Blind, Score: g.score, ExtraHandicap: g.extra}
	}
	return GameOutcome{Over: true, Score: g.score, Frames: g.Frames, ExtraHandicap: g.extra}
}

// outcome is the earlier one itself, if that still holds.
func (e *Entry) outcome(earlier *EntryOutcome) *EntryOutcome {
	people := e.named()
	if e.Removed {
		people = nil
	}
	holds := earlier != nil && earlier.Lane == e.Lane && earlier.Handicap == e.Handicap && earlier.Team == e.Team && earlier.Division == e.Division &&
		len(earlier.Games) == len(e.Games) && slices.EqualFunc(earlier.Players, people, func(id events.PlayerID, p events.Person) bool { return id == p.Player })
	for i := 0; holds && i < len(e.Games); i++ {
		holds = earlier.Games[i].Same(e.Games[i].outcome())
	}
	if holds {
		return earlier
	}
	now := &EntryOutcome{Number: e.Number, Lane: e.Lane, Handicap: e.Handicap, Team: e.Team, Division: e.Division, Games: make([]GameOutcome, len(e.Games))}
	for _, person := range people {
		now.Players = append(now.Players, person.Player)
	}
	for i := range e.Games {
		now.Games[i] = e.Games[i].outcome()
	}
	return now
}

// Outcome is withdrawn when the competition is abandoned, but a tournament's match keeps its finished games.
// The earlier one must be that of the record before.
func (c *Competition) Outcome(earlier events.Outcome) events.Outcome {
	before, had := earlier.(*Outcome)
	switch {
	case c.Abandoned && c.Fixture == nil:
		return nil
	case !had:
		before = &Outcome{}
	case c.rolled != 0 && !c.Entries[c.rolled-1].Games[c.laneOf(c.Entries[c.rolled-1]).Latest.Game-1].over:
		return earlier
	}
	final, _ := c.Final()
	now := &Outcome{Terms: c.Terms, Entries: make([]*EntryOutcome, len(c.Entries)), Final: final.N, Fixture: c.Fixture, Abandoned: c.Abandoned}
	now.Official = c.Official && (c.Fixture == nil || c.Fixture.Official)
	copy(now.Entries, before.Entries)
	touched := c.Entries
	if had {
		touched = c.Touched()
	}
	for _, e := range touched {
		now.Entries[e.Number-1] = e.outcome(now.Entries[e.Number-1])
	}
	if !c.Running() && !c.Abandoned {
		now.Sides = c.sideRanks()
		for _, s := range c.Standings() {
			now.Places = append(now.Places, Placing{Entry: s.Entry.Number, Rank: s.Rank})
		}
	}
	if had && now.Terms == before.Terms && now.Final == before.Final && now.Abandoned == before.Abandoned && now.Sides == before.Sides && slices.Equal(now.Entries, before.Entries) && slices.Equal(now.Places, before.Places) {
		return earlier
	}
	return now
}

// Since leaves out the terms, the fixture and the entries that it shares with the outcome before.
func (o *Outcome) Since(earlier events.Outcome) events.Outcome {
	news, before := *o, earlier.(*Outcome)
	news.Fixture, news.Entries = nil, nil
	if o.Terms == before.Terms {
		news.Terms = Terms{}
	}
	for i, e := range o.Entries {
		if i >= len(before.Entries) || e != before.Entries[i] {
			news.Entries = append(news.Entries, e)
		}
	}
	return &news
}

// After puts back what Since left out.
func (o *Outcome) After(earlier events.Outcome) events.Outcome {
	now, before := *o, earlier.(*Outcome)
	now.Terms, now.Fixture, now.Entries = cmp.Or(o.Terms, before.Terms), before.Fixture, slices.Clone(before.Entries)
	for _, e := range o.Entries {
		if e.Number > len(now.Entries) {
			now.Entries = append(now.Entries, e)
		} else {
			now.Entries[e.Number-1] = e
		}
	}
	return &now
}

// Settled reports whether an official competition is finalised, or a friendly game or a tournament's match is bowled out.
func (o *Outcome) Settled() bool { return o.Places != nil }

// Placings are the standings once it is settled, without the absent. Until then they go by finished games, with handicap.
func (o *Outcome) Placings() (placings []events.Placing) {
	if o.Fixture != nil && o.Settled() {
		return o.sidePlacings()
	}
	for _, p := range o.Places {
		if p.Place != 0 {
			placings = append(placings, events.Placing{Entry: p.Entry, Players: o.Entries[p.Entry-1].Players, Score: p.Total(), Place: p.Place})
		}
	}
	if o.Settled() {
		return placings
	}
	for _, e := range o.Entries {
		placing := events.Placing{Entry: e.Number, Players: e.Players}
		for _, g := range e.Games {
			if g.Over && !g.Blind {
				placing.Score += g.Score + e.Handicap + int(g.ExtraHandicap)
			}
		}
		if len(e.Players) > 0 {
			placings = append(placings, placing)
		}
	}
	return events.PlaceByScore(placings)
}
