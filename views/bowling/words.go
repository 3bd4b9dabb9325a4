// Package bowling draws score sheets, standings, and the forms of judges and organisers.
package bowling

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/internal/parts"
)

// Game is how bowling presents itself.
func Game() views.Game {
	return views.Game{Kind: bowling.Kind, Name: "Bowling", Picture: "third_party/fluent-emoji/bowling.svg"}
}

// A Reading is a competition together with the club's names for its people.
// Every bowling view is made from one.
type Reading struct {
	*bowling.Competition
	Subject events.Subject
	Chain   events.Chain
	Names   views.Names
	// Finds reports whether a search finds a player. Only searched standings need it.
	Finds func(club.Search, events.PlayerID) bool
	// Rulings say which games are struck out. Without them, none is.
	Rulings *club.Rulings
	// League is set for a lane of a league's night.
	League LeagueLane
	// LedTo is set for the standings.
	LedTo []Finals
}

// Name is what to call the entry of that number. A Baker team goes by its own name.
func (r Reading) Name(entry int) string {
	e := r.Entries[entry-1]
	if len(e.Members) > 0 {
		return e.Team
	}
	if e.Vacant {
		return "Vacant"
	}
	return r.person(e.Person, entry)
}

func (r Reading) person(person events.Person, entry int) string {
	if name := r.Names(person.Player); name != "" {
		return name
	}
	if entry == 0 {
		return "a former bowler"
	}
	return fmt.Sprintf("Entry %d", entry)
}

// bowlerOf names whoever bowls a frame, which in a Baker team is one of its members.
func (r Reading) bowlerOf(spot bowling.Spot) string {
	return r.person(r.Entries[spot.Entry-1].Bowler(spot.Game, spot.Frame), spot.Entry)
}

// lineup names a Baker team's members in one game. It is empty for anyone else.
func (r Reading) lineup(e *bowling.Entry, game int) []string {
	return views.Each(e.Lineup(game), func(member events.Person) string { return r.person(member, e.Number) })
}

func (r Reading) bowlers(entries []*bowling.Entry) []string {
	return views.Each(entries, func(e *bowling.Entry) string { return r.Name(e.Number) })
}

// Title names the competition.
func (r Reading) Title() string {
	if r.Official {
		return r.Terms.Name
	}
	return rulesChoice(r.Rules).Label + " game"
}

// terms says in a line what the competition is bowled under.
func (r Reading) terms() string { return r.termsOn(views.Day(r.Date)) }

func (r Reading) termsOn(date string) string {
	if !r.Official {
		return rulesChoice(r.Rules).Detail
	}
	if r.Fixture != nil {
		return date + " · " + fixtureTerms(bowling.FixtureTerms{Rules: r.Rules, Games: r.Games, Format: r.Format, Handicap: r.Handicap})
	}
	words := []string{date, rulesChoice(r.Rules).Label, views.Count(r.Games, "game"), "scratch"}
	if r.IsNight() {
		words[3] = "a league's night"
	}
	if h := r.Handicap; h != nil {
		words[3] = scoringWords(*h)
	}
	if r.Format == bowling.Baker {
		words = append(words, "Baker")
	}
	return strings.Join(words, " · ")
}

func (r Reading) laneName(lane int) string {
	switch {
	case r.IsNight():
		return "Lane " + r.Lanes[lane-1].Label + ", " + r.Lanes[lane-1].TeamName
	case r.Fixture != nil && len(r.Lanes) > 1:
		return r.Fixture.Sides[lane-1].Team
	case r.Fixture != nil:
		return "Score sheet"
	}
	return "Lane " + r.Lanes[lane-1].Label
}

// where names a frame, as in "Ana, frame 3", or with frame 0 a game.
func (r Reading) where(spot bowling.Spot) string {
	where := r.Name(spot.Entry)
	if r.Games > 1 || spot.Frame == 0 {
		where += fmt.Sprint(", game ", spot.Game)
	}
	if spot.Frame != 0 {
		where += fmt.Sprint(", frame ", spot.Frame)
	}
	return where
}

// who names an actor. A judge without a name goes by the number of their link.
func (r Reading) who(by events.Actor) string {
	name := r.Names(by.Player)
	switch {
	case name != "":
		return fmt.Sprintf("%s (%s)", name, by.Role)
	case by.Role == events.Organiser:
		return "An organiser"
	case by.Role == events.Scorer && by.Lane >= 1 && by.Lane <= len(r.Lanes):
		return "The scorer on lane " + r.Lanes[by.Lane-1].Label
	case by.Grant == bowling.StarterGrant && r.Fixture != nil:
		return parts.FixtureActor(by)
	case by.Grant == bowling.StarterGrant:
		return "Judge 1, who started the game"
	default:
		return fmt.Sprintf("Judge %d", by.Grant)
	}
}

// written is a frame in notation, or a word if it has no balls.
func (r Reading) written(f bowling.Frame) string {
	if len(f) == 0 {
		return "empty"
	}
	return r.Rules.Write(f)
}

// spoken is a ball in words, as in "8 pins, a split".
func spoken(mark bowling.Mark) string {
	words := views.Count(int(mark.Pins), "pin")
	switch {
	case mark.NoTap():
		words += ", a no-tap strike"
	case mark.Strike:
		words = "strike"
	case mark.Spare:
		words += ", a spare"
	case mark.Foul:
		words = "foul"
	case mark.Split:
		words += ", a split"
	}
	if mark.Left != 0 {
		words += ", leaving " + mark.Left.String()
	}
	return words
}

// lastMark is the newest ball of a frame, which must have one.
func (r Reading) lastMark(spot bowling.Spot) bowling.Mark {
	marks := r.Rules.Marks(r.Entries[spot.Entry-1].Games[spot.Game-1].Frames.Frame(spot.Frame))
	return marks[len(marks)-1]
}

func place(rank bowling.Rank) string {
	if rank.Place == 0 {
		return "–"
	}
	return views.PlaceName(rank.Place, rank.Tied)
}

// struck says why one bowler's game counts on no leaderboard, or is empty. A whole competition's page has a banner instead.
func (r Reading) struck(entry, game int) string {
	if r.Rulings == nil {
		return ""
	}
	if striking, is := r.Rulings.Struck(club.GameRef{Subject: r.Subject, Entry: entry, Game: game}); is && striking.Entry != 0 {
		return fmt.Sprintf("game %d struck from the leaderboards: %s", game, striking.Reason)
	}
	return ""
}

// optional is a number that may be missing, as a field holds it.
func optional(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}
