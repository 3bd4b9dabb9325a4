package store

import (
	"context"
	"errors"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// A Reader is as much of a Store as a backup needs.
type Reader interface {
	LastOnceLed(context.Context) (Seq, error)
	Secrets(context.Context) ([]Secret, error)
	Read(context.Context, Seq) (events.Record, error)
	Scan(ctx context.Context, last Seq, visit func(Seq, []byte) error) error
	Close() error
}

// OpenToRead reaches a log that is there already. A folder in which no site runs is read
// as plain files: it may be read-only, nothing is left in it, and a site may start there meanwhile.
func (c Config) OpenToRead(ctx context.Context) (Reader, error) {
	if c.Existing = true; c.Cluster.URL != "" {
		return c.Open(ctx)
	}
	if s := c.unopened(); s.join() {
		if err := s.findStreams(ctx); err != nil {
			return nil, errors.Join(err, s.Close())
		}
		return s, nil
	}
	return c.openFiles(ctx)
}

func (c Config) openFiles(ctx context.Context) (Reader, error) {
	f := &files{Store: c.unopened()}
	in, err := c.inspectUsed(ctx, func(m streamfiles.Message, _ bool) error {
		f.last = m.Seq
		return nil
	}, func(m streamfiles.Message, _ bool) error {
		f.secrets = append(f.secrets, secretOf(m.Subject, m.Data))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if faults := in.faults(); len(faults) > 0 {
		return nil, f.damaged(faults...)
	}
	return f, nil
}

// files are a whole log on disk, as far as it went when it was inspected.
type files struct {
	*Store
	last    Seq
	secrets []Secret
}

func (f *files) LastOnceLed(context.Context) (Seq, error)  { return f.last, nil }
func (f *files) Secrets(context.Context) ([]Secret, error) { return f.secrets, nil }
