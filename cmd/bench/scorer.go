package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"time"
)

// A scorer enters the balls of a lane, and starts a new game when they run out.
type scorer struct {
	*browser
	luck    *rand.Rand
	bowlers url.Values
	// game is the address of the game, and rolls where its balls are posted.
	game, rolls, seen string
	balls             []int
}

// friendlyScorer keeps score for bowlers of their own, who go by the lane's number.
func friendlyScorer(site *process, lane, bowlers int) *scorer {
	s := &scorer{browser: newBrowser(site), luck: rand.New(rand.NewPCG(1, uint64(lane))), bowlers: url.Values{}}
	for i := range bowlers {
		s.bowlers.Add("player", fmt.Sprintf("Sample Bowler %d-%d", lane, i+1))
	}
	return s
}

func (s *scorer) start() error {
	if err := s.post("/bowling", s.bowlers.Encode()); err != nil {
		return err
	}
	s.game = s.header("HX-Redirect")
	s.rolls, s.seen, s.balls = s.game+"/rolls", "1", laneBalls(s.luck, len(s.bowlers["player"]))
	return nil
}

// bowl is the step of one ball. Nobody else bowls meanwhile, so its page shows the record that it has seen.
// Starting a game takes time from the load, but is no ball.
func (s *scorer) bowl() (time.Duration, error) {
	if len(s.balls) == 0 {
		if err := s.start(); err != nil {
			return 0, err
		}
	}
	began := time.Now()
	err := s.post(s.rolls, "seen="+s.seen+"&since="+s.seen+"&ball="+strconv.Itoa(s.balls[0])+"&move="+strconv.FormatUint(rand.Uint64(), 36))
	s.seen, s.balls = s.header("Scorehall-Seen"), s.balls[1:]
	return time.Since(began), err
}

// bowlSteadily bowls a ball at each tick, until ctx ends.
func (s *scorer) bowlSteadily(ctx context.Context, pace time.Duration) (err error) {
	for tick := time.Tick(pace); err == nil && ctx.Err() == nil; <-tick {
		_, err = s.bowl()
	}
	return err
}

// bowlHalf starts a game, and takes it to its middle.
func (s *scorer) bowlHalf() error {
	err := s.start()
	for half := len(s.balls) / 2; err == nil && len(s.balls) > half; {
		_, err = s.bowl()
	}
	return err
}

// laneBalls are the pins of every ball of one game on a lane, in the order that they are bowled.
func laneBalls(luck *rand.Rand, bowlers int) (balls []int) {
	for frame := 1; frame <= 10; frame++ {
		for range bowlers {
			balls = append(balls, frameBalls(luck, frame)...)
		}
	}
	return balls
}

// frameBalls is a frame of a bowler who averages about 165.
func frameBalls(luck *rand.Rand, frame int) (balls []int) {
	first := func() int { return min(10, 6+luck.IntN(6)) }
	second := func(after int) int { return 10 - after - luck.IntN(2) }
	balls = []int{first()}
	if balls[0] < 10 {
		balls = append(balls, second(balls[0]))
	} else if frame == 10 {
		balls = append(balls, first())
	}
	switch {
	case frame < 10 || balls[0]+balls[1] < 10:
		return balls
	case balls[0] == 10 && balls[1] < 10:
		return append(balls, second(balls[1]))
	default:
		return append(balls, first())
	}
}
