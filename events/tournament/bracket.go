package tournament

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Bracket is a tournament together with its games' results: who meets whom, and who has won.
type Bracket struct {
	*Tournament
	Matches []Match

	// games are the tournament's, as they stand.
	games []Game
}

// What a side of a match is, if it is no entrant.
const (
	Unknown = 0
	// Nobody comes from a match that both sides withdrew from.
	Nobody = -1
)

// A Match is two sides, and the games between them.
type Match struct {
	Number int
	pairing
	Sides [2]int
	// Games count for it, and Aside no longer do. Wins is how many of the first each side has won.
	Games, Aside []Game
	Wins         [2]int
	Decision     *Decision
	Verdict
	// Conflict is what its games, decision and withdrawals now come to, if a later match was begun on another
	// Verdict. That one holds until the host chooses. Behind is the number of an earlier match that has one.
	Conflict *Verdict
	Behind   int
}

// A Verdict is how a match came out.
type Verdict struct {
	// By is Undecided until it is over.
	By Means
	// Winner is side 1 or 2. It is 0 after a draw, and when both sides are out.
	Winner int
}

// Means are what can settle a match.
type Means int

// The means.
const (
	Undecided Means = iota
	ByPlay
	ByDecision
	ByWalkover
)

// Over reports whether the match has come out.
func (v Verdict) Over() bool { return v.By != Undecided }

// Known reports whether both sides are entrants.
func (m *Match) Known() bool { return m.Sides[0] > 0 && m.Sides[1] > 0 }

// Has reports whether an entrant is one of the sides.
func (m *Match) Has(entrant int) bool { return entrant > 0 && slices.Contains(m.Sides[:], entrant) }

// Victor is the entrant who won, or 0.
func (m *Match) Victor() int {
	if m.Winner == 0 {
		return 0
	}
	return m.Sides[m.Winner-1]
}

// Current is the game that is being played for a match that is not over, if there is one.
func (m *Match) Current() (Game, bool) {
	if i := slices.IndexFunc(m.Games, Game.Open); i >= 0 && !m.Over() {
		return m.Games[i], true
	}
	return Game{}, false
}

// underway reports whether the match is in a game, or between two.
func (m *Match) underway() bool {
	return !m.Over() && slices.ContainsFunc(m.Games, func(g Game) bool { return g.Stage != Abandoned })
}

// Bracket works everything out from the records and the results. It keeps the tournament, which must not change meanwhile.
func (t *Tournament) Bracket(results Results) *Bracket {
	b := &Bracket{Tournament: t, Matches: make([]Match, len(t.matches)), games: make([]Game, 0, len(t.Games))}
	for _, g := range t.Games {
		if now, known := results[g.ID]; known {
			g.Result = now
		}
		if b.games = append(b.games, g); len(b.Matches) == 0 {
			continue
		}
		// A game from before the set-up was changed may be of a match that there no longer is.
		if m := &b.Matches[min(g.Fixture.Match, len(b.Matches))-1]; g.Aside {
			m.Aside = append(m.Aside, g)
		} else {
			m.Games = append(m.Games, g)
		}
	}
	for i, stored := range t.matches {
		m := &b.Matches[i]
		m.Number, m.pairing, m.Decision = i+1, stored.pairing, stored.decision
		for side, source := range m.From {
			m.Sides[side] = b.follow(source, m)
		}
		if m.Verdict = b.judge(m); stored.held != nil {
			m.hold(stored.held.Winner)
		}
	}
	return b
}

// follow is the entrant that a source gives to a match, which also inherits any conflict.
func (b *Bracket) follow(source Source, into *Match) int {
	if source.Match == 0 {
		return source.Seed
	}
	m := &b.Matches[source.Match-1]
	if into.Behind = max(into.Behind, m.Behind); m.Conflict != nil {
		into.Behind = m.Number
	}
	switch {
	case !m.Over():
		return Unknown
	case m.Winner == 0:
		return Nobody
	case source.Loser:
		return m.Sides[2-m.Winner]
	}
	return m.Victor()
}

