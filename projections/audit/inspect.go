package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections"
)

// An inspection is one export being verified.
type inspection[S events.Game] struct {
	Check
	account *Account[S]
	links
	game   Reading[S]
	report Report
	// visit may be nil.
	visit func(Reading[S], events.Record) error
}

func (a Account[S]) verify(ctx context.Context, log Log, check Check, visit Visit) (Report, error) {
	if visit == nil {
		return a.VerifyLog(ctx, log, check, nil)
	}
	return a.VerifyLog(ctx, log, check, func(game Reading[S], r events.Record) error { return visit(game.State, game.Chain, r) })
}

// VerifyLog checks one log of this kind, and calls visit after each record. An error of visit's is that record's fault.
func (a Account[S]) VerifyLog(ctx context.Context, log Log, check Check, visit func(Reading[S], events.Record) error) (report Report, err error) {
	f, subject := log.file, log.Subject
	// The rules were written for commands from the site's own forms. Should a
	// forged record get the better of one, that is the record's fault.
	defer func() {
		if cause := recover(); cause != nil {
			report, err = Report{}, faultAt(f.line, fmt.Errorf("the rules broke down on this line: %v", cause))
		}
	}()
	// The names are wanted from the start. They are checked when their line
	// comes, and nothing is reported unless they pass.
	end, _ := readClosing(f.last())
	in := inspection[S]{
		Check: check, account: &a, visit: visit, links: links{subject: subject, lines: map[uuid.UUID]int{}},
		game: Reading[S]{Snapshot: projections.Snapshot[S]{Subject: subject, State: a.New()}, Names: end.names()},
	}
	for ctx.Err() == nil {
		switch line := f.next(); {
		case line == nil:
			return Report{}, faultAt(f.line+1, fmt.Errorf("the closing line is missing: the file was cut off after record %d", in.chain.N))
		case isClosing(line):
			return in.finish(line, f)
		default:
			if err := in.record(line, f); err != nil {
				return Report{}, err
			}
		}
	}
	return Report{}, ctx.Err()
}

func (in *inspection[S]) record(line []byte, f file) error {
	r, err := in.add(line, f)
	if err != nil {
		return err
	}
	if err := in.game.State.Recheck(r); err != nil {
		return faultAt(f.line, fmt.Errorf("record %d (%.40s) breaks the rules: %w", r.N, r.Type, err))
	}
	change := in.account.watch(in.game.State, r)
	if err := in.game.State.Apply(r); err != nil {
		return faultAt(f.line, fmt.Errorf("record %d can't be applied: %w", r.N, err))
	}
	if in.game.Chain = in.chain; r.N == 1 {
		in.game.Started = r.At
	}
	if r.N == in.Against.N && in.chain.Fingerprint() != in.Against.String() {
		return faultAt(f.line, fmt.Errorf("the fingerprint here is %s, and not %s: the records up to this one are not those that it was taken from, or it was copied wrongly", in.chain.Fingerprint(), in.Against))
	}
	if in.visit != nil {
		if err := in.visit(in.game, r); err != nil {
			return faultAt(f.line, err)
		}
	}
	if change != nil {
		in.list(&in.report.Changes, r, change)
	}
	if in.Against.N != 0 && r.N > in.Against.N {
		in.list(&in.report.After, r, change)
	}
	return nil
}

func (in *inspection[S]) list(list *List, r events.Record, change func(Reading[S]) *Change) {
	if list.Count++; list.Count <= in.MostLines {
		list.Lines = append(list.Lines, in.account.line(in.game, r, change))
	}
}

func (in *inspection[S]) finish(line []byte, f file) (Report, error) {
	if err := in.checkClosing(line); err != nil {
		return Report{}, faultAt(f.line, err)
	}
	if f.next() != nil {
		return Report{}, faultAt(f.line, errors.New("nothing may follow the closing line"))
	}
	in.report.Subject, in.report.Chain, in.report.Proved = in.subject, in.chain, in.Against
	in.report.Results = in.account.Results(in.game)
	return in.report, nil
}

func (in *inspection[S]) checkClosing(line []byte) error {
	n := in.chain.N
	end, err := readClosing(line)
	public, secret := in.game.State.Public(n)
	switch {
	case err != nil:
		return err
	case end.Count != n:
		return fmt.Errorf("the closing line counts %d records, and %d stand before it", end.Count, n)
	case end.Hash != in.chain.Hash():
		return fmt.Errorf("the closing line does not hold the hash of record %d, so either it or line %d was changed", n, in.line)
	case secret != nil || public != n:
		return fmt.Errorf("after record %d the game still had a secret, and no export ends there: later records were cut off", n)
	case end.LeftOut != nil && in.subject.Kind() != tournament.Kind:
		return errors.New("only a tournament's closing line lists games that are left out")
	case in.Against.N > n:
		return fmt.Errorf("the fingerprint is of %d records, and this log ends after %d: it is an earlier export, or records were cut off", in.Against.N, n)
	}
	in.report.LeftOut = end.LeftOut
	in.report.Withheld, err = end.checkNames(in.game.State.People())
	return err
}
