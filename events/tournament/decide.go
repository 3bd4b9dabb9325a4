package tournament

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

const maxReasonLength = 200

// A Decision is the host's word on a match, which comes before its games.
type Decision struct {
	// Winner is side 1 or 2.
	Winner int    `json:"winner"`
	Reason string `json:"reason"`
	// Stands says that it keeps, despite a correction, the result that a later match was begun on. Only then can Winner be 0.
	Stands bool `json:"stands,omitempty"`
}

func checkReason(reason string) (string, error) {
	reason = events.Tidy(reason)
	if refusal := events.CheckText("A reason", reason, maxReasonLength); refusal != nil {
		return "", refusal.In("reason")
	}
	return reason, nil
}

// hostAt is the caller as the host, and the match that they act on.
func (b *Bracket) hostAt(match int, from events.Caller) (*Match, events.Actor, error) {
	by, err := b.openHost(from)
	if err != nil {
		return nil, by, err
	}
	m, err := b.Match(match)
	return m, by, err
}

// DecideMatch gives a match to one side. With Stands it settles a conflict instead, and needs no Winner.
type DecideMatch struct {
	Match int
	Decision
	// Shown are the entrants that the form had for the two sides. A script may leave them out.
	Shown [2]int
	// ShownOpen says that the form had the match as not over.
	ShownOpen bool
	Results   Results
}

// Decide yields no event if that decision stands already.
func (cmd DecideMatch) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	b := t.Bracket(cmd.Results)
	m, by, err := b.hostAt(cmd.Match, from)
	switch {
	case err != nil:
	case cmd.Stands && m.Conflict == nil:
		return events.Decision{}, nil
	case cmd.Shown != [2]int{} && cmd.Shown != m.Sides:
		err = events.Refuse(events.Stale, "Nothing was decided, because match %d now has other sides than this page showed. Check them again.", m.Number)
	case !m.Known():
		err = events.Invalidf("Match %d can be decided once both of its sides are known.", m.Number).In("match")
	case cmd.Stands:
		cmd.Winner = m.Winner
	case cmd.Winner != 1 && cmd.Winner != 2:
		err = events.Invalidf("Choose the winner: 1 for the first side, or 2 for the second.").In("winner")
	}
	if err == nil {
		cmd.Reason, err = checkReason(cmd.Reason)
	}
	if err != nil || m.Decision != nil && *m.Decision == cmd.Decision {
		return events.Decision{}, err
	}
	if cmd.ShownOpen && m.Over() {
		return events.Decision{}, events.Refuse(events.Stale, "Nothing was decided, because match %d has ended since this page showed it. Decide it again to overrule that.", m.Number)
	}
	return events.Decision{Event: MatchDecided{cmd.Match, cmd.Decision, b.footingOf(m), t.notesOf(cmd.Results)}, By: by}, nil
}

// MatchDecided replaces any earlier decision of the match.
type MatchDecided struct {
	Match int `json:"match"`
	Decision
	Footing
	Notes
}

// Type is the stored name.
func (MatchDecided) Type() string { return "tournament.match-decided" }

func (e MatchDecided) command() command {
	return DecideMatch{Match: e.Match, Decision: e.Decision, Results: e.results()}
}

func (e MatchDecided) apply(t *Tournament, _ events.Record) error {
	if err := e.Footing.apply(t, e.Match); err != nil {
		return err
	}
	if e.Winner < 0 || e.Winner > 2 {
		return fmt.Errorf("a match has no side %d", e.Winner)
	}
	m := &t.matches[e.Match-1]
	if m.under, m.decision = m.decision, &e.Decision; !e.Stands {
		m.under = nil
	}
	return e.Notes.apply(t)
}

// TakeBack removes a match's decision.
type TakeBack struct {
	Match   int
	Results Results
}

// Decide refuses if a later match rests on the decision, unless it only settled a conflict, which then returns.
func (cmd TakeBack) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	b := t.Bracket(cmd.Results)
	m, by, err := b.hostAt(cmd.Match, from)
	if err != nil || m.Decision == nil {
		return events.Decision{}, err
	}
	if !m.Decision.Stands {
		err = b.checkNothingRestsOn(cmd.Results, func(trial *Tournament) { trial.matches[cmd.Match-1].decision = nil })
	}
	return events.Decision{Event: DecisionTakenBack{cmd.Match, t.notesOf(cmd.Results)}, By: by}, err
}

// DecisionTakenBack leaves the match to its games, or to the decision that was in conflict.
type DecisionTakenBack struct {
	Match int `json:"match"`
	Notes
}

// Type is the stored name.
func (DecisionTakenBack) Type() string { return "tournament.decision-taken-back" }

func (e DecisionTakenBack) command() command { return TakeBack{e.Match, e.results()} }

func (e DecisionTakenBack) apply(t *Tournament, _ events.Record) error {
	if err := t.checkMatch(e.Match); err != nil {
		return err
	}
	m := &t.matches[e.Match-1]
	m.decision, m.under = m.under, nil
	t.release()
	return e.Notes.apply(t)
}
