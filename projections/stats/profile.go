package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Profile is what one player's results add up to.
type Profile struct {
	Bowling Bowler
	Memory  Recaller
	RPSLS   Thrower
	// Rivals has everyone whom they have met, the most often met first.
	Rivals []Rivalry
}

// A Rivalry is how a player has fared against another: by the game in bowling
// and Memory, and by the round in RPSLS.
type Rivalry struct {
	Rival                  events.PlayerID
	Bowling, Memory, RPSLS Record
}

// A Record counts meetings.
type Record struct {
	Won, Lost, Tied int
}

// Met is how many there were.
func (r Record) Met() int { return r.Won + r.Lost + r.Tied }

// count takes a meeting by how far ahead the player was.
func (r *Record) count(lead int) {
	switch {
	case lead > 0:
		r.Won++
	case lead < 0:
		r.Lost++
	default:
		r.Tied++
	}
}

func (r Rivalry) met() int { return r.Bowling.Met() + r.Memory.Met() + r.RPSLS.Met() }

// Profile reads a player's own results, and nobody else's but those of the same games.
func (l *Ledger) Profile(player events.PlayerID) Profile {
	l.mu.Lock()
	defer l.mu.Unlock()
	return Profile{Bowling: l.bowler(player), Memory: l.recaller(player), RPSLS: l.thrower(player), Rivals: l.rivals(player)}
}

func (l *Ledger) rivals(player events.PlayerID) (rivals []Rivalry) {
	all := map[events.PlayerID]*Rivalry{}
	against := func(rival events.PlayerID) *Rivalry {
		if rival = l.rulings.Who(rival); all[rival] == nil {
			all[rival] = &Rivalry{Rival: rival}
		}
		return all[rival]
	}
	for _, o := range l.bowling.of(player, l.rulings) {
		for _, other := range o.in.outings {
			if other != nil {
				l.meet(o, other, &against(other.player).Bowling)
			}
		}
	}
	for _, f := range l.memory.of(player, l.rulings) {
		for _, other := range f.in.results {
			if !struck(l.rulings, f.in.ref) {
				against(other.Player).Memory.count(other.Place - f.Place)
			}
		}
	}
	for _, r := range l.rpsls.of(player, l.rulings) {
		if r.rival() != "" && !struck(l.rulings, r.in.ref) {
			against(r.rival()).RPSLS.count(int(r.own.Against(r.other)))
		}
	}
	for rival, rivalry := range all {
		if rival != "" && rival != player && rivalry.met() > 0 {
			rivals = append(rivals, *rivalry)
		}
	}
	slices.SortFunc(rivals, func(a, b Rivalry) int { return cmp.Or(b.met()-a.met(), cmp.Compare(a.Rival, b.Rival)) })
	return rivals
}

// meet compares two bowlers in one competition game by game, without handicap.
func (l *Ledger) meet(o, other *outing, record *Record) {
	for _, g := range o.games {
		if theirs, counts := other.counted(g.number, l.rulings); counts && !struck(l.rulings, o.ref(g.number)) {
			record.count(g.score - theirs.score)
		}
	}
}

// Rivalry is a player's record against one other.
func (l *Ledger) Rivalry(player, rival events.PlayerID) Rivalry {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, rivalry := range l.rivals(player) {
		if rivalry.Rival == rival {
			return rivalry
		}
	}
	return Rivalry{Rival: rival}
}
