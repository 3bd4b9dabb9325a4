package memory

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/views"
)

// told is the newest step of a board or of the game, with what follows from it.
func (r Reading) told(step memory.Step) string {
	name, b := r.name(step.Seat), r.BoardOf(step.Seat)
	flip := fmt.Sprintf("%s: card %d, %s.", name, step.Card, step.Animal)
	switch step.Deed {
	case memory.Joined:
		return name + " joined."
	case memory.Opened:
		return flip
	case memory.Misses:
		if r.Mode == memory.Turns {
			return fmt.Sprintf("%s No match. It is %s's turn.", flip, r.name(b.Turn))
		}
		return flip + " No match."
	case memory.Matches:
		return flip + " A match! " + r.afterMatch(b)
	case memory.TurnedBack:
		return fmt.Sprintf("%s turned card %d back.", name, step.Card)
	case memory.Paused:
		return name + " paused the game."
	case memory.Resumed:
		return name + " resumed the game."
	case memory.Doubted:
		return "The server found that its clock had been set back, so a time that was running can't be ranked."
	case memory.Abandoned:
		if r.Fixture != nil {
			name = "The host"
		}
		return name + " ended the game. " + r.leftOver()
	case memory.Claimed:
		return r.claimed(step.Seat)
	case memory.RematchCalled:
		return name + " asked for another game."
	default:
		if r.Fixture != nil {
			return fmt.Sprintf("%s. The cards were dealt to %s and %s, for match %d of %s.", r.title(), r.name(1), r.name(2), r.Fixture.Match, r.Fixture.Name)
		}
		return fmt.Sprintf("%s. %s dealt the cards.", r.title(), name)
	}
}

func (r Reading) claimed(by int) string {
	cleared, other := r.HalfRun()
	deed, winner := "conceded", r.name(cleared.Turn)
	if by == cleared.Turn {
		deed = "claimed"
	}
	return fmt.Sprintf("%s %s the race. %s's clock had passed %s's time of %s, so %s wins.",
		r.name(by), deed, r.name(other.Turn), winner, stopwatch(cleared.Time(time.Time{}), 1), winner)
}

func (r Reading) afterMatch(b *memory.Board) string {
	name := r.name(b.Turn)
	switch {
	case r.Finished():
		result := r.result()
		return result.Headline + " " + result.Summary
	case !b.Cleared() && r.Mode == memory.Turns:
		return fmt.Sprintf("%s has %s, and goes again.", name, views.Count(b.Pairs(b.Turn), "pair"))
	case !b.Cleared():
		return views.Count(r.Pairs-len(b.Found), "pair") + " to go."
	}
	cleared := fmt.Sprintf("%s cleared the board in %s.", name, minutesAndSeconds(b.Time(time.Time{}), 1))
	if r.SideBySide() {
		return cleared
	}
	return fmt.Sprintf("%s It is %s's turn.", cleared, r.name(2))
}

// heard is the step that a viewer hears of. A racer hears only of the board in front of them, which may have none yet.
func (r Reading) heard(shown []*memory.Board) memory.Step {
	if r.Running() && r.SideBySide() && len(shown) == 1 {
		return shown[0].Last
	}
	return r.Last
}

// cue is the sound for what say says.
func (r Reading) cue(shown []*memory.Board, viewer Viewer, now time.Time) string {
	switch step := r.heard(shown); {
	case step.Deed == memory.Misses && !r.BoardOf(step.Seat).Missing(now):
		return "none"
	case step.Deed != memory.Matches && step.Deed != memory.Claimed:
		return "move"
	case r.Running():
		return "match"
	}
	results := r.Results()
	switch {
	case viewer.seated() && !slices.ContainsFunc(results, func(own memory.Result) bool { return own.Place == 1 && viewer.holds(own.Seat) }):
		return "lose"
	case r.Mode != memory.Solo && !results[0].Won:
		return "tie"
	default:
		return "finish"
	}
}

// say is what a screen reader hears.
func (r Reading) say(shown []*memory.Board, now time.Time) string {
	step := r.heard(shown)
	if step.Seat == 0 {
		return "The race is on. A clock starts at its board's first card."
	}
	switch b := r.BoardOf(step.Seat); {
	case step.Deed == memory.Joined && r.Mode == memory.Turns:
		return fmt.Sprintf("%s It is %s's turn.", r.told(step), r.name(b.Turn))
	case step.Deed == memory.Misses && !b.Missing(now):
		// These words are in the page, so they must forget the animal when the card does.
		if r.Mode == memory.Turns {
			return fmt.Sprintf("Both cards are face down again. It is %s's turn.", r.name(b.Turn))
		}
		return "Both cards are face down again."
	}
	return r.told(step)
}

// recap adds the score, and whose turn it is, to what was last said.
func (r Reading) recap(said string, players []playerView) string {
	if !r.Running() {
		return said
	}
	scores := make([]string, len(players))
	for i, player := range players {
		scores[i] = fmt.Sprintf("%s %s", player.Name, views.Count(player.Pairs, "pair"))
	}
	turn := ""
	if r.Mode == memory.Turns {
		turn = fmt.Sprintf(" It is %s's turn.", r.name(r.Boards[0].Turn))
	}
	return fmt.Sprintf("%s Score: %s.%s", strings.TrimSuffix(said, turn), strings.Join(scores, ", "), turn)
}

// status is the line above a board. It is short, because its height is fixed.
func (r Reading) status(b *memory.Board, viewer Viewer, now time.Time) string {
	name, mine := r.name(b.Turn), viewer.holds(b.Turn)
	matching := b.Last.Deed == memory.Matches
	switch {
	case r.Abandoned:
		return "Abandoned"
	case b.Cleared() && r.Mode == memory.Race:
		return "All found by " + name + "!"
	case b.Cleared():
		return "All found!"
	case !r.Running():
		return "Out of time"
	case !mine && r.claimant(viewer, now) != 0:
		return "You can claim the race"
	case b.Paused() && r.Mode == memory.Race && !mine:
		return name + " has paused"
	case b.Paused():
		return "Paused"
	case r.Mode == memory.Turns && b.Missing(now):
		return "No match. Next: " + name
	case r.Mode == memory.Turns && matching:
		return "A pair! Again: " + name
	case mine && (r.Mode == memory.Turns || r.Mode == memory.Race && !r.SideBySide() && !b.Begun()):
		return "Your turn, " + name
	case r.Mode == memory.Turns:
		return name + "'s turn"
	case !mine:
		return "Watching " + name
	case !b.Begun():
		return "Turn a card to start"
	case b.Missing(now):
		return "No match. Tap a face-up card"
	case matching:
		return fmt.Sprintf("A pair! %d to go", r.Pairs-len(b.Found))
	default:
		return "Find the pairs"
	}
}
