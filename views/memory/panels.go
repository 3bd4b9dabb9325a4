package memory

import (
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// Watching goes with the address for watchers.
func Watching() views.Watching {
	return views.Watching{Sees: "Anyone with this address sees each card turn, and can turn none.", Back: "Back to the game"}
}

const endsForAll = "This game ends for everyone in it, and counts for nothing. "

// ConfirmRestart asks before a game is dealt afresh.
func ConfirmRestart(*memory.Game) views.Ending {
	return views.Ending{Title: "Restart this game?", Warning: endsForAll + "The same players get a new deal.", Button: "Restart", Path: string(address.Restart)}
}

// ConfirmAbandon asks before a game is left for the start form.
func ConfirmAbandon(*memory.Game) views.Ending {
	return views.Ending{Title: "Change players?", Warning: endsForAll + "You go back to the names.", Button: "End it and change players", Path: string(address.Abandon)}
}
