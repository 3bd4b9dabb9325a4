package stats

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

// A competition is one in which a game has been finished.
type competition struct {
	bowling.Terms
	subject events.Subject
	day     Day
	// outings has a place for each entry, which is nil until it finishes a game.
	outings []*outing
	// followed are those that a career has taken in, and that others' games may therefore add to.
	followed []*outing
}

// An outing is one bowler's part in a competition.
type outing struct {
	stamp
	in          *competition
	player      events.PlayerID
	entry, lane int
	// games has a place for each of the competition's, which is nil until it is finished.
	games []*bowled
}

// A bowled game shares its frames with the competition, which replaces frames and never changes them.
type bowled struct {
	*outing
	number, score int
	// frames is empty for a game that has only a total.
	frames bowling.Frames
}

func (g *bowled) ref() club.GameRef {
	return club.GameRef{Subject: g.in.subject, Entry: g.entry, Game: g.number}
}

func (g *bowled) is(score int, frames bowling.Frames) bool {
	return g.score == score && len(g.frames) == len(frames) && (len(frames) == 0 || &g.frames[0] == &frames[0])
}

func (c *competition) outing(entry int) *outing {
	if c == nil || entry < 1 || entry > len(c.outings) {
		return nil
	}
	return c.outings[entry-1]
}

func (o *outing) game(number int) *bowled {
	if o == nil || number < 1 || number > len(o.games) {
		return nil
	}
	return o.games[number-1]
}

// counted is a game that was finished and is not struck, or nil.
func (o *outing) counted(number int, rulings *club.Rulings) *bowled {
	if g := o.game(number); g != nil && !struck(rulings, g.ref()) {
		return g
	}
	return nil
}

// Bowl takes in a competition as it stands after a record. A game that the
// record changed replaces what it was, and so a correction is never added on top.
func (l *Ledger) Bowl(subject events.Subject, c *bowling.Competition) {
	if c.Format == bowling.Baker {
		return
	}
	for _, e := range c.Touched() {
		// Only the reader writes, so it can look without the lock.
		o := l.competitions[subject].outing(e.Number)
		if o != nil && o.lane != e.Lane {
			l.amend(o, func() { o.lane = e.Lane })
		}
		for i := range e.Games {
			g, was := &e.Games[i], o.game(i+1)
			finished, frames := g.Over() && !g.Blind && !c.Abandoned, g.Frames
			if g.Total != nil {
				frames = nil
			}
			switch {
			case was == nil && finished:
				o = l.enterGame(subject, c, e, &bowled{number: i + 1, score: g.Score(), frames: frames})
			case was != nil && !finished:
				l.amend(o, func() { l.dropGame(was) })
			case was != nil && !was.is(g.Score(), frames):
				l.amend(o, func() { was.score, was.frames = g.Score(), frames })
			}
		}
	}
}

func (l *Ledger) enterGame(subject events.Subject, state *bowling.Competition, e *bowling.Entry, g *bowled) *outing {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.competitions[subject]
	if c == nil {
		date, _ := time.Parse(time.DateOnly, state.Date) // The rules have checked it.
		c = &competition{Terms: state.Terms, subject: subject, day: dayOf(date)}
		l.competitions[subject] = c
	}
	c.outings = append(c.outings, make([]*outing, len(state.Entries)-len(c.outings))...)
	now := l.stamp(c.day)
	if g.outing = c.outing(e.Number); g.outing == nil {
		g.outing = &outing{stamp: now, in: c, player: e.Person.Player, entry: e.Number, lane: e.Lane, games: make([]*bowled, len(e.Games))}
		c.outings[e.Number-1] = g.outing
	}
	g.games[g.number-1] = g
	l.bowling.write(g.player, g, l.rulings)
	l.careerOf(g.player).addGame(g)
	for _, other := range c.followed {
		if theirs := other.game(g.number); theirs != nil {
			l.careerOf(theirs.player).meet(theirs, g)
		}
	}
	return g.outing
}

func (l *Ledger) dropGame(g *bowled) {
	g.games[g.number-1] = nil
	l.bowling.lines[g.player] = slices.DeleteFunc(l.bowling.lines[g.player], func(other *bowled) bool { return other == g })
}

// amend changes an outing, and drops all that was added up from it.
func (l *Ledger) amend(o *outing, change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
	l.version++
	l.bowling.forget(l.rulings.Who(o.player))
	for _, other := range o.in.followed {
		delete(l.careers, l.rulings.Who(other.player))
	}
}
