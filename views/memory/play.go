package memory

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/internal/parts"
)

type playView struct {
	Game    events.Subject
	NewGame string
	// Next is the address of the same players' next game, once there is one.
	Next            string
	Seated, Running bool
	// Fixture is set in a tournament's match.
	Fixture *events.Fixture
	// Erased says that a player is, so there can be no rematch.
	Erased bool
	// Claim labels the button that claims the race, if the viewer can.
	Claim string
	// Cue is the sound for what was last done.
	Cue string
	// Changing says that someone on another device may change the page.
	Changing bool
	Boards   []boardView
	Players  []playerView
	Result   resultView
	Bests    bestsView
	// Fingerprint is set once the game is over.
	Fingerprint string
}

// A Scene is a game in front of a viewer, at a time.
type Scene struct {
	Reading
	Viewer Viewer
	Now    time.Time
	// Waiting is for Lobby alone, and Live is the view that Page goes around.
	Waiting views.Waiting
	Live    templ.Component
}

// Page puts the live view in its page.
func Page(s Scene) views.Page {
	r, now := s.Reading, s.Now
	page := views.Page{Title: r.title(), Description: "A game of Memory, live.", Body: playPage(r.title(), s.Live)}
	for _, b := range r.shown(s.Viewer, now) {
		// A match that lingers holds nobody up, and so is not worth a reload.
		if changes := b.Changes(now); !changes.IsZero() && r.Running() && (b.Missing(now) || b.Cleared()) {
			page.Refresh = fmt.Sprintf("%.0f; url=%s", math.Ceil(changes.Sub(now).Seconds()), address.Game(r.Subject))
		}
	}
	return page
}

// Lobby is the game while guests are awaited.
func Lobby(s Scene) views.View {
	return views.View{Body: lobby(s.Waiting, s.title(), s.Subject, s.Viewer.seated()), Say: s.told(s.Last)}
}

// Play is the game once everyone is seated.
func Play(s Scene) views.View {
	r, viewer, now := s.Reading, s.Viewer, s.Now
	shown := r.shown(viewer, now)
	p := r.play(shown, viewer, now)
	p.Bests = r.bests(viewer)
	if !p.Running {
		p.Result, p.Fingerprint = r.result(), r.Chain.Fingerprint()
		p.Result.Fresh = r.Last.Deed == memory.Matches && !shown[0].Changes(now).IsZero()
	}
	say := r.say(shown, now)
	p.Cue = r.cue(shown, viewer, now)
	if winner := r.claimant(viewer, now); winner != 0 && r.SideBySide() {
		p.Claim, say = "Claim the race", say+" Your time can no longer be beaten, so you can claim the race."
	} else if winner != 0 {
		p.Claim = "Claim for " + r.name(winner)
	}
	return views.View{Body: templ.Join(playBody(p), parts.Recap(r.recap(say, p.Players))), Say: say, Redraw: r.redraw(shown, now)}
}

// claimant is the viewer's seat that can claim the race now, or 0.
func (r Reading) claimant(viewer Viewer, now time.Time) int {
	if seat, from := r.Claimable(now); seat != 0 && viewer.holds(seat) && !now.Before(from) {
		return seat
	}
	return 0
}

// redraw is when the view will next change by itself, or zero.
func (r Reading) redraw(shown []*memory.Board, now time.Time) (next time.Time) {
	_, claimable := r.Claimable(now)
	moments := []time.Time{claimable}
	for _, b := range shown {
		moments = append(moments, b.Changes(now))
	}
	for _, moment := range moments {
		if moment.After(now) && (next.IsZero() || moment.Before(next)) {
			next = moment
		}
	}
	return next
}

// Still is the game at the time of its newest record, with no controls.
func Still(r Reading) templ.Component {
	shown := []*memory.Board{r.BoardOf(r.Last.Seat)}
	if r.SideBySide() {
		shown = r.Boards
	}
	p := r.play(shown, Viewer{}, r.Chain.At)
	for i := range p.Boards {
		p.Boards[i].Zero, p.Boards[i].Fresh = 0, false
	}
	return still(p)
}

// shown is the boards in front of a viewer. A cleared board stays while its
// last match shows, so that a double click can't start the next player's clock.
func (r Reading) shown(viewer Viewer, now time.Time) []*memory.Board {
	switch {
	case !r.Running():
		return []*memory.Board{r.BoardOf(r.Last.Seat)}
	case r.Mode != memory.Race || r.SideBySide() && !viewer.seated():
		return r.Boards
	}
	own, other := r.Boards[0], r.Boards[1]
	if r.SideBySide() && viewer.holds(2) {
		own, other = other, own
	}
	if own.Cleared() && (own.Changes(now).IsZero() || !r.SideBySide() && other.Begun()) {
		return []*memory.Board{other}
	}
	return []*memory.Board{own}
}

func (r Reading) play(shown []*memory.Board, viewer Viewer, now time.Time) playView {
	p := playView{
		Game: r.Subject, NewGame: NewGame(r), Seated: viewer.seated(), Running: r.Running(), Fixture: r.Fixture,
		Changing: slices.Contains(viewer[:len(r.Seats)], false), Players: r.players(shown, now),
	}
	if r.Next != "" {
		p.Next = address.GameByID(memory.Kind, r.Next)
	} else if !p.Running {
		p.Erased = parts.AnyErased(r.Seats, r.Names)
	}
	for _, b := range shown {
		p.Boards = append(p.Boards, r.board(b, viewer, now))
	}
	return p
}
