package league

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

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
	if slices.ContainsFunc(l.Changes, func(c Changed) bool { return c.N > changed.N && c.TakenBack == 0 && restsOn(c.Change, changed.Change) }) {
		return nil, events.Invalidf("That can't be taken back, because a later change to the same terms, roster or weeks rests on it. Take that one back first, or make a new change.")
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

// restsOn reports whether a later change was drawn up from what an earlier one left. Terms, a roster
// and a week are stated whole, so it would bring back part of the earlier one, or miss its own mark.
func restsOn(later, earlier Change) bool {
	weeks, schedules := later.(WeeksScheduled)
	reaches := func(week int) bool { return schedules && (weeks.Last || weeks.From+len(weeks.Weeks) > week) }
	cancelled, cancels := later.(NightCancelled)
	switch e := earlier.(type) {
	case TermsChanged:
		terms, is := later.(TermsChanged)
		return is && terms.From >= e.From
	case RosterSet:
		roster, is := later.(RosterSet)
		return is && (roster.Team == e.Team || slices.ContainsFunc(roster.Bowlers, func(l Listing) bool { return slices.Contains(e.Bowlers, l) }))
	case WeeksScheduled:
		until := e.From + len(e.Weeks)
		return reaches(e.From) && (e.Last || weeks.From < until) || cancels && (e.Last || cancelled.Week >= e.From && cancelled.Week < until)
	case NightCancelled:
		return reaches(e.Week) || cancels
	case TeamAdded:
		return reaches(e.From)
	case TeamWithdrawn:
		return reaches(e.From)
	}
	return false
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
