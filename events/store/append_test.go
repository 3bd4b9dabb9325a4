package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/scorehall/scorehall/events"
)

func TestTheEmbeddedServerSyncsEveryWriteAndOpensNoPort(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	want(t, "SyncAlways", s.server.JetStreamConfig().SyncAlways, true)
	want(t, "the server's address", s.server.Addr(), nil)
	want(t, "whether it may outgrow the room that is free now", s.server.JetStreamConfig().MaxStore > 1<<50, true)
}

func TestASecondServerIsKeptOutOfTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := opened(t, Config{Dir: dir})
	_, err := Config{Dir: dir, Log: quiet}.Open(t.Context())
	want(t, "in use", errors.Is(err, errInUse), true)
	want(t, "in use, to one who only asks", errors.Is(CheckFree(dir), errInUse), true)
	must(t, first.Close())
	must(t, CheckFree(dir))
}

func TestAStoredRecordConflictsWithItselfButCanBeLocated(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 1, 3, 0)
	_, err := s.Append(t.Context(), sample(2, 0), 0)
	want(t, "sending it again", err, ErrConflict)
	seq, err := s.Locate(t.Context(), sample(2, 0), 0)
	must(t, err)
	want(t, "where it is", seq, 2)
	_, err = s.Locate(t.Context(), sample(2, 200), 0)
	want(t, "looking for the one that lost the race", err, ErrConflict)
}

func TestARecordThatCanBeReadIsNotConfirmedOnceWritesHaveFailed(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 1, 1, 0)
	s.broken.Store(new(errors.New("the disk is full")))
	_, err := s.Locate(t.Context(), sample(1, 0), 0)
	wantError(t, err, "the disk is full")
	wantError(t, s.Writable(), "the disk is full")
}

func TestARunOfTheLargestRecordsIsStoredAndRead(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	const overOnePull = pullBytes/events.MaxRecordSize + 2
	fill(t, s, 1, overOnePull, events.MaxRecordSize)
	wantRecords(t, s, overOnePull)
	size := 0
	must(t, s.Scan(t.Context(), overOnePull, func(_ Seq, line []byte) error {
		size += len(line)
		return nil
	}))
	want(t, "the bytes scanned", size, overOnePull*events.MaxRecordSize)
}

func TestNothingCanBeDeletedOrPurged(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 1, 2, 0)
	wantError(t, s.stream.DeleteMsg(t.Context(), 1), "not permitted")
	wantError(t, s.stream.Purge(t.Context()), "not permitted")
	wantRecords(t, s, 2)
}

func TestReadingAHistoryLeavesNoConsumer(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 1, 3, 0)
	var subjects []events.Subject
	must(t, s.History(t.Context(), "sample.2", 0, 1, func(r events.Record) error {
		subjects = append(subjects, r.Subject)
		return nil
	}))
	want(t, "the records", fmt.Sprint(subjects), "[sample.2]")
	info, err := s.stream.Info(t.Context())
	must(t, err)
	want(t, "consumers", info.State.Consumers, 0)
}

func TestASecretIsWrittenOnce(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	var keys [8]string
	var racers sync.WaitGroup
	for i := range keys {
		racers.Go(func() {
			key, err := s.SigningKey(t.Context())
			if keys[i] = string(key); err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	secrets, err := s.Secrets(t.Context())
	must(t, err)
	want(t, "secrets", len(secrets), 1)
	for _, key := range keys {
		want(t, "a racer's key", key, string(secrets[0].Value))
	}
	_, err = s.Secret(t.Context(), "unknown")
	want(t, "an unknown name", errors.Is(err, ErrNoSecret), true)
}

func TestALogWithRecordsIsNotGivenANewSigningKey(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 1, 1, 0)
	_, err := s.SigningKey(t.Context())
	wantError(t, err, "damaged", "the key that signs links is missing")
}
