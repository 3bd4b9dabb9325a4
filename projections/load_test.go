package projections

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
)

// A folder is a data folder with a sample bowler's friendly games.
type folder struct {
	*testing.T
	store.Config
	logged bytes.Buffer
	games  []string
}

func (f *folder) must(err error) {
	if f.Helper(); err != nil {
		f.Fatal(err)
	}
}

func write[S events.State](f *folder, h *Hall, to *Live[S], command events.Command[S]) {
	f.Helper()
	now, from := Look(to, func(now Snapshot[S]) Snapshot[S] { return now }), events.Caller{Browser: "sample", Now: time.Now()}
	decision, err := command.Decide(now.State, from)
	f.must(err)
	r, err := now.Chain.Next(now.Subject, uuid.NewString(), from.Now, decision)
	f.must(err)
	seq, err := h.log.Append(f.Context(), r, now.Seq(now.Chain.N))
	f.must(err)
	f.must(h.Await(f.Context(), seq))
}

// newFolder has two games, with a strike in each, and a snapshot of all that.
func newFolder(t *testing.T) *folder {
	t.Helper()
	f := &folder{T: t}
	f.Config = store.Config{Dir: t.TempDir(), Log: slog.New(slog.NewTextHandler(&f.logged, nil))}
	f.run(func(h *Hall) {
		ana := club.Registration{Player: events.PlayerID(uuid.NewString()), Name: "Ana Sample", Salt: strings.Repeat("0", 26)}
		write(f, h, &h.Club.Live, club.Register{Candidates: []club.Registration{ana}})
		for _, date := range []string{"2026-03-14", "2026-03-21"} {
			id := uuid.New()
			write(f, h, h.Bowling.Blank(id), bowling.Friendly(bowling.Regulation, date, []events.Person{ana.Person()}))
			f.games = append(f.games, id.String())
			f.strike(h, id.String())
		}
	})
	return f
}

func (f *folder) strike(h *Hall, id string) {
	game, err := h.Bowling.Find(id)
	f.must(err)
	write(f, h, game, bowling.Roll{Ball: "X"})
}

// run is a site's life, with a normal stop. It returns what was logged.
func (f *folder) run(use func(*Hall)) string {
	f.Helper()
	f.logged.Reset()
	h, log, err := Load(f.Context(), f.Config)
	f.must(err)
	stop := h.KeepSnapshots()
	use(h)
	stop()
	h.Close()
	f.must(log.Close())
	return f.logged.String()
}

func (f *folder) snapshot() string { return filepath.Join(f.Dir, store.SnapshotDir, snapshotFile) }

func (f *folder) block() string {
	return filepath.Join(f.Dir, "jetstream", "$G", "streams", "SCOREHALL", "msgs", "1.blk")
}

func (f *folder) read(path string) []byte {
	content, err := os.ReadFile(path)
	f.must(err)
	return content
}

func (f *folder) rewrite(path string, change func([]byte) []byte) {
	f.must(os.WriteFile(path, change(f.read(path)), 0o600))
}

func (f *folder) wantRecords(h *Hall, want ...int) {
	f.Helper()
	for i, id := range f.games {
		game, err := h.Bowling.Find(id)
		if f.must(err); game.Chain().N != want[i] || len(h.Club.Search("ana")) != 1 {
			f.Errorf("game %d has %d records, want %d, and the club has %v", i+1, game.Chain().N, want[i], h.Club.Search(""))
		}
	}
}

