package audit_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/verify"
	"github.com/scorehall/scorehall/projections/audit"
)

func idOf(text string) uuid.UUID { return uuid.NewSHA1(uuid.Nil, []byte(text)) }

func registration(name string) club.Registration {
	return club.Registration{Player: events.PlayerID(idOf(name).String()), Name: name, Salt: fmt.Sprintf("%.8s", idOf("salt "+name))}
}

var (
	organiser = events.Caller{Browser: "desk", Organiser: true, Person: registration("Olga Sample").Person()}
	judge     = events.Caller{Browser: "judge"}
	phone     = events.Caller{Browser: "phone"}
	evening   = time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)
)

// A sample is a game played by its real rules, a second between records.
type sample[S events.Game] struct {
	t       testing.TB
	state   S
	subject events.Subject
	chain   events.Chain
	now     time.Time
	records []events.Record
	names   map[events.Person]club.Registration
}

func newSample[S events.Game](tb testing.TB, kind events.Kind, state S) *sample[S] {
	tb.Helper()
	s := &sample[S]{t: tb, state: state, subject: kind.Subject(idOf("game")), now: evening, names: map[events.Person]club.Registration{}}
	s.person("Olga Sample")
	return s
}

func (s *sample[S]) person(name string) events.Person {
	r := registration(name)
	s.names[r.Person()] = r
	return r.Person()
}

func (s *sample[S]) do(from events.Caller, command events.Command[S]) {
	s.t.Helper()
	from.Now = s.now
	decision, err := command.Decide(s.state, from)
	must(s.t, err)
	r, err := s.chain.Next(s.subject, idOf(fmt.Sprint(s.chain.N)).String(), s.now, decision)
	must(s.t, err)
	must(s.t, s.state.Apply(r))
	s.chain, err = s.chain.Add(r)
	must(s.t, err)
	s.records, s.now = append(s.records, r), s.now.Add(time.Second)
}

// export writes the log from the format's description, and not with the product's code.
func (s *sample[S]) export() export {
	var lines, names []string
	for _, r := range s.records {
		lines = append(lines, string(r.Line))
	}
	for _, person := range s.state.People() {
		r := s.names[person]
		if name := fmt.Sprintf(`{"player":%q,"name":%q,"salt":%q}`, r.Player, r.Name, r.Salt); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return append(lines, fmt.Sprintf(`{"scorehall_export":1,"count":%d,"hash":%q,"names":[%s]}`, len(lines), hash(lines[len(lines)-1]), strings.Join(names, ",")))
}

// An export is a log's lines.
type export []string

func hash(line string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(line))) }

func (e export) file() []byte { return []byte(strings.Join(e, "\n") + "\n") }

func (e export) fingerprint(n int) string { return fmt.Sprintf("%d-%.20s", n, hash(e[n-1])) }

// with replaces text in a line, counted from 1, or from the end if below that.
func (e export) with(tb testing.TB, line int, old, replacement string) export {
	tb.Helper()
	i := (line - 1 + len(e)) % len(e)
	if !strings.Contains(e[i], old) {
		tb.Fatalf("%s is not in %s", old, e[i])
	}
	changed := slices.Clone(e)
	changed[i] = strings.Replace(e[i], old, replacement, 1)
	return changed
}

// closingLine is the last line, for with.
const closingLine = 0

// rehashed mends every link, as a forger would.
func (e export) rehashed() export {
	mended := slices.Clone(e)
	for i := 1; i < len(mended); i++ {
		at := strings.LastIndex(mended[i], `"prev":"`)
		if at < 0 {
			at = strings.Index(mended[i], `"hash":"`)
		}
		if at += len(`"prev":"`); at+2*sha256.Size < len(mended[i]) {
			mended[i] = mended[i][:at] + hash(mended[i-1]) + mended[i][at+2*sha256.Size:]
		}
	}
	return mended
}

func check(tb testing.TB, file []byte, fingerprint string) (audit.Report, error) {
	tb.Helper()
	return verify.Log(tb.Context(), bytes.Clone(file), fingerprint, math.MaxInt)
}

