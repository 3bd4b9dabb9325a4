package rpsls

import (
	"fmt"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
)

// A Viewer is all that decides what someone sees of a match.
type Viewer struct {
	// Seat is where they throw from next, or 0 if they watch.
	Seat int
	// Cleared says that they have put the last result away with "Play again".
	Cleared bool
	// MayEnd says that they can end the match now, with or without a seat.
	MayEnd bool
}

// matchView is a match as one viewer sees it.
type matchView struct {
	Reading
	Viewer
	// Own is the side that is called "you". Two people at one device have none.
	Own int
	// Sides has the side on the left first.
	Sides [2]int
}

func (r Reading) seenBy(viewer Viewer) matchView {
	a := matchView{Reading: r, Viewer: viewer, Sides: [2]int{1, 2}}
	if viewer.Seat != 0 && !r.Shared() {
		a.Own, a.Sides = viewer.Seat, [2]int{viewer.Seat, rpsls.Other(viewer.Seat)}
	}
	// Whoever has thrown again is done with the last result.
	a.Cleared = r.Running() && (a.Cleared || a.thrown() || a.Seat != 0 && r.Shared() && r.Chosen() != 0)
	return a
}

// pace lets a throw and the commitment that follows it share one message of a stream.
const pace = 20 * time.Millisecond

// A Scene is a match in front of a viewer.
type Scene struct {
	Reading
	Viewer Viewer
	// AllTime has each seat's rounds in every match.
	AllTime [2]rpsls.Tally
	// Deprecated: a rematch's id is recorded in the match, and this is not read.
	NextID string
	// Waiting is for Lobby alone, and Live is the view that Page goes around.
	Waiting views.Waiting
	Live    templ.Component
}

// Arena is the match in play or over.
func Arena(s Scene) views.View {
	a := s.seenBy(s.Viewer)
	return views.View{Body: matchBody(a, s.AllTime), Say: a.say(), Pace: pace}
}

// Lobby is the match before the second player has joined.
func Lobby(s Scene) views.View {
	return views.View{Body: waitingRoom(s.seenBy(s.Viewer), s.Waiting), Say: s.Waiting.Status()}
}

// Still is the match as it stood, for a replay.
func Still(r Reading) templ.Component { return still(r.seenBy(Viewer{})) }

// Page puts the live view in a page.
func Page(s Scene) views.Page {
	return views.Page{Title: s.title(), Class: "is-match", Body: s.Live}
}

func (a matchView) thrown() bool { return a.Seat != 0 && a.Chosen() == a.Seat }

// mayEnd needs no more than a seat, so a Viewer that says only that still has the button.
func (a matchView) mayEnd() bool { return a.MayEnd || a.Seat != 0 && a.Running() && a.Fixture == nil }

func (a matchView) label(side int) string {
	if side == a.Own && a.Seats[side-1].Person.Player == "" {
		return you
	}
	return a.name(side)
}

// last is the last round, if there has been one.
func (a matchView) last() (d roundView, played bool) {
	if len(a.Rounds) == 0 {
		return d, false
	}
	for i, side := range a.Sides {
		d.Voices[i], d.Throws[i] = a.voice(side, a.Own), a.Rounds[len(a.Rounds)-1].Throws[side-1]
	}
	return d, true
}

func (a matchView) progress() string {
	if !a.Running() {
		return views.Count(len(a.Rounds), "round")
	}
	return fmt.Sprint("Round ", len(a.Rounds)+1)
}

// winLoss is the viewer's wins, losses and ties. To anyone else the two scores already tell the first two.
func (a matchView) winLoss() string {
	t := a.Tally(a.Sides[0])
	if a.Own == 0 {
		return views.Count(t.Ties, "tie")
	}
	losses := "losses"
	if t.Losses == 1 {
		losses = "loss"
	}
	return strings.Join([]string{views.Count(t.Wins, "win"), fmt.Sprint(t.Losses, " ", losses), views.Count(t.Ties, "tie")}, " · ")
}

// keys are the five buttons of the viewer's seat.
func (a matchView) keys() keys {
	k := keys{ID: "throw", Spent: a.thrown()}
	if a.Shared() {
		// The next player must find no focus, highlight or banner that tells the last one's throw.
		k.ID, k.Label = fmt.Sprint("throw-", a.Seat), "a throw"
	}
	return k
}
