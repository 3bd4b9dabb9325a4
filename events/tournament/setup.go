package tournament

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// MaxNameLength leaves room for a match's number in the name of a competition.
const MaxNameLength = 60

// A Setup is what a tournament is played under, and by whom.
type Setup struct {
	Name   string      `json:"name"`
	Game   events.Kind `json:"kind"`
	Format Format      `json:"format"`
	// Third adds a match for third place to a knockout.
	Third  bool `json:"third_place,omitempty"`
	BestOf int  `json:"best_of"`
	// Terms are those of each game, which only that game reads.
	Terms json.RawMessage `json:"terms"`
	// Official says that its games count in players' official figures.
	Official  bool       `json:"official,omitempty"`
	Qualifier *Qualifier `json:"qualifier,omitempty"`
	// Entrants are in seed order. Drawn says that this was by lot.
	Entrants []events.Side `json:"entrants,omitempty"`
	Drawn    bool          `json:"drawn,omitempty"`
	// SigningUp says that people can still enter themselves, and that there are no matches yet.
	SigningUp bool `json:"signing_up,omitempty"`
}

// A Qualifier is the game whose standings gave the entrants, as it then stood.
type Qualifier struct {
	Subject     events.Subject `json:"subject"`
	Fingerprint string         `json:"fingerprint"`
}

// decisive reports whether every match needs a winner.
func (s *Setup) decisive() bool { return s.Format != RoundRobin || s.BestOf > 1 }

// checked gives each entrant the phone that they have in t, if any.
func (s Setup) checked(t *Tournament, from events.Caller) (Setup, error) {
	s.Name, s.Third, s.Entrants = events.Tidy(s.Name), s.Third && s.Format == Knockout, slices.Clone(s.Entrants)
	if refusal := events.CheckText("A name", s.Name, MaxNameLength); refusal != nil {
		return s, refusal.In("name")
	}
	switch err := s.Format.CheckSize(len(s.Entrants)); {
	case s.Official && !from.Organiser:
		return s, events.Refuse(events.NotAllowed, "Only an organiser can have games count in players' official figures. Sign in first.")
	case err != nil:
		return s, err
	case len(s.Entrants) < 2 && !s.SigningUp:
		return s, events.Invalidf("A tournament needs at least 2 entrants, and this has %d. Give each name by itself, or let people sign up.", len(s.Entrants)).In("player")
	case s.BestOf != 1 && s.BestOf != 3:
		return s, events.Invalidf("A match is one game, or the best of 3.").In("best_of")
	case s.Game == "" || !json.Valid(s.Terms):
		return s, events.Invalidf("Choose a game.").In("game")
	}
	entered := map[events.PlayerID]bool{}
	for i, side := range s.Entrants {
		if len(side.Members) == 0 || side.Has("") {
			return s, events.Invalidf("A name is needed.").InRow("player", i+1)
		}
		for _, member := range side.Members {
			if entered[member.Person.Player] {
				return s, events.Invalidf("That player is given twice. Add an initial if they are two people.").InRow("player", i+1)
			}
			entered[member.Person.Player] = true
		}
		s.Entrants[i].Browser = ""
		if was := t.EntrantOf(side.Player()); was != 0 {
			s.Entrants[i].Browser = t.Entrants[was-1].Browser
		}
	}
	return s, nil
}

func (t *Tournament) setUp(s Setup) error {
	if s.Format.CheckSize(len(s.Entrants)) != nil || slices.ContainsFunc(s.Entrants, func(side events.Side) bool { return len(side.Members) == 0 }) {
		return errors.New("its format or its entrants are unknown; a newer version of Scorehall may have written it")
	}
	t.Setup, t.entrants, t.matches = s, make([]entrantState, len(s.Entrants)), nil
	for _, side := range s.Entrants {
		for _, member := range side.Members {
			t.introduce(member.Person)
		}
	}
	if !s.SigningUp {
		for _, p := range s.pairings() {
			t.matches = append(t.matches, matchState{pairing: p})
		}
	}
	return nil
}

// Start opens a tournament.
type Start struct{ Setup }

// Decide lets anyone start one, and makes their browser its host.
func (cmd Start) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	if t.id != "" {
		return events.Decision{}, events.Invalidf("This tournament has already started.")
	}
	setup, err := cmd.checked(t, from)
	by := from.As(events.Judge)
	if from.Organiser {
		by = from.As(events.Organiser)
	}
	return events.Decision{Event: Started{setup}, By: by}, err
}

// Started is a tournament's first record.
type Started Start

// Type is the stored name.
func (Started) Type() string { return "tournament.started" }

func (e Started) command() command { return Start(e) }

func (e Started) apply(t *Tournament, r events.Record) error {
	t.id, t.creator = r.Subject.ID(), r.By.Browser
	return t.setUp(e.Setup)
}

// ChangeSetUp replaces the set-up, all but its game. It is also how sign-up is closed.
type ChangeSetUp struct{ Setup }

// Decide yields no event if nothing would differ.
func (cmd ChangeSetUp) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	by, err := t.openHost(from)
	if err != nil {
		return events.Decision{}, err
	}
	if t.Begun() {
		return events.Decision{}, events.Invalidf("The first match has begun, so the entrants, seeds and terms are fixed. An entrant can still withdraw.")
	}
	cmd.Game = t.Game
	setup, err := cmd.checked(t, from)
	// Both can be written, since their terms are valid JSON.
	before, _ := json.Marshal(t.Setup)
	if after, _ := json.Marshal(setup); err != nil || bytes.Equal(before, after) && !slices.ContainsFunc(t.entrants, func(e entrantState) bool { return e.withdrawn }) {
		return events.Decision{}, err
	}
	return events.Decision{Event: SetUpChanged{setup}, By: by}, nil
}

// SetUpChanged starts afresh: nobody on the new list has withdrawn, or is ready.
type SetUpChanged ChangeSetUp

// Type is the stored name.
func (SetUpChanged) Type() string { return "tournament.set-up-changed" }

func (e SetUpChanged) command() command { return ChangeSetUp(e) }

func (e SetUpChanged) apply(t *Tournament, _ events.Record) error {
	if t.Begun() {
		return errors.New("the set-up can't change once a match has begun")
	}
	return t.setUp(e.Setup)
}

// Rename changes the name, at any time.
type Rename struct {
	Name string `json:"name"`
}

// Decide yields no event if that is its name.
func (cmd Rename) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	by, err := t.openHost(from)
	if cmd.Name = events.Tidy(cmd.Name); err != nil || cmd.Name == t.Name {
		return events.Decision{}, err
	}
	if refusal := events.CheckText("A name", cmd.Name, MaxNameLength); refusal != nil {
		return events.Decision{}, refusal.In("name")
	}
	return events.Decision{Event: Renamed(cmd), By: by}, nil
}

// Renamed leaves the games so far under the name that they were started with.
type Renamed Rename

// Type is the stored name.
func (Renamed) Type() string { return "tournament.renamed" }

func (e Renamed) command() command { return Rename(e) }

func (e Renamed) apply(t *Tournament, _ events.Record) error {
	t.Name = e.Name
	return nil
}
