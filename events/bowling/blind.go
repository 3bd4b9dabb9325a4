package bowling

import (
	"cmp"

	"github.com/scorehall/scorehall/events"
)

// blindPenalty is what an absence usually costs against the average.
const blindPenalty = 10

// ScoreBlind gives an absent bowler a score for some games. With their
// handicap it counts for their team, and for nothing else.
type ScoreBlind struct {
	Entry int   `json:"entry"`
	Games []int `json:"games"`
	// Score is for each game. Nil is the usual one.
	Score *int `json:"score"`
}

// UsualBlind is an entry's average less ten, if they have an average.
func (e *Entry) UsualBlind() *int {
	if e.Average == nil {
		return nil
	}
	return new(max(*e.Average-blindPenalty, 0))
}

// Decide refuses a game that has begun.
func (cmd ScoreBlind) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	e, by, err := c.judgedEntry(cmd.Entry, from)
	if err != nil {
		return events.Decision{}, err
	}
	if cmd.Score == nil {
		cmd.Score = e.UsualBlind()
	}
	switch {
	case c.Format != Teams:
		return events.Decision{}, events.Invalidf("A blind score counts only for a team. Withdraw the bowler instead.")
	case cmd.Score == nil:
		return events.Decision{}, events.Invalidf("This bowler has no average, so give the blind score.").In("score")
	case *cmd.Score < 0 || *cmd.Score > MaxScore:
		return events.Decision{}, events.Invalidf("A score is from 0 to %d.", MaxScore).In("score")
	case len(cmd.Games) == 0 || len(cmd.Games) > c.Games:
		return events.Decision{}, events.Invalidf("Choose the games that they miss.").In("game")
	}
	for _, game := range cmd.Games {
		if !e.In(game) || e.Games[game-1].Begun() {
			return events.Decision{}, events.Invalidf("Game %d has a score already, or this bowler is not in it.", game).In("game")
		}
	}
	return events.Decision{Event: BlindScored(cmd), By: by}, nil
}

// GiveBlind is a ScoreBlind that also takes a game which has a blind score already, or which a late arrival missed.
type GiveBlind ScoreBlind

// Decide enters those as scores from paper.
func (cmd GiveBlind) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	decision, refusal := ScoreBlind(cmd).Decide(c, from)
	e, err := c.Entry(cmd.Entry)
	if refusal == nil || err != nil || c.Format != Teams || c.IsNight() {
		return decision, refusal
	}
	var scores EnterScores
	for _, game := range cmd.Games {
		blind := WholeChange{Entry: cmd.Entry, Game: game, Whole: Whole{Total: cmp.Or(cmd.Score, e.UsualBlind()), Blind: true}}
		if c.CheckScore(blind) != nil || e.Games[game-1].Begun() && !e.Games[game-1].Blind {
			return decision, refusal
		}
		scores.Totals = append(scores.Totals, blind)
	}
	if len(scores.Totals) == 0 {
		return decision, refusal
	}
	return scores.Decide(c, from)
}

// BlindScored completes games that nobody bowled.
type BlindScored ScoreBlind

// Type is the stored name.
func (BlindScored) Type() string { return "bowling.blind-scored" }

func (e BlindScored) command() command { return ScoreBlind(e) }

func (e BlindScored) apply(c *Competition, r events.Record) error {
	for _, game := range e.Games {
		entry, g, err := c.Game(e.Entry, game)
		if err != nil {
			return err
		}
		c.giveTotal(entry, g, Whole{Total: e.Score, Blind: true}, r)
	}
	return nil
}
