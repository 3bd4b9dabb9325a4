package stats

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

type bowlingResults struct {
	results[*bowled, bowlingSum, BowlingBoards]
	ledger       *Ledger
	competitions map[events.Subject]*competition
}

func newBowlingResults(l *Ledger) *bowlingResults {
	return &bowlingResults{newResults((*bowlingSum).add, (*bowlingSum).claims, bowlingBoards), l, map[events.Subject]*competition{}}
}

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
	team        string
	// games has a place for each of the competition's, which is nil until it is finished.
	games []*bowled
}

// faces reports an opponent: someone of another team on the same pair of lanes, and not just in the building.
func (o *outing) faces(other *outing) bool {
	return (o.lane+1)/2 == (other.lane+1)/2 && (o.team == "" || o.team != other.team)
}

// A bowled game is a line of the results.
type bowled struct {
	*outing
	bowling.GameOutcome
	number int
}

func (g *bowled) ref() club.GameRef {
	return club.GameRef{Subject: g.in.subject, Entry: g.entry, Game: g.number}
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

// take counts each bowler's finished games. Baker games, blinds and the games of an entry without a player are nobody's own.
func (b *bowlingResults) take(change events.OutcomeChange) {
	before, _ := change.Before.(*bowling.Outcome)
	now, _ := change.Now.(*bowling.Outcome)
	c := b.competitions[change.Subject]
	if now == nil && c != nil {
		for _, o := range c.outings {
			if o != nil {
				b.takeEntry(change.Subject, nil, &bowling.EntryOutcome{Number: o.entry, Lane: o.lane, Team: o.team, Games: make([]bowling.GameOutcome, len(o.games))})
			}
		}
	}
	if now == nil || now.Format == bowling.Baker {
		return
	}
	if c != nil && c.Terms != now.Terms {
		b.amendTerms(c, now.Terms)
	}
	for i, e := range now.Entries {
		if before == nil || i >= len(before.Entries) || e != before.Entries[i] {
			b.takeEntry(change.Subject, now, e)
		}
	}
}

func (b *bowlingResults) takeEntry(subject events.Subject, in *bowling.Outcome, e *bowling.EntryOutcome) {
	o := b.competitions[subject].outing(e.Number)
	if o != nil && (o.lane != e.Lane || o.team != e.Team) {
		o.lane, o.team = e.Lane, e.Team
		b.amended(o)
	}
	if o != nil && len(e.Players) > 0 && o.player != e.Players[0] {
		b.reassign(o, e.Players[0])
	}
	for i, g := range e.Games {
		switch was, counts := o.game(i+1), g.Over && !g.Blind && len(e.Players) > 0; {
		case was == nil && counts:
			o = b.enter(subject, in, e, &bowled{GameOutcome: g, number: i + 1})
		case was != nil && !counts:
			o.games[i] = nil
			b.lines[o.player] = slices.DeleteFunc(b.lines[o.player], func(other *bowled) bool { return other == was })
			b.amended(o)
		case was != nil && !was.Same(g):
			was.GameOutcome = g
			b.amended(o)
		}
	}
}

func (b *bowlingResults) enter(subject events.Subject, in *bowling.Outcome, e *bowling.EntryOutcome, g *bowled) *outing {
	l, c := b.ledger, b.competitions[subject]
	if c == nil {
		c = b.file(subject, in.Terms)
	}
	c.outings = append(c.outings, make([]*outing, len(in.Entries)-len(c.outings))...)
	now := l.stamp(c.day)
	if g.outing = c.outing(e.Number); g.outing == nil {
		g.outing = &outing{stamp: now, in: c, player: e.Players[0], entry: e.Number, lane: e.Lane, team: e.Team, games: make([]*bowled, len(e.Games))}
		c.outings[e.Number-1] = g.outing
	}
	g.games[g.number-1] = g
	b.write(g.player, g, l.rulings)
	g.addTo(l.careerOf(g.player))
	for _, other := range c.followed {
		if theirs := other.game(g.number); theirs != nil {
			l.careerOf(theirs.player).meet(theirs, g)
		}
	}
	return g.outing
}

func (b *bowlingResults) file(subject events.Subject, terms bowling.Terms) *competition {
	date, _ := time.Parse(time.DateOnly, terms.Date) // The rules have checked it.
	b.competitions[subject] = &competition{Terms: terms, subject: subject, day: dayOf(date)}
	return b.competitions[subject]
}

// amendTerms files a competition afresh, since a page may be reading the terms that it had.
func (b *bowlingResults) amendTerms(old *competition, terms bowling.Terms) {
	c := b.file(old.subject, terms)
	c.outings, c.followed = old.outings, old.followed
	for _, o := range c.outings {
		if o != nil {
			b.lines[o.player] = slices.DeleteFunc(b.lines[o.player], func(g *bowled) bool { return g.outing == o && g.number > terms.Games })
			o.in, o.day, o.games = c, c.day, append(o.games, make([]*bowled, terms.Games)...)[:terms.Games]
			b.amended(o)
		}
	}
}

// reassign gives an outing's games to whoever really bowled them.
func (b *bowlingResults) reassign(o *outing, player events.PlayerID) {
	b.amended(o)
	b.lines[o.player] = slices.DeleteFunc(b.lines[o.player], func(g *bowled) bool { return g.outing == o })
	o.player = player
	for _, g := range o.games {
		if g != nil {
			b.lines[player] = append(b.lines[player], g)
		}
	}
	slices.SortStableFunc(b.lines[player], func(x, y *bowled) int { return x.order - y.order })
	b.amended(o)
	delete(b.ledger.careers, b.ledger.rulings.Who(player))
}

// amended drops all that was added up from an outing.
func (b *bowlingResults) amended(o *outing) {
	l := b.ledger
	l.version++
	b.forget(l.rulings.Who(o.player))
	for _, other := range o.in.followed {
		delete(l.careers, l.rulings.Who(other.player))
	}
}

func (b *bowlingResults) label(game club.GameRef) (label Label, has bool) {
	c := b.competitions[game.Subject]
	if c == nil {
		return label, false
	}
	label.Title, label.Day = c.Name, c.day
	for _, o := range c.outings {
		if o != nil && (o.entry == game.Entry || game.Entry == 0 && !c.Official) {
			label.Lane, label.Players = o.lane, append(label.Players, o.player)
		}
	}
	return label, game == club.GameRef{Subject: game.Subject} || c.outing(game.Entry).game(game.Game) != nil
}
