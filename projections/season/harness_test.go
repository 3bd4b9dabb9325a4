package season

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
)

func TestMain(m *testing.M) {
	// Property tests have a fixed seed, unless the flag gives another.
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func want[T comparable](t tester, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

// A subject is a league or a night that takes commands through its rules.
type subject[S events.State] struct {
	state S
	chain events.Chain
}

func (s *subject[S]) try(command events.Command[S]) error {
	decision, err := command.Decide(s.state, events.Caller{Organiser: true})
	if err != nil || decision.Event == nil {
		return err
	}
	r, err := s.chain.Next("sample", "sample", time.Time{}, decision)
	if err == nil {
		s.chain, err = s.chain.Add(r)
	}
	if err == nil {
		err = s.state.Apply(r)
	}
	return err
}

// A club is a league under test, with its nights.
type club struct {
	t      tester
	league subject[*league.League]
	nights map[int]*subject[*bowling.Competition]
	merges Merges
}

func person(name string) events.Person { return events.Person{Player: events.PlayerID(name)} }

// terms are the usual ones for so many games, with a line-up of two.
func terms(games int, changes ...func(*league.Terms)) league.Terms {
	t := league.UsualTerms(2)
	t.Games = games
	for _, change := range changes {
		change(&t)
	}
	return t
}

func scratchLeague(t *league.Terms) { t.Percent.Parts = 0 }

// newClub has a team for each roster, such as "Ana=180 Ben" with Ana's book. They are called A, B and so on.
// Every week, A meets B and C meets D.
func newClub(t tester, terms league.Terms, weeks int, rosters ...string) *club {
	t.Helper()
	start := league.Start{Name: "Sample League", Terms: terms}
	var matches []league.Match
	for i, roster := range rosters {
		team := league.Roster{Name: string(rune('A' + i))}
		for listed := range strings.FieldsSeq(roster) {
			name, book, _ := strings.Cut(listed, "=")
			average, _ := strconv.Atoi(book)
			team.Bowlers = append(team.Bowlers, league.Listing{Person: person(name), Book: average})
		}
		if start.Teams = append(start.Teams, team); i%2 == 0 {
			matches = append(matches, league.Match{Lane: i + 1, Odd: i + 1})
		} else {
			matches[i/2].Even = i + 1
		}
	}
	for week := range weeks {
		start.Weeks = append(start.Weeks, league.Week{Date: dateOf(week+1, 0), Matches: matches})
	}
	return startClub(t, start)
}

func startClub(t tester, start league.Start) *club {
	t.Helper()
	c := &club{t: t, league: subject[*league.League]{state: league.New()}, nights: map[int]*subject[*bowling.Competition]{}}
	want(t, "the start's error", c.league.try(start), nil)
	return c
}

// dateOf is so many days after a week's night.
func dateOf(week, days int) string {
	return time.Date(2026, time.September, 7*week+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (c *club) amend(change league.Change) {
	c.t.Helper()
	want(c.t, change.Type()+"'s error", c.league.try(league.Amend{Change: change}), nil)
}

// sideOf reads a recap such as "Ana 180 b; Vacant v v120", in which ? is a game to bowl, and - one that the bowler is not in.
func sideOf(team int, recap string) bowling.Side {
	side := bowling.Side{Team: team, Name: fmt.Sprint("Team ", team), Label: strconv.Itoa(team)}
	for row := range strings.SplitSeq(recap, ";") {
		cells := strings.Fields(row)
		for game, cell := range cells[1:] {
			if game == len(side.LineUps) {
				side.LineUps = append(side.LineUps, nil)
			}
			slot := bowling.Slot{Absent: cell[0] == 'b', TeamOnly: cell[0] == 'i'}
			if cell[0] != 'v' {
				slot.Person = person(cells[0])
			}
			if pins, err := strconv.Atoi(strings.TrimLeft(cell, "biv")); err == nil {
				slot.Total = &pins
			}
			if cell != "-" {
				side.LineUps[game] = append(side.LineUps[game], slot)
			}
		}
	}
	return side
}

// bowl opens a week, or types it again, with a recap for each team in order. An empty one is left out.
func (c *club) bowl(week int, recaps ...string) {
	c.t.Helper()
	var sides []bowling.Side
	for i, recap := range recaps {
		if recap != "" {
			sides = append(sides, sideOf(i+1, recap))
		}
	}
	if c.nights[week] != nil {
		c.in(week, bowling.EnterRecap{Sides: sides})
		return
	}
	c.nights[week] = &subject[*bowling.Competition]{state: bowling.New()}
	c.in(week, bowling.StartNight{
		Night: bowling.Night{League: "sample", Week: week}, Name: "Sample", Date: dateOf(week, 0), Games: c.league.state.Terms(week).Games, Sides: sides,
	})
}

func (c *club) in(week int, command events.Command[*bowling.Competition]) {
	c.t.Helper()
	want(c.t, fmt.Sprintf("the error of %T", command), c.nights[week].try(command), nil)
}

func (c *club) roll(week, lane int, balls string) {
	c.t.Helper()
	for _, ball := range strings.ReplaceAll(balls, " ", "") {
		c.in(week, bowling.Roll{Lane: lane, Ball: string(ball)})
	}
}

func (c *club) night(week int, earlier *Night) *Night {
	return NightOf(c.nights[week].state, "sample", c.nights[week].chain, earlier)
}

func (c *club) season() *Season {
	var nights []*Night
	for week := range c.nights {
		nights = append(nights, c.night(week, nil))
	}
	return Of(c.league.state.Setup, nights, c.merges)
}

func (c *club) match(week, team int) (*Match, *Result) {
	m := c.season().MatchesOf(week, team)[0]
	own, _ := m.Result(team)
	return m, own
}

// wantGames takes each game of a team as its scratch pins plus its handicap, such as "300+72 310+72".
func (c *club) wantGames(week, team int, wanted string) {
	c.t.Helper()
	_, own := c.match(week, team)
	var games []string
	for _, g := range own.Games {
		games = append(games, fmt.Sprintf("%d+%d", g.Scratch, g.Handicap))
	}
	want(c.t, fmt.Sprintf("team %d's games in week %d", team, week), strings.Join(games, " "), wanted)
}

// wantAverages takes the one that a bowler had on each of their nights, in the order that those count.
func (c *club) wantAverages(name, wanted string) {
	c.t.Helper()
	var averages []string
	for _, o := range c.season().Bowler(events.PlayerID(name)).Outings {
		averages = append(averages, strconv.Itoa(o.Average.Value))
	}
	want(c.t, name+"'s averages", strings.Join(averages, " "), wanted)
}

func table(s *Season, span Span) string {
	var rows []string
	for _, st := range s.Standings(span) {
		row := fmt.Sprintf("%s %s-%s", s.TeamName(st.Team), st.Won, st.Lost)
		if st.Unearned > 0 {
			row += fmt.Sprintf(" (%s)", st.Unearned)
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, ", ")
}

// wantStandings takes the points won and lost after a week, and any unearned in brackets.
func (c *club) wantStandings(week int, wanted string) {
	c.t.Helper()
	s := c.season()
	want(c.t, fmt.Sprint("the standings after week ", week), table(s, s.PartSoFar(week)), wanted)
}
