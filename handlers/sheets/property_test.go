package sheets_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/handlers/sheets"
)

// A column is made from what a sheet says, under a heading that may be known, unknown or missing.
type column struct {
	headings []string
	cell     func(bowler, game int) string
}

func TestWhateverItsHeadingsAFileGivesItsScoresOrNamesTheColumn(t *testing.T) {
	t.Parallel()
	unknown := []string{"", "Blub", "xyz_val", "Info", "Q", "Wert"}
	rapid.Check(t, func(t *rapid.T) {
		bowlers, games := rapid.IntRange(1, 4).Draw(t, "bowlers"), rapid.IntRange(1, 3).Draw(t, "games")
		pins := rapid.SliceOfN(rapid.IntRange(40, 300), bowlers*games, bowlers*games).Draw(t, "pins")
		score := func(bowler, game int) string { return strconv.Itoa(pins[bowler*games+game]) }
		name := func(bowler, _ int) string { return []string{"Ana", "Ben", "Cy", "Di"}[bowler] }
		firstGame, byGame := rapid.SampledFrom([]int{0, 1, 41}).Draw(t, "first game"), rapid.Bool().Draw(t, "a row for each game")
		columns := []column{
			{[]string{"Name", "Jugador", "nickname", "Spielerin"}, name},
			{[]string{"Rank", "No", "1"}, func(bowler, game int) string { return strconv.Itoa(bowler*games + game + 1) }},
		}
		if byGame {
			columns = append(columns, column{[]string{"Score", "Puntos", "Holz", "Pins"}, score},
				column{[]string{"Game", "Linea", "Partie", "GameNum"}, func(_, game int) string { return strconv.Itoa(firstGame + game) }})
		} else {
			columns[1].headings = []string{"Rank", "No"}
			for game := range games {
				n := strconv.Itoa(game + 1)
				columns = append(columns, column{[]string{"Game " + n, "Spiel " + n, "L" + n, n}, func(bowler, _ int) string { return score(bowler, game) }})
			}
		}
		// Each bowler's games are in reverse, so that only their numbers give the order.
		var spots [][2]int
		for bowler := range bowlers {
			for game := games - 1; game >= 0; game-- {
				if byGame || game == 0 {
					spots = append(spots, [2]int{bowler, game})
				}
			}
		}
		table, obscure := make(rows, len(spots)+1), []string(nil)
		for i, c := range rapid.Permutation(columns).Draw(t, "order") {
			heading := rapid.SampledFrom(slices.Concat(c.headings, c.headings, c.headings, unknown)).Draw(t, "heading")
			if table[0] = append(table[0], heading); slices.Contains(unknown, heading) && c.headings[0] != "Rank" {
				obscure = append(obscure, string(rune('A'+i)))
			}
			for row, spot := range spots {
				table[row+1] = append(table[row+1], c.cell(spot[0], spot[1]))
			}
		}
		var wanted []string
		for bowler := range bowlers {
			wanted = append(wanted, name(bowler, 0)+" "+strings.Trim(fmt.Sprint(pins[bowler*games:][:games]), "[]"))
		}

		sheet, err := sheets.ReadScores([]byte(table.csv(t, ',')), sheets.Options{Today: today})
		if problems, refused := errors.AsType[sheets.Problems](err); refused && len(obscure) > 0 {
			if len(sheet.Columns) != len(columns) || !strings.Contains(strings.ToLower(problems.Error()), "column") {
				t.Fatalf("%v\nis refused without its columns: %v", table, err)
			}
			return
		}
		must(t, err)
		if scores(sheet) == strings.Join(wanted, "; ") {
			return
		}
		if len(obscure) == 0 {
			t.Fatalf("%v\ngives %s", table, scores(sheet))
		}
		for _, letter := range obscure {
			if !regexp.MustCompile(`numbers or flags:.* ` + letter + `[ ,.]`).MatchString(notes(sheet)) {
				t.Fatalf("%v\ngives %s, and does not name column %s: %s", table, scores(sheet), letter, notes(sheet))
			}
		}
	})
}
