package projections

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
)

// A listener is a projection that knows no game. It writes down each change that it is told of.
type listener struct {
	hall  *Hall
	t     *testing.T
	heard []string
	last  map[events.Subject]events.Outcome
}

func listen(t *testing.T) *listener {
	t.Helper()
	l := &listener{hall: newHall(), t: t, last: map[events.Subject]events.Outcome{}}
	l.hall.subscribers = append(l.hall.subscribers, l)
	return Projection[*listener](l.hall)
}

func (l *listener) Take(change events.OutcomeChange) {
	if change.Before != l.last[change.Subject] {
		l.t.Errorf("a change does not start from the outcome before it")
	}
	l.last[change.Subject] = change.Now
	if change.Now == nil {
		l.heard = append(l.heard, "withdrawn")
		return
	}
	var placings []string
	for _, p := range change.Now.Placings() {
		placings = append(placings, fmt.Sprintf("%d %v %d", p.Place, p.Players, p.Score))
	}
	if change.Now.Settled() {
		placings = append(placings, "settled")
	}
	l.heard = append(l.heard, strings.Join(placings, ", "))
}

// want checks all that was heard since it last did.
func (l *listener) want(changes ...string) {
	l.t.Helper()
	if got, wanted := strings.Join(l.heard, " | "), strings.Join(changes, " | "); got != wanted {
		l.t.Fatalf("heard %q, want %q", got, wanted)
	}
	l.heard = nil
}

// play returns a function that puts commands for one new game through the rules and the reader.
func play[S events.Game](l *listener, shelf *Shelf[S]) func(...events.Command[S]) {
	id := uuid.New()
	return func(commands ...events.Command[S]) {
		l.t.Helper()
		for _, command := range commands {
			game, err := shelf.Find(id.String())
			if err != nil {
				game = shelf.Blank(id)
			}
			now := time.Date(2026, time.March, 14, 19, 0, int(l.hall.Folded()), 0, time.UTC)
			decision, err := command.Decide(game.state, events.Caller{Browser: "shared", Organiser: true, Now: now})
			var r events.Record
			if err == nil {
				r, err = game.chain.Next(game.subject, uuid.NewString(), now, decision)
			}
			if err == nil {
				err = l.hall.fold(l.hall.Folded()+1, r.Line)
			}
			if err != nil {
				l.t.Fatalf("%T: %v", command, err)
			}
		}
	}
}

var ana, ben = events.Person{Player: "Ana", NameHash: "a"}, events.Person{Player: "Ben", NameHash: "b"}

func TestABowlingOutcomeIsReplacedAndWithdrawnButNotByEveryBall(t *testing.T) {
	l := listen(t)
	do := play(l, l.hall.Bowling)
	do(bowling.Friendly(bowling.Regulation, "2026-03-14", []events.Person{ana, ben}))
	l.want("1 [Ana] 0, 1 [Ben] 0")
	version := l.hall.Outcomes().Version()
	for range 37 {
		do(bowling.Roll{Ball: "1"})
	}
	l.want()
	if l.hall.Outcomes().Version() != version {
		t.Error("a ball that ends no game moved the version of the outcomes")
	}
	do(bowling.Roll{Ball: "2"}, bowling.Roll{Ball: "4"}, bowling.Roll{Ball: "4"})
	l.want("1 [Ana] 21, 2 [Ben] 0", "1 [Ben] 26, 2 [Ana] 21, settled")
	do(bowling.Correct{Reason: "Miscounted", Edits: []bowling.Edit{{Spot: bowling.Spot{Entry: 1, Game: 1, Frame: 1}, Marks: "61"}}})
	l.want("1 [Ana] 26, 1 [Ben] 26, settled")
	do(bowling.Undo{}, bowling.Abandon{})
	l.want("1 [Ana] 26, 2 [Ben] 0", "withdrawn")
}

func TestAMatchsOutcomeMovesWithNoSecretThrow(t *testing.T) {
	l := listen(t)
	do := play(l, l.hall.RPSLS.Shelf)
	do(rpsls.Start{Terms: rpsls.Terms{Opponent: rpsls.Person, FirstTo: 1}, Players: []events.Person{ana, ben}}, rpsls.Play{Throw: rpsls.Rock})
	l.want("1 [Ana] 0, 1 [Ben] 0")
	do(rpsls.Play{Throw: rpsls.Paper})
	l.want("1 [Ben] 1, 2 [Ana] 0, settled")
}

func TestMemoryHasAnOutcomeOnlyOnceItIsFinished(t *testing.T) {
	l := listen(t)
	do := play(l, l.hall.Memory)
	start := memory.Start{Terms: memory.Terms{Mode: memory.Turns, Pairs: 5, DelayMS: 1500}, Decks: make([]memory.Deck, 1)}
	start.Seats = events.Seats{{Person: ana, Browser: "shared"}, {Person: ben, Browser: "shared"}}
	for _, animal := range memory.Animals()[:5] {
		start.Decks[0] = append(start.Decks[0], animal, animal)
	}
	do(start)
	for card := 1; card <= 10; card++ {
		l.want()
		do(memory.Press{Spot: memory.Spot{Board: 1, Card: card}})
	}
	do(memory.CallRematch{Game: uuid.NewString()})
	l.want("1 [Ana] 5, 2 [Ben] 0, settled")
}
