package rpsls

import (
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// Watching goes with the address for watchers.
func Watching() views.Watching {
	return views.Watching{Sees: "Anyone with this address sees each round as it is settled. They can't throw, or see a throw early.", Back: "Back to the match"}
}

// ConfirmEnd asks before a match is ended.
func ConfirmEnd(m *rpsls.Match) views.Ending {
	var then string
	switch {
	case !m.Seats.Full():
		then = "The invitation will stop working."
	case m.FirstTo == 0:
		then = "Whoever leads wins it, and a throw that is waiting is revealed."
	default:
		then = "It will have no winner, and a throw that is waiting is revealed. The rounds so far still count."
	}
	return views.Ending{Title: "End this match?", Warning: then + " This can't be undone.", Button: "End the match", Path: string(address.End)}
}
