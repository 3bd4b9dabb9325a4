package memory

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/views"
)

type playView struct {
	Address, NewGame string
	// Next is the address of the same players' next game, once there is one.
	Next            string
	Seated, Running bool
	// Changing says that someone on another device may change the page.
	Changing bool
	Boards   []boardView
	Players  []playerView
	Result   resultView
	Bests    bestsView
	// Fingerprint is set once the game is over.
	Fingerprint string
}

type boardView struct {
	Address      string
	Number, Seen int
	// Seat is whose turn it is, and Owner names them where two boards are shown.
	Seat          int
	Owner, Status string
	Faces         []memory.Face
	Found         []foundView
	Moves         int
	Time          string
	// Zero is when a ticking clock would have read nothing, in Unix milliseconds.
	Zero int64
	// Playable says that the viewer plays on this board, and Open that it takes their flip now.
	Playable, Open bool
	Paused, Fresh  bool
	PausesWhenLeft bool
}

// foundView is one box under "Matches this round". An empty one has no animal.
type foundView struct {
	memory.Pair
	Label string
}

// Page puts the live view in its page.
func (r Reading) Page(viewer Viewer, now time.Time, live templ.Component) views.Page {
	page := views.Page{Title: r.title(), Description: "A game of Memory, live.", Body: playPage(r.title(), live)}
	for _, b := range r.shown(viewer, now) {
		// A match that lingers holds nobody up, and so is not worth a reload.
		if changes := b.Changes(now); !changes.IsZero() && r.Running() && (b.Missing(now) || b.Cleared()) {
			page.Refresh = fmt.Sprintf("%.0f; url=%s", math.Ceil(changes.Sub(now).Seconds()), r.address(""))
		}
	}
	return page
}

// Lobby is the game while guests are awaited.
func (r Reading) Lobby(viewer Viewer, waiting views.Waiting) views.View {
	return views.View{Body: lobby(waiting, r.title(), r.address(""), viewer.seated()), Say: r.told(r.Last)}
}

// Play is the game as a viewer sees it at a time.
func (r Reading) Play(viewer Viewer, now time.Time) views.View {
	shown := r.shown(viewer, now)
	p := r.play(shown, viewer, now)
	p.Bests = r.bests(viewer)
	if !p.Running {
		p.Result, p.Fingerprint = r.result(), r.Chain.Fingerprint()
		p.Result.Fresh = !shown[0].Changes(now).IsZero()
	}
	view := views.View{Body: playBody(p), Say: r.say(shown, now)}
	for _, b := range shown {
		if changes := b.Changes(now); !changes.IsZero() && (view.Redraw.IsZero() || changes.Before(view.Redraw)) {
			view.Redraw = changes
		}
	}
	return view
}

// Still is the game at the time of one of its records, with no controls.
func (r Reading) Still(at time.Time) templ.Component {
	shown := []*memory.Board{r.BoardOf(r.Last.Seat)}
	if r.SideBySide() {
		shown = r.Boards
	}
	p := r.play(shown, Viewer{}, at)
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
	if r.SideBySide() && viewer.Holds(2) {
		own, other = other, own
	}
	if own.Cleared() && (own.Changes(now).IsZero() || !r.SideBySide() && other.Begun()) {
		return []*memory.Board{other}
	}
	return []*memory.Board{own}
}

func (r Reading) play(shown []*memory.Board, viewer Viewer, now time.Time) playView {
	p := playView{
		Address: r.address(""), NewGame: r.NewGame(), Seated: viewer.seated(), Running: r.Running(),
		Changing: slices.Contains(viewer[:len(r.Seats)], false), Players: r.players(shown, now),
	}
	if r.Next != "" {
		p.Next = "/memory/" + r.Next
	}
	for _, b := range shown {
		p.Boards = append(p.Boards, r.board(b, viewer, now))
	}
	return p
}

func (r Reading) board(b *memory.Board, viewer Viewer, now time.Time) boardView {
	v := boardView{
		Address: r.address(""), Number: b.Number, Seen: r.Seen(b), Seat: b.Turn, Status: r.status(b, viewer, now),
		Faces: b.Faces(now), Found: make([]foundView, r.Pairs), Time: stopwatch(b.Time(now), 0),
		Paused: b.Paused() && r.Running(), Fresh: !b.Begun() && !b.Paused(),
		Playable: r.Running() && !b.Cleared() && (viewer.Holds(b.Turn) || r.Mode == memory.Turns && viewer.seated()),
	}
	v.Open = v.Playable && viewer.Holds(b.Turn) && !b.Paused() && !b.Missing(now)
	v.PausesWhenLeft = v.Playable && r.Mode.Timed()
	if r.Mode == memory.Race {
		v.Owner = r.name(b.Turn)
	}
	if b.Ticking() {
		v.Zero = now.Add(-b.Time(now)).UnixMilli()
	}
	for seat := 1; seat <= len(r.Seats); seat++ {
		v.Moves += b.Moves(seat)
	}
	for i, pair := range b.Found[:min(len(b.Found), r.Pairs)] {
		v.Found[i] = foundView{Pair: pair, Label: fmt.Sprintf("%s, found by %s", pair.Animal, r.name(pair.Seat))}
	}
	return v
}

func (b boardView) label() string {
	if b.Owner == "" {
		return "The board"
	}
	return b.Owner + "'s board"
}

func cardLabel(number int, face memory.Face) string {
	switch face.Side {
	case memory.Down:
		return fmt.Sprintf("Card %d, face down", number)
	case memory.Matched, memory.Gone:
		return fmt.Sprintf("Card %d, %s, matched", number, face.Animal)
	default:
		return fmt.Sprintf("Card %d, %s", number, face.Animal)
	}
}