func TestASnapshotThatCannotBeTrustedIsIgnoredWithItsReason(t *testing.T) {
	for name, c := range map[string]struct {
		spoil  func(*folder)
		reason error
	}{
		"removed":       {func(f *folder) { f.must(os.Remove(f.snapshot())) }, errMissing},
		"emptied":       {func(f *folder) { f.rewrite(f.snapshot(), func([]byte) []byte { return nil }) }, errDamaged},
		"cut":           {func(f *folder) { f.rewrite(f.snapshot(), func(b []byte) []byte { return b[:len(b)-1] }) }, errDamaged},
		"a bit flipped": {func(f *folder) { f.rewrite(f.snapshot(), func(b []byte) []byte { b[len(b)/2] ^= 1; return b }) }, errDamaged},
		"another program's": {func(f *folder) {
			saved, err := readSnapshot(f.Dir)
			var file bytes.Buffer
			f.must(err)
			f.must(saved.writeTo(&file, []byte("scorehall snapshot 0123456789abcdef\n")))
			f.rewrite(f.snapshot(), func([]byte) []byte { return file.Bytes() })
		}, errOtherProgram},
		"that of a log as long": {func(f *folder) {
			f.rewrite(f.snapshot(), func([]byte) []byte { return f.read(newFolder(f.T).snapshot()) })
		}, errOtherLog},
		"that of this log before it was restored": {func(f *folder) {
			earlier := f.TempDir()
			f.must(os.CopyFS(earlier, os.DirFS(f.Dir)))
			f.run(func(h *Hall) { f.strike(h, f.games[0]) })
			later := f.read(f.snapshot())
			f.Dir = earlier
			f.rewrite(f.snapshot(), func([]byte) []byte { return later })
		}, errOtherLog},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			c.spoil(f)
			if logged := f.run(func(h *Hall) { f.wantRecords(h, 2, 2) }); !strings.Contains(logged, fmt.Sprintf("cause=%q", c.reason)) {
				t.Errorf("the start logged %q, want %q", logged, c.reason)
			}
			if logged := f.run(func(h *Hall) { f.wantRecords(h, 2, 2) }); logged != "" {
				t.Errorf("the next start logged %q", logged)
			}
		})
	}
}

func TestAKillWhileWritingLeavesTheSnapshotBeforeAndTheRecordsAfterIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	earlier := f.read(f.snapshot())
	f.run(func(h *Hall) { f.strike(h, f.games[0]) })
	f.must(os.WriteFile(f.snapshot()+".partial", f.read(f.snapshot())[:100], 0o600))
	f.rewrite(f.snapshot(), func([]byte) []byte { return earlier })
	if logged := f.run(func(h *Hall) { f.wantRecords(h, 3, 2) }); logged != "" {
		t.Errorf("the start logged %q", logged)
	}
	if left, _ := filepath.Glob(f.snapshot() + "*"); len(left) != 1 || bytes.Contains(f.read(f.snapshot()), []byte("Ana")) {
		t.Errorf("the snapshot holds a name, or is not alone among %q", left)
	}
}

func spoilFirstGame(block []byte) []byte {
	return bytes.Replace(block, []byte(`"date":"2026-03-14"`), []byte(`"date":"2026-03-15"`), 1)
}

func TestDamageBeforeTheSnapshotIsRefused(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.rewrite(f.block(), spoilFirstGame)
	if _, _, err := Load(t.Context(), f.Config); err == nil || !strings.Contains(err.Error(), "is damaged: record 2 of the log") {
		t.Errorf("the start gave %v", err)
	}
}

func TestAGameStaysOnDiskUntilItIsAskedForAndIsNeverTakenToBeMissing(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(h *Hall) {
		f.rewrite(f.block(), spoilFirstGame)
		found := slices.Collect(h.Bowling.Search(true, func(game Summary) bool { return game.Day() == "2026-03-21" }))
		if len(found) != 1 || found[0].Subject().ID() != f.games[1] {
			t.Errorf("the search found %v", found)
		}
		defer func() {
			if cause := fmt.Sprint(recover()); !strings.Contains(cause, f.games[0]) || !strings.Contains(cause, "unreadable") {
				t.Errorf("opening the damaged game gave %s", cause)
			}
		}()
		_, _ = h.Bowling.Find(f.games[0])
	})
}

// encoding/gob would leave an unexported field out without a word.
func TestASnapshotSavesEveryFieldOfEveryOutcome(t *testing.T) {
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			check(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if field.IsExported() {
					check(field.Type)
				} else if of != reflect.TypeFor[time.Time]() {
					t.Errorf("%s has the unexported field %s", of, field.Name)
				}
			}
		default:
		}
	}
	for _, outcome := range newHall().outcomeTypes {
		if outcome != nil {
			check(reflect.TypeOf(outcome))
		}
	}
}
