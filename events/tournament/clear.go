package tournament

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Clear has a match played again, and so also every later one that was begun on it.
type Clear struct {
	Match int
	// Later leaves the match itself as it is. That settles its conflict by playing on from there again.
	Later  bool
	Reason string
	// Shown are the matches that the form said would be cleared. A script may leave them out.
	Shown   []int
	Results Results
}

// Decide yields no event if none of them has begun.
func (cmd Clear) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	m, by, err := t.Bracket(cmd.Results).hostAt(cmd.Match, from)
	if err != nil {
		return events.Decision{}, err
	}
	e := MatchesCleared{Match: cmd.Match, Later: cmd.Later, Cleared: t.BegunFrom(cmd.Match), Notes: t.notesOf(cmd.Results)}
	if cmd.Later {
		e.Cleared = t.BegunAfter(cmd.Match)
	}
	switch {
	case len(e.Cleared) == 0:
		return events.Decision{}, nil
	case cmd.Later && m.Conflict == nil:
		return events.Decision{}, events.Refuse(events.Stale, "Nothing was cleared, because match %d agrees with the later matches again.", m.Number)
	case cmd.Shown != nil && !slices.Equal(cmd.Shown, e.Cleared):
		return events.Decision{}, events.Refuse(events.Stale, "Nothing was cleared, because it would now affect other matches than this page named. Check them again.")
	}
	e.Reason, err = checkReason(cmd.Reason)
	return events.Decision{Event: e, By: by}, err
}

// MatchesCleared takes away some matches' decisions, and sets their games aside. Those are kept, and stay listed.
type MatchesCleared struct {
	Match   int    `json:"match"`
	Later   bool   `json:"later,omitempty"`
	Cleared []int  `json:"cleared"`
	Reason  string `json:"reason"`
	Notes
}

// Type is the stored name.
func (MatchesCleared) Type() string { return "tournament.matches-cleared" }

func (e MatchesCleared) command() command {
	return Clear{Match: e.Match, Later: e.Later, Reason: e.Reason, Results: e.results()}
}

func (e MatchesCleared) apply(t *Tournament, _ events.Record) error {
	for _, match := range e.Cleared {
		if err := t.checkMatch(match); err != nil {
			return err
		}
		t.matches[match-1].decision, t.matches[match-1].under = nil, nil
	}
	t.setAside(func(g Game) bool { return slices.Contains(e.Cleared, g.Fixture.Match) })
	return e.Notes.apply(t)
}

func (t *Tournament) setAside(chosen func(Game) bool) {
	for i, g := range t.Games {
		t.Games[i].Aside = g.Aside || chosen(g)
	}
	t.release()
}

// CallOff ends a tournament for good, with no champion. Its games stay as they were played.
type CallOff struct{ Results Results }

// Decide yields no event if it was called off already.
func (cmd CallOff) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	by, err := t.Host(from)
	if err != nil || t.Abandoned {
		return events.Decision{}, err
	}
	return events.Decision{Event: CalledOff{t.notesOf(cmd.Results)}, By: by}, nil
}

// CalledOff is a tournament's last record.
type CalledOff struct{ Notes }

// Type is the stored name.
func (CalledOff) Type() string { return "tournament.abandoned" }

func (e CalledOff) command() command { return CallOff{e.results()} }

func (e CalledOff) apply(t *Tournament, _ events.Record) error {
	t.Abandoned = true
	return e.Notes.apply(t)
}
