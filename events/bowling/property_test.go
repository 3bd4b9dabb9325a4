package bowling

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// textbook scores a finished game from its counts alone, as a rule book does,
// sharing no code with the product.
func textbook(rules Rules, pins []int) (total int) {
	// value gives each ball's worth, and strike says which were strikes.
	value, strike, fresh := slices.Clone(pins), make([]bool, len(pins)), true
	for i, n := range pins {
		if strike[i] = fresh && (n == 10 || n == 9 && rules == NoTap); strike[i] {
			value[i] = 10
		}
		fresh = strike[i] || !fresh
	}
	value = append(value, 0, 0)
	for frame, i := 1, 0; frame <= 10; frame++ {
		spare := !strike[i] && value[i]+value[i+1] == 10
		switch {
		case strike[i] && rules == CurrentFrame:
			total += 30
		case spare && rules == CurrentFrame:
			total += 10 + value[i]
		case strike[i] || spare:
			total += value[i] + value[i+1] + value[i+2]
		default:
			total += value[i] + value[i+1]
		}
		if i++; !strike[i-1] {
			i++
		}
	}
	return total
}

func TestAnyRunOfBallsUndosAndCorrectionsEndsLikeAFreshGameOfTheFinalBalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, bowlers := rapid.SampledFrom(RuleSets()).Draw(t, "rules"), rapid.IntRange(1, 3).Draw(t, "bowlers")
		a := friendly(t, rules, bowlers)
		mark := rapid.SampledFrom([]string{"X", "X", "/", "/", "-", "F", "1", "2", "4", "5", "7", "8", "9"})
		for range rapid.IntRange(20, 150).Draw(t, "steps") {
			entry := rapid.IntRange(1, bowlers).Draw(t, "entry")
			// Many of these are refused, and must then change nothing.
			switch rapid.IntRange(0, 9).Draw(t, "kind") {
			case 0:
				_ = a.Try(judge, Undo{})
			case 1, 2:
				marks := rapid.SliceOfN(mark, 0, 3).Draw(t, "marks")
				_ = a.Try(judge, correction(edit(entry, rapid.IntRange(1, LastFrame).Draw(t, "frame"), strings.Join(marks, ""))))
			case 3:
				_ = a.Try(judge, Roll{Entry: entry, Ball: mark.Draw(t, "ball")})
			default:
				_ = a.Try(judge, Roll{Ball: mark.Draw(t, "ball")})
			}
		}
		for a.State.Running() {
			_ = a.Try(judge, Roll{Ball: mark.Draw(t, "last balls")})
			_ = a.Try(judge, Roll{Ball: "-"})
		}

		for entry := 1; entry <= bowlers; entry++ {
			fresh := friendly(t, rules, 1)
			var pins []int
			for _, ball := range a.frames(entry).Balls() {
				pins = append(pins, int(ball.Pins))
				fresh.Do(judge, Roll{Ball: strconv.Itoa(int(ball.Pins))})
			}
			fresh.wantTotals(running(rules, a.frames(entry)))
			want(t, "the total", a.State.Entries[entry-1].Games[0].Score(), textbook(rules, pins))
			again := read(t, rules, rules.Write(a.frames(entry)...))
			want(t, "writing and reading", reflect.DeepEqual(again, a.frames(entry)), true)
		}
		want(t, "the state after a restart is the same", reflect.DeepEqual(a.Restarted(), a.State), true)
	})
}
