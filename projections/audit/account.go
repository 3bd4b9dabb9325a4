// Package audit accounts for a game's records. It keeps the journal that the
// audit page and the replay read, writes the log out, and verifies such a file
// without the server.
package audit

import (
	"encoding/json"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
)

// A Reading is a game as it stood after one record, with names for its people.
type Reading[S events.Game] struct {
	projections.Snapshot[S]
	// Names gives a player's name, or empty if there is none.
	Names func(events.PlayerID) string
}

// An Account is how one kind of game explains its records. The audit page, the
// replay and the verifier all use it, so they say the same.
type Account[S events.Game] struct {
	Kind events.Kind
	New  func() S
	// Clone lets a replay of a long game start from a checkpoint. It is optional.
	Clone func(S) S

	// Tell puts a record in plain words, given the game just after it.
	Tell func(Reading[S], events.Record) Line
	// Watch is given the game just before a record. If the record alters what
	// was already decided, Watch returns a function that says how, given the
	// game just after. It is optional.
	Watch func(S, events.Record) func(Reading[S]) *Change

	// Filters are the ways to narrow the audit, besides the kind of record.
	Filters []Filter
	// Tags says what a record concerns, given the game just after it.
	Tags func(Reading[S], events.Record) []Option

	// Scores lists the competitors, each always at the same index, and one who is gone without a name. Unit is what they count.
	Scores func(Reading[S]) []Score
	Unit   string
	// Results is how the game stands.
	Results func(Reading[S]) Results
	// Name is the game's, and FixtureTerms puts the terms of a tournament's matches in words. They are optional.
	Name         string
	FixtureTerms func(json.RawMessage) string
}

// TermsTeller makes an Account's FixtureTerms from a function of the game's own type of terms.
func TermsTeller[T any](tell func(T) string) func(json.RawMessage) string {
	return func(stored json.RawMessage) string {
		var terms T
		if json.Unmarshal(stored, &terms) != nil {
			return ""
		}
		return tell(terms)
	}
}

// A Line is one record in plain words.
type Line struct {
	N    int
	At   time.Time
	Text string
	// By is who acted.
	By string
	// Marked makes the line stand out in a replay.
	Marked bool
	// View is the query that chooses the part of a replay where the record shows.
	View string
	// Change is set for a correction, an undo or a change after finalising.
	Change *Change
}

// A Change is what a record did to totals and places that already stood.
type Change struct {
	// Label names the sort of change, as in "Correction".
	Label  string
	Shifts []Shift
	// Others is how many more competitors moved than are in Shifts.
	Others int
	// Elsewhere says that its effect lies in other subjects, and so is not among the Shifts.
	Elsewhere bool
}

// A Shift is one competitor's total and place, before and after.
type Shift struct {
	Name         string
	Total, Place Pair
}

// A Pair is a figure before and after.
type Pair struct{ Before, After string }

// A Score is a competitor's count so far. The highest leads.
type Score struct {
	Name   string
	Points int
}

// Results are a game's standings in words.
type Results struct {
	Title, Terms string
	// Outcome says how the game ended, or how far it has got.
	Outcome  string
	Rankings []Ranking
}

// A Ranking is one table of standings, the best first.
type Ranking struct {
	Title string
	Rows  []Standing
}

// A Standing is one row of a Ranking.
type Standing struct{ Place, Name, Score, Detail string }

// watch is Watch, with a game that has nothing to say about a record left out.
func (a *Account[S]) watch(before S, r events.Record) func(Reading[S]) *Change {
	if a.Watch == nil {
		return nil
	}
	return a.Watch(before, r)
}

// line tells a record that has just been folded. Change is what watch gave for it.
func (a *Account[S]) line(after Reading[S], r events.Record, change func(Reading[S]) *Change) Line {
	line := a.Tell(after, r)
	line.N, line.At = r.N, r.At
	if change != nil {
		line.Change, line.Marked = change(after), true
	}
	return line
}
