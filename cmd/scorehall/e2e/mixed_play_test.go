package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

// A pastime is one kind of game, as a script plays it.
type pastime struct {
	kind  string
	start []string
	// A game is that many moves, posted to path and stored with that type.
	moves        int
	path, stored string
	// move is the ith move's field and value, and what its record's data holds.
	move func(i int) (field, value, data string)
	// closing ends a game whose log can't be exported while it runs.
	closing string
	// opening leads from a league or a tournament to the game that is played in it.
	opening func(e *evening, p *regular, started string) (game string, err error)
}

var pastimes = []pastime{
	{
		kind: "bowling", start: []string{"player", "Ana Sample", "player", "Ben Sample"}, moves: 40, path: "/rolls", stored: "bowling.ball-rolled",
		move: func(i int) (_, _, _ string) { return "ball", strconv.Itoa(i % 5), fmt.Sprintf(`"pins":%d}`, i%5) },
	},
	{
		kind: "memory", start: []string{"mode", "solo", "pairs", "10", "delay", "1000", "player", "Cy Sample"}, moves: 19, path: "/flips", stored: "memory.card-flipped",
		move:    func(i int) (_, _, _ string) { return "card", strconv.Itoa(i + 1), fmt.Sprintf(`"card":%d}`, i+1) },
		closing: "/abandon",
	},
	{
		kind: "rpsls", start: []string{"player", "Di Sample", "opponent", "adaptive"}, moves: 25, path: "/throws", stored: "rpsls.thrown",
		move: func(i int) (_, _, _ string) {
			throw := []string{"rock", "paper", "scissors", "lizard", "spock"}[i%5]
			return "throw", throw, `"throw":"` + throw + `"`
		},
	},
}

// seasons are played by an organiser. Each of their games takes several records to start, in two subjects.
var seasons = []pastime{
	{
		kind: "leagues", start: []string{"name", "Sample League", "roster", sitetest.SampleRoster, "line_up", "2", "games", "1"},
		moves: 20, path: "/rolls?lane=1", stored: pastimes[0].stored, move: pastimes[0].move,
		opening: func(e *evening, p *regular, started string) (string, error) {
			week, err := e.insist(p, p.browser, strings.TrimSuffix(started, "/office")+"/openings", "week", "1")
			if err == nil {
				week, err = e.insistOn(http.MethodGet, p, p.browser, week.Header.Get("Location"))
			}
			return storedAt.FindString(week.Body), err
		},
	},
	{
		kind: "tournaments", start: []string{"name", "Sample Cup", "game", "bowling", "player", "Ana Sample", "player", "Ben Sample"},
		moves: 20, path: "/rolls?lane=1", stored: pastimes[0].stored, move: pastimes[0].move,
		opening: func(e *evening, p *regular, started string) (string, error) {
			match, err := e.insist(p, p.browser, started+"/starts", "match", "1", "shared", "1")
			return storedAt.FindString(match.Header.Get("Location")), err
		},
	},
}

// An evening is several players, who play at once. Like a person at a page,
// each sends a form again until it is acknowledged, taking the sites in turn.
type evening struct {
	t         *testing.T
	sites     []*site
	organiser *visitor
	players   []*regular
	// pause is each player's, after a move.
	pause   time.Duration
	playing sync.WaitGroup
	stop    context.CancelFunc
	// resent counts the forms that had to be sent again.
	resent atomic.Int64
}

type regular struct {
	pastime
	browser *visitor
	games   []*playedGame
	made    atomic.Int64
	posts   int
}

type playedGame struct {
	address string
	// numbers are those of the records that its moves were acknowledged as.
	numbers []int
}

// beginEvening has two players of each kind of game, a league and a tournament.
func beginEvening(t *testing.T, organiser *visitor, sites ...*site) *evening {
	t.Helper()
	return (&evening{t: t, sites: sites, organiser: organiser, pause: 30 * time.Millisecond}).begin(slices.Concat(pastimes, pastimes, seasons))
}

// beginRush has so many bowlers, and so quick, that their balls are stored in batches.
func beginRush(t *testing.T, s *site) *evening {
	t.Helper()
	return (&evening{t: t, sites: []*site{s}}).begin(slices.Repeat(pastimes[:1], 48))
}

func (e *evening) begin(played []pastime) *evening {
	t := e.t
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	e.stop = stop
	t.Cleanup(e.playing.Wait)
	for _, pastime := range played {
		p := &regular{pastime: pastime, browser: e.sites[0].visitor()}
		if p.opening != nil {
			p.browser = e.organiser
		}
		// The cookie must not depend on an answer that a kill may swallow.
		p.browser.Get("/").Want(http.StatusOK)
		e.players = append(e.players, p)
		e.playing.Go(func() {
			for ctx.Err() == nil {
				if err := e.play(ctx, p); err != nil {
					if !errors.Is(err, context.Canceled) {
						t.Error(err)
					}
					return
				}
			}
		})
	}
	return e
}

