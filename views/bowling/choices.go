package bowling

import (
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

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

// RulesName is what a rule set is called.
func RulesName(rules bowling.Rules) string { return rulesChoice(rules).Label }

func rulesChoices(chosen string, problem views.Problem) views.Choices {
	return views.Choices{Name: "rules", Legend: "Rules", Chosen: chosen, Fault: problem.At("rules", 0), Options: views.Each(bowling.RuleSets(), rulesChoice)}
}

// numbered offers first to last, each as a noun and its number.
func numbered(noun string, first, last int) []views.Choice {
	return numberChoices(first, last, func(n int) string { return fmt.Sprint(noun, " ", n) })
}

func numberChoices(first, last int, label func(int) string) (options []views.Choice) {
	for n := first; n <= last; n++ {
		options = append(options, views.Choice{Value: strconv.Itoa(n), Label: label(n)})
	}
	return options
}

func (r Reading) laneChoices() []views.Choice {
	return numberChoices(1, len(r.Lanes), func(n int) string {
		return fmt.Sprintf("%s (%s)", r.laneName(n), views.Count(len(r.Lanes[n-1].Entries), "bowler"))
	})
}

func (r Reading) entryChoice(e *bowling.Entry) views.Choice {
	return views.Choice{Value: strconv.Itoa(e.Number), Label: r.Name(e.Number)}
}

// ballChoices offers each ball of a game by its number there.
func (r Reading) ballChoices(g *bowling.Game) (options []views.Choice) {
	for i, f := range g.Frames {
		for j, mark := range r.Rules.Marks(f) {
			label := fmt.Sprintf("Frame %d, ball %d (%s)", i+1, j+1, mark.Symbol())
			options = append(options, views.Choice{Value: strconv.Itoa(len(options) + 1), Label: label})
		}
	}
	return options
}

func plainChoice(text string) views.Choice { return views.Choice{Value: text, Label: text} }

func gamesChoices() []views.Choice {
	return numberChoices(1, bowling.MaxGames, func(n int) string { return views.Count(n, "game") })
}

var scoringChoices = []views.Choice{
	{Value: "scratch", Label: "Scratch"},
	{Value: "handicap", Label: "Handicap", Detail: "Each game adds a share of the gap between a bowler's average and the basis"},
}
