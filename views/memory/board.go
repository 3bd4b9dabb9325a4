package memory

import (
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/views"
)

type boardView struct {
	Game         events.Subject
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
	// Warning says what pausing means for the time, and Urgent that the next pause costs it, or that one has.
	Warning string
	Urgent  bool
}

// foundView is one box under "Matches this round". An empty one has no animal.
type foundView struct {
	memory.Pair
	Label string
}

func (r Reading) board(b *memory.Board, viewer Viewer, now time.Time) boardView {
	v := boardView{
		Game: r.Subject, Number: b.Number, Seen: r.Seen(b), Seat: b.Turn, Status: r.status(b, viewer, now),
		Faces: b.Faces(now), Found: make([]foundView, r.Pairs), Time: stopwatch(b.Time(now), 0),
		Paused: b.Paused() && r.Running(), Fresh: !b.Begun() && !b.Paused(),
	}
	for seat := 1; seat <= len(r.Seats); seat++ {
		v.Moves += b.Moves(seat)
		v.Playable = v.Playable || viewer.holds(seat) && r.PlaysOn(b, seat)
	}
	v.Open = v.Playable && viewer.holds(b.Turn) && b.TakesFlip(now)
	v.PausesWhenLeft = v.Playable && r.Mode.Timed()
	if r.Mode.Timed() && b.Begun() {
		v.Warning, v.Urgent = pauseWarning(b.PausesLeft()), b.PausesLeft() <= 0
	}
	if r.Mode == memory.Race {
		v.Owner = r.name(b.Turn)
	}
	if b.Ticking() {
		v.Zero = now.Add(-b.Time(now)).UnixMilli()
	}
	for i, pair := range b.Found[:min(len(b.Found), r.Pairs)] {
		v.Found[i] = foundView{Pair: pair, Label: fmt.Sprintf("%s, found by %s", pair.Animal, r.name(pair.Seat))}
	}
	return v
}

func pauseWarning(left int) string {
	switch {
	case left < 0:
		return fmt.Sprintf("With more than %d pauses, this time stays off the best times.", memory.MaxPauses)
	case left == 0:
		return "Pause again, or leave this page, and your time stays off the best times."
	default:
		return fmt.Sprintf("Your time still counts with %s. Leaving this page is a pause too.", views.Count(left, "more pause"))
	}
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
