package stats

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A WinLoss counts meetings.
type WinLoss struct {
	Won, Lost, Tied int
}

// Met is how many there were.
func (r WinLoss) Met() int { return r.Won + r.Lost + r.Tied }

// count takes a meeting by how far ahead the player was.
func (r *WinLoss) count(lead int) {
	switch {
	case lead > 0:
		r.Won++
	case lead < 0:
		r.Lost++
	default:
		r.Tied++
	}
}

func mostMet(a, b *rival) int {
	return cmp.Or(b.faced-a.faced, b.met()-a.met(), cmp.Compare(a.Rival, b.Rival))
}

type rival struct {
	Rivalry
	// faced counts the meetings in which they were opponents.
	faced      int
	contending bool
}

// against is the rivalry to count a meeting in. One with a guest, with someone
// erased or with the player themselves is not kept.
func (c *career) against(other events.PlayerID, faced bool) *Rivalry {
	if other = c.rulings.Who(other); other == "" || other == c.player {
		return &Rivalry{}
	}
	r := entryOf(&c.rivals, other)
	if r.Rival = other; faced {
		r.faced++
	}
	if r.faced > 0 && !r.contending {
		r.contending, c.contenders = true, append(c.contenders, r)
	}
	return &r.Rivalry
}

// closest is the few rivals who were faced most often. Meetings only add up, so
// they are among the closest of last time and those who were met since.
func (c *career) closest() []Rivalry {
	slices.SortFunc(c.contenders, mostMet)
	kept := min(len(c.contenders), closeRivals)
	for _, r := range c.contenders[kept:] {
		r.contending = false
	}
	c.contenders = c.contenders[:kept]
	return rivalries(c.contenders)
}

func rivalries(rivals []*rival) (all []Rivalry) {
	for _, r := range rivals {
		all = append(all, r.Rivalry)
	}
	return all
}

// Rivals has everyone whom a player has met, the most often faced first.
func (l *Ledger) Rivals(player events.PlayerID) []Rivalry {
	defer l.lock()()
	return rivalries(slices.SortedFunc(maps.Values(l.career(player).rivals), mostMet))
}

// Rivalry is a player's record against one other.
func (l *Ledger) Rivalry(player, rival events.PlayerID) Rivalry {
	defer l.lock()()
	if r := l.career(player).rivals[rival]; r != nil {
		return r.Rivalry
	}
	return Rivalry{Rival: rival}
}
