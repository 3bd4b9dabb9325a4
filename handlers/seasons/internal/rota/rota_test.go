package rota_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/scorehall/scorehall/handlers/seasons/internal/rota"
)

// faults counts the breaches of each rule, over all the cycles of a schedule.
type faults struct {
	places   int // A team, or the bye, is not in a round exactly once.
	meetings int // Two teams do not meet exactly once in a cycle.
	pairs    int // A team is not on some pair once or twice in a cycle.
	oddLane  int // A team is not on the odd lane for half of a cycle.
	swaps    int // Two teams take the same sides as in the cycle before.
	stays    int // A team is on the same pair as in the round before.
}

func check(teams int, rounds [][]rota.Pair) (found faults) {
	pairs := (teams + 1) / 2
	length := 2*pairs - 1
	lowest := 1 - teams%2 // The bye is 0.
	lastPair := map[int]int{}
	var lastSides map[rota.Pair]int
	for cycle := range slices.Chunk(rounds, length) {
		sides, visits, odd := map[rota.Pair]int{}, map[[2]int]int{}, map[int]int{}
		for _, round := range cycle {
			places := map[int]int{}
			for i, pair := range round {
				sides[pair]++
				odd[pair.Odd]++
				found.swaps += lastSides[pair]
				for _, team := range []int{pair.Odd, pair.Even} {
					last, bowled := lastPair[team]
					found.stays += oneIf(team != 0 && bowled && last == i)
					lastPair[team] = i
					places[team]++
					visits[[2]int{team, i}]++
				}
			}
			for team := lowest; team <= teams; team++ {
				found.places += oneIf(places[team] != 1 || len(round) != pairs)
			}
		}
		for team := 1; team <= teams; team++ {
			for other := lowest; other < team; other++ {
				met := sides[rota.Pair{Odd: team, Even: other}] + sides[rota.Pair{Odd: other, Even: team}]
				found.meetings += oneIf(met != 1)
			}
			unfair := false
			for i := range pairs {
				count := visits[[2]int{team, i}]
				unfair = unfair || count < 1 || count > 2
			}
			found.pairs += oneIf(unfair)
			found.oddLane += oneIf(odd[team] != length/2 && odd[team] != length/2+1)
		}
		lastSides = sides
	}
	return found
}

func oneIf(broken bool) int {
	if broken {
		return 1
	}
	return 0
}

func TestTwoCyclesKeepEveryRuleThatTheirSizeAllows(t *testing.T) {
	t.Parallel()
	shortfalls := map[int]faults{
		2: {stays: 2},            // There is only one pair.
		3: {stays: 5},            // One team stays after every round.
		4: {stays: 10, pairs: 2}, // Two stay after every round, and one spends each cycle on one pair.
		6: {pairs: 2},            // In each cycle, one team has a pair three times and misses another.
	}
	for teams := 2; teams <= 64; teams++ {
		t.Run(strconv.Itoa(teams), func(t *testing.T) {
			t.Parallel()
			count := 2 * (teams + teams%2 - 1)
			rounds := rota.Rounds(teams, count)
			if len(rounds) != count {
				t.Fatalf("got %d rounds, want %d", len(rounds), count)
			}
			if got := check(teams, rounds); got != shortfalls[teams] {
				t.Errorf("got faults %+v, want %+v", got, shortfalls[teams])
			}
		})
	}
}

func TestALongSeasonKeepsTheRulesAndBeginsLikeAShortOne(t *testing.T) {
	t.Parallel()
	for _, teams := range []int{5, 8, 13, 14} {
		long := rota.Rounds(teams, 455) // This is a whole number of cycles of 5, 7 or 13 rounds.
		if got := check(teams, long); got != (faults{}) {
			t.Errorf("%d teams: got faults %+v", teams, got)
		}
		for _, count := range []int{0, 1, 20} {
			if !slices.EqualFunc(rota.Rounds(teams, count), long[:count], slices.Equal) {
				t.Errorf("%d teams: a season of %d rounds begins differently", teams, count)
			}
		}
	}
}

func TestARealLeaguesTableKeepsTheSameRules(t *testing.T) {
	t.Parallel()
	corpus := os.Getenv("SCOREHALL_CORPUS")
	if corpus == "" {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data")
	}
	file, err := os.Open(filepath.Join(corpus, "leagues", "schedule-18-teams.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	lines, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	number := func(cell string) int {
		n, err := strconv.Atoi(cell)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	rounds := make([][]rota.Pair, 34)
	for _, line := range lines[1:] { // The columns are week, lanes, odd and even.
		week := number(line[0]) - 1
		rounds[week] = append(rounds[week], rota.Pair{Odd: number(line[2]), Even: number(line[3])})
	}
	if got := check(18, rounds); got != (faults{}) {
		t.Errorf("got faults %+v", got)
	}
}

func TestThePlainCircleMethodIsUnfair(t *testing.T) {
	t.Parallel()
	rounds := make([][]rota.Pair, 17)
	for week := range rounds {
		rounds[week] = []rota.Pair{{Odd: 18, Even: week + 1}}
		for i := 1; i < 9; i++ {
			rounds[week] = append(rounds[week], rota.Pair{Odd: (week+i)%17 + 1, Even: (week+17-i)%17 + 1})
		}
	}
	// Team 18 never leaves its lane, and another team stays on the last pair each week.
	want := faults{pairs: 1, oddLane: 1, stays: 32}
	if got := check(18, rounds); got != want {
		t.Errorf("got faults %+v, want %+v", got, want)
	}
}
