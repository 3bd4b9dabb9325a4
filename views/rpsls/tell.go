package rpsls

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
)

// tell puts a record in plain words, given the match just after it.
func (r Reading) tell(record events.Record) views.Line {
	a := r.seenBy(Viewer{})
	switch record.Type {
	case rpsls.Started{}.Type():
		return views.Line{Text: fmt.Sprintf("%s started the match: %s.", r.name(1), strings.ToLower(r.title()+", "+r.length()))}
	case rpsls.RematchStarted{}.Type():
		return views.Line{Text: fmt.Sprintf("%s started a rematch: %s.", r.name(r.seatOf(record.By)), strings.ToLower(r.title()+", "+r.length()))}
	case rpsls.FixtureStarted{}.Type():
		return views.Line{Text: fmt.Sprintf("%s began: %s against %s, %s.", r.title(), r.name(1), r.name(2), strings.ToLower(r.length()))}
	case rpsls.RematchCalled{}.Type():
		return views.Line{Text: r.name(r.seatOf(record.By)) + " asked for a rematch."}
	case rpsls.SeatTaken{}.Type():
		return views.Line{Text: r.name(rpsls.InvitedSeat) + " joined."}
	case rpsls.Committed{}.Type():
		return views.Line{Text: fmt.Sprintf("The computer sealed its throw for round %d: %.12s…", len(r.Rounds)+1, r.Commitment())}
	case rpsls.Stopped{}.Type(), rpsls.Closed{}.Type():
		return views.Line{Text: a.say(), Marked: true}
	}
	if _, settled := r.Settled(record); settled && r.Running() {
		last, _ := a.last()
		return views.Line{Text: fmt.Sprintf("Round %d. %s", len(r.Rounds), last)}
	}
	return views.Line{Text: a.say()}
}

// Offer says what an invitation is to.
func Offer(r Reading) string {
	return fmt.Sprintf("%s invites you to a match: %s. Neither of you sees the other's throw until both have chosen. "+
		"Without a name you play as a guest, and stay off the leaderboards.", r.name(1), strings.ToLower(r.length()))
}
