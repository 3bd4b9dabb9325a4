package commands

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

const (
	// queueTimeout bounds the wait for a turn and for conflicts to settle.
	queueTimeout = 5 * time.Second
	// conflictPause gives another process's write time to land.
	conflictPause = 2 * time.Millisecond

	// maxRecords bounds one game. It is twice the balls of the largest competition.
	maxRecords = 250_000
)

// A Receipt says that a command is carried out.
type Receipt struct {
	// N is the number of its record. If it needed none, it is the subject's last.
	N int
}

// Run carries out a command. It returns once the record is on disk and folded.
func Run[S events.State](ctx context.Context, s *Service, on *projections.Live[S], command events.Command[S], from events.Caller) (Receipt, error) {
	return RunOnce(ctx, s, on, command, from, "")
}

// RunOnce is Run for a press. One that has made a record already gets that record's receipt.
func RunOnce[S events.State](ctx context.Context, s *Service, on *projections.Live[S], command events.Command[S], from events.Caller, press Press) (Receipt, error) {
	return carryOut(ctx, s, on.Subject(), func() (proposal, error) { return propose(s, on, from, press, deciderOf(command)) })
}

// Try decides a command and appends nothing.
func Try[S events.State](s *Service, on *projections.Live[S], command events.Command[S], from events.Caller) (decision events.Decision, err error) {
	err = on.Read(func(now projections.Snapshot[S]) error {
		from.Now = TimeIn(s, now)
		decision, err = command.Decide(now.State, from)
		return err
	})
	return decision, err
}

// A decider is a command's Decide, which may also look at where the state stands in the log.
type decider[S events.State] func(projections.Snapshot[S], events.Caller) (events.Decision, error)

func deciderOf[S events.State](command events.Command[S]) decider[S] {
	return func(now projections.Snapshot[S], from events.Caller) (events.Decision, error) {
		return command.Decide(now.State, from)
	}
}

// A proposal is a record that may be appended if its subject still ends at after.
// Without a line, it says that record N has already done what was asked.
type proposal struct {
	events.Record
	after store.Seq
	// preface says that the command is to be decided again after this record.
	preface bool
}

func propose[S events.State](s *Service, on *projections.Live[S], from events.Caller, press Press, decide decider[S]) (p proposal, err error) {
	id := s.recordID(on.Subject(), from.Browser, press)
	err = on.Read(func(now projections.Snapshot[S]) error {
		if press != "" {
			if p.N = now.Number(id); p.N != 0 {
				return nil
			}
		}
		reading, anchored := readClock(s, now)
		from.Now = now.Chain.Stamp(reading.at)
		decision, err := decide(now, from)
		if err != nil || decision.Event == nil {
			p.N = now.Chain.N
			return err
		}
		if doubt, due := doubtOf(now, reading, from); due {
			decision, id, p.preface = doubt, uuid.NewString(), true
		}
		if anchored {
			s.anchors.keep(now.Subject, reading)
		}
		p.after = now.Seq(now.Chain.N)
		p.Record, err = now.Chain.Next(now.Subject, id, from.Now, decision)
		return err
	})
	return p, err
}

// carryOut appends what decide proposes. If another process wrote to the
// subject first, it waits for the reader to fold that, and decides again.
func carryOut(ctx context.Context, s *Service, subject events.Subject, decide func() (proposal, error)) (Receipt, error) {
	ctx, cancel := context.WithTimeout(ctx, queueTimeout)
	defer cancel()
	leave, err := s.queues.enter(ctx, subject)
	if err != nil {
		return Receipt{}, s.notSaved(err)
	}
	defer leave()
	for fresh := false; ; {
		if err := s.Hall.Failure(); err != nil {
			return Receipt{}, s.notSaved(err)
		}
		folded := s.Hall.Folded()
		p, err := decide()
		if err != nil || p.Line == nil {
			// No append will tell whether another process has changed the answer.
			if !fresh {
				if err := s.Hall.Freshen(ctx); err != nil {
					return Receipt{}, s.notSaved(err)
				}
				if fresh = true; s.Hall.Folded() > folded {
					continue
				}
			}
			return Receipt{N: p.N}, err
		}
		if err := s.checkRoom(p.Record); err != nil {
			return Receipt{}, err
		}
		switch err := s.commit(ctx, p); {
		case err == nil && p.preface:
			continue
		case !errors.Is(err, store.ErrConflict):
			return Receipt{N: p.N}, err
		}
		if err := s.Hall.CatchUp(ctx); err != nil {
			return Receipt{}, s.notSaved(err)
		}
		if s.Hall.Folded() == folded {
			time.Sleep(conflictPause)
		}
	}
}

// checkRoom refuses a record for a game that is full, unless it ends the game.
func (s *Service) checkRoom(r events.Record) error {
	_, happened, _ := strings.Cut(r.Type, ".")
	ends := []string{"abandoned", "stopped", "closed", "race-claimed", "finalised", "finalised-2"}
	if r.N <= s.maxRecords || r.Subject == events.Club || slices.Contains(ends, happened) {
		return nil
	}
	return events.Refuse(events.TooLarge, "This game has reached the limit of %d records. It can still be ended, and a new one started.", s.maxRecords)
}
