package sheets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/handlers/sheets"
)

func markText(m sheets.Mark) (text string) {
	for letter, is := range map[string]bool{"b": m.Absent, "v": m.Vacant, "i": m.TeamOnly} {
		if is {
			text += letter
		}
	}
	if m.Total != nil {
		text += fmt.Sprint(*m.Total)
	}
	return text
}

// seasonText has a line for each week: its matches, and each team's games.
func seasonText(s sheets.SeasonSheet) string {
	var lines []string
	teams := append([]string{"bye"}, s.Teams...)
	for _, week := range s.Weeks {
		line := fmt.Sprint("week ", week.Number, ":")
		for _, m := range week.Matches {
			line += fmt.Sprintf(" %s-%s on %d", teams[m.Odd], teams[m.Even], m.Lane)
			if m.Game != 0 {
				line += fmt.Sprint(" in ", m.Game)
			}
		}
		for _, side := range week.Sides {
			line += "; " + teams[side.Team]
			for _, game := range side.Games {
				line += " |"
				for _, score := range game {
					if line += " "; score.Bowler != 0 {
						line += s.Bowlers[score.Bowler-1].Name[:2]
					}
					line += markText(score.Mark)
				}
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestASeasonsFileIsReadInEachLayout(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, wanted, note string }{
		"teams meet by their lanes": {
			"Week,Team,Name,Lane,Game 1,Game 2\nWk 2,Larks,Cy,8,150,a140\nWk 2,Owls,Ana,7,i173,b\nWk 2,Wrens,Vacant,9,,v110\n",
			"week 2: Owls-Larks on 7 Wrens-bye on 9; Larks | Cy150 | Cyb140; Owls | Ani173 | Anb; Wrens | | v110", "it has a bye",
		},
		"a cell of games keeps each in its place": {
			"Week,Team,Name,Opponent,Games\n1,Owls,Ana,Bye,\"170, blind 140, 180\"\n1,Owls,Ben,Bye,\"150,,160\"\n",
			"week 1: Owls-bye on 1; Owls | An170 Be150 | Anb140 Beb | An180 Be160", "",
		},
		"a row for each game, with a new opponent": {
			"Week,Game,Team,Opponent,Name,Score\n1,1,Owls,Larks,Ana,100\n1,1,Larks,Owls,Cy,110\n1,2,Owls,Wrens,Ana,120\n1,2,Wrens,Owls,Ed,130\n",
			"week 1: Owls-Larks on 1 in 1 Owls-Wrens on 1 in 2; Owls | An100 | An120; Larks | Cy110 |; Wrens | | Ed130", "",
		},
		"dates number the weeks, and a substitute takes the open place": {
			"Date,Team,Name,Opponent,Game 1,Game 2\n2026-03-10,Owls,Ana,Bye,100,\n2026-03-10,Owls,Ben,Bye,110,120\n2026-03-10,Owls,Sue,Bye,,130\n2026-03-03,Owls,Ana,Bye,90,91\n2026-03-03,Owls,Ben,Bye,92,\n",
			"week 1: Owls-bye on 1; Owls | An90 Be92 | An91 Beb\nweek 2: Owls-bye on 1; Owls | An100 Be110 | Su130 Be120", "so it is a blind",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sheet, err := sheets.ReadSeason([]byte(c.file), sheets.Options{})
			must(t, err)
			want(t, seasonText(sheet), c.wanted)
			wantIn(t, fmt.Sprint(sheet.Notes), c.note)
		})
	}
}

func TestAWrongSeasonsFileIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	const head = "Week,Team,Name,Opponent,Game 1\n"
	for file, cause := range map[string]string{
		"Week,Name,Game 1\n1,Ana,100\n":                                           "No column holds the teams",
		"Team,Name,Game 1\nOwls,Ana,100\n":                                        "No column says which week",
		"Week,Team,Name,Game 0,Game 1\n1,Owls,Ana,90,100\n":                       "numbered 1 to 12",
		head + "53,Owls,Ana,Bye,100\n":                                            "at most 52 weeks",
		head + "1,Owls,Ana,Bye,301\n":                                             "from 0 to 300",
		head + "1,Owls,Ana,Bye,1o0\n":                                             `"1o0" is not a score`,
		head + "1,Owls,Ana,Owls,100\n":                                            "can't meet itself",
		head + "1,Owls,Ana,Lakrs,100\n1,Larks,Cy,Owls,100\n":                      "No row is of a team called Lakrs",
		head + "1,Owls,Ana,Bye,100\n1,Owls,Ana,Bye,101\n":                         "Ana has a score for game 1",
		head + "1,Owls,Ana,Larks,100\n1,Larks,Cy,Wrens,9\n1,Wrens,Ed,Larks,100\n": "The rows disagree",
	} {
		_, err := sheets.ReadSeason([]byte(file), sheets.Options{})
		wantIn(t, fmt.Sprint(err), cause)
	}
}
