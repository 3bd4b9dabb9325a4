package store

import (
	"testing"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

type padded struct {
	Padding []byte `json:"padding"`
}

func (padded) Type() string { return "bowling.padded" }

func TestAHistoryIsReadWholeThoughItsRecordsAreLargerThanABatch(t *testing.T) {
	t.Parallel()
	s, subject := opened(t, Config{Dir: t.TempDir()}), events.Kind("bowling").Subject(uuid.New())
	var chain events.Chain
	var last Seq
	for _, size := range []int{1, 2 * historyBytes, 1, historyBytes, historyBytes} {
		r, err := chain.Next(subject, uuid.NewString(), chain.At, events.Decision{Event: padded{make([]byte, size)}, By: events.Actor{Role: events.Anyone}})
		must(t, err)
		chain, _ = chain.Add(r)
		last, err = s.Append(t.Context(), r, last)
		must(t, err)
	}
	var read events.Chain
	must(t, s.History(t.Context(), subject, 0, chain.N, func(r events.Record) (err error) {
		read, err = read.Add(r)
		return err
	}))
	want(t, "the chain that was read", read.Fingerprint(), chain.Fingerprint())
}
