package projections

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A Listing is a player in the club's list.
type Listing struct {
	Player events.PlayerID
	Name   string

	// plain is the name as it is sorted and searched, and joined is their place among those listed.
	plain  string
	joined int
}

// directory keeps the list in alphabetical order until it changes.
type directory struct {
	mu               sync.Mutex
	listings         []Listing
	listed, revision int
}

// plain drops a name's accents as well as its case, so that "jose" finds José.
func plain(name string) string { return events.WithoutAccents(string(club.KeyOf(name))) }

func alphabetical(a, b Listing) int {
	return cmp.Or(cmp.Compare(a.plain, b.plain), cmp.Compare(a.Name, b.Name))
}

// listings has each player once, and must not be changed.
func (c *Club) listings() []Listing {
	d := &c.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	if revision := c.Revision(); revision != d.revision {
		d.listings, d.listed, d.revision = nil, 0, revision
	}
	c.listMu.RLock()
	fresh := c.listed[d.listed:]
	c.listMu.RUnlock()
	if len(fresh) == 0 {
		return d.listings
	}
	listings, rulings := slices.Clone(d.listings), c.Rulings()
	for i, player := range fresh {
		if name := c.Name(player); name != "" {
			listings = append(listings, Listing{Player: rulings.Who(player), Name: name, plain: plain(name), joined: d.listed + i})
		}
	}
	slices.SortFunc(listings, alphabetical)
	d.listings = slices.CompactFunc(listings, func(a, b Listing) bool { return a.Player == b.Player })
	d.listed += len(fresh)
	return d.listings
}

// Search lists the players whose names hold every word of the text, in alphabetical order.
func (c *Club) Search(text string) (found []Listing) {
	words := strings.Fields(plain(text))
	for _, listing := range c.listings() {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(listing.plain, word) }) {
			found = append(found, listing)
		}
	}
	return found
}

// Names are the names of up to limit listed players, in alphabetical order.
// Where there are more, the newest are chosen.
func (c *Club) Names(limit int) (names []string) {
	listings := c.listings()
	if len(listings) > limit {
		listings = slices.SortedFunc(slices.Values(listings), func(a, b Listing) int { return b.joined - a.joined })[:limit]
		slices.SortFunc(listings, alphabetical)
	}
	for _, listing := range listings {
		names = append(names, listing.Name)
	}
	return names
}
