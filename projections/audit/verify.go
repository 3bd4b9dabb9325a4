package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events"
)

// A Game is the Account of any kind of game.
type Game interface {
	kind() events.Kind
	verify(ctx context.Context, log Log, check Check, visit Visit) (Report, error)
	traits() Traits
}

// A Visit is called after each record of a log, with the game and its chain. Its error is that record's fault.
type Visit func(events.Game, events.Chain, events.Record) error

// Traits are what the audit of a tournament needs to know of its game.
type Traits struct {
	Name  string
	Terms func(json.RawMessage) string
	// Secret says that nothing of a running game is public.
	Secret bool
}

func (a Account[S]) traits() Traits {
	_, refusal := a.New().Public(1)
	return Traits{Name: a.Name, Terms: a.FixtureTerms, Secret: refusal != nil}
}

// TraitsOf finds a kind among the games. One that has no tournaments goes by its kind, and has no words for its terms.
func TraitsOf(games []Game, kind events.Kind) Traits {
	for _, game := range games {
		if game.kind() == kind && game.traits().Terms != nil {
			return game.traits()
		}
	}
	return Traits{Name: string(kind), Terms: func(json.RawMessage) string { return "" }}
}

func (a Account[S]) kind() events.Kind { return a.Kind }

// A Check says how to verify an export.
type Check struct {
	// Games are the kinds of game that the file may hold.
	Games []Game
	// Against is a fingerprint that was kept elsewhere, if there is one.
	Against Fingerprint
	// MostLines bounds each of the report's lists.
	MostLines int
}

// A Report is what a sound export says.
type Report struct {
	Subject events.Subject
	// Chain is the end of its records.
	Chain events.Chain
	Results
	// Findings say what else has been checked, in a file of several logs.
	Findings []string
	// LeftOut is what a tournament's file says that it lacks.
	LeftOut []Omission
	// Withheld is how many of its people have no name in it.
	Withheld int
	// Changes are its corrections, undos and changes after finalising.
	Changes List
	// Proved is the fingerprint that it was checked against, and After the records that follow that.
	Proved Fingerprint
	After  List
}

// A List is the first lines of so many.
type List struct {
	Lines []Line
	Count int
}

// A Fault is the first thing that is wrong with an export.
type Fault struct {
	// Line counts the file's lines from 1.
	Line    int
	Problem string
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Problem) }

// faultAt keeps what a forged file put in a message from running on, or from steering a terminal.
func faultAt(line int, problem error) error {
	printable := func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}
	return &Fault{Line: line, Problem: strings.Map(printable, fmt.Sprintf("%.400s", problem))}
}

// Verify checks an export. It needs nothing but the file, which may come from
// anyone. An unsound one gives a *Fault. It stops between lines once ctx is done.
func (check Check) Verify(ctx context.Context, content []byte) (Report, error) {
	f, err := openFile(content)
	if err != nil {
		return Report{}, faultAt(1, err)
	}
	log, err := logAt(f)
	if err != nil {
		return Report{}, err
	}
	return check.VerifyLog(ctx, log, nil)
}

// VerifyLog checks one log of any of the games. Visit may be nil.
func (check Check) VerifyLog(ctx context.Context, log Log, visit Visit) (Report, error) {
	for _, game := range check.Games {
		if log.Is(game.kind()) {
			return game.verify(ctx, log, check, visit)
		}
	}
	return Report{}, log.Fault("%.60q is not a game that this version of Scorehall knows", log.Subject)
}
