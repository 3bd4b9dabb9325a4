package stats

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A Label says which game a reference is to.
type Label struct {
	// Title is an official competition's name.
	Title   string
	Day     Day
	Lane    int
	Players []events.PlayerID
}

// Label describes a game. It names no players for a whole official competition.
func (l *Ledger) Label(game club.GameRef) (label Label) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c := l.competitions[game.Subject]; c != nil {
		label.Title, label.Day = c.Name, c.day
		for _, o := range c.outings {
			if o != nil && (o.entry == game.Entry || game.Entry == 0 && !c.Official) {
				label.Lane, label.Players = o.lane, append(label.Players, o.player)
			}
		}
	} else if d := l.deals[game.Subject]; d != nil {
		label.Day = dayOf(d.at.Local())
		for _, result := range d.results {
			label.Players = append(label.Players, result.Player)
		}
	} else if m := l.matches[game.Subject]; m != nil {
		label.Day, label.Players = m.day, slices.Clone(m.players[:])
	}
	return label
}