// play plays one game, or as much of it as comes before ctx ends.
func (e *evening) play(ctx context.Context, p *regular) error {
	started, err := e.insist(p, p.browser, "/"+p.kind, append([]string{"id", uuid.NewString()}, p.start...)...)
	if err != nil {
		return err
	}
	game := &playedGame{address: started.Header.Get("Location")}
	if p.opening != nil {
		if game.address, err = p.opening(e, p, game.address); err != nil {
			return err
		}
	}
	p.games = append(p.games, game)
	for i, seen := 0, "1"; i < p.moves && ctx.Err() == nil; i++ {
		field, value, _ := p.move(i)
		answer, err := e.insist(p, p.browser.Htmx(), game.address+p.path, field, value, "seen", seen)
		if err != nil {
			return err
		}
		seen = answer.Header.Get("Scorehall-Seen")
		n, _ := strconv.Atoi(seen)
		game.numbers = append(game.numbers, n)
		p.made.Add(1)
		time.Sleep(e.pause)
	}
	if p.closing != "" {
		_, err = e.insist(p, p.browser, game.address+p.closing)
	}
	return err
}

// insist puts up with two refusals: of a flip while a miss still shows, and of a
// throw when a kill came before the computer had made its own.
func (e *evening) insist(p *regular, browser *visitor, path string, pairs ...string) (reply, error) {
	return e.insistOn(http.MethodPost, p, browser, path, pairs...)
}

func (e *evening) insistOn(method string, p *regular, browser *visitor, path string, pairs ...string) (reply, error) {
	for began := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		p.posts++
		answer, err := browser.At(e.sites[p.posts%len(e.sites)].url).Send(method, path, fields(pairs...))
		switch {
		case err == nil && answer.Status < http.StatusBadRequest:
			return answer, nil
		case e.t.Context().Err() != nil:
			return answer, e.t.Context().Err()
		case err == nil && strings.Contains(answer.Body, "Wait for the two cards"):
			time.Sleep(200 * time.Millisecond)
			continue
		case err == nil && answer.Status == http.StatusConflict && strings.Contains(answer.Body, "had not sealed"):
		case err == nil && answer.Status != http.StatusServiceUnavailable:
			return answer, fmt.Errorf("%s %v was refused with %d: %.300s", path, pairs, answer.Status, answer.Text("#notice, .notice, main"))
		}
		if time.Since(began) > 2*patience {
			return answer, fmt.Errorf("%s %v was never acknowledged (%d, %w)", path, pairs, answer.Status, err)
		}
		e.resent.Add(1)
	}
}

// goOn waits until every player has made that many more moves.
func (e *evening) goOn(moves int) {
	e.t.Helper()
	targets := make([]int64, len(e.players))
	for i, p := range e.players {
		targets[i] = p.made.Load() + int64(moves)
	}
	for i, p := range e.players {
		eventually(e.t, func() error {
			if e.t.Failed() {
				e.t.FailNow()
			}
			if p.made.Load() < targets[i] {
				return errors.New("play has stopped")
			}
			return nil
		})
	}
}

// end lets each player's last move be acknowledged.
func (e *evening) end() {
	e.stop()
	e.playing.Wait()
}

// wantEveryMoveOnce checks that each site holds the acknowledged moves, and no others.
func (e *evening) wantEveryMoveOnce() {
	e.t.Helper()
	games, moves := 0, 0
	for _, p := range e.players {
		for _, game := range p.games {
			stored := slices.DeleteFunc(p.browser.Records(game.address), func(r record) bool { return r.Type != p.stored })
			want(e.t, "the moves of "+game.address, len(stored), len(game.numbers))
			for i, r := range stored {
				_, _, data := p.move(i)
				want(e.t, "a move's number in "+game.address, r.N, game.numbers[i])
				wantIn(e.t, string(r.Data), data)
			}
			for _, other := range e.sites[1:] {
				log := game.address + "/log.jsonl"
				want(e.t, "the log at another site", p.browser.At(other.url).Get(log).Body, p.browser.Get(log).Body)
			}
			games, moves = games+1, moves+len(stored)
		}
	}
	e.t.Logf("%d moves in %d games were acknowledged and are stored once; forms were sent again %d times", moves, games, e.resent.Load())
}
