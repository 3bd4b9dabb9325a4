// Package tournament holds one set of rules for every game: entrants in seed order, a format,
// and the matches that follow from them. It knows a game only by its id and its result.
//
// Results are in other subjects, so a command is given them as they stand. Its
// event notes those that are new, and an audit decides it again from the notes.
package tournament

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

// Kind is the first part of a tournament's subject.
const Kind events.Kind = "tournament"

// A Tournament is what its records add up to. Who has won what is in its Bracket.
//
// Entrants are numbered by their seeds, and matches in the order of play, both from 1.
type Tournament struct {
	Setup
	// Games are all that were ever started, in order.
	Games     []Game
	Abandoned bool

	id      string
	creator events.Browser
	// entrants and matches have a place for each.
	entrants []entrantState
	matches  []matchState
	people   []events.Person
}

type entrantState struct {
	withdrawn bool
	// ready is the match that they wait to play, or 0.
	ready int
}

type matchState struct {
	pairing
	// under is the decision that one to let a result stand has replaced.
	decision, under *Decision
	// held is the winner that a later match was begun on.
	held *Won
}

// New returns a tournament before its first record.
func New() *Tournament { return &Tournament{} }

type command = events.Command[*Tournament]

// eventTypes lists every event of a tournament.
var eventTypes = catalogue.Of(
	catalogue.First(Started.apply, Started.command),
	catalogue.Event(SetUpChanged.apply, SetUpChanged.command),
	catalogue.Event(Renamed.apply, Renamed.command),
	catalogue.Event(SignedUp.apply, SignedUp.command),
	catalogue.Event(PhoneReleased.apply, PhoneReleased.command),
	catalogue.Event(Readied.apply, Readied.command),
	catalogue.Event(GameStarted.apply, GameStarted.command),
	catalogue.Event(MatchDecided.apply, MatchDecided.command),
	catalogue.Event(DecisionTakenBack.apply, DecisionTakenBack.command),
	catalogue.Event(MatchesCleared.apply, MatchesCleared.command),
	catalogue.Event(Withdrawn.apply, Withdrawn.command),
	catalogue.Event(Reinstated.apply, Reinstated.command),
	catalogue.Event(CalledOff.apply, CalledOff.command),
)

// Apply folds the tournament's next record.
func (t *Tournament) Apply(r events.Record) error {
	if err := eventTypes.Apply(t, r); err != nil {
		return err
	}
	for _, organiser := range r.By.Organisers() {
		t.introduce(organiser)
	}
	return nil
}

// Recheck says whether the rules would have allowed the next record.
func (t *Tournament) Recheck(r events.Record) error { return eventTypes.Recheck(t, r) }

// Decode reads a record of a tournament as its event.
func Decode(r events.Record) (events.Event, error) { return eventTypes.Decode(r) }

func (t *Tournament) introduce(person events.Person) {
	if !slices.Contains(t.people, person) {
		t.people = append(t.people, person)
	}
}

// Running reports whether it has not been called off. Its own records can't tell whether its last game is over.
func (t *Tournament) Running() bool { return !t.Abandoned }

// People lists everyone who was ever entered, and the organisers who acted.
func (t *Tournament) People() []events.Person { return t.people }

// Public is every record: a tournament's secrets are in its games.
func (*Tournament) Public(n int) (int, error) { return n, nil }

// Copy shares only what no record changes.
func (t *Tournament) Copy(*Tournament) *Tournament {
	next := *t
	next.Entrants, next.Games, next.people = slices.Clone(t.Entrants), slices.Clone(t.Games), slices.Clip(t.people)
	next.entrants, next.matches = slices.Clone(t.entrants), slices.Clone(t.matches)
	return &next
}

// Outcome is none. A tournament's games have their own.
func (*Tournament) Outcome(events.Outcome) events.Outcome { return nil }

// host is the browser that runs it besides the organisers. Where games count officially, there is none.
func (t *Tournament) host() events.Browser {
	if t.Official {
		return ""
	}
	return t.creator
}

// Host is the caller acting as the host or as an organiser, or a refusal.
func (t *Tournament) Host(from events.Caller) (events.Actor, error) {
	by, err := (&events.Fixture{Host: t.host()}).Judge(from)
	if err != nil {
		return by, events.Refuse(events.NotAllowed, "Only this tournament's host, or an organiser, can do that.")
	}
	return by, nil
}

// openHost is Host for a command that needs the tournament to go on.
func (t *Tournament) openHost(from events.Caller) (events.Actor, error) {
	by, err := t.Host(from)
	if err == nil {
		err = t.checkOpen()
	}
	return by, err
}

func (t *Tournament) checkOpen() error {
	if t.Abandoned {
		return events.Invalidf("This tournament was called off, so it can't be changed.")
	}
	return nil
}

// EntrantAt is the entrant whose phone a browser is, or 0.
func (t *Tournament) EntrantAt(browser events.Browser) int {
	return 1 + slices.IndexFunc(t.Entrants, func(s events.Side) bool { return browser != "" && s.Browser == browser })
}

// EntrantOf is the entrant that a player is, or plays for, or 0.
func (t *Tournament) EntrantOf(player events.PlayerID) int {
	return 1 + slices.IndexFunc(t.Entrants, func(s events.Side) bool { return s.Has(player) })
}

// player is the caller acting as an entrant.
func (t *Tournament) player(entrant int, from events.Caller) events.Actor {
	return events.Actor{Role: events.Player, Browser: from.Browser, Player: t.Entrants[entrant-1].Player()}
}

// Begun reports whether any match has a game that counts, or a decision. Meanwhile the entrants and their seeds are fixed.
func (t *Tournament) Begun() bool {
	return slices.ContainsFunc(t.Games, func(g Game) bool { return !g.Aside }) ||
		slices.ContainsFunc(t.matches, func(m matchState) bool { return m.decision != nil })
}
