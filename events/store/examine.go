package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// Remains are all that can be read of a log, however damaged.
type Remains struct {
	// Records are in log order, with gaps where some are lost.
	Records []Remnant
	Secrets []Secret
	// Length and SecretCount are how many there are known to have been.
	Length, SecretCount int
	// Faults say what is wrong. Without any, the data is whole.
	Faults []string
	// Traces are the highest record numbers that unreadable bytes still show.
	Traces map[events.Subject]int
}

// A Remnant is a record whose checksum holds, with its position.
type Remnant struct {
	Seq  Seq
	Line []byte
}

// Examine reads all that is readable, and changes nothing. In a data folder it
// takes no lock and starts no server, so a site may be running there.
func (c Config) Examine(ctx context.Context) (r Remains, err error) {
	record := func(m streamfiles.Message, _ bool) error {
		r.Records = append(r.Records, Remnant{Seq: m.Seq, Line: m.Data})
		return nil
	}
	secret := func(m streamfiles.Message, _ bool) error {
		r.Secrets = append(r.Secrets, secretOf(m.Subject, m.Data))
		return nil
	}
	var in inspection
	if c.Cluster.URL != "" {
		in, err = inspectCluster(ctx, c, record, secret)
	} else {
		in, err = c.inspectUsed(ctx, record, secret)
	}
	if err != nil {
		return r, err
	}
	r.Length, r.SecretCount = int(in.log.Length), int(in.secrets.Length)
	if r.Faults = in.faults(); in.log.Lost > 0 {
		r.Traces = traces(in.log.Scraps)
	}
	return r, nil
}

var trace = regexp.MustCompile(`"subject":"([a-z]+(?:\.[0-9a-f-]{36})?)","n":(\d{1,9}),`)

func traces(scraps []streamfiles.Scrap) map[events.Subject]int {
	highest := map[events.Subject]int{}
	for _, scrap := range scraps {
		for _, match := range trace.FindAllSubmatch(scrap.Bytes, -1) {
			// JetStream's own copy of the subject shows that the damage is not in this one.
			if subject := events.Subject(match[1]); bytes.Contains(scrap.Bytes, []byte(subjectPrefix+subject)) {
				n, _ := strconv.Atoi(string(match[2]))
				highest[subject] = max(highest[subject], n)
			}
		}
	}
	return highest
}

func inspectCluster(ctx context.Context, c Config, record, secret func(streamfiles.Message, bool) error) (in inspection, err error) {
	s := &Store{log: c.Log}
	defer func() { err = errors.Join(err, s.Close()) }()
	if err := s.connectCluster(c.Cluster); err != nil {
		return in, err
	}
	in.marked = true // A cluster has no mark to lose.
	if in.log, err = s.surveyStream(ctx, allRecords, "the log", c.Progress, record); err != nil {
		return in, err
	}
	in.secrets, err = s.surveyStream(ctx, allSecrets, "the key store", nil, secret)
	return in, err
}

// surveyStream is a survey made by asking a server.
func (s *Store) surveyStream(ctx context.Context, of selection, what string, progress Progress, visit func(streamfiles.Message, bool) error) (*streamfiles.Survey, error) {
	found := &streamfiles.Survey{Stream: streamfiles.Stream{What: what}}
	stream, err := s.js.Stream(ctx, of.stream)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		found.Faults = []string{what + " is missing"}
		return found, nil
	}
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", what, err)
	}
	info := stream.CachedInfo()
	if err := s.checkMetadata(info.Config); err != nil {
		return nil, err
	}
	for left := int(info.State.Msgs); left > 0; {
		messages, err := s.fetch(ctx, of, found.Last+1, min(left, scanBatch))
		if err != nil {
			return nil, fmt.Errorf("read %s: %w", what, err)
		}
		for _, m := range messages {
			found.Reach(m.Seq)
			if err := visit(m, len(found.Faults) == 0); err != nil {
				return nil, err
			}
		}
		left -= len(messages)
		progress.Report("Reading "+what, int64(found.Last), int64(info.State.LastSeq))
	}
	found.End(Seq(info.State.LastSeq))
	return found, nil
}
