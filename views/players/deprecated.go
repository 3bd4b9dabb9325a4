package players

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views/address"
)

// Address is a player's profile, with any further path after it.
//
// Deprecated: Use [address.Player], or [address.PlayerPath.Of].
func Address(player events.PlayerID, path string) string { return address.PlayerPath(path).Of(player) }
