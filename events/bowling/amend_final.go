package bowling

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// AmendFinal makes a change, which is a Correct, an Amend, an EnterScores or an EnterRecap. If
// the results are final and the caller is an organiser or a league's secretary, it also announces them
// again in the same record, so they are never left open.
type AmendFinal struct{ Change events.Command[*Competition] }

// Amendable reports whether the caller can change results that are final.
func (c *Competition) Amendable(from events.Caller) bool {
	_, finalised := c.Final()
	_, keeps := c.keeper(from)
	return finalised && keeps
}

// Decide asks a reason for every change to final results.
func (cmd AmendFinal) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	if !c.Amendable(from) {
		return cmd.Change.Decide(c, from)
	}
	trial := c.Clone()
	trial.Finals[len(trial.Finals)-1].Reopening = &Reopening{}
	decision, err := cmd.Change.Decide(trial, from)
	var e FinalAmended
	switch change := decision.Event.(type) {
	case nil:
		return decision, err
	case Corrected:
		e.Correction = &change
	case Amended:
		e.Amendment = &change
	case ScoresEntered:
		e.Scores = &change
	case RecapEntered:
		e.Recap = &change
	}
	change, reason := e.change()
	if change == nil {
		return events.Decision{}, c.checkOpen()
	}
	if _, err := checkRemark("A reason", "reason", reason); err != nil {
		return events.Decision{}, err
	}
	if err := change.apply(trial, events.Record{N: c.records + 1}); err != nil {
		return events.Decision{}, err
	}
	e.Finalised = trial.announcement(c.rankingToKeep())
	return events.Decision{Event: e, By: decision.By}, nil
}

// rankingToKeep is byPinsAlone where the final places rest on that, so that mending a name gives the cup to nobody else.
func (c *Competition) rankingToKeep() ranking {
	if final, _ := c.Final(); final.ranking == byPinsAlone && !slices.Equal(final.Places, c.announcement(finishersFirst).Places) {
		return byPinsAlone
	}
	return finishersFirst
}

// Overtaken is the change's, if that is a move.
func (cmd AmendFinal) Overtaken(c *Competition, seen int) int {
	if move, is := cmd.Change.(events.Move[*Competition]); is {
		return move.Overtaken(c, seen)
	}
	return 0
}

// Made looks at the change within the record.
func (cmd AmendFinal) Made(c *Competition, r events.Record) bool {
	if e, amends := events.Holds[FinalAmended](r); amends && e.Change() != nil {
		r.Type = e.Change().Type()
		r.Data, _ = json.Marshal(e.Change()) // It was read from JSON.
	}
	move, is := cmd.Change.(events.Move[*Competition])
	return is && move.Made(c, r)
}

// FinalAmended reopens final results, makes one change, and announces them again.
type FinalAmended struct {
	Correction *Corrected     `json:"correction,omitempty"`
	Amendment  *Amended       `json:"amendment,omitempty"`
	Scores     *ScoresEntered `json:"scores,omitempty"`
	Recap      *RecapEntered  `json:"recap,omitempty"`
	Finalised
}

// Type is the stored name.
func (FinalAmended) Type() string { return "bowling.final-amended" }

// A change is an event that final results can be amended by.
type change interface {
	events.Event
	command() command
	apply(*Competition, events.Record) error
}

func (e FinalAmended) change() (_ change, reason string) {
	switch {
	case e.Correction != nil:
		return *e.Correction, e.Correction.Reason
	case e.Amendment != nil:
		return *e.Amendment, e.Amendment.Reason
	case e.Scores != nil:
		return *e.Scores, e.Scores.Reason
	case e.Recap != nil:
		return *e.Recap, e.Recap.Reason
	}
	return nil, ""
}

// Change is the Corrected, Amended, ScoresEntered or RecapEntered within it.
func (e FinalAmended) Change() events.Event {
	change, _ := e.change()
	return change
}

func (e FinalAmended) command() command {
	if change, _ := e.change(); change != nil {
		return AmendFinal{change.command()}
	}
	return AmendFinal{Amend{}}
}

func (e FinalAmended) apply(c *Competition, r events.Record) error {
	change, reason := e.change()
	if change == nil {
		return errors.New("it holds no change")
	}
	by := c.rankingToKeep()
	if err := (Reopened{Reason: reason}).apply(c, r); err != nil {
		return err
	}
	if err := change.apply(c, r); err != nil {
		return err
	}
	return e.announce(c, r, by)
}
