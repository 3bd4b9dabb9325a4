package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

// A Rate is how often something was done, out of the chances to do it.
type Rate struct {
	Made, Chances int
}

func (r *Rate) count(made bool) {
	r.Chances++
	if made {
		r.Made++
	}
}

// Tenths is the rate in tenths of a per cent, with the rest dropped.
func (r Rate) Tenths() int { return 1000 * r.Made / max(r.Chances, 1) }

// A Bowler is a player's bowling.
type Bowler struct {
	// Forms has the official games first, and then follows the order of the rule sets.
	Forms []Form
	// Leaves are the few that were most often shot at, the most common first.
	Leaves []Leave
}

// A Form is a bowler's games of one kind: official or friendly, under one rule set.
type Form struct {
	Official bool
	Rules    bowling.Rules
	Scores
	// Strikes has a chance for every full rack, and FirstBallPins is what fell from those.
	Strikes       Rate
	FirstBallPins int
	// Spares and Splits have a chance wherever a second ball was bowled. Clean has one for each game with frames.
	Spares, Splits, Clean Rate
	// Trend has the latest games, in the order of their dates.
	Trend []Score
}

// FirstBallHundredths is the average of first balls in hundredths of a pin, with the rest dropped.
func (f Form) FirstBallHundredths() int { return 100 * f.FirstBallPins / max(f.Strikes.Chances, 1) }

// A Score is one game's total, with the average of all games up to it in tenths.
type Score struct {
	Day          Day
	Pins, Tenths int
}

// A Leave is the pins that a first ball left, and how often the second took them.
type Leave struct {
	Pins bowling.Leave
	Rate
}

// A bowlingCareer is a Bowler while it is being added up.
type bowlingCareer struct {
	forms  map[formKind]*formCareer
	leaves map[bowling.Leave]*Rate
}

type formKind struct {
	official bool
	rules    bowling.Rules
}

type formCareer struct {
	Form
	latest []*bowled
}

func (g *bowled) addTo(c *career) {
	if c == nil {
		return
	}
	c.list(g)
	if !slices.Contains(g.in.followed, g.outing) {
		g.in.followed = append(g.in.followed, g.outing)
	}
	if struck(c.rulings, g.ref()) {
		return
	}
	for _, other := range g.in.outings {
		if theirs := other.game(g.number); theirs != nil {
			c.meet(g, theirs)
		}
	}
	form := entryOf(&c.bowling.forms, formKind{g.in.Official, g.in.Rules})
	form.add(g, c.rulings)
	form.latest = keepFirst(form.latest, g, newest, trendLength)
	clean := true
	for _, frame := range g.Frames {
		marks := g.in.Rules.Marks(frame)
		form.addRacks(marks, &c.bowling.leaves)
		clean = clean && (marks[0].Strike || marks[1].Spare)
	}
	if len(g.Frames) > 0 {
		form.Clean.count(clean)
	}
}

// meet compares two bowlers' games of one number in one competition, without handicap.
func (c *career) meet(own, theirs *bowled) {
	if c != nil && !struck(c.rulings, own.ref()) && !struck(c.rulings, theirs.ref()) {
		c.against(theirs.player, own.faces(theirs.outing)).Bowling.count(own.Score - theirs.Score)
	}
}

// addRacks counts a frame rack by rack, since the tenth can have three. A last
// fill ball that leaves pins is a chance of a strike, but not of a spare.
func (f *Form) addRacks(marks []bowling.Mark, leaves *map[bowling.Leave]*Rate) {
	for i := 0; i < len(marks); i++ {
		first := marks[i]
		f.Strikes.count(first.Strike)
		f.FirstBallPins += int(first.Pins)
		if first.Strike || i == len(marks)-1 {
			continue
		}
		i++
		spare := marks[i].Spare
		f.Spares.count(spare)
		if first.Split {
			f.Splits.count(spare)
		}
		if first.Left != 0 {
			entryOf(leaves, first.Left).count(spare)
		}
	}
}

func (c bowlingCareer) bowler() (b Bowler) {
	for _, official := range []bool{true, false} {
		for _, rules := range bowling.RuleSets() {
			kept := c.forms[formKind{official, rules}]
			if kept == nil {
				continue
			}
			form := kept.Form
			form.Official, form.Rules = official, rules
			upTo := form.Scores
			for _, g := range kept.latest {
				form.Trend = append(form.Trend, Score{Day: g.day, Pins: g.Score, Tenths: upTo.Tenths()})
				upTo.Pins, upTo.Games = upTo.Pins-g.Score, upTo.Games-1
			}
			slices.Reverse(form.Trend)
			b.Forms = append(b.Forms, form)
		}
	}
	commonest := func(a, b Leave) int { return cmp.Or(b.Chances-a.Chances, cmp.Compare(a.Pins, b.Pins)) }
	for pins, rate := range c.leaves {
		b.Leaves = keepFirst(b.Leaves, Leave{Pins: pins, Rate: *rate}, commonest, commonLeaves)
	}
	return b
}

// A PlayedGame is one game of bowling. Against is the score of the filter's rival.
type PlayedGame struct {
	*bowling.Terms
	Lane, Score, Against int
}

func (b *bowlingResults) list(player events.PlayerID, filter Filter) (games []Played) {
	for _, g := range b.of(player, b.ledger.rulings) {
		if filter.Rules != "" && (!g.in.Official || g.in.Rules != filter.Rules) || filter.Series.Subject != "" && !g.inSeries(filter.Series) {
			continue
		}
		if played := g.playedAgainst(b.ledger, player, filter.Rival); filter.takes(played) {
			games = append(games, played)
		}
	}
	return games
}

func (g *bowled) inSeries(of club.GameRef) bool {
	first, last := bowling.Series(of.Game)
	return g.in.subject == of.Subject && g.entry == of.Entry && g.number >= first && g.number <= last
}

func (g *bowled) played(l *Ledger, player events.PlayerID) Played {
	return g.playedAgainst(l, player, "")
}

func (g *bowled) playedAgainst(l *Ledger, player, rival events.PlayerID) Played {
	played := l.played(g)
	played.Bowling = &PlayedGame{Terms: &g.in.Terms, Lane: g.lane, Score: g.Score}
	if g.in.Official && rival == "" {
		return played
	}
	for _, other := range g.in.outings {
		if theirs := other.counted(g.number, l.rulings); theirs != nil && (rival == "" || l.rulings.Who(theirs.player) == rival) {
			l.note(&played, player, theirs.player)
			played.Bowling.Against = theirs.Score
		}
	}
	return played
}
