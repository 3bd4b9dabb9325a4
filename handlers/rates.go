package handlers

import (
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/limits"
)

// limitRates bounds what one client may do in a minute.
func limitRates(postsPerMinute int) fiber.Handler {
	posts := &rate{most: postsPerMinute, deed: "sent", things: "forms"}
	reads := &rate{most: max(postsPerMinute, readsPerMinute), deed: "asked for", things: "pages"}
	games := &rate{most: newGamesPerMinute, deed: "started", things: "games"}
	return func(c *fiber.Ctx) (err error) {
		switch {
		case c.Method() == fiber.MethodPost:
			c.SetUserContext(commands.LimitGames(c.UserContext(), func() error { return games.count(c) }))
			err = posts.count(c)
		case !needsNoData(c):
			err = reads.count(c)
		}
		if err != nil {
			return err
		}
		return c.Next()
	}
}

// A rate counts what each client does, and starts afresh every minute.
type rate struct {
	most         int
	deed, things string

	mu     sync.Mutex
	ends   time.Time
	counts map[netip.Addr]int
}

func (r *rate) count(c *fiber.Ctx) error {
	client, now := limits.Client(c), time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.After(r.ends) {
		r.ends, r.counts = now.Add(time.Minute), map[netip.Addr]int{}
	}
	if r.counts[client]++; r.counts[client] <= r.most {
		return nil
	}
	c.Set(fiber.HeaderRetryAfter, strconv.Itoa(int(r.ends.Sub(now).Seconds())+1))
	return events.Refuse(events.TooMany, "This address has %s more than %d %s in a minute. Wait a moment, and try again.", r.deed, r.most, r.things)
}
