package club

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

const maxReasonLength = 200

// A GameRef names a game, match or competition. With Entry and Game, it names
// one bowler's game in a competition.
type GameRef struct {
	Subject events.Subject `json:"subject"`
	Entry   int            `json:"entry,omitempty"`
	Game    int            `json:"game,omitempty"`
}

// A Striking is why a game counts on no leaderboard.
type Striking struct {
	GameRef
	Reason string
	At     time.Time
	By     events.PlayerID

	n int
}

// Struck returns the striking that covers a game, if one does.
func (r *Rulings) Struck(game GameRef) (Striking, bool) {
	if whole, struck := r.struck[GameRef{Subject: game.Subject}]; struck {
		return whole, true
	}
	striking, struck := r.struck[game]
	return striking, struck
}

// Strikings lists those in force, the newest first.
func (r *Rulings) Strikings() []Striking {
	return slices.SortedFunc(maps.Values(r.struck), func(a, b Striking) int { return cmp.Compare(b.n, a.n) })
}

// Strike takes a game off the leaderboards and out of the statistics. Its own
// result stands. The club can't see games, so the caller checks that it exists.
type Strike struct {
	GameRef
	Reason string `json:"reason"`
}

// Decide gives a game that is struck already the new reason, if it is another.
func (cmd Strike) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if !c.trusts(from) {
		return events.Decision{}, notOrganiser(from)
	}
	cmd.Reason = events.Tidy(cmd.Reason)
	if refusal := events.CheckText("A reason", cmd.Reason, maxReasonLength); refusal != nil {
		return events.Decision{}, refusal.In("reason")
	}
	if c.rulings.struck[cmd.GameRef].Reason == cmd.Reason {
		return events.Decision{}, nil
	}
	return events.Decision{Event: gameStruck(cmd), By: from.As(events.Organiser)}, nil
}

type gameStruck Strike

func (gameStruck) Type() string { return "club.game-struck" }

func (e gameStruck) apply(c *Club, r events.Record) error {
	c.amend(func(rulings *Rulings) {
		rulings.struck[e.GameRef] = Striking{GameRef: e.GameRef, Reason: e.Reason, At: r.At, By: r.By.Player, n: r.N}
	})
	return nil
}

// Restore makes a struck game count again.
type Restore GameRef

// Decide yields no event for a game that is not struck.
func (cmd Restore) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if !c.trusts(from) {
		return events.Decision{}, notOrganiser(from)
	}
	if _, struck := c.rulings.struck[GameRef(cmd)]; !struck {
		return events.Decision{}, nil
	}
	return events.Decision{Event: gameRestored(cmd), By: from.As(events.Organiser)}, nil
}

type gameRestored GameRef

func (gameRestored) Type() string { return "club.game-restored" }

func (e gameRestored) apply(c *Club, _ events.Record) error {
	c.amend(func(r *Rulings) { delete(r.struck, GameRef(e)) })
	return nil
}
