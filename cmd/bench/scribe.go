package main

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
)

// A scribe makes a log by the real rules, without a site, which would take minutes to sync it.
type scribe struct {
	luck    *rand.Rand
	now     time.Time
	records []events.Record
	club    *subject[*club.Club]
	people  []events.Person
	// err is the first command that was refused. After it, none is decided.
	err error
}

// A subject is one that a scribe is writing.
type subject[S events.State] struct {
	name  events.Subject
	state S
	chain events.Chain
}

var organiser = events.Caller{Organiser: true}

func newScribe(began time.Time) *scribe {
	return &scribe{luck: rand.New(rand.NewPCG(3, 5)), now: began, club: &subject[*club.Club]{name: events.Club, state: club.New()}}
}

func newGame[S events.State](kind events.Kind, blank S) *subject[S] {
	return &subject[S]{name: kind.Subject(uuid.New()), state: blank}
}

func (s *subject[S]) address() string { return "/" + string(s.name.Kind()) + "/" + s.name.ID() }

// decide carries out a command, two seconds after the one before.
func decide[S events.State](s *scribe, on *subject[S], from events.Caller, command events.Command[S]) {
	if s.err != nil {
		return
	}
	s.now = s.now.Add(2 * time.Second)
	from.Now = on.chain.Stamp(s.now)
	var r events.Record
	decision, err := command.Decide(on.state, from)
	if err == nil {
		r, err = on.chain.Next(on.name, uuid.NewString(), from.Now, decision)
	}
	if err == nil {
		on.chain, err = on.chain.Add(r)
	}
	if err == nil {
		err = on.state.Apply(r)
	}
	if s.records = append(s.records, events.Record{Subject: r.Subject, Line: r.Line}); err != nil {
		s.err = fmt.Errorf("%s, record %d: %w", on.name, on.chain.N+1, err)
	}
}

// register adds new people to the club.
func (s *scribe) register(count int) {
	var command club.Register
	for range count {
		n := len(s.people) + 1
		candidate := club.Registration{Player: events.PlayerID(uuid.NewString()), Name: fmt.Sprint("Sample Player ", n), Salt: fmt.Sprintf("%026d", n)}
		command.Candidates, s.people = append(command.Candidates, candidate), append(s.people, candidate.Person())
	}
	decide(s, s.club, organiser, command)
}

// callerWith is the browser that has a cookie.
func callerWith(cookie string) events.Caller {
	sum := sha256.Sum256([]byte(cookie))
	return events.Caller{Browser: events.Browser(hex.EncodeToString(sum[:]))}
}

// store makes a data folder of the records.
func (s *scribe) store(ctx context.Context, dir string) error {
	if s.err != nil {
		return s.err
	}
	return store.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)}.Rebuild(ctx, store.Contents{
		Secrets: []store.Secret{store.NewSigningKey()}, Count: len(s.records),
		Records: func(yield func(events.Record, error) bool) {
			for _, r := range s.records {
				if !yield(r, nil) {
					return
				}
			}
		},
	})
}
