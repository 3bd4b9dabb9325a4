package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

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
	s := &Store{log: c.Log}
	if s.place, _ = filepath.Abs(c.Dir); s.join() {
		if err := s.findStreams(ctx); err != nil {
			return nil, errors.Join(err, s.Close())
		}
		return s, nil
	}
	return c.openFiles(ctx)
}

func (c Config) openFiles(ctx context.Context) (Reader, error) {
	f := &files{}
	in, err := c.inspectUsed(ctx, func(m streamfiles.Message, _ bool) error {
		f.last = m
		return nil
	}, func(m streamfiles.Message, _ bool) error {
		f.secrets = append(f.secrets, secretOf(m.Subject, m.Data))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if faults := in.faults(); len(faults) > 0 {
		place, _ := filepath.Abs(c.Dir)
		return nil, (&Store{place: place}).damaged(faults...)
	}
	f.log = in.log.Stream
	return f, nil
}

// files are a whole log on disk, as far as it went when it was inspected.
type files struct {
	log     streamfiles.Stream
	last    streamfiles.Message
	secrets []Secret
}

func (f *files) LastOnceLed(context.Context) (Seq, error)  { return f.last.Seq, nil }
func (f *files) Secrets(context.Context) ([]Secret, error) { return f.secrets, nil }
func (f *files) Close() error                              { return nil }

func (f *files) Read(ctx context.Context, seq Seq) (events.Record, error) {
	line := f.last.Data
	if seq != f.last.Seq {
		err := f.Scan(ctx, seq, func(_ Seq, latest []byte) error {
			line = latest
			return nil
		})
		if err != nil {
			return events.Record{}, err
		}
	}
	return events.ParseRecord(line)
}

func (f *files) Scan(ctx context.Context, last Seq, visit func(Seq, []byte) error) error {
	var reached Seq
	_, err := f.log.Survey(ctx, last, nil, func(m streamfiles.Message, unbroken bool) error {
		if !unbroken || m.Seq > last {
			return nil
		}
		reached = m.Seq
		return visit(m.Seq, m.Data)
	})
	if err == nil && reached != last {
		return fmt.Errorf("record %d of the log can no longer be read", reached+1)
	}
	return err
}