// cup is a short competition: 1 set-up, 2 and 3 a judge, 4 a scorer, 5 to 7
// balls, 8 an undo, 9 finalising, 10 reopening, 11 a correction, 12 finalising.
func cup(tb testing.TB) *sample[*bowling.Competition] {
	tb.Helper()
	s := newSample(tb, bowling.Kind, bowling.New())
	s.do(organiser, bowling.Start{
		Terms: bowling.Terms{Official: true, Name: "Sample Cup", Date: "2026-03-14", Rules: bowling.Regulation, Games: 1}, Lanes: []string{"7", "8"},
		Entrants: []bowling.Entrant{{Person: s.person("Ana Sample"), Lane: 1}, {Person: s.person("Bén:Sample"), Lane: 2}},
	})
	s.do(organiser, bowling.Issue{Right: bowling.Right{Role: events.Judge, Judge: s.person("Jo Sample")}})
	s.do(judge, bowling.Claim{Grant: 3})
	s.do(phone, bowling.Claim{Grant: 1})
	s.do(phone, bowling.Roll{Entry: 1, Ball: "X"})
	s.do(judge, bowling.Roll{Entry: 2, Ball: "7"})
	s.do(judge, bowling.Roll{Entry: 2, Ball: "2"})
	s.do(judge, bowling.Undo{Lane: 2})
	s.do(judge, bowling.Finalise{Anyway: true})
	s.do(organiser, bowling.Reopen{Reason: "A protest"})
	s.do(judge, bowling.Correct{Edits: []bowling.Edit{{Spot: bowling.Spot{Entry: 1, Game: 1, Frame: 1}, Marks: "32"}}, Reason: "Wrong lane"})
	s.do(judge, bowling.Finalise{Anyway: true})
	return s
}

// sheet is an imported competition, which is one record.
func sheet(tb testing.TB) *sample[*bowling.Competition] {
	tb.Helper()
	s := newSample(tb, bowling.Kind, bowling.New())
	frames, err := bowling.Regulation.ReadGame("X 72")
	must(tb, err)
	s.do(events.Caller{Organiser: true}, bowling.Import{
		Start: bowling.Start{
			Terms: bowling.Terms{Name: "Sample Sheet", Date: "2026-03-14", Rules: bowling.Regulation, Games: 1}, Lanes: []string{"1"},
			Entrants: []bowling.Entrant{{Person: s.person("Ana Sample"), Lane: 1}, {Person: s.person("Ben Sample"), Lane: 1}},
		},
		Scores: [][]bowling.ImportedGame{{{Frames: frames}}, {{Whole: bowling.Whole{Total: new(150)}}}},
	})
	return s
}

// cards is a game of Memory in which Ana finds so many of five pairs, and gives up if that is not all.
func cards(tb testing.TB, pairs int) *sample[*memory.Game] {
	tb.Helper()
	s := newSample(tb, memory.Kind, memory.New())
	s.do(phone, memory.Start{
		Terms: memory.Terms{Mode: memory.Turns, Pairs: 5, DelayMS: 1000},
		Seats: events.Seats{{Person: s.person("Ana Sample"), Browser: phone.Browser}, {Person: s.person("Ben Sample"), Browser: phone.Browser}},
		Decks: []memory.Deck{{"bee", "bee", "cat", "cat", "cow", "cow", "dog", "dog", "fox", "fox"}},
	})
	for card := 1; card <= 2*pairs; card++ {
		s.do(phone, memory.Press{Spot: memory.Spot{Board: 1, Card: card}})
	}
	if pairs < 5 {
		s.do(phone, memory.Abandon{})
	}
	return s
}

// duel is a match that Ana wins against the computer in one round.
func duel(tb testing.TB) *sample[*rpsls.Match] {
	tb.Helper()
	s := newSample(tb, rpsls.Kind, rpsls.New())
	s.do(phone, rpsls.Start{Terms: rpsls.Terms{Opponent: rpsls.Random, FirstTo: 1}, Players: []events.Person{s.person("Ana Sample")}})
	s.do(phone, rpsls.Commit{Throw: rpsls.Rock, Salt: "a-salt-of-enough-characters"})
	s.do(phone, rpsls.Play{Throw: rpsls.Paper})
	return s
}

// headToHead is a round between two people on one phone.
func headToHead(tb testing.TB) *sample[*rpsls.Match] {
	tb.Helper()
	s := newSample(tb, rpsls.Kind, rpsls.New())
	s.do(phone, rpsls.Start{Terms: rpsls.Terms{Opponent: rpsls.Person}, Players: []events.Person{s.person("Ana Sample"), s.person("Ben Sample")}})
	s.do(phone, rpsls.Play{Throw: rpsls.Paper})
	s.do(phone, rpsls.Play{Throw: rpsls.Lizard})
	return s
}

func exports(tb testing.TB) map[string]export {
	tb.Helper()
	return map[string]export{
		"bowling": cup(tb).export(), "imported bowling": sheet(tb).export(), "memory": cards(tb, 1).export(),
		"rpsls against the computer": duel(tb).export(), "rpsls between people": headToHead(tb).export(),
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func want[T comparable](tb testing.TB, what string, got, wanted T) {
	tb.Helper()
	if got != wanted {
		tb.Fatalf("%s: got %#v, want %#v", what, got, wanted)
	}
}

func wantIn(tb testing.TB, text string, words ...string) {
	tb.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			tb.Fatalf("%q is not in:\n%s", word, text)
		}
	}
}
