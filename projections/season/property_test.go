package season

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
)

const randomWeeks = 3

var randomRosters = []string{"Ana=180 Ben", "Cy=120 Di=230", "Ed Flo=160"}

// randomClub has random terms, and some matches that are bowled late or forfeited.
func randomClub(t *rapid.T) (newCopy func() *club) {
	stakes := rapid.SampledFrom([]league.Stakes{{TeamGame: 1, TeamSeries: 1}, {TeamGame: 2, DuelGame: 1, DuelSeries: 0.5}}).Draw(t, "stakes")
	bookGames, awarded := rapid.IntRange(0, 4).Draw(t, "book games"), rapid.Bool().Draw(t, "awarded")
	changes := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) league.Change {
		week, team := rapid.IntRange(1, randomWeeks).Draw(t, "week"), rapid.IntRange(1, 3).Draw(t, "team")
		if rapid.IntRange(0, 3).Draw(t, "forfeit") == 0 {
			return league.ForfeitDeclared{Forfeit: league.Forfeit{Week: week, Team: team}}
		}
		return league.MatchDated{Week: week, Teams: []int{team}, Date: dateOf(week, rapid.IntRange(-9, 16).Draw(t, "days"))}
	}), 0, 3).Draw(t, "changes")
	return func() *club {
		c := newClub(t, terms(2, func(t *league.Terms) { t.Stakes, t.BookGames, t.Awarded = stakes, bookGames, awarded }), randomWeeks, randomRosters...)
		for _, change := range changes {
			c.amend(change)
		}
		return c
	}
}

// randomRecaps has one for each team, with substitutes, absences and games that are still to bowl.
func randomRecaps(t *rapid.T) (recaps []string) {
	cell := rapid.OneOf(rapid.Map(rapid.IntRange(90, 250), strconv.Itoa), rapid.SampledFrom([]string{"?", "?", "b", "b130", "v", "i150"}))
	for team, roster := range randomRosters {
		var rows []string
		for _, name := range rapid.Permutation(append(strings.Fields(roster), fmt.Sprint("Sub", team))).Draw(t, "line-up")[:2] {
			name, _, _ = strings.Cut(name, "=")
			rows = append(rows, name+" "+cell.Draw(t, "game 1")+" "+cell.Draw(t, "game 2"))
		}
		recaps = append(recaps, strings.Join(rows, ";"))
	}
	return recaps
}

func TestTheShortCutForABallGivesWhatThePureFunctionDoes(t *testing.T) {
	shortCuts := 0
	rapid.Check(t, func(t *rapid.T) {
		c := randomClub(t)()
		for week := 1; week <= randomWeeks; week++ {
			c.bowl(week, randomRecaps(t)...)
		}
		live := c.season()
		for range 30 {
			week, lane := rapid.IntRange(1, randomWeeks).Draw(t, "week"), rapid.IntRange(1, 3).Draw(t, "lane")
			switch step := rapid.IntRange(0, 9).Draw(t, "step"); step {
			case 0:
				c.bowl(week, randomRecaps(t)...)
			case 1:
				_ = c.nights[week].try(bowling.Undo{Lane: lane})
			default:
				for range step * step / 4 {
					_ = c.nights[week].try(bowling.Roll{Lane: lane, Ball: strconv.Itoa(step / 2)})
				}
			}
			before := live
			if live = live.With(c.night(week, live.Night(week))); &before.bowlers[0] == &live.bowlers[0] {
				shortCuts++
			}
			if !reflect.DeepEqual(live, c.season()) {
				t.Fatalf("the live season differs: %s, and not %s", table(live, Span{1, randomWeeks, true}), table(c.season(), Span{1, randomWeeks, true}))
			}
		}
	})
	want(t, "the short cut was taken", shortCuts > 100, true)
}

func TestACorrectedSeasonEqualsOneThatWasEnteredRightly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		newCopy := randomClub(t)
		corrected, right := newCopy(), newCopy()
		for week := 1; week <= randomWeeks; week++ {
			corrected.bowl(week, randomRecaps(t)...)
		}
		for _, week := range rapid.Permutation([]int{1, 2, 3}).Draw(t, "order") {
			recaps := randomRecaps(t)
			corrected.bowl(week, recaps...)
			right.bowl(week, recaps...)
		}
		a, b := corrected.season(), right.season()
		for week := 1; week <= randomWeeks; week++ {
			if d := Compare(a, b, week); !d.None() {
				t.Fatalf("after week %d: %+v", week, d)
			}
			span := Span{First: 1, Last: week, Live: true}
			want(t, "the standings", fmt.Sprint(a.Standings(span)), fmt.Sprint(b.Standings(span)))
			for _, m := range a.Matches(week) {
				for _, side := range m.Sides {
					if stakes := a.Terms(week).Stakes; m.Complete {
						all := 2*(stakes.TeamGame+2*stakes.DuelGame) + stakes.TeamSeries + 2*stakes.DuelSeries
						want(t, "a side's points in all", side.Decided.Won+side.Decided.Lost+side.Decided.Unearned, all)
					}
				}
			}
		}
	})
}

// BenchmarkSeason has 48 teams of five in the last of 36 weeks.
func BenchmarkSeason(b *testing.B) {
	var rosters, bowled, waiting []string
	for team := range 48 {
		var names []string
		for i := range 5 {
			names = append(names, fmt.Sprintf("T%dB%d", team, i))
		}
		rosters = append(rosters, strings.Join(names, "=170 "))
		bowled, waiting = append(bowled, strings.Join(names, " 150 160 170;")+" 150 160 170"), append(waiting, strings.Join(names, " ? ? ?;")+" ? ? ?")
	}
	start := league.Start{Name: "Sample League", Terms: league.UsualTerms(5), Weeks: make([]league.Week, 36)}
	for team, roster := range rosters {
		start.Teams = append(start.Teams, league.Roster{Name: roster[:4]})
		for week := range start.Weeks {
			if start.Weeks[week].Date = dateOf(week+1, 0); team%2 == 0 {
				start.Weeks[week].Matches = append(start.Weeks[week].Matches, league.Match{Lane: team + 1, Odd: team + 1, Even: team + 2})
			}
		}
	}
	c := startClub(b, start)
	for week := 1; week < 36; week++ {
		c.bowl(week, bowled...)
	}
	c.bowl(36, waiting...)
	s := c.season()
	c.roll(36, 1, "7")
	b.Run("a ball", func(b *testing.B) {
		for b.Loop() {
			s.With(c.night(36, s.Night(36)))
		}
	})
	b.Run("the whole season", func(b *testing.B) {
		for b.Loop() {
			s.Under(s.Setup)
		}
	})
}
