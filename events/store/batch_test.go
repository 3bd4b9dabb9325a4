package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("it never happened that " + what)
		}
	}
}

// together appends samples as if they had arrived, in order, while the disk was busy.
func together(t *testing.T, s *Store, from, to int) (seqs []Seq, errs []error) {
	t.Helper()
	seqs, errs = make([]Seq, to-from+1), make([]error, to-from+1)
	// An append is answered a moment before the batcher has finished with it.
	eventually(t, "the batcher was idle", func() (idle bool) {
		s.batcher.mu.Lock()
		defer s.batcher.mu.Unlock()
		idle, s.batcher.busy = !s.batcher.busy, true
		return idle
	})
	var appending sync.WaitGroup
	for i := range seqs {
		appending.Go(func() { seqs[i], errs[i] = s.Append(t.Context(), sample(from+i, 0), 0) })
		eventually(t, "an append waited", func() bool {
			s.batcher.mu.Lock()
			defer s.batcher.mu.Unlock()
			return len(s.batcher.waiting) == i+1
		})
	}
	s.drain()
	appending.Wait()
	return seqs, errs
}

func batchOf(t *testing.T, s *Store, seq Seq) string {
	t.Helper()
	stored, err := s.stream.GetMsg(t.Context(), uint64(seq))
	must(t, err)
	return stored.Header.Get(server.JSBatchId)
}

func TestAppendsThatWaitShareABatchAndALoneOneDoesNot(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := opened(t, Config{Dir: dir})
	fill(t, s, 1, 1, 0)
	want(t, "the lone record's batch", batchOf(t, s, 1), "")
	seqs, errs := together(t, s, 2, 1+smallestBatch)
	must(t, errors.Join(errs...))
	for i, seq := range seqs {
		want(t, "a record's position", seq, Seq(2+i))
		want(t, "whether it was in a batch", batchOf(t, s, seq) != "", true)
	}
	reached, _, err := readMark(dir)
	must(t, err)
	want(t, "the mark", reached.records, 1+smallestBatch)
	wantRecords(t, s, 1+smallestBatch)
}

func TestOneSubjectsConflictFailsNoOtherAppend(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 3, 3, 0)
	seqs, errs := together(t, s, 1, 2*smallestBatch)
	want(t, "the third's error", errs[2], ErrConflict)
	for i, seq := range seqs {
		if i != 2 {
			must(t, errs[i])
			stored, err := s.Read(t.Context(), seq)
			must(t, err)
			want(t, "the record at an answered position", stored.Subject, sample(i+1, 0).Subject)
		}
	}
	last, err := s.Last(t.Context())
	must(t, err)
	want(t, "the log's length", last, 2*smallestBatch)
}

func TestTheReaderWaitsForABatchsSyncAndShowsNoneThatWasLost(t *testing.T) {
	t.Parallel()
	s := opened(t, Config{Dir: t.TempDir()})
	fill(t, s, 1, 1, 0)
	_, errs := together(t, s, 2, 1+smallestBatch)
	must(t, errors.Join(errs...))
	unsynced := &batch{id: batchOf(t, s, 2), ended: make(chan struct{})}
	s.syncing.Store(unsynced)

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	err := s.Follow(ctx, func(seq Seq, _ []byte) error {
		want(t, "a folded record", seq, 1)
		time.AfterFunc(50*time.Millisecond, func() {
			unsynced.lost = errors.New("the disk is full")
			close(unsynced.ended)
		})
		return nil
	})
	wantError(t, err, "the disk is full")
}

func TestACrashInTheMiddleOfABatchRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	const batches, size, written = "jetstream/$G/streams/SCOREHALL/batches", 5, 2
	w, staged := stopped(t, 0, 0), t.TempDir()
	emptyMark := w.read(markFile)
	s := opened(t, Config{Dir: w.dir})
	message := func(i int) *nats.Msg {
		return &nats.Msg{Subject: subjectPrefix + string(sample(i, 0).Subject), Data: sample(i, 0).Line, Header: nats.Header{
			server.JSBatchId: {"cut"}, server.JSBatchSeq: {strconv.Itoa(i)}, server.JSExpectedLastSubjSeq: {"0"},
		}}
	}
	for i := 1; i <= size; i++ {
		must(t, s.conn.PublishMsg(message(i)))
	}
	eventually(t, "the batch was staged", func() bool {
		blocks, _ := fs.Glob(os.DirFS(w.dir), batches+"/*/msgs/1.blk")
		return len(blocks) == 1 && bytes.Contains(w.read(blocks[0]), sample(size, 0).Line)
	})
	must(t, os.CopyFS(staged, os.DirFS(filepath.Join(w.dir, batches))))
	final := message(size + 1)
	final.Header.Set(server.JSBatchCommit, "1")
	_, err := s.conn.RequestMsg(final, time.Minute)
	must(t, errors.Join(err, s.Close()))

	w.write(firstBlock, w.read(firstBlock)[:w.end(written)+20])
	w.write(markFile, emptyMark)
	w.remove(index)
	must(t, os.CopyFS(filepath.Join(w.dir, batches), os.DirFS(staged)))
	for range 2 {
		s = opened(t, Config{Dir: w.dir})
		wantRecords(t, s, size)
		must(t, s.Close())
	}
}
