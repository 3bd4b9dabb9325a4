package league

import (
	"slices"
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

// TakeBack makes the set-up what it would be if a change had never been made. The log keeps both.
type TakeBack struct {
	Record int `json:"change_record"`
	Why
}

// Result refuses if a later change rests on this one.
func (cmd TakeBack) Result(l *League) (*Setup, error) {
	changed, made := l.Changed(cmd.Record)
	switch {
	case !made:
		return nil, events.Invalidf("Record %d is not a change that can be taken back.", cmd.Record)
	case changed.TakenBack != 0:
		return l.Setup, nil
	}
	next, err := l.without(cmd.Record)
	if err == nil {
		err = l.checkNext(next)
	}
	if err != nil {
		return nil, events.Invalidf("That can't be taken back, because something later rests on it. %s", err)
	}
	return next, checkReason(cmd.Reason, false)
}

// Changed is the change that record n made.
func (l *League) Changed(n int) (Changed, bool) {
	if i := slices.IndexFunc(l.Changes, func(c Changed) bool { return c.N == n }); i >= 0 {
		return l.Changes[i], true
	}
	return Changed{}, false
}

func (l *League) without(record int) (*Setup, error) {
	next := l.first.clone()
	for _, c := range l.Changes {
		if c.N == record || c.TakenBack != 0 {
			continue
		}
		if err := c.change(next); err != nil {
			return nil, err
		}
	}
	return next, nil
}

// Decide yields no event if it was taken back already.
func (cmd TakeBack) Decide(l *League, from events.Caller) (events.Decision, error) {
	by, err := l.Keeper(from)
	if err != nil {
		return events.Decision{}, err
	}
	if next, err := cmd.Result(l); err != nil || next == l.Setup {
		return events.Decision{}, err
	}
	return events.Decision{Event: TakenBack(cmd), By: by}, nil
}

// Overtaken looks at the whole set-up.
func (TakeBack) Overtaken(l *League, seen int) int { return l.changedAfter(seen) }

// Made reports whether the record took back the same change.
func (cmd TakeBack) Made(_ *League, r events.Record) bool {
	e, is := events.Holds[TakenBack](r)
	return is && e.Record == cmd.Record
}

// TakenBack leaves a change out of the set-up.
type TakenBack TakeBack

// Type is the stored name.
func (TakenBack) Type() string { return "league.change-taken-back" }

func (e TakenBack) command() command { return TakeBack(e) }

func (e TakenBack) apply(l *League, r events.Record) error {
	next, err := l.without(e.Record)
	if err != nil {
		return err
	}
	l.Setup, l.Changes = next, slices.Clone(l.Changes)
	for i := range l.Changes {
		if l.Changes[i].N == e.Record {
			l.Changes[i].TakenBack = r.N
		}
	}
	for _, b := range next.Bowlers {
		l.note(b.Person)
	}
	return nil
}
