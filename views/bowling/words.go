// Package bowling draws score sheets, the pad and corrections.
package bowling

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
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
	Names   views.Names
}

// Name is what to call the entry of that number.
func (r Reading) Name(entry int) string {
	if name := r.Names(r.Entries[entry-1].Person.Player); name != "" {
		return name
	}
	return fmt.Sprintf("Entry %d", entry)
}

func (r Reading) bowlers() []string {
	names := make([]string, len(r.Entries))
	for i := range names {
		names[i] = r.Name(i + 1)
	}
	return names
}

func (r Reading) address(path string) string { return views.Address(r.Subject, path) }

// where names a frame, as in "Ana, frame 3".
func (r Reading) where(spot bowling.Spot) string {
	if r.Games > 1 {
		return fmt.Sprintf("%s, game %d, frame %d", r.Name(spot.Entry), spot.Game, spot.Frame)
	}
	return fmt.Sprintf("%s, frame %d", r.Name(spot.Entry), spot.Frame)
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

func rulesChoice(rules bowling.Rules) views.Choice {
	choice := views.Choice{Value: string(rules)}
	switch rules {
	case bowling.Regulation:
		choice.Label, choice.Detail = "Regulation", "A spare adds the next ball, and a strike the next two: at most 300"
	case bowling.House:
		choice.Label, choice.Detail = "House", "No fill balls: at most 270, and the first listed wins a tie"
	case bowling.CurrentFrame:
		choice.Label, choice.Detail = "Current frame", "A strike is 30, and a spare is 10 plus the frame's first ball"
	case bowling.NoTap:
		choice.Label, choice.Detail = "No-tap", "As regulation, but nine on a rack's first ball is a strike"
	}
	return choice
}

func rulesChoices(chosen string, problem views.Problem) views.Choices {
	choices := views.Choices{Name: "rules", Legend: "Rules", Chosen: chosen, Fault: problem.At("rules", 0)}
	for _, rules := range bowling.RuleSets() {
		choices.Options = append(choices.Options, rulesChoice(rules))
	}
	return choices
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

// list joins names as a sentence does.
func list(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
