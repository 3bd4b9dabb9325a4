package views

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Names returns a player's current name, or empty if there is none.
type Names func(events.PlayerID) string

// Count is a number with its noun, such as "1 pin" or "7 pins".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
