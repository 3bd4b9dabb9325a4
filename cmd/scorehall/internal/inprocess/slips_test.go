package inprocess

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A night is one team competition, bowled with whichever slips its luck chooses.
type night struct {
	*visitor
	luck *rand.Rand
	game string
	// mends are the amendments that are still owed.
	mends   [][]string
	entries int
}

// typed is the right value, or by a slip the wrong one. Then the amendment is owed.
func (n *night) typed(right, wrong string, mend ...string) string {
	if n.luck == nil || n.luck.IntN(2) == 0 {
		return right
	}
	n.mends = append(n.mends, append(mend, right, "reason", "A slip"))
	return wrong
}

// mend makes each amendment that is owed, or only some of them.
func (n *night) mend(all bool) {
	n.mends = slices.DeleteFunc(n.mends, func(form []string) bool {
		return (all || n.luck.IntN(2) == 0) && n.Post(n.game+"/amendments", form...).Next() != ""
	})
}

func (n *night) post(path string, form ...string) { n.Post(n.game+path, form...).Next() }

// enter posts a form that makes the next entry.
func (n *night) enter(path string, form func(entry string) []string) string {
	n.entries++
	n.post(path, form(fmt.Sprint(n.entries))...)
	return fmt.Sprint(n.entries)
}

func (n *night) play() {
	var roster string
	for i, team := range []string{"Cats", "Cats", "Owls", "Owls"} {
		entry := fmt.Sprint(i + 1)
		roster += fmt.Sprintf("%s\t%s\t%d\t%d\t%s\n", n.typed("Sample "+entry, "Wrong "+entry, "bowler", entry, "player"),
			n.typed(team, "Strays", "bowler", entry, "team"), 150+10*i, i/2+1, n.typed([]string{"Open", "Senior"}[i%2], "Junior", "bowler", entry, "division"))
	}
	n.game, n.entries = n.SetUp(roster, "format", "teams", "scoring", "handicap", "games", n.typed("3", "4", "games"), "percent", n.typed("90", "80", "scoring", "handicap", "percent"),
		"name", n.typed("Spring Cup", "Sprang Cup", "name"), "date", n.typed("2026-03-14", "2025-03-14", "date")), 4
	n.mend(false)

	if n.typed("1", "phantom", "bowler", "5", "remove") == "phantom" {
		n.enter("/entries", func(string) []string { return []string{"player", "Phantom", "team", "Ghosts"} })
	}
	if n.luck != nil && n.luck.IntN(2) == 0 {
		wrong := n.enter("/substitutions", func(string) []string { return []string{"bowler", "2", "game", "2", "player", "Sam Sample"} })
		n.post("/substitutions", "bowler", wrong, "game", "2", "player", n.Get(n.game+"/tools?bowler=2").Text("h1"))
	}
	sub := n.enter("/substitutions", func(entry string) []string {
		return []string{"bowler", "1", "player", "Sam Sample", "average", "120", "game", n.typed("3", "2", "bowler", entry, "game")}
	})
	secondGame := "1"
	if len(n.mends) > 0 && slices.Equal(n.mends[len(n.mends)-1][:3], []string{"bowler", sub, "game"}) {
		secondGame = sub
	}
	late := n.enter("/entries", func(entry string) []string {
		return []string{"player", "Late Sample", "lane", "2", "game", "2", "average", "140", "team", n.typed("Owls", "Owl", "bowler", entry, "team")}
	})
	n.post("/blinds", "bowler", late, "game", "1", "score", "125")
	for ball := range strings.FieldsSeq("X X X 7 2 8 / F 9 X 7 / 9 - X X 8") {
		n.post("/rolls", "bowler", "3", "ball", ball)
	}
	var totals []string
	for i, cell := range strings.Fields("1:1 " + secondGame + ":2 " + sub + ":3 2:1 2:2 2:3 3:2 3:3 4:1 4:2 4:3 " + late + ":2 " + late + ":3") {
		entry, game, _ := strings.Cut(cell, ":")
		totals = append(totals, "bowler", entry, "game", game, "total", fmt.Sprint(101+7*i))
	}
	if n.luck != nil {
		n.post("/scores", "bowler", "4", "game", "2", "total", "299")
		n.Mend(n.game, "/totals", "bowler", late, "game", "1", "total", "99")
		n.Mend(n.game, "/totals", "bowler", late, "game", "1", "total", "125")
	}
	n.post("/scores", totals...)
	// The figures are asked for before the last amendments, so that those have something to replace.
	n.figures()
	n.mend(false)
	n.post("/finalise", "anyway", "1")
	n.mend(true)
}

// figures are the exports without their entry numbers, the leaderboards, and every ranked player's profile.
func (n *night) figures() (all []string) {
	for _, export := range []string{"/results.csv", "/frames.csv"} {
		rows, err := csv.NewReader(strings.NewReader(n.Get(n.game + export).Body)).ReadAll()
		must(n.T, err)
		for _, row := range rows {
			all = append(all, strings.Join(row[1:], ","))
		}
	}
	boards := n.Get("/leaderboards").Want(http.StatusOK)
	all = append(all, n.Get(n.game).Text("h1, .standings, .bests"), boards.Text("#view"), n.Get("/organiser").Text("#competitions-title ~ ul"))
	for _, link := range n.Get("/players?q=Sample").Find(`#view a[href^="/players/"]`).EachIter() {
		// Rivals who were met equally often are in the order of their ids, which differ between clubs.
		profile := n.Get(link.AttrOr("href", "")).Find("#view")
		rivals := profile.Find(".rivals li").Remove().Map(func(_ int, rival *goquery.Selection) string { return rival.Text() })
		all = append(append(all, slices.Sorted(slices.Values(rivals))...), profile.Text(), n.Get(link.AttrOr("href", "")+"/games").Text("#view"))
	}
	return all
}

func TestAnEveningWhoseSlipsArePutRightEndsLikeOneWithout(t *testing.T) {
	t.Parallel()
	clean := &night{visitor: startSite(t).FirstOrganiser()}
	clean.play()
	wanted := clean.figures()
	wantIn(t, strings.Join(wanted, " "), "Sam Sample", "Spring Cup", "blind 125")
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			slipped := &night{visitor: startSite(t).FirstOrganiser(), luck: rand.New(rand.NewPCG(seed, 15))}
			slipped.play()
			got := slipped.figures()
			want(t, "how many figures", len(got), len(wanted))
			for i := range got {
				want(t, "a figure", got[i], wanted[i])
			}
			log := slipped.Get(slipped.game + "/log.jsonl").Body
			slipped.CheckLog(log, "").Want(http.StatusOK, "This log verifies", "A slip")
			for at := 1; at < strings.Count(log, "\n"); at += 3 {
				slipped.Get(fmt.Sprint(slipped.game, "?lane=1&at=", at)).Want(http.StatusOK)
			}
		})
	}
}
