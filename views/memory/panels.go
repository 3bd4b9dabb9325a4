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

// cost says what ending a game comes to. It holds however long the question stays open, while a clock runs on.
func cost(g *memory.Game) string {
	if cleared, _ := g.HalfRun(); cleared != nil {
		return "This race ends for both players, and the cleared board keeps its time. If the other clock has passed that time, the cleared board wins. If not, nobody does. "
	}
	return "This game ends for everyone in it, and counts for nothing. "
}

// ConfirmRestart asks before a game is dealt afresh.
func ConfirmRestart(g *memory.Game) views.Ending {
	return views.Ending{Title: "Restart this game?", Warning: cost(g) + "The same players get a new deal.", Button: "Restart", Path: string(address.Restart)}
}

// ConfirmAbandon asks before a game is left for the start form.
func ConfirmAbandon(g *memory.Game) views.Ending {
	if g.Fixture != nil {
		return views.Ending{Title: "End this game?", Warning: cost(g) + "You go back to the bracket.", Button: "End the game", Path: string(address.Abandon)}
	}
	return views.Ending{Title: "Change players?", Warning: cost(g) + "You go back to the names.", Button: "End it and change players", Path: string(address.Abandon)}
}
