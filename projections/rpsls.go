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

func newRPSLS(shelf *Shelf[*rpsls.Match], ledger *stats.Ledger) *RPSLS {
	return &RPSLS{Shelf: shelf, ledger: ledger, careers: map[thrower]*Career{}, open: map[events.Browser][]events.Subject{}}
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

// Take learns from a match's new rounds, and notes an open-ended one that begins or ends.
func (p *RPSLS) Take(change events.OutcomeChange) {
	now, is := change.Now.(*rpsls.MatchOutcome)
	if !is {
		return
	}
	p.careersMu.Lock()
	defer p.careersMu.Unlock()
	for _, round := range rpsls.NewRounds(change) {
		p.count(now, round)
	}
	switch browser := now.Seats[0].Browser; {
	case !now.Computer() || now.FirstTo != 0:
	case change.Before == nil:
		p.open[browser] = append(p.open[browser], change.Subject)
	case !now.Running:
		p.open[browser] = slices.DeleteFunc(p.open[browser], func(open events.Subject) bool { return open == change.Subject })
	}
}

func (p *RPSLS) count(match *rpsls.MatchOutcome, round rpsls.Round) {
	for i, seat := range match.Seats {
		career := p.careers[throwerIn(seat)]
		if career == nil {
			career = &Career{}
			p.careers[throwerIn(seat)] = career
		}
		own, other := round.From(i + 1)
		career.Tally.Add(own, other)
		career.Habits.Learn(match.Opponent, own, other)
	}
}
