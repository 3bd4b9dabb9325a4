// Package demo fills a throw-away club with sample games, through the real commands.
package demo

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
)

// A member is one of the sample club's people.
type member struct {
	name, team, division string
	// skill is from 0 to 1, in every game.
	skill float64
}

func (m member) average() int { return 115 + int(m.skill*90) }

var members = []member{
	{"Ana Sample", "Pin Pals", "Open", 0.85}, {"Ben Sample", "Pin Pals", "Senior", 0.45},
	{"Cleo Sample", "Pin Pals", "Open", 0.60}, {"Dev Sample", "Pin Pals", "Open", 0.30},
	{"Elif Sample", "Split Happens", "Open", 0.75}, {"Finn Sample", "Split Happens", "Senior", 0.55},
	{"Gita Sample", "Split Happens", "Senior", 0.40}, {"Hugo Sample", "Split Happens", "Open", 0.50},
}

// Links let a visitor act in the sample club.
type Links struct {
	Organiser, Judge, Scorer commands.Link
	// Secretary and Card are the sample league's.
	Secretary, Card commands.Link
	// Tonight is the competition that is being bowled.
	Tonight events.Subject
}

// A Club is the sample club.
type Club struct {
	service *commands.Service
	random  *rand.Rand
	// ago is how far back the service's clock is set, in nanoseconds.
	ago atomic.Int64
	// err is the first command that failed. After it, none is sent.
	err error

	tonight competition
	trios   seasons.Desk
}

// The callers who make the sample records. No cookie hashes to their browsers.
var (
	organiser = events.Caller{Organiser: true}
	judge     = events.Caller{Browser: "sample-judge"}
	player    = events.Caller{Browser: "sample-player"}
)

// Fill plays a season into an empty service. It sets the service's clock back to do
// so, and must be called before anything else uses the service.
func Fill(ctx context.Context, service *commands.Service) (*Club, Links, error) {
	c := &Club{service: service, random: rand.New(rand.NewPCG(2, 7))}
	service.Clock = func() time.Time { return time.Now().Add(-time.Duration(c.ago.Load())) }

	const weeks, week = 6, 7 * 24 * time.Hour
	for n := 1; n <= weeks; n++ {
		c.ago.Store(int64(time.Duration(weeks+1-n) * week))
		if n > weeks-pastWeeks {
			c.triosNight(ctx, n-(weeks-pastWeeks))
		}
		c.leagueNight(ctx, n, n == weeks)
		c.memoryNight(ctx, n)
		c.throwingNight(ctx, n)
	}
	c.ago.Store(int64(3 * time.Hour))
	c.throwingCup(ctx)
	c.friendlyGame(ctx)
	secretary, card := c.openTriosTonight(ctx)
	links := c.openTonight(ctx, weeks+1)
	links.Secretary, links.Card = secretary, card
	c.ago.Store(0)
	if c.err == nil {
		links.Organiser, c.err = service.InviteOrganiser(ctx, organiser)
	}
	if c.err == nil {
		described := club.Describe{Name: "Sample Lanes", Notice: "League night is tonight. Newcomers can borrow shoes at the desk."}
		_, c.err = commands.Run(ctx, service, &service.Hall.Club.Live, described, organiser)
	}
	return c, links, c.err
}

// wait lets time pass while the clock is set back.
func (c *Club) wait(d time.Duration) { c.ago.Store(max(c.ago.Load()-int64(d), 0)) }

func start[S events.Game](ctx context.Context, c *Club, shelf *projections.Shelf[S], from events.Caller,
	who []member, command commands.Naming[S],
) *projections.Live[S] {
	return startAs(ctx, c, shelf, uuid.New(), from, who, command)
}

func startAs[S events.Game](ctx context.Context, c *Club, shelf *projections.Shelf[S], id uuid.UUID, from events.Caller,
	who []member, command commands.Naming[S],
) (game *projections.Live[S]) {
	names := make([]string, len(who))
	for i, m := range who {
		names[i] = m.name
	}
	if c.err == nil {
		game, c.err = commands.Start(ctx, c.service, shelf, id, names, command, from)
	}
	return game
}

func do[S events.Game](ctx context.Context, c *Club, game *projections.Live[S], from events.Caller, command events.Command[S]) {
	if c.err == nil {
		_, c.err = commands.Run(ctx, c.service, game, command, from)
	}
}

// pair is two different members, who change from week to week.
func pair(week int) []member {
	return []member{members[week%len(members)], members[(week+3)%len(members)]}
}
