package bowling

import (
	"fmt"
	"slices"
	"testing"

	"github.com/scorehall/scorehall/events/internal/rehearse"
)

// everyFrame lists each way that the rules let a frame be completed, without fouls.
func everyFrame(r Rules, number int, begun Frame) (frames []Frame) {
	if r.Complete(number, begun) {
		return []Frame{begun}
	}
	for pins := range int8(AllPins + 1) {
		if f := append(slices.Clip(begun), Ball{Pins: pins}); r.checkFrame(number, f) == nil {
			frames = append(frames, everyFrame(r, number, f)...)
		}
	}
	return frames
}

// distribution counts the games that end on each score. What a frame adds
// depends only on the bonuses still owed, so games are counted in groups of those.
func distribution(r Rules) (counts [MaxScore + 1]uint64) {
	// owed holds how many balls are owed to the frame before last, and to the last.
	type owed [2]int
	groups := map[owed]*[MaxScore + 1]uint64{{}: {1}}
	for number := 1; number <= LastFrame; number++ {
		next := map[owed]*[MaxScore + 1]uint64{}
		for _, f := range everyFrame(r, number, nil) {
			pins, earns := r.frameValue(number, f)
			for before, scores := range groups {
				older, _ := r.bonus(Frames{f}, before[0])
				newer, paid := r.bonus(Frames{f}, before[1])
				after := owed{before[1] - paid, earns}
				if next[after] == nil {
					next[after] = new([MaxScore + 1]uint64)
				}
				for score, games := range scores {
					if games > 0 {
						next[after][score+pins+older+newer] += games
					}
				}
			}
		}
		groups = next
	}
	for _, scores := range groups {
		for score, games := range scores {
			counts[score] += games
		}
	}
	return counts
}

func sum(counts []uint64) (all uint64) {
	for _, n := range counts {
		all += n
	}
	return all
}

func TestThePublishedCountsOfPossibleGames(t *testing.T) {
	regulation, current := distribution(Regulation), distribution(CurrentFrame)
	want(t, "regulation games", sum(regulation[:]), 5_726_805_883_325_784_576)
	want(t, "current-frame games, 66 to the tenth", sum(current[:]), 1_568_336_880_910_795_776)
	want(t, "current-frame games from 290 to 299", sum(current[290:300]), 0)
	want(t, "current-frame games of 280", current[280], 10)
}

func TestCountingEveryGameGivesThePublishedDistribution(t *testing.T) {
	published := rehearse.Corpus(t, "score-distribution.csv")[1:]
	want(t, "scores", len(published), MaxScore+1)
	for score, games := range distribution(Regulation) {
		want(t, "score and count", fmt.Sprint(score, ",", games), published[score])
	}
}
