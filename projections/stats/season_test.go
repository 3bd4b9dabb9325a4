package stats_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "30")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// T is what a test, a benchmark and a property test all offer.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

type (
	competition = *projections.Live[*bowling.Competition]
	deal        = *projections.Live[*memory.Game]
	match       = *projections.Live[*rpsls.Match]
)

// A season puts commands through the rules and the hall's reader, on a clock of its own.
// A player's id is their first name.
type season struct {
	*projections.Hall
	t    T
	fold func(store.Seq, []byte) error
	log  [][]byte
	now  time.Time
}

func newSeason(t T, players ...events.PlayerID) *season {
	t.Helper()
	s := &season{t: t, now: time.Date(2026, time.November, 14, 12, 0, 0, 0, time.Local)}
	s.Hall, s.fold = projections.Detached()
	var register club.Register
	for _, player := range players {
		register.Candidates = append(register.Candidates, club.Registration{Player: player, Name: string(player) + " Sample", Salt: "salt"})
	}
	s.rule(register)
	return s
}

// try carries out a command as an organiser, or returns its refusal.
func try[S events.State](s *season, on *projections.Live[S], command events.Command[S]) error {
	s.t.Helper()
	var r events.Record
	err := on.Read(func(now projections.Snapshot[S]) error {
		decision, err := command.Decide(now.State, events.Caller{Browser: "shared", Organiser: true, Now: now.Chain.Stamp(s.now)})
		if err == nil && decision.Event != nil {
			r, err = now.Chain.Next(now.Subject, "record", s.now, decision)
		}
		return err
	})
	if r.Line != nil {
		s.log = append(s.log, r.Line)
		s.must(s.fold(store.Seq(len(s.log)), r.Line))
	}
	return err
}

func (s *season) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%v", err)
	}
}

func (s *season) rule(command events.Command[*club.Club]) {
	s.t.Helper()
	s.must(try(s, &s.Club.Live, command))
}

func start[S events.Game](s *season, shelf *projections.Shelf[S], command events.Command[S]) *projections.Live[S] {
	s.t.Helper()
	id := uuid.NewSHA1(uuid.Nil, fmt.Append(nil, len(s.log)))
	s.must(try(s, shelf.Blank(id), command))
	game, err := shelf.Find(id.String())
	s.must(err)
	return game
}

// rebuilt is the hall that start-up would make of the log.
func (s *season) rebuilt() *projections.Hall {
	hall, fold := projections.Detached()
	for i, line := range s.log {
		s.must(fold(store.Seq(i+1), line))
	}
	return hall
}

// state is a game's, which only this goroutine changes.
func state[S events.State](game *projections.Live[S]) S {
	return projections.Look(game, func(now projections.Snapshot[S]) S { return now.State })
}

func (s *season) cup(rules bowling.Rules, games int) bowling.Terms {
	return bowling.Terms{Official: true, Name: "Sample Cup", Date: s.now.Format(time.DateOnly), Rules: rules, Games: games}
}

// compete gives each bowler a lane of their own, as far as there are lanes to give. Two teams face each other on each pair.
func (s *season) compete(terms bowling.Terms, players ...events.PlayerID) competition {
	s.t.Helper()
	command, lanes := bowling.Start{Terms: terms}, 1
	if terms.Official {
		lanes = min(len(players), bowling.MaxLanes)
	}
	for lane := range lanes {
		command.Lanes = append(command.Lanes, fmt.Sprint(lane+1))
	}
	for i, player := range players {
		command.Entrants = append(command.Entrants, bowling.Entrant{Person: events.Person{Player: player}, Lane: i%lanes + 1, Team: []string{"Pins", "Splits"}[i%2]})
	}
	return start(s, s.Bowling, command)
}

func (s *season) bowl(c competition, entry int, balls string) {
	s.t.Helper()
	for ball := range strings.FieldsSeq(balls) {
		s.must(try(s, c, bowling.Roll{Entry: entry, Ball: ball}))
	}
}

// total puts a score in place of a game's frames.
func (s *season) total(c competition, entry, game, pins int) error {
	draft, err := state(c).TotalAlone(entry, game, &pins)
	s.must(err)
	draft.Reason = "From the paper sheet"
	return try(s, c, draft)
}

// clear plays a game of Memory without a miss, taking so many seconds for each board.
func (s *season) clear(mode memory.Mode, pairs int, players []events.PlayerID, seconds ...int) deal {
	s.t.Helper()
	command := memory.Start{Terms: memory.Terms{Mode: mode, Pairs: pairs, DelayMS: 1500}, Decks: make([]memory.Deck, mode.Boards())}
	for _, player := range players {
		command.Seats = append(command.Seats, events.Seat{Person: events.Person{Player: player}, Browser: "shared"})
	}
	for i := range command.Decks {
		for _, animal := range memory.Animals()[:pairs] {
			command.Decks[i] = append(command.Decks[i], animal, animal)
		}
	}
	game := start(s, s.Memory, command)
	for board := range mode.Boards() {
		for card := 1; card <= 2*pairs; card++ {
			if card == 2*pairs {
				s.now = s.now.Add(time.Duration(seconds[board]) * time.Second)
			}
			s.must(try(s, game, memory.Press{Spot: memory.Spot{Board: board + 1, Card: card}}))
		}
	}
	return game
}

// challenge starts a match of two people, or of one against the computer.
func (s *season) challenge(players ...events.PlayerID) match {
	s.t.Helper()
	command := rpsls.Start{Terms: rpsls.Terms{Opponent: []rpsls.Opponent{rpsls.Random, rpsls.Person}[len(players)-1]}}
	for _, player := range players {
		command.Players = append(command.Players, events.Person{Player: player})
	}
	return start(s, s.RPSLS.Shelf, command)
}

func (s *season) round(m match, first, second rpsls.Throw) {
	s.t.Helper()
	if state(m).Computer() {
		s.must(try(s, m, rpsls.Commit{Throw: second, Salt: strings.Repeat("salt", 6)}))
	}
	s.must(try(s, m, rpsls.Play{Throw: first}))
	if !state(m).Computer() {
		s.must(try(s, m, rpsls.Play{Throw: second}))
	}
}

func want[V comparable](t T, what string, got, wanted V) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %+v, want %+v", what, got, wanted)
	}
}
