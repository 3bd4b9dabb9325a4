package stats

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
)

// This is the one file that lists the games. Each has the rest in files of its own.

// New returns a ledger with no results.
func New() *Ledger {
	l := &Ledger{rulings: &club.Rulings{}, careers: map[events.PlayerID]*career{}}
	l.eachGame = eachGame{newBowlingResults(l), newMemoryResults(l), newRPSLSResults(l)}
	l.games = map[events.Kind]game{bowling.Kind: l.bowling, memory.Kind: l.memory, rpsls.Kind: l.rpsls}
	return l
}

type eachGame struct {
	bowling *bowlingResults
	memory  *memoryResults
	rpsls   *rpslsResults
}

// eachCareer has the running sums of the games that need their own.
type eachCareer struct {
	bowling bowlingCareer
	memory  memoryCareer
}

// Boards are all the leaderboards of a span.
type Boards struct {
	Bowling BowlingBoards
	Memory  MemoryBoards
	RPSLS   RPSLSBoards
}

func (l *Ledger) boards(span Span) Boards {
	return Boards{*l.bowling.ranked(span, l.rulings).boards, *l.memory.ranked(span, l.rulings).boards, *l.rpsls.ranked(span, l.rulings).boards}
}

// A Profile is what one player's results add up to.
type Profile struct {
	Bowling Bowler
	Memory  Recaller
	RPSLS   Thrower
	// Played counts their games, and Recent has the last few, the newest first.
	Played int
	Recent []Played
	// Met counts everyone who has been in a game with them, and Rivals has their few most frequent opponents.
	Met    int
	Rivals []Rivalry
}

func (l *Ledger) figures(c *career) Profile {
	return Profile{Bowling: c.bowling.bowler(), Memory: c.memory.recaller(), RPSLS: l.rpsls.thrower(c.player)}
}

// A Rivalry is how a player has fared against another: by the game in bowling
// and Memory, and by the round in RPSLS.
type Rivalry struct {
	Rival                  events.PlayerID
	Bowling, Memory, RPSLS WinLoss
}

func (r Rivalry) met() int { return r.Bowling.Met() + r.Memory.Met() + r.RPSLS.Met() }

// Played is one of a player's games. Of its three parts, that of its kind is set.
type Played struct {
	Game club.GameRef
	Day  Day
	// Struck is set if the game counts for nothing.
	Struck *club.Striking
	// Others are the players whom they met. An official competition names only the filter's rival.
	Others []events.PlayerID

	Bowling *PlayedGame
	Memory  *PlayedDeal
	RPSLS   *PlayedMatch

	order int
}
