package address

import "github.com/scorehall/scorehall/events"

// Player is a player's profile.
func Player(player events.PlayerID) string { return Players + "/" + string(player) }

// A PlayerPath follows the address of a profile.
type PlayerPath string

// Of is the address for one player.
func (p PlayerPath) Of(player events.PlayerID) string { return Player(player) + string(p) }

// A player's pages and forms.
const (
	Games  PlayerPath = "/games"
	Lock   PlayerPath = "/lock"
	Unlock PlayerPath = "/unlock"
	Manage PlayerPath = "/manage"
	Rename PlayerPath = "/rename"
	Merge  PlayerPath = "/merge"
	Part   PlayerPath = "/part"
	Erase  PlayerPath = "/erase"
)
