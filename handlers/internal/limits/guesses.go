package limits

import (
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/views"
)

// After its free wrong passwords, each further one doubles the wait.
const (
	// One address is slowed early. All of them together are slowed only much
	// later, so that a stranger can't easily keep the owner out.
	freeForAddress = 3
	freeForName    = 30

	longestWait = 5 * time.Minute
	forgetAfter = time.Hour
)

// Guesses slows the guessing of passwords.
type Guesses struct {
	mu    sync.Mutex
	wrong map[guesser]streak
}

// A guesser with no address is everyone who tries that player's password.
type guesser struct {
	player  events.PlayerID
	address string
}

type streak struct {
	count int
	last  time.Time
}

func (s streak) wait(free int, now time.Time) time.Duration {
	if s.count < free {
		return 0
	}
	return s.last.Add(min(time.Second<<min(s.count-free+1, 10), longestWait)).Sub(now)
}

// Try runs try, which checks a player's password, unless there have been too many wrong ones.
func (g *Guesses) Try(c *fiber.Ctx, player events.PlayerID, try func() error) error {
	one, all := guesser{player: player, address: c.IP()}, guesser{player: player}
	if wait := g.admit(one, all, time.Now()); wait > 0 {
		return events.Refuse(events.TooMany, "Too many wrong passwords. Wait %s, and try again.", views.Count(int(wait/time.Second)+1, "second"))
	}
	err := try()
	if !errors.Is(err, commands.ErrWrongPassword) {
		g.forgive(one, all)
	}
	return err
}

// admit counts a try as wrong before it is made, or many at once would all get in.
func (g *Guesses) admit(one, all guesser, now time.Time) (wait time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.wrong == nil {
		g.wrong = map[guesser]streak{}
	}
	maps.DeleteFunc(g.wrong, func(_ guesser, s streak) bool { return now.Sub(s.last) > forgetAfter })
	if wait = max(g.wrong[one].wait(freeForAddress, now), g.wrong[all].wait(freeForName, now)); wait > 0 {
		return wait
	}
	for _, who := range []guesser{one, all} {
		g.wrong[who] = streak{count: g.wrong[who].count + 1, last: now}
	}
	return 0
}

func (g *Guesses) forgive(who ...guesser) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, guesser := range who {
		delete(g.wrong, guesser)
	}
}
