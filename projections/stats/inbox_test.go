package stats

import (
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/rpsls"
)

func TestTheReaderDoesNotWaitForAQuestionAndTheNextOneSeesItsChanges(t *testing.T) {
	l, match := New(), events.Subject("rpsls.sample")
	unlock := l.lock()
	l.Take(events.OutcomeChange{Subject: match, Now: &rpsls.MatchOutcome{
		Seats: events.Seats{{Person: events.Person{Player: "Ana"}}}, Rounds: []rpsls.Round{{Throws: [2]rpsls.Throw{rpsls.Rock, rpsls.Lizard}}},
	}})
	l.Follow(&club.Rulings{})
	unlock()
	if wins := l.Rounds("Ana").Wins; wins != 1 {
		t.Errorf("Ana has %d wins", wins)
	}
}
