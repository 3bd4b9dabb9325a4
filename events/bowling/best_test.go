package bowling

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// totals enters a bowler's games from a paper sheet. A dash is a game that was not bowled.
func (a alley) totals(entry int, scores string) {
	a.t.Helper()
	for i, score := range strings.Fields(scores) {
		if total, err := strconv.Atoi(score); err == nil {
			a.total(entry, i+1, total)
		}
	}
}

func numbersOf(entries []*Entry) (numbers []int) {
	for _, e := range entries {
		numbers = append(numbers, e.Number)
	}
	return numbers
}

// wantBests checks the high game, series and total, each written score[entries].
func (a alley) wantBests(bests string) {
	a.t.Helper()
	var got []string
	for _, best := range []Best{a.State.HighGame(), a.State.HighSeries(), a.State.HighTotal()} {
		got = append(got, fmt.Sprint(best.Score, numbersOf(best.Entries)))
	}
	want(a.t, "the bests", strings.Join(got, ", "), bests)
}

func TestASeriesIsGamesOneToThreeOrFourToSix(t *testing.T) {
	a := official(t, Terms{Games: 7}, Entrant{}, Entrant{}, Entrant{})
	a.totals(1, "100 100 250 250 250 100 100")
	a.totals(2, "100 100 100 210 210 210 -")
	a.totals(3, "- 300 300 - - - 300")
	a.wantBests("300 [3], 630 [2], 1150 [1]")
}

func TestOnlyAGameBowledToItsEndIsABest(t *testing.T) {
	a := official(t, Terms{Games: 2, Format: Teams}, Entrant{Team: "Pins"}, Entrant{Team: "Pins"}, Entrant{Team: "Pins"})
	a.Do(judge, ScoreBlind{Entry: 3, Games: []int{1}, Score: new(200)})
	a.bowl(1, "X X X "+empty(6))
	a.wantBests("0 [], 0 [], 0 []")
	a.bowl(1, "--")
	a.bowl(2, empty(8)+"X XXX")
	a.wantBests("60 [1 2], 0 [], 60 [1 2]")
}

func TestATeamsGameIsTheSumOfItsMembersWithBlindScores(t *testing.T) {
	a := official(t, Terms{Games: 2, Format: Teams}, Entrant{Team: "Pins"}, Entrant{Team: "Gutters"}, Entrant{Team: "pins"})
	a.bowl(1, "X 72")
	a.bowl(2, "-")
	a.Do(judge, ScoreBlind{Entry: 3, Games: []int{1}, Score: new(140)})
	teams := a.State.TeamsByName()
	want(t, "game 1 of Pins", fmt.Sprint(teams["Pins"].Score(1)), "168 true")
	want(t, "game 2 of Pins", fmt.Sprint(teams["Pins"].Score(2)), "0 false")
	want(t, "game 1 of Gutters", fmt.Sprint(teams["Gutters"].Score(1)), "0 true")
}

func TestWhoWins(t *testing.T) {
	for wanted, c := range map[string]struct {
		rules Rules
		games []string
	}{
		"[1] with 9, unopposed true, tie broken false":    {Regulation, []string{"72"}},
		"[2] with 28, unopposed false, tie broken false":  {Regulation, []string{"72", "X 72"}},
		"[1 3] with 9, unopposed false, tie broken false": {Regulation, []string{"72", "8-", "9-"}},
		"[2] with 9, unopposed false, tie broken true":    {House, []string{"8-", "72", "9-"}},
	} {
		a := friendly(t, c.rules, len(c.games))
		for i, marks := range c.games {
			a.bowl(i+1, marks)
		}
		w := a.State.Winners()
		want(t, "the winners", fmt.Sprintf("%v with %d, unopposed %t, tie broken %t", numbersOf(w.Entries), w.Total, w.Unopposed, w.TieBroken), wanted)
	}
}

func TestATeamWinsAndNotTheBestBowler(t *testing.T) {
	a := official(t, Terms{Format: Teams}, Entrant{Team: "Gutters"}, Entrant{Team: "Pins"}, Entrant{Team: "Pins"})
	a.totals(1, "250")
	a.totals(2, "150")
	a.totals(3, "110")
	w := a.State.Winners()
	want(t, "the winners", fmt.Sprint(w.Teams, w.Entries, w.Total), "[Pins] [] 260")
}
