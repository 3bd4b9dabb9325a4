// Package rehearse runs a game's rules in tests, without a store.
package rehearse

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
)

// T is what both a test and a property test offer.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A Stage holds one game. Every command goes the whole way that it does in the
// product: decided, written as a record, read back, audited, folded and copied.
type Stage[S events.Hosted[S]] struct {
	State   S
	Records []events.Record
	// Outcome is the state's, as the reader would have it.
	Outcome events.Outcome
	// Now is the stage's clock, which moves only when a test moves it.
	Now time.Time
	// Hurried leaves out the checks of the copy and the outcome, which take as long as the state is large.
	Hurried bool

	t     T
	blank func() S
	chain events.Chain
	// copied is the last copy of the state, and twin a state that has shared nothing with either.
	copied, twin S
}

// New returns a stage with a game that has no records.
func New[S events.Hosted[S]](t T, blank func() S) *Stage[S] {
	return &Stage[S]{t: t, blank: blank, State: blank(), twin: blank(), Now: time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)}
}

// Try carries out a command, or returns its refusal.
func (s *Stage[S]) Try(from events.Caller, command events.Command[S]) error {
	s.t.Helper()
	from.Now = s.chain.Stamp(s.Now)
	decision, err := command.Decide(s.State, from)
	if err != nil || decision.Event == nil {
		return err
	}
	written, err := s.chain.Next("game.sample", fmt.Sprint("record-", s.chain.N+1), from.Now, decision)
	s.must("write", err)
	r, err := events.ParseRecord(written.Line)
	s.must("read", err)
	s.must("audit "+string(r.Line), s.State.Recheck(r))
	s.must("fold "+string(r.Line), s.State.Apply(r))
	s.chain, err = s.chain.Add(r)
	s.must("chain", err)
	s.Records = append(s.Records, r)
	if !s.Hurried {
		s.checkReadSide(r)
	}
	return nil
}

// checkReadSide compares the copy and the outcome, which are made from the ones before, with those made afresh.
func (s *Stage[S]) checkReadSide(r events.Record) {
	s.t.Helper()
	if r.N > 1 && !reflect.DeepEqual(s.copied, s.twin) {
		s.t.Fatalf("%s changed a copy that was taken before it", r.Line)
	}
	s.must("fold again", s.twin.Apply(r))
	if s.copied = s.State.Copy(s.copied); !reflect.DeepEqual(s.copied, s.twin) {
		s.t.Fatalf("the copy after %s is not the state", r.Line)
	}
	if s.Outcome = s.State.Outcome(s.Outcome); !reflect.DeepEqual(s.Outcome, s.twin.Outcome(nil)) {
		s.t.Fatalf("the outcome after %s is out of date", r.Line)
	}
}

// Do carries out a command that must be accepted.
func (s *Stage[S]) Do(from events.Caller, command events.Command[S]) {
	s.t.Helper()
	s.must(fmt.Sprintf("%T%+[1]v", command), s.Try(from, command))
}

// Refused checks that a command is refused for a cause, in words that include the given ones.
func (s *Stage[S]) Refused(from events.Caller, command events.Command[S], cause events.Cause, words string) {
	s.t.Helper()
	if err := s.Try(from, command); events.CauseOf(err) != cause || !strings.Contains(err.Error(), words) {
		s.t.Fatalf("%T%+[1]v: got %v (cause %d), want cause %d saying %q", command, err, events.CauseOf(err), cause, words)
	}
}

// Restarted is the state that folding the records afresh gives.
func (s *Stage[S]) Restarted() S {
	s.t.Helper()
	state := s.blank()
	for _, r := range s.Records {
		s.must("fold again", state.Apply(r))
	}
	return state
}

func (s *Stage[S]) must(doing string, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%s: %v", doing, err)
	}
}

// Person is a sample player.
func Person(name string) events.Person {
	return events.Person{Player: events.PlayerID(name), NameHash: events.HashName("salt", name)}
}

// Corpus returns the lines of a file of real games or published tables, from
// the folder that SCOREHALL_CORPUS names. Without that, the test is skipped.
func Corpus(t *testing.T, name string) []string {
	t.Helper()
	folder := os.Getenv("SCOREHALL_CORPUS")
	if folder == "" {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data")
	}
	text, err := os.ReadFile(filepath.Join(folder, "data", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
}

// Seeded runs a package's tests with its property tests on a fixed seed.
// The flag -rapid.seed chooses another.
func Seeded(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// Fixture is a tournament's match between the sample players Ana and Ben, at the browsers "ana" and "ben". Its host's is "host".
func Fixture() events.Fixture {
	side := func(name string) events.Side {
		return events.Side{Members: []events.Member{{Person: Person(name)}}, Browser: events.Browser(strings.ToLower(name))}
	}
	return events.Fixture{Tournament: "sample", Name: "Sample Cup", Match: 1, Sides: [2]events.Side{side("Ana"), side("Ben")}, Host: "host", Decisive: true}
}
