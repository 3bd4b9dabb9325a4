package bowling

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func numbers(t *testing.T, text, separator string) (all []int) {
	t.Helper()
	for field := range strings.SplitSeq(text, separator) {
		n, err := strconv.Atoi(field)
		want(t, "the error in "+text, err, nil)
		all = append(all, n)
	}
	return all
}

func TestCollegeGamesHaveEveryRunningTotal(t *testing.T) {
	games := rehearse.Corpus(t, "college-games.tsv")[1:]
	want(t, "games", len(games), 563)
	for _, line := range games {
		marks, totals, _ := strings.Cut(line, "\t")
		want(t, marks, running(Regulation, read(t, Regulation, marks)), totals)
		bowled(t, marks).wantTotals(totals)
	}
}

func TestTypedGamesAreAccepted(t *testing.T) {
	games := rehearse.Corpus(t, "typed-games.txt")
	want(t, "games", len(games), 501)
	for _, marks := range games {
		want(t, marks+" is over", Regulation.Over(read(t, Regulation, marks)), true)
	}
}

func TestRealLeavesAreSplitsAsTheyWereMarked(t *testing.T) {
	leaves := rehearse.Corpus(t, "splits.csv")[1:]
	want(t, "leaves", len(leaves), 161)
	for _, line := range leaves {
		pins, split, _ := strings.Cut(line, ",")
		leave, _ := LeaveOf(numbers(t, pins, "-")...)
		a := friendly(t, Regulation, 1)
		a.Do(judge, Roll{Left: &leave})
		want(t, pins, a.frames(1)[0][0].Split, split == "yes")
	}
}

func TestExercismCases(t *testing.T) {
	var file struct {
		Cases []struct {
			Description, Property string
			Input                 struct {
				PreviousRolls []int
				Roll          int
			}
			Expected json.RawMessage
		}
	}
	want(t, "the error", json.Unmarshal([]byte(strings.Join(rehearse.Corpus(t, "exercism-bowling.json"), "\n")), &file), nil)
	want(t, "cases", len(file.Cases), 31)
	for _, c := range file.Cases {
		a := friendly(t, Regulation, 1)
		for _, pins := range c.Input.PreviousRolls {
			a.Do(judge, Roll{Ball: strconv.Itoa(pins)})
		}
		g := &a.State.Entries[0].Games[0]
		switch total, err := strconv.Atoi(string(c.Expected)); {
		case c.Property == "roll":
			want(t, c.Description, a.Try(judge, Roll{Ball: strconv.Itoa(c.Input.Roll)}) != nil, true)
		case err != nil:
			want(t, c.Description, g.Over(), false)
		default:
			want(t, c.Description, fmt.Sprint(g.Over(), g.Score()), fmt.Sprint(true, total))
		}
	}
}

func TestLeagueAveragesAndHandicaps(t *testing.T) {
	rows := rehearse.Corpus(t, "handicaps.csv")[1:]
	want(t, "rows", len(rows), 236)
	for _, line := range rows {
		n := numbers(t, line, ",")
		average := Tally{Pins: n[0], Games: n[1]}.Average()
		want(t, line, [2]int{*average, (&HandicapTerms{Basis: n[2], Percent: n[3]}).For(average)}, [2]int{n[4], n[5]})
	}
}
