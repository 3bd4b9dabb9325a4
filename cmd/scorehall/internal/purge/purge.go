// Package purge takes erased players' names, salts and password hashes out of a log and its backups.
//
// Games know a player only by an id and a salted hash, so the club's records are all that is written anew.
package purge

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

// A Plan is what a purge would remove from one log.
type Plan struct {
	// Names has each name that an erased player has had, and Hashes counts the passwords.
	Names  []club.Registration
	Hashes int
	// Mentions are the texts that stay though they may name one of them.
	Mentions []Mention

	log     store.Reader
	last    store.Seq
	club    *club.Club
	secrets []store.Secret
	// theirs are the secrets that were ever an erased player's password.
	theirs map[club.SecretName]bool
}

// Make reads the log, and changes nothing.
func Make(ctx context.Context, log store.Reader, progress store.Progress) (p *Plan, err error) {
	p = &Plan{log: log, club: club.New(), theirs: map[club.SecretName]bool{}}
	if p.last, err = log.LastOnceLed(ctx); err != nil {
		return nil, err
	}
	var records []events.Record
	for r, err := range p.records(ctx, progress) {
		if err == nil && r.Subject == events.Club {
			records, err = append(records, r), p.club.Apply(r)
		}
		if err != nil {
			return nil, err
		}
	}
	others := map[club.SecretName]bool{store.SigningKeyName: true}
	for _, r := range records {
		_, removed := p.club.Redact(r)
		p.Names = append(p.Names, removed...)
		if secret, player := club.Password(r); secret != "" {
			p.theirs[secret], others[secret] = p.club.Erased(player), !p.club.Erased(player)
		}
	}
	if p.secrets, err = log.Secrets(ctx); err != nil || len(p.Names) == 0 {
		return p, err
	}
	// A hash that no record names is left from an attempt that failed, which may have been theirs.
	all := len(p.secrets)
	p.secrets = slices.DeleteFunc(slices.Clone(p.secrets), func(s store.Secret) bool { return !others[club.SecretName(s.Name)] })
	p.Hashes = all - len(p.secrets)
	return p, p.findMentions(ctx, progress)
}

// Namesake reports a name that a player who is not erased has too.
func (p *Plan) Namesake(name string) bool {
	_, found := p.club.Find(name)
	return found
}

var errEnough = errors.New("no more records are wanted")

func (p *Plan) records(ctx context.Context, progress store.Progress) iter.Seq2[events.Record, error] {
	return func(yield func(events.Record, error) bool) {
		err := p.log.Scan(ctx, p.last, func(seq store.Seq, line []byte) error {
			r, err := events.ParseRecord(line)
			if err != nil {
				return fmt.Errorf("record %d of the log can't be used: %w", seq, err)
			}
			if progress.Report("Looking for names", int64(seq), int64(p.last)); !yield(r, nil) {
				return errEnough
			}
			return nil
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(events.Record{}, err)
		}
	}
}

// Contents are the log without them. Each record keeps its position, its id and its time, and
// is folded as at start-up, so that nothing takes the old log's place which could not be opened.
func (p *Plan) Contents(ctx context.Context) store.Contents {
	return store.Contents{Secrets: p.secrets, Count: int(p.last), Records: func(yield func(events.Record, error) bool) {
		var before, after events.Chain
		var seq store.Seq
		_, fold := projections.Detached()
		for r, err := range p.records(ctx, nil) {
			if err == nil && r.Subject == events.Club {
				// A new chain must not make a broken one look whole.
				if before, err = before.Add(r); err == nil {
					r, after, err = p.rewrite(r, after)
				}
			}
			if seq++; err == nil {
				err = fold(seq, r.Line)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}}
}

func (p *Plan) rewrite(r events.Record, chain events.Chain) (events.Record, events.Chain, error) {
	redacted, _ := p.club.Redact(r)
	r, err := chain.Rewrite(r, redacted)
	if err == nil {
		chain, err = chain.Add(r)
	}
	return r, chain, err
}
