package projections

import (
	"cmp"
	"slices"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A Listing is a player in the club's list.
type Listing struct {
	Player events.PlayerID
	Name   string
	// Alias is the name that a search found them by, if it is that of someone merged into them.
	Alias string

	// joined is their place among those listed.
	plain  club.PlainName
	joined int
}

// directory keeps the list in alphabetical order until it changes.
type directory struct {
	mu               sync.Mutex
	listings         []Listing
	listed, revision int
}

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
			listings = append(listings, Listing{Player: rulings.Who(player), Name: name, plain: club.PlainOf(name), joined: d.listed + i})
		}
	}
	slices.SortFunc(listings, alphabetical)
	d.listings = slices.CompactFunc(listings, func(a, b Listing) bool { return a.Player == b.Player })
	d.listed += len(fresh)
	return d.listings
}

// Search lists the players whom the text finds, in alphabetical order.
func (c *Club) Search(text string) (found []Listing) {
	search := club.SearchFor(text)
	for _, listing := range c.listings() {
		if search.FindsPlain(listing.plain) {
			found = append(found, listing)
		} else if listing.Alias = c.aliasFound(search, listing.Player); listing.Alias != "" {
			found = append(found, listing)
		}
	}
	return found
}

// Finds reports whether a search finds a player, by their name or that of anyone merged into them.
func (c *Club) Finds(search club.Search, player events.PlayerID) bool {
	return search.Finds(c.Name(player)) || c.aliasFound(search, player) != ""
}

func (c *Club) aliasFound(search club.Search, player events.PlayerID) string {
	aliases := Look(&c.Live, func(now Snapshot[*club.Club]) []club.Alias { return now.State.Aliases(now.State.Rulings().Who(player)) })
	for _, alias := range aliases {
		if search.Finds(alias.Name) {
			return alias.Name
		}
	}
	return ""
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
