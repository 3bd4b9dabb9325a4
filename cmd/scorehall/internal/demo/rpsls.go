package demo

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections"
)

func (c *Club) throwingNight(ctx context.Context, week int) {
	c.playMatch(ctx, rpsls.Random, members[:1])
	c.playMatch(ctx, rpsls.Person, pair(week+1))
}

func (c *Club) playMatch(ctx context.Context, opponent rpsls.Opponent, who []member) {
	terms := rpsls.Terms{Opponent: opponent, FirstTo: 5}
	c.playOut(ctx, start(ctx, c, c.service.Hall.RPSLS.Shelf, player, who, func(people []events.Person) events.Command[*rpsls.Match] {
		return rpsls.Start{Terms: terms, Players: people}
	}))
}

func (c *Club) playOut(ctx context.Context, match *projections.Live[*rpsls.Match]) {
	throws := rpsls.Throws()
	for c.err == nil && projections.Look(match, func(now projections.Snapshot[*rpsls.Match]) bool { return now.State.Running() }) {
		c.wait(3 * time.Second)
		do(ctx, c, match, player, rpsls.Commit{Throw: throws[c.random.IntN(len(throws))], Salt: rand.Text()})
		do(ctx, c, match, player, rpsls.Play{Throw: throws[c.random.IntN(len(throws))]})
	}
}
