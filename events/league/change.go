package league

import (
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

// A Change is an event that alters the set-up. Any of them can be taken back.
type Change interface {
	events.Event
	// Because is the reason that was given, if one was.
	Because() string
	// change alters a clone. It fails only if it names a week or a team that there is not.
	change(*Setup) error
}

// Why is the reason for a change.
type Why struct {
	Reason string `json:"reason,omitempty"`
}

// Because is the reason.
func (w Why) Because() string { return w.Reason }

func checkReason(reason string, needed bool) error {
	if refusal := events.CheckText("A reason", reason, maxReasonLength); refusal != nil && (needed || reason != "") {
		return refusal.In("reason")
	}
	return nil
}

// Changed is a change as it was recorded.
type Changed struct {
	Change
	N  int
	At time.Time
	// TakenBack is the record that took it back, or 0.
	TakenBack int
}

func listChange[E Change]() catalogue.Entry[*League] {
	apply := func(e E, l *League, r events.Record) error {
		next := l.clone()
		if err := e.change(next); err != nil {
			return err
		}
		for _, b := range next.Bowlers[len(l.Bowlers):] {
			l.note(b.Person)
		}
		l.Setup, l.Changes = next, with(l.Changes, Changed{Change: e, N: r.N, At: r.At})
		return nil
	}
	return catalogue.Event(apply, func(e E) command { return Amend{e} })
}

// An Amendment is a command that alters the set-up.
type Amendment interface {
	events.Move[*League]
	// Result is the set-up that it would leave, or why it can't be made.
	Result(*League) (*Setup, error)
}

// Amend makes a change. Organisers and the league's secretaries can.
type Amend struct{ Change Change }

// Result is the league's own set-up if the change changes nothing.
func (cmd Amend) Result(l *League) (*Setup, error) {
	next := l.clone()
	if err := cmd.Change.change(next); err != nil {
		return nil, err
	}
	if next.spelled() == l.spelled() {
		return l.Setup, nil
	}
	_, adjusts := cmd.Change.(Adjusted)
	if err := l.checkNext(next); err != nil {
		return nil, err
	}
	return next, checkReason(cmd.Change.Because(), adjusts)
}

// checkNext judges a set-up, and holds it to the weeks that have been opened.
func (l *League) checkNext(next *Setup) error {
	for week := 1; week <= MaxWeeks; week++ {
		if l.Night(week) != "" && (week > len(next.Weeks) || len(next.Weeks[week-1].Matches) == 0) {
			return events.Invalidf("Week %d has been opened, so it keeps its place in the schedule, and its matches.", week).In("weeks")
		}
	}
	return next.check()
}

// Decide yields no event if the change changes nothing.
func (cmd Amend) Decide(l *League, from events.Caller) (events.Decision, error) {
	by, err := l.Keeper(from)
	if err != nil {
		return events.Decision{}, err
	}
	if next, err := cmd.Result(l); err != nil || next == l.Setup {
		return events.Decision{}, err
	}
	return events.Decision{Event: cmd.Change, By: by}, nil
}

// Overtaken looks at the whole set-up, so that what is changed is what was previewed.
func (Amend) Overtaken(l *League, seen int) int { return l.changedAfter(seen) }

// Made reports whether the record made this change.
func (cmd Amend) Made(l *League, r events.Record) bool {
	next, _ := cmd.Result(l)
	return r.Type == cmd.Change.Type() && next == l.Setup
}

// changedAfter is the first record after seen that altered the set-up, or 0.
func (l *League) changedAfter(seen int) (first int) {
	for _, c := range l.Changes {
		for _, n := range []int{c.N, c.TakenBack} {
			if n > seen && (first == 0 || n < first) {
				first = n
			}
		}
	}
	return first
}
