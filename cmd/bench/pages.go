package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// busyPace is ten times that of a hundred lanes.
const busyPace = 10 * time.Millisecond

var (
	sheetsGoal     = sheetGoal("Requests for a five-bowler sheet, from 64 browsers")
	busySheetsGoal = sheetGoal("The same while other games take 100 balls a second")
)

func sheetGoal(work string) goal {
	return goal{row: 3, work: work, baseline: "Fiber sending the same bytes", unit: perSecond, atLeast: 0.5}
}

func (b *bench) sheets(ctx context.Context, results *table) (err error) {
	site, err := b.serve(ctx, b.folder())
	if err != nil {
		return err
	}
	defer site.stop(&err)
	bare, err := b.bare(ctx, "fiber")
	if err != nil {
		return err
	}
	defer bare.stop(&err)

	lane, visitor := friendlyScorer(site, 1, perLane), newBrowser(site)
	if err := lane.bowlHalf(); err != nil {
		return err
	}
	if err := visitor.get(lane.game); err != nil {
		return err
	}
	if err := newBrowser(bare).post("/", string(visitor.answer.Body())); err != nil {
		return err
	}
	measure := func(g goal) error {
		work, err := load(ctx, b.Spell, readers(site, lane.game))
		if err != nil {
			return err
		}
		baseline, err := load(ctx, b.Spell, readers(bare, "/"))
		results.add(g, work, baseline)
		return err
	}
	other := friendlyScorer(site, 2, perLane)
	return b.eachRound(ctx, func() error {
		if err := measure(sheetsGoal); err != nil {
			return err
		}
		bowling, stop := context.WithCancel(ctx)
		bowled := make(chan error)
		go func() { bowled <- other.bowlSteadily(bowling, busyPace) }()
		err := measure(busySheetsGoal)
		stop()
		return errors.Join(err, <-bowled)
	})
}

func readers(site *process, path string) []step {
	steps := make([]step, crowd)
	for i := range steps {
		reader := newBrowser(site)
		steps[i] = timed(func() error { return reader.get(path) })
	}
	return steps
}

// An agedPage is one that must not slow down as the club grows old. Its address may change with each request.
type agedPage struct {
	name    string
	address func(h *history, request int) string
}

var agedPages = []agedPage{
	{"The home page", func(*history, int) string { return "/" }},
	{"The leaderboards", func(*history, int) string { return "/leaderboards" }},
	{"A regular's profile", func(h *history, _ int) string { return h.regular }},
	{"An old game's replay", replayStep},
}

// replayStep opens games from all over the history, and looks at ten moments of each.
func replayStep(h *history, request int) string {
	const steps, stride = 10, 389
	return fmt.Sprint(h.friendlies[request/steps*stride%len(h.friendlies)], "?at=", 1+request%steps*5)
}

func (b *bench) agedPages(ctx context.Context, results *table) (err error) {
	var visits [2]func(agedPage) step
	for i, records := range []int{b.size(million), max(b.size(million/100), perEvening)} {
		h, failure := b.history(ctx, records)
		if failure != nil {
			return failure
		}
		site, failure := b.serve(ctx, h.dir)
		if failure != nil {
			return failure
		}
		defer site.stop(&err)
		visitor, request := newBrowser(site), 0
		visits[i] = func(page agedPage) step {
			return timed(func() error {
				request++
				return visitor.get(page.address(h, request))
			})
		}
	}
	return b.eachRound(ctx, func() error {
		for _, page := range agedPages {
			old, young, err := inTurns(ctx, b.Spell/2, visits[0](page), visits[1](page))
			if err != nil {
				return fmt.Errorf("%s: %w", strings.ToLower(page.name), err)
			}
			results.add(goal{row: 7, work: page.name + " at 1,000,000 events", baseline: "at 10,000", unit: milliseconds, most: 1.5}, old.typical(), young.typical())
		}
		return nil
	})
}
