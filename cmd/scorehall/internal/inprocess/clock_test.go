package inprocess

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/scorehall/scorehall/handlers"
)

const year = 365 * 24 * time.Hour

// A clock is the machine's, whose date can be set. Passing moves the date and the steady clock alike.
type clock struct{ set, passed atomic.Int64 }

func (c *clock) step(by time.Duration) { c.set.Add(int64(by)) }
func (c *clock) pass(by time.Duration) { c.passed.Add(int64(by)) }

func (c *clock) option(config *handlers.Config) {
	steady := func() time.Time { return time.Now().Add(time.Duration(c.passed.Load())) }
	config.Service.Steady = steady
	config.Service.Clock = func() time.Time { return steady().Add(time.Duration(c.set.Load())) }
}

// clear finishes a board, with a minute before each flip, and calls between after the first move.
func (c *clock) clear(v *visitor, game string, between func()) (flips int) {
	recall := newRecall()
	flip := func(card int) string {
		c.pass(time.Minute)
		flips++
		return v.Htmx().Post(game+"/flips", "card", strconv.Itoa(card)).Want(http.StatusOK).CardLabel(card)
	}
	recall.Move(flip)
	between()
	recall.Clear(flip)
	return flips
}

func bothWays(t *testing.T, test func(s *site, c *clock, step time.Duration)) {
	t.Helper()
	for name, step := range map[string]time.Duration{"back": -year, "forward": year} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := &clock{}
			test(startSite(t, c.option), c, step)
		})
	}
}

func TestAMemoryBoardKeepsItsTimeWhenTheDateIsSet(t *testing.T) {
	t.Parallel()
	bothWays(t, func(s *site, c *clock, step time.Duration) {
		t, ana := s.T, s.Visitor()
		game := ana.StartMemory("solo", "player", "Ana Sample")
		minutes := c.clear(ana, game, func() { c.step(step) }) - 1
		wantIn(t, ana.Get(game).Text(".result"), fmt.Sprintf(" %d minutes", minutes))
		wantIn(t, ana.Get("/leaderboards?game=memory").Text("main"), "Ana Sample", fmt.Sprintf("%d:", minutes))
		ana.CheckLog(ana.Get(game+"/log.jsonl").Body, "").Want(http.StatusOK)
	})
}

func TestAMissTurnsBackByItselfWhenTheDateIsSet(t *testing.T) {
	t.Parallel()
	bothWays(t, func(s *site, c *clock, step time.Duration) {
		t, ana := s.T, s.Visitor()
		game := ana.StartMemory("turns", "player", "Ana Sample", "player", "Ben Sample", "pairs", "15", "delay", "3000")
		missed := ana.Miss(game, 1) - 1
		c.step(step)
		wantNotIn(t, ana.Get(game).CardLabel(missed), "face down")
		c.pass(2500 * time.Millisecond)
		for next := ana.Watch(game + "/live"); !strings.Contains(next().CardLabel(missed), "face down"); {
			continue
		}
		want(t, "the refusal of the next flip", ana.Htmx().Post(game+"/flips", "card", strconv.Itoa(missed+1)).Text("#notice"), "")
	})
}

func TestABoardThatRanThroughARestartIntoThePastIsNotRanked(t *testing.T) {
	t.Parallel()
	c := &clock{}
	s := startSite(t, c.option)
	ana := s.Visitor()
	ran, paused := ana.StartMemory("solo", "player", "Ana Sample"), ana.StartMemory("solo", "player", "Ben Sample")
	c.clear(ana, paused, func() {
		ana.Post(paused + "/pause").Next()
		c.clear(ana, ran, func() {
			c.step(-year)
			s.Restart()
			ana.Get(ran)
		})
		ana.Post(paused + "/resume").Next()
	})
	s.Restart()
	wantIn(t, ana.Get(ran).Text(".result"), "clock was wrong while Ana Sample played")
	boards := ana.Get("/leaderboards?game=memory").Text("main")
	wantIn(t, boards, "Ben Sample")
	wantNotIn(t, boards, "Ana Sample")
	log := ana.Get(ran + "/log.jsonl").Body
	want(t, "the doubts", strings.Count(log, "memory.time-doubted"), 1)
	ana.CheckLog(log, "").Want(http.StatusOK)
}

func TestBowlingAndThrowsGoOnWhenTheDateIsSet(t *testing.T) {
	t.Parallel()
	bothWays(t, func(s *site, c *clock, step time.Duration) {
		t, ana := s.T, s.Visitor()
		game := ana.StartBowling("Ana Sample")
		match := ana.Post("/rpsls", "opponent", "person", "first_to", "1", "player", "Ana Sample", "player", "Ben Sample").Next()
		ana.Bowl(game, "X X X")
		ana.Throw(match, "paper")
		drawn := func() string {
			return ana.Htmx().Post(game+"/rolls", "ball", "11").Find("#view").AttrOr("data-drawn", "")
		}
		before := drawn()
		c.step(step)
		want(t, "whether a page takes the next view for newer", before != "" && drawn() >= before, true)
		ana.Bowl(game, "X X X X X X X X X")
		ana.Throw(match, "rock")
		c.step(-step)
		want(t, "the game", ana.Results(game, "total"), "300")
		ana.Get(match).Want(http.StatusOK, "Ana Sample wins")
		for _, played := range []string{game, match} {
			ana.CheckLog(ana.Get(played+"/log.jsonl").Body, "").Want(http.StatusOK)
		}
	})
}

func TestAnOrganisersLinkWorksAfterARecordFromTheFuture(t *testing.T) {
	t.Parallel()
	c := &clock{}
	s := startSite(t, c.option)
	old := s.SetupLink()
	c.step(year)
	s.Visitor().StartBowling("Ana Sample")
	c.step(-year)
	s.Visitor().Get(old).Want(http.StatusForbidden, "too old")
	organiser := s.FirstOrganiser()
	organiser.Post("/organiser/invitations").Next()
	s.Visitor().Post(organiser.Get("/organiser").Links()[0], "player", "Otto Sample", "password", samplePassword).Next()
}
