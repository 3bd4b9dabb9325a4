package parts

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// AnyErased reports whether a seat's player has no name any more, so that a rematch would be refused.
func AnyErased(seats events.Seats, names func(events.PlayerID) string) bool {
	return slices.ContainsFunc(seats, func(seat events.Seat) bool { return seat.Person.Player != "" && names(seat.Person.Player) == "" })
}
