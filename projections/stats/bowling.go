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
}

// An outing is the games that one bowler finished in one competition.
type outing struct {
	stamp
	in          *competition
	player      events.PlayerID
	entry, lane int
	games       []bowled
}

// A bowled game shares its frames with the competition, which replaces frames and never changes them.
type bowled struct {
	number, score int
	// frames is empty for a game that has only a total.
	frames bowling.Frames
}

func (g bowled) same(other bowled) bool {
	return g.number == other.number && g.score == other.score && len(g.frames) == len(other.frames) &&
		(len(g.frames) == 0 || &g.frames[0] == &other.frames[0])
}

func (c *competition) outing(entry int) *outing {
	if c == nil || entry < 1 || entry > len(c.outings) {
		return nil
	}
	return c.outings[entry-1]
}

func (o *outing) game(number int) (bowled, bool) {
	for i := 0; o != nil && i < len(o.games); i++ {
		if o.games[i].number == number {
			return o.games[i], true
		}
	}
	return bowled{}, false
}

func (o *outing) ref(game int) club.GameRef {
	return club.GameRef{Subject: o.in.subject, Entry: o.entry, Game: game}
}

// counted is a game that was finished and is not struck.
func (o *outing) counted(number int, rulings *club.Rulings) (bowled, bool) {
	g, found := o.game(number)
	return g, found && !struck(rulings, o.ref(number))
}

// Bowl takes in a competition as it stands after a record. The entries that the
// record may have changed replace what they were, and so a correction is never added on top.
func (l *Ledger) Bowl(subject events.Subject, c *bowling.Competition) {
	if c.Format == bowling.Baker {
		return
	}
	for _, e := range c.Touched() {
		var room [bowling.MaxGames]bowled
		games := finishedGames(c, e, room[:0])
		// Only the reader writes, so it can look without the lock.
		o := l.competitions[subject].outing(e.Number)
		if o == nil && len(games) > 0 || o != nil && (o.lane != e.Lane || !slices.EqualFunc(o.games, games, bowled.same)) {
			l.replace(subject, c.Terms, e, slices.Clone(games))
		}
	}
}

// finishedGames appends an entry's games that were bowled to the end.
func finishedGames(c *bowling.Competition, e *bowling.Entry, games []bowled) []bowled {
	for i := range e.Games {
		switch g := &e.Games[i]; {
		case c.Abandoned || !g.Over() || g.Blind:
		case g.Total != nil:
			games = append(games, bowled{number: i + 1, score: g.Score()})
		default:
			games = append(games, bowled{number: i + 1, score: g.Score(), frames: g.Frames})
		}
	}
	return games
}

func (l *Ledger) replace(subject events.Subject, terms bowling.Terms, e *bowling.Entry, games []bowled) {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.competitions[subject]
	if c == nil {
		date, _ := time.Parse(time.DateOnly, terms.Date) // The rules have checked it.
		c = &competition{Terms: terms, subject: subject, day: dayOf(date)}
		l.competitions[subject] = c
	}
	for len(c.outings) < e.Number {
		c.outings = append(c.outings, nil)
	}
	if o := c.outing(e.Number); o != nil {
		o.lane, o.games = e.Lane, games
		l.version++
		l.bowling.forget(l.rulings.Who(o.player))
		return
	}
	o := &outing{stamp: l.stamp(c.day), in: c, player: e.Person.Player, entry: e.Number, lane: e.Lane, games: games}
	c.outings[e.Number-1] = o
	l.bowling.write(o.player, o, l.rulings)
}
