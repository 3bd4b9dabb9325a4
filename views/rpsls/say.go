package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
)

// personChosen is the seat of a person whose throw is waiting, or 0.
func (a matchView) personChosen() int {
	if a.Computer() || !a.Running() {
		return 0
	}
	return a.Chosen()
}

// prompt says what the next round waits for.
func (a matchView) prompt() string {
	chosen := a.personChosen()
	switch {
	case !a.Running():
		return "No round was played."
	case !a.Seats.Full():
		return "Waiting for the second player."
	case chosen != 0 && a.Seat != 0 && a.Shared():
		return fmt.Sprintf("%s has chosen. Now the device goes to %s.", a.name(chosen), a.name(a.Seat))
	case chosen != 0 && a.Own == rpsls.Other(chosen):
		return a.name(chosen) + " has chosen. Choose your throw."
	case chosen != 0:
		return fmt.Sprintf("%s chosen. Waiting for %s.", a.voice(chosen, a.Own).does("have", "has"), a.name(rpsls.Other(chosen)))
	case a.Seat == 0:
		return "Waiting for a throw."
	case a.Shared():
		return fmt.Sprintf("%s chooses first. %s, look away.", a.name(1), a.name(2))
	default:
		return "Choose your throw."
	}
}

// say does not change with the computer's commitment, so a round is heard once.
func (a matchView) say() string {
	switch {
	case a.closing() != "":
		return a.closing() + " " + a.ending(a.Own)
	case a.Stopped:
		return a.ending(a.Own)
	case len(a.Rounds) == 0 || a.personChosen() != 0:
		return a.nextRound()
	case !a.Running():
		return a.lastRound() + " " + a.ending(a.Own)
	default:
		return a.lastRound()
	}
}

// recap is the last round, the score and whose turn it is.
func (a matchView) recap() string {
	switch {
	case len(a.Rounds) == 0:
		return a.say()
	case !a.Running():
		return a.lastRound() + " " + a.ending(a.Own)
	default:
		return a.lastRound() + " " + a.nextRound()
	}
}

func (a matchView) lastRound() string {
	last, _ := a.last()
	left := a.Tally(a.Sides[0])
	return fmt.Sprintf("Round %d. %s Score: %s %d, %s %d, with %s.", len(a.Rounds), last,
		last.Voices[0].Name, left.Wins, a.name(a.Sides[1]), left.Losses, views.Count(left.Ties, "tie"))
}

func (a matchView) nextRound() string {
	return fmt.Sprintf("Round %d. %s", len(a.Rounds)+1, a.prompt())
}

// cue is the sound for what say says.
func (a matchView) cue() string {
	last, played := a.last()
	switch {
	case a.Winner() != 0 && a.Own != rpsls.Other(a.Winner()):
		return "finish"
	case a.Stopped || !played || a.personChosen() != 0:
		return "move"
	default:
		return last.outcomeName()
	}
}
