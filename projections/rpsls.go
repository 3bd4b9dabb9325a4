package projections

import (
	"slices"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
)

// RPSLS is every match, and what the matches add up to for each player.
// Its own methods may be called while a match is being read.
type RPSLS struct {
	*Shelf[*rpsls.Match]

	ledger *stats.Ledger

	careersMu sync.RWMutex
	careers   map[thrower]*Career
	// open is each browser's running open-ended matches against the computer, the oldest first.
	open map[events.Browser][]events.Subject
}

// A Career is all of one player's finished rounds, against any opponent.
type Career struct {
	Tally  rpsls.Tally
	Habits rpsls.Habits
}

// A thrower is a named player on any device, or else the guest of one browser.
type thrower struct {
	player events.PlayerID
	guest  events.Browser
}

func throwerIn(seat events.Seat) thrower {
	if seat.Person.Player != "" {
		return thrower{player: seat.Person.Player}
	}
	return thrower{guest: seat.Browser}
}

func addRPSLS(h *Hall) *RPSLS {
	p := &RPSLS{ledger: h.Ledger, careers: map[thrower]*Career{}, open: map[events.Browser][]events.Subject{}}
	p.Shelf = addShelf(h, rpsls.Kind, rpsls.New, p.countRound, p.trackOpen)
	return p
}

// Career is a copy of the career of whoever is in a seat. A named player's
// tally is the ledger's, which knows of merges and struck matches.
func (p *RPSLS) Career(seat events.Seat) (career Career) {
	p.careersMu.RLock()
	if kept := p.careers[throwerIn(seat)]; kept != nil {
		career = *kept
	}
	p.careersMu.RUnlock()
	if seat.Person.Player != "" {
		career.Tally = p.ledger.Rounds(seat.Person.Player)
	}
	return career
}

// Open is the match that a browser resumes from the menu, if it has one.
func (p *RPSLS) Open(browser events.Browser) (events.Subject, bool) {
	p.careersMu.RLock()
	defer p.careersMu.RUnlock()
	if open := p.open[browser]; len(open) > 0 {
		return open[len(open)-1], true
	}
	return "", false
}

// countRound waits for both throws, so that no count moves with a secret.
func (p *RPSLS) countRound(match Snapshot[*rpsls.Match], r events.Record) {
	round, settled := match.State.Settled(r)
	if !settled {
		return
	}
	p.ledger.Throw(match.Subject, match.State, round)
	p.careersMu.Lock()
	defer p.careersMu.Unlock()
	for i, seat := range match.State.Seats {
		career := p.careers[throwerIn(seat)]
		if career == nil {
			career = &Career{}
			p.careers[throwerIn(seat)] = career
		}
		own, other := round.From(i + 1)
		career.Tally.Add(own, other)
		career.Habits.Learn(match.State.Opponent, own, other)
	}
}

func (p *RPSLS) trackOpen(match Snapshot[*rpsls.Match], r events.Record) {
	m := match.State
	if !m.Computer() || m.FirstTo != 0 || r.N > 1 && m.Running() {
		return
	}
	p.careersMu.Lock()
	defer p.careersMu.Unlock()
	if browser := m.Seats[0].Browser; m.Running() {
		p.open[browser] = append(p.open[browser], match.Subject)
	} else {
		p.open[browser] = slices.DeleteFunc(p.open[browser], func(open events.Subject) bool { return open == match.Subject })
	}
}