// judge puts the host's decision first, then the games, and only then a withdrawal, so what was played stands.
func (b *Bracket) judge(m *Match) (played Verdict) {
	for _, g := range m.Games {
		switch {
		case g.Stage != Finished || played.Over():
		case g.Winner != 0:
			if m.Wins[g.Winner-1]++; m.Wins[g.Winner-1] > b.BestOf/2 {
				played = Verdict{ByPlay, g.Winner}
			}
		case !b.decisive():
			played = Verdict{By: ByPlay}
		}
	}
	out := [2]bool{m.Sides[0] == Nobody || b.Withdrew(m.Sides[0]), m.Sides[1] == Nobody || b.Withdrew(m.Sides[1])}
	switch {
	case slices.Contains(m.Sides[:], Unknown):
		return Verdict{}
	case m.Decision != nil:
		return Verdict{ByDecision, m.Decision.Winner}
	case played.Over() || out == [2]bool{}:
		return played
	}
	return Verdict{ByWalkover, 1 + slices.Index(out[:], false)}
}

// hold keeps the winner that a later match was begun on. Someone who had a walkover and withdrew afterwards still had it.
func (m *Match) hold(winner int) {
	if now := m.Verdict; !now.Over() || now.Winner != winner && now != (Verdict{By: ByWalkover}) {
		m.Conflict, m.By = &now, ByPlay
	}
	m.Winner = winner
}

// Withdrew reports whether a side is an entrant who has withdrawn.
func (t *Tournament) Withdrew(entrant int) bool {
	return entrant > 0 && t.entrants[entrant-1].withdrawn
}

// Match is the match of that number.
func (b *Bracket) Match(number int) (*Match, error) {
	switch {
	case b.SigningUp:
		return nil, events.Invalidf("There are no matches until the host closes the sign-up.").In("match")
	case number < 1 || number > len(b.Matches):
		return nil, events.Invalidf("There is no match %d. They are numbered 1 to %d.", number, len(b.Matches)).In("match")
	}
	return &b.Matches[number-1], nil
}

// Where lists the matches that a test takes, in order.
func (b *Bracket) Where(takes func(*Match) bool) (matches []*Match) {
	for i := range b.Matches {
		if takes(&b.Matches[i]) {
			matches = append(matches, &b.Matches[i])
		}
	}
	return matches
}

// Over reports whether every match is.
func (b *Bracket) Over() bool {
	return len(b.Matches) > 0 && !slices.ContainsFunc(b.Matches, func(m Match) bool { return !m.Over() })
}

// Next is the match that an entrant is in the middle of, or else their earliest to come. It is nil if they have none.
func (b *Bracket) Next(entrant int) (next *Match) {
	for i := range b.Matches {
		if m := &b.Matches[i]; m.Has(entrant) && m.underway() {
			return m
		} else if m.Has(entrant) && !m.Over() && next == nil {
			next = m
		}
	}
	return next
}

// Strays are the games that still run although nothing can come of them. One that a correction has opened again is none.
func (b *Bracket) Strays() (strays []Game) {
	for _, g := range b.games {
		if g.Stage == Running && !g.ended && (g.Aside || b.Abandoned || b.Matches[g.Fixture.Match-1].Over()) {
			strays = append(strays, g)
		}
	}
	return strays
}

// Overrules reports whether a game no longer decides its match: it was set aside, or the match is over without it.
func (b *Bracket) Overrules(id string) bool {
	g, started := b.GameOf(id)
	if !started || g.Aside {
		return started
	}
	m := b.Matches[g.Fixture.Match-1]
	return m.By == ByDecision || m.By == ByWalkover || slices.ContainsFunc(b.Strays(), func(stray Game) bool { return stray.ID == id })
}
