package livepage

import (
	"errors"
	"sync"
	"time"

	"github.com/scorehall/scorehall/views/site"
)

// generation is how long a drawing is sure to be kept without being asked for.
const generation = 250 * time.Millisecond

// A cache shares a drawing among those who ask for it at about the same time.
// It lets go of what is no longer asked for, so it needs no limit of size.
type cache struct {
	mu            sync.Mutex
	recent, older map[site.Key]*cached
	began         time.Time
}

type cached struct {
	once  sync.Once
	value *rendered
	err   error
}

var errPanicked = errors.New("the drawing panicked")

// get returns the key's drawing. The first to ask for it draws it, and the others wait.
func (c *cache) get(key site.Key, draw func() (*rendered, error)) (*rendered, error) {
	d := c.find(key)
	d.once.Do(func() {
		d.err = errPanicked
		d.value, d.err = draw()
	})
	return d.value, d.err
}

func (c *cache) find(key site.Key) *cached {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.began) > generation {
		c.recent, c.older, c.began = make(map[site.Key]*cached, len(c.recent)), c.recent, time.Now()
	}
	d := c.recent[key]
	if d == nil {
		if d = c.older[key]; d == nil {
			d = &cached{}
		}
		c.recent[key] = d
	}
	return d
}
