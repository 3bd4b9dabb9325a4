package tournament

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

var (
	host      = events.Caller{Browser: "host"}
	stranger  = events.Caller{Browser: "stranger"}
	organiser = events.Caller{Browser: "desk", Organiser: true}
)

// A stage is a tournament, and the results that its games would have.
type stage struct {
	*rehearse.Stage[*Tournament]
	t       *testing.T
	results Results
}

func player(seed int) events.PlayerID { return events.PlayerID(fmt.Sprint("seed ", seed)) }

func phone(seed int) events.Caller { return events.Caller{Browser: events.Browser(player(seed))} }

func member(seed int) events.Member {
	return events.Member{Person: rehearse.Person(string(player(seed)))}
}

func setupOf(format Format, entrants int) Setup {
	setup := Setup{Name: "Sample Cup", Game: "sample", Format: format, BestOf: 1, Terms: json.RawMessage("{}")}
	for seed := 1; seed <= entrants; seed++ {
		setup.Entrants = append(setup.Entrants, events.Side{Members: []events.Member{member(seed)}})
	}
	return setup
}

func blank(t *testing.T) stage {
	t.Helper()
	return stage{rehearse.New(t, New), t, Results{}}
}

func started(t *testing.T, format Format, entrants int, options ...func(*Setup)) stage {
	t.Helper()
	s, setup := blank(t), setupOf(format, entrants)
	for _, option := range options {
		option(&setup)
	}
	s.Do(host, Start{setup})
	return s
}

func withThird(s *Setup) { s.Third = true }

func bestOfThree(s *Setup) { s.BestOf = 3 }

func (s stage) now() *Bracket { return s.State.Bracket(s.results) }

func (s stage) match(number int) *Match { return &s.now().Matches[number-1] }

func (s stage) newID() string {
	return uuid.NewSHA1(uuid.Nil, fmt.Append(nil, len(s.State.Games))).String()
}

func (s stage) starting(match int) StartGame {
	return StartGame{Match: match, Game: s.newID(), Results: s.results}
}

func (s stage) ready(match int) Ready {
	return Ready{Match: match, Game: s.newID(), Results: s.results}
}

// start begins a match's next game, and returns its id.
func (s stage) start(match int) string {
	s.t.Helper()
	start := s.starting(match)
	s.Do(host, start)
	s.results[start.Game] = Result{Stage: Running}
	return start.Game
}

// end gives a game to a side, or with 0 leaves it level. Ending it again is a correction.
func (s stage) end(game string, winner int) {
	s.results[game] = Result{Stage: Finished, Winner: winner, Fingerprint: "sample"}
}

func (s stage) play(match, winner int) string {
	s.t.Helper()
	game := s.start(match)
	s.end(game, winner)
	return game
}

func (s stage) deciding(match, winner int) DecideMatch {
	return DecideMatch{Match: match, Decision: Decision{Winner: winner, Reason: "A no-show"}, Results: s.results}
}

func (s stage) standing(match int) DecideMatch {
	return DecideMatch{Match: match, Decision: Decision{Stands: true, Reason: "Too late"}, Results: s.results}
}

func (s stage) clearing(match int, later bool) Clear {
	return Clear{Match: match, Later: later, Reason: "Again", Results: s.results}
}

func (s stage) withdraw(seeds ...int) {
	s.t.Helper()
	for _, seed := range seeds {
		s.Do(host, Withdraw{player(seed), s.results})
	}
}

// wantMatches takes each as its seeds, and after a colon its winner. An unknown side is ?, nobody is -, and ! marks a conflict.
func (s stage) wantMatches(want string) {
	s.t.Helper()
	var got []string
	for _, m := range s.now().Matches {
		words := strings.NewReplacer("[0", "?", "[-1", "-", "[", "").Replace(fmt.Sprintf("[%dv[%d", m.Sides[0], m.Sides[1]))
		if m.Over() {
			words += fmt.Sprint(":", m.Victor())
		}
		if m.Conflict != nil {
			words += "!"
		}
		got = append(got, words)
	}
	if strings.Join(got, " ") != want {
		s.t.Fatalf("the matches are %s, want %s", strings.Join(got, " "), want)
	}
}

func (s stage) places() string {
	places := make([]string, len(s.State.Entrants))
	for _, standing := range s.now().Standings() {
		places[standing.Entrant-1] = fmt.Sprint(standing.Place)
	}
	return strings.Join(places, " ")
}

// wantPlaces takes them in seed order.
func (s stage) wantPlaces(want string, champions ...int) {
	s.t.Helper()
	if got := s.now().Champions(); s.places() != want || fmt.Sprint(got) != fmt.Sprint(champions) {
		s.t.Fatalf("the places are %s and the champions %v, want %s and %v", s.places(), got, want, champions)
	}
}

// wantNoRecord checks that a command is taken, and changes nothing.
func (s stage) wantNoRecord(from events.Caller, command command) {
	s.t.Helper()
	before := len(s.Records)
	if s.Do(from, command); len(s.Records) != before {
		s.t.Fatalf("%T left %s", command, s.Records[before].Line)
	}
}
