// Package tournament draws a tournament of any game: its bracket, its big screen, and the forms of its host.
package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

const trophy = "third_party/fluent-emoji/trophy.svg"

// Game is how tournaments present themselves.
func Game() views.Game {
	return views.Game{Kind: tournament.Kind, Name: "Tournaments", Picture: trophy}
}

// A Viewer is all that decides what someone sees of a tournament.
type Viewer struct {
	Host bool
	// Entrant is the one whose phone this is, or 0.
	Entrant int
}

// A Scene is a tournament in front of a viewer. It has its games' public scores, and nothing else of them.
type Scene struct {
	*tournament.Bracket
	Viewer  Viewer
	Subject events.Subject
	Chain   events.Chain
	Names   views.Names
	// Playing is the game's name, and Rules the terms of its matches in words.
	Playing, Rules string
	// Invitation is set only for a viewer who may hand it out. Join is its address on this site.
	Invitation views.Link
	Join       string
}

type match = *tournament.Match

// NameOf is what a side is called. An erased player goes by their seed.
func NameOf(side events.Side, seed int, names views.Names) string {
	return cmp.Or(side.Team, names(side.Player()), fmt.Sprint("Entrant ", seed))
}

// Entrant is what an entrant is called.
func (s Scene) Entrant(entrant int) string { return NameOf(s.Entrants[entrant-1], entrant, s.Names) }

// side is who is on one side of a match, or where they will come from.
func (s Scene) side(m match, i int) string {
	switch from := m.From[i]; {
	case m.Sides[i] > 0:
		return s.Entrant(m.Sides[i])
	case m.Sides[i] == tournament.Nobody:
		return "Nobody"
	case from.Loser:
		return fmt.Sprint("Loser of match ", from.Match)
	default:
		return fmt.Sprint("Winner of match ", from.Match)
	}
}

func (s Scene) versus(m match) string { return s.side(m, 0) + " v " + s.side(m, 1) }

func (s Scene) rounds() int { return s.Matches[len(s.Matches)-1].Round }

func (s Scene) roundName(m match) string {
	switch left := s.rounds() - m.Round; {
	case s.Format == tournament.RoundRobin:
	case m.ForThird():
		return "Third place"
	case left == 0:
		return "Final"
	case s.Format == tournament.Stepladder:
		return fmt.Sprint("Step ", m.Round)
	case left == 1:
		return "Semi-final"
	case left == 2:
		return "Quarter-final"
	}
	return fmt.Sprint("Round ", m.Round)
}

func (s Scene) matchName(m match) string {
	return fmt.Sprintf("Match %d · %s", m.Number, s.roundName(m))
}

func formatChoice(format tournament.Format) views.Choice {
	choice := views.Choice{Value: string(format)}
	switch format {
	case tournament.Knockout:
		choice.Label, choice.Detail = "Knockout", "The loser of each match is out. The top seeds get any byes."
	case tournament.Stepladder:
		choice.Label, choice.Detail = "Stepladder", "The lowest two seeds meet, and the winner climbs to meet the next."
	case tournament.RoundRobin:
		choice.Label, choice.Detail = "Round robin", fmt.Sprintf("Everyone meets once. It takes up to %d.", tournament.MaxInRoundRobin)
	}
	return choice
}

// terms says in a line what is played.
func (s Scene) terms() string {
	words := []string{s.Playing, formatChoice(s.Format).Label, s.Rules}
	if s.Third {
		words[1] += " with a match for third"
	}
	if s.BestOf > 1 {
		words = append(words, fmt.Sprint("best of ", s.BestOf))
	}
	if s.Official {
		words = append(words, "counts in official figures")
	}
	return strings.Join(words, " · ")
}

// stage says in a few words how far along the tournament is.
func (s Scene) stage() string {
	switch {
	case s.Abandoned:
		return "Called off"
	case s.SigningUp:
		return "Signing up"
	case s.Over():
		return "Finished"
	}
	return fmt.Sprintf("%d of %d played", len(s.Where(match.Over)), len(s.Matches))
}

// verdict says how the tournament came out, or is empty while that is open.
func (s Scene) verdict() string {
	switch champions := views.Each(s.Champions(), s.Entrant); {
	case s.Abandoned:
		return "This tournament was called off."
	case len(champions) > 1:
		return views.List(champions) + " share the title."
	case len(champions) == 1 && s.Entrants[0].Team != "":
		return champions[0] + " are the champions!"
	case len(champions) == 1:
		return champions[0] + " is the champion!"
	case s.Over():
		return "It is over, and has no champion."
	}
	return ""
}

// playing are the matches in a game, and next those that could start now.
func (s Scene) playing() []match {
	return s.Where(func(m match) bool {
		game, playing := m.Current()
		return playing && game.Stage == tournament.Running && !s.Abandoned
	})
}

func (s Scene) next() []match {
	return s.Where(func(m match) bool {
		game, playing := m.Current()
		return (!playing || game.Stage == tournament.Unstarted) && m.Known() && s.Next(m.Sides[0]) == m && s.Next(m.Sides[1]) == m && s.CheckPlayable(m) == nil
	})
}

func (s Scene) say() string {
	switch playing := s.playing(); {
	case s.verdict() != "":
		return s.verdict()
	case s.SigningUp:
		return views.Count(len(s.Entrants), "entrant") + " so far."
	case len(playing) > 0:
		return s.stage() + ". Playing now: " + views.List(views.Each(playing, s.versus)) + "."
	}
	return s.stage() + "."
}

func (s Scene) gameAddress(g tournament.Game) string { return address.GameByID(s.Game, g.ID) }

// place shows a shared one as such. A round robin's table has the places so far.
func (s Scene) place(standings []tournament.Standing, i int) string {
	shares := func(other int) bool {
		return other >= 0 && other < len(standings) && standings[other].SoFar == standings[i].SoFar
	}
	if standings[i].Place == 0 && (s.Format != tournament.RoundRobin || !s.Begun()) {
		return "–"
	}
	return views.PlaceName(standings[i].SoFar, shares(i-1) || shares(i+1))
}

func (s Scene) placeOf(entrant int) int {
	for _, standing := range s.Standings() {
		if standing.Entrant == entrant {
			return standing.Place
		}
	}
	return 0
}

// unrated names those who get no handicap for want of an average, where others get one.
func (s Scene) unrated() (names []string) {
	if !slices.ContainsFunc(s.Entrants, func(side events.Side) bool { return side.Members[0].Handicap != 0 }) || s.Qualifier != nil {
		return nil
	}
	for i, side := range s.Entrants {
		if side.Members[0].Average == nil {
			names = append(names, s.Entrant(i+1))
		}
	}
	return names
}

// detail is a team's members, and the handicaps that they play with.
func (s Scene) detail(entrant int) string {
	side := s.Entrants[entrant-1]
	return strings.Join(views.Each(side.Members, func(m events.Member) (words string) {
		if side.Team != "" {
			words = cmp.Or(s.Names(m.Person.Player), "a former player") + " "
		}
		if m.Handicap != 0 {
			words += "+" + strconv.Itoa(m.Handicap)
		}
		return strings.TrimSpace(words)
	}), ", ")
}
