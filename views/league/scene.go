// Package league draws a league's pages: its standings, weeks, matches and sheets, and its secretary's forms.
package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// Game is how leagues present themselves. They are a way of bowling, and share its styles.
func Game() views.Game {
	return views.Game{Kind: bowling.Kind, Name: "Leagues", Picture: "third_party/fluent-emoji/bowling.svg"}
}

// A Scene is a league's season in front of a viewer. Every page of a league is made from one.
type Scene struct {
	*season.Season
	League  *league.League
	Subject events.Subject
	// Seen is the league's last record.
	Seen  int
	Names views.Names
	// Today is the club's date, as 2006-01-02.
	Today string
	Viewer
}

// A Viewer is everything about someone that changes what they see of a league.
type Viewer struct {
	// Keeper says that they run it, as an Organiser or as its secretary.
	Keeper, Organiser bool
	// Me is the bowler whom they have said that they are.
	Me events.PlayerID
	// Cards has a bit for each team whose card they hold, the lowest for team 1.
	Cards uint64
}

// A Page is one of a league's, all of which follow it live.
type Page struct {
	Title, Class string
	views.View
}

func (s Scene) page(title string, body templ.Component) Page {
	if title != "" {
		title += " · "
	}
	return Page{Title: title + s.Name, View: views.View{Body: body}}
}

func (v Viewer) holds(team int) bool { return team != 0 && v.Cards&(1<<(team-1)) != 0 }

// own is the team that is picked out for the viewer, or 0.
func (s Scene) own() int {
	if b := s.Bowler(s.Me); b != nil && b.Berth(s.current()).Team != 0 {
		return b.Berth(s.current()).Team
	}
	for team := range s.Teams {
		if s.holds(team + 1) {
			return team + 1
		}
	}
	return 0
}

func (s Scene) current() int { return s.Current(s.Today) }

func (s Scene) name(player events.PlayerID) string {
	if player == "" {
		return "Vacant"
	}
	return cmp.Or(s.Names(player), season.Nameless)
}

func (s Scene) at(path address.GamePath) string { return path.Of(s.Subject) }

func (s Scene) weekAddress(week int) string { return address.Week.In(s.Subject, week, 0, 0) }

func (s Scene) teamAddress(team int) string { return address.Team.In(s.Subject, 0, team, 0) }

func (s Scene) bowlerAddress(player events.PlayerID) string {
	return address.With(s.at(address.Bowler), "player", string(s.Who(player)))
}

// of is the address of a page about a match.
func (s Scene) of(path address.GamePath, m *season.Match) string {
	return path.In(s.Subject, m.Week, cmp.Or(m.Odd, m.Even), m.Game)
}

func (s Scene) change(kind string, week, team int) string {
	return address.Change(kind).In(s.Subject, week, team, 0)
}

func (s Scene) versus(m league.Match) string {
	if m.Odd == 0 || m.Even == 0 {
		return s.TeamName(m.Odd+m.Even) + " (bye)"
	}
	return s.TeamName(m.Odd) + " v " + s.TeamName(m.Even)
}

// where is as in "Lanes 7–8", with the game if the match is only one.
func where(m league.Match) string {
	if m.Game != 0 {
		return fmt.Sprintf("Game %d, lanes %s", m.Game, m.Lanes())
	}
	return "Lanes " + m.Lanes()
}

func (s Scene) weekLine(week int) string {
	return fmt.Sprintf("Week %s, %s", s.weekOf(week), day(s.Weeks[week-1].Date))
}

// weekOf is as in "3 of 30", if the length of the season is known.
func (s Scene) weekOf(week int) string {
	if s.OpenEnded {
		return strconv.Itoa(week)
	}
	return fmt.Sprintf("%d of %d", week, len(s.Weeks))
}

func dateOf(date string) time.Time {
	at, _ := time.Parse(time.DateOnly, date)
	return at
}

func day(date string) string { return views.Weekday(date) }

// Percent is a share as it is typed: 90, 87.5, or 2/3.
func Percent(share league.Share) string {
	const hundredths = 100 * 100
	if share.Of == 0 || share.Parts*hundredths%share.Of != 0 {
		return fmt.Sprintf("%d/%d", share.Parts, share.Of)
	}
	return strconv.FormatFloat(float64(share.Parts*hundredths/share.Of)/100, 'f', -1, 64)
}

func percentWords(share league.Share) string {
	if text := Percent(share); strings.Contains(text, "/") {
		return text
	}
	return Percent(share) + "%"
}

func handicapWords(t league.Terms) string {
	switch {
	case t.Scratch():
		return "scratch"
	case t.Cap > 0:
		return fmt.Sprintf("handicap %s of %d, up to %d", percentWords(t.Percent), t.Basis, t.Cap)
	}
	return fmt.Sprintf("handicap %s of %d", percentWords(t.Percent), t.Basis)
}

func points(p league.Points) string {
	if p == 1 {
		return "1 point"
	}
	return p.String() + " points"
}

func atStake(t league.Terms, games int) league.Points {
	each, stakes := league.Points(t.LineUp), t.Stakes
	return league.Points(games)*(stakes.TeamGame+each*stakes.DuelGame) + stakes.TeamSeries + each*stakes.DuelSeries
}

// TermsInBrief says in a line what a week is bowled under.
func TermsInBrief(t league.Terms) string {
	return fmt.Sprintf("%s a night · line-ups of %d · %s", views.Count(t.Games, "game"), t.LineUp, handicapWords(t))
}

// positive is a figure that is left out while it is 0.
func positive(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (s Scene) teamNames(teams []int) string {
	return views.List(views.Each(teams, s.TeamName))
}

// weeksInWords is as in "weeks 2 to 5 and 8".
func weeksInWords(weeks []int) string {
	weeks = slices.Compact(slices.Sorted(slices.Values(weeks)))
	var runs []string
	for rest := weeks; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n] == rest[0]+n {
			n++
		}
		if n > 2 {
			runs = append(runs, fmt.Sprintf("%d to %d", rest[0], rest[n-1]))
		} else {
			runs = append(runs, views.Each(rest[:n], strconv.Itoa)...)
		}
		rest = rest[n:]
	}
	if len(weeks) == 1 {
		return "week " + runs[0]
	}
	return "weeks " + views.List(runs)
}
