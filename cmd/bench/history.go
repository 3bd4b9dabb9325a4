package main

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
)

const (
	week = 7 * 24 * time.Hour
	// perEvening is about how many records an evening makes, so that a million are ten years of weeks.
	perEvening = 1900
	// Each week some join the club, and those who joined most lately are the ones who play.
	founders, newcomers = 40, 4
)

// A history is a data folder of a club's weekly evenings, with about a third of its records from each game.
type history struct {
	dir string
	// regular is the profile of someone who has never missed an evening.
	regular string
	// friendlies are the addresses of its friendly bowling games, the oldest first.
	friendlies []string
}

// history has just so many records. It is made once for a run.
func (b *bench) history(ctx context.Context, records int) (*history, error) {
	if h := b.histories[records]; h != nil {
		return h, nil
	}
	h := &history{dir: b.folder()}
	began := time.Now().Add(-time.Duration(records/perEvening+1) * week)
	s := newScribe(began)
	s.register(founders)
	for evening := began; len(s.records) < records && s.err == nil; evening = evening.Add(week) {
		s.now = evening
		h.playEvening(s, records)
	}
	s.records, h.regular = s.records[:min(len(s.records), records)], "/players/"+string(s.people[0].Player)
	if b.histories == nil {
		b.histories = map[int]*history{}
	}
	b.histories[records] = h
	if err := s.store(ctx, h.dir); err != nil {
		return nil, err
	}
	return h, b.settle(ctx, h.dir)
}

// settle runs a site until it has made its daily backup, which would otherwise fall into a measurement.
func (b *bench) settle(ctx context.Context, data string) (err error) {
	site, err := b.serve(ctx, data)
	if err != nil {
		return err
	}
	defer site.stop(&err)
	return awaitBackup(ctx, data)
}

func awaitBackup(ctx context.Context, data string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		made, _ := os.ReadDir(filepath.Join(data, "backups"))
		if slices.ContainsFunc(made, func(file os.DirEntry) bool { return filepath.Ext(file.Name()) == ".backup" }) {
			return nil
		}
	}
	return ctx.Err()
}

func (h *history) playEvening(s *scribe, records int) {
	s.register(newcomers)
	decide(s, s.compete(s.party(10, true), 3, 3), organiser, bowling.Finalise{})
	for i := range 3 {
		friendly := s.bowlFriendly(s.party(3, i == 0))
		if len(s.records) <= records {
			h.friendlies = append(h.friendlies, friendly.address())
		}
	}
	for i := range 12 {
		s.playMemory(s.party(1+i%2, i < 2))
	}
	for i := range 26 {
		s.playMatch(s.party(1, i < 2))
	}
}

// party draws people from those who play now, perhaps with the regular among them.
func (s *scribe) party(size int, withRegular bool) (party []events.Person) {
	active := s.people[len(s.people)-founders:]
	for _, i := range s.luck.Perm(founders)[:size] {
		party = append(party, active[i])
	}
	if withRegular {
		party[0] = s.people[0]
	}
	return party
}

func phoneOf(person events.Person) events.Caller { return callerWith(string(person.Player)) }

func (s *scribe) bowlFriendly(people []events.Person) competition {
	c := newGame(bowling.Kind, bowling.New())
	decide(s, c, phoneOf(people[0]), bowling.Friendly(bowling.Regulation, s.now.Format(time.DateOnly), people))
	s.bowlGame(c, phoneOf(people[0]), 1, len(people))
	return c
}

// playMemory plays alone or races. Each pair is found after one miss.
func (s *scribe) playMemory(people []events.Person) {
	from, start := phoneOf(people[0]), memory.Start{Terms: memory.Usual()}
	if start.Mode = memory.Solo; len(people) > 1 {
		start.Mode = memory.Race
	}
	for _, person := range people {
		deck := slices.Repeat(memory.Animals()[:start.Pairs], 2)
		s.luck.Shuffle(len(deck), func(a, b int) { deck[a], deck[b] = deck[b], deck[a] })
		start.Seats, start.Decks = append(start.Seats, events.Seat{Person: person, Browser: from.Browser}), append(start.Decks, deck)
	}
	game := newGame(memory.Kind, memory.New())
	decide(s, game, from, start)
	for board, deck := range start.Decks {
		for left := s.luck.Perm(len(deck)); len(left) > 0; {
			first := left[0]
			partner := slices.IndexFunc(left, func(card int) bool { return card != first && deck[card] == deck[first] })
			cards := []int{first, left[partner]}
			if left = slices.Delete(left, partner, partner+1)[1:]; len(left) > 0 {
				cards = append([]int{first, left[0]}, cards...)
			}
			for _, card := range cards {
				s.now = s.now.Add(time.Duration(s.luck.IntN(500)) * time.Millisecond)
				decide(s, game, from, memory.Press{Spot: memory.Spot{Board: board + 1, Card: card + 1}})
			}
		}
	}
}

func (s *scribe) playMatch(people []events.Person) {
	from, throws := phoneOf(people[0]), rpsls.Throws()
	match := newGame(rpsls.Kind, rpsls.New())
	decide(s, match, from, rpsls.Start{Terms: rpsls.Terms{Opponent: rpsls.Random, FirstTo: 5}, Players: people})
	for s.err == nil && match.state.Running() {
		decide(s, match, from, rpsls.Commit{Throw: throws[s.luck.IntN(len(throws))], Salt: rand.Text()})
		decide(s, match, from, rpsls.Play{Throw: throws[s.luck.IntN(len(throws))]})
	}
}
