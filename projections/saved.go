package projections

import (
	"cmp"
	"container/list"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/events/tournament"
)

// A savedHall is the snapshot of a whole hall. It holds no subject's state, and so nobody's
// name: the club is folded from the log at each start, and a game when it is opened.
type savedHall struct {
	// Last is the newest record that it covers, and Sum the checksum of all the records up to there.
	Last store.Seq
	Sum  uint64

	Club    bookmark
	Listed  []events.PlayerID
	Shelves map[events.Kind]savedShelf
	Grants  map[grantKey]string
	Results map[string]tournament.Results
	Finals  map[events.Subject][]events.Subject

	// told follows the rest in the file, as it is.
	told [][]byte
}

type savedShelf struct {
	Running, Ended []*savedGame
	Touched        map[events.Browser][]events.Subject
}

// save is taken between two records. It copies little more than a pointer for each game, and is written out afterwards.
func (h *Hall) save() (*savedHall, error) {
	h.folding.Lock()
	defer h.folding.Unlock()
	saved := &savedHall{Last: h.Folded(), Sum: h.sum.Sum64(), Shelves: map[events.Kind]savedShelf{}, Grants: maps.Clone(h.Grants.issuers), told: h.told.streams()}
	for _, p := range h.projectors {
		p.saveIn(saved)
	}
	return saved, h.told.err
}

// restore fills a new hall, but for its subscribers. The log is known to begin with the records that the snapshot was made from.
func (h *Hall) restore(saved *savedHall) error {
	h.Grants.issuers, h.told.earlier = saved.Grants, saved.told
	for _, p := range h.projectors {
		if err := p.restore(saved); err != nil {
			return err
		}
	}
	return nil
}

// shareIDs keeps one copy of each player's id, where a file has one for each of their games.
func (saved *savedHall) shareIDs() {
	ids := map[events.PlayerID]events.PlayerID{}
	for _, shelf := range saved.Shelves {
		for _, game := range slices.Concat(shelf.Running, shelf.Ended) {
			for i, player := range game.Summary.Players {
				ids[player] = cmp.Or(ids[player], player)
				game.Summary.Players[i] = ids[player]
			}
		}
	}
}

// games has each game's bookmark by the position of its first record.
func (saved *savedHall) games() map[store.Seq]*bookmark {
	games := map[store.Seq]*bookmark{}
	for _, shelf := range saved.Shelves {
		for _, game := range slices.Concat(shelf.Running, shelf.Ended) {
			games[game.Bookmark.First] = &game.Bookmark
		}
	}
	return games
}

// refold passes a subject's records to apply again, which checks their chain.
func (h *Hall) refold(mark bookmark, apply func(events.Record, store.Seq) error) error {
	var last events.Record
	err := h.revisit(mark, func(r events.Record, seq store.Seq) error {
		last = r
		return apply(r, seq)
	})
	if err == nil && last.Fingerprint() != mark.Fingerprint {
		return errors.New("its stored history is not the one that was read at start-up")
	}
	return err
}

func (c *Club) saveIn(saved *savedHall) {
	saved.Club, saved.Listed = c.snapshot().bookmark(), slices.Clip(c.listed)
}

func (c *Club) restore(saved *savedHall) error {
	for _, player := range saved.Listed {
		c.list([]events.Person{{Player: player}})
	}
	if saved.Club.N == 0 {
		return nil
	}
	return c.hall.refold(saved.Club, c.fold)
}

func (s *Shelf[S]) saveIn(saved *savedHall) {
	all := func(from *list.List) []*savedGame {
		games := make([]*savedGame, 0, from.Len())
		for _, game := range s.first(from, math.MaxInt) {
			games = append(games, game.save())
		}
		return games
	}
	saved.Shelves[s.kind] = savedShelf{Running: all(&s.running), Ended: all(&s.ended), Touched: maps.Clone(s.touched)}
}

func (s *Shelf[S]) restore(saved *savedHall) error {
	shelf := saved.Shelves[s.kind]
	for on, games := range map[*list.List][]*savedGame{&s.running: shelf.Running, &s.ended: shelf.Ended} {
		for _, kept := range games {
			game := &shelved[S]{}
			game.saved.Store(kept)
			s.games[kept.Bookmark.Subject], game.place = game, place{on: on, element: on.PushBack(game), played: kept.Played}
		}
	}
	maps.Copy(s.touched, shelf.Touched)
	return nil
}

func (p *Tournaments) saveIn(saved *savedHall) {
	p.Shelf.saveIn(saved)
	p.resultsMu.Lock()
	defer p.resultsMu.Unlock()
	saved.Results, saved.Finals = map[string]tournament.Results{}, maps.Clone(p.after)
	for id, in := range p.played {
		saved.Results[id] = maps.Clone(in.results)
	}
}

func (p *Tournaments) restore(saved *savedHall) error {
	for id, results := range saved.Results {
		maps.Copy(p.playedIn(id).results, results)
	}
	maps.Copy(p.after, saved.Finals)
	return p.Shelf.restore(saved)
}
