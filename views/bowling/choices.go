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
	choices := views.Choices{Name: "rules", Legend: "Rules", Chosen: chosen, Fault: problem.At("rules", 0)}
	for _, rules := range bowling.RuleSets() {
		choices.Options = append(choices.Options, rulesChoice(rules))
	}
	return choices
}

// numbered offers first to last, each as a noun and its number.
func numbered(noun string, first, last int) (options []views.Choice) {
	for n := first; n <= last; n++ {
		options = append(options, views.Choice{Value: strconv.Itoa(n), Label: fmt.Sprint(noun, " ", n)})
	}
	return options
}

func (r Reading) laneChoices() (options []views.Choice) {
	for _, lane := range r.Lanes {
		label := fmt.Sprintf("%s (%s)", r.laneName(lane.Number), views.Count(len(lane.Entries), "bowler"))
		options = append(options, views.Choice{Value: strconv.Itoa(lane.Number), Label: label})
	}
	return options
}

func (r Reading) entryChoices(entries []*bowling.Entry) (options []views.Choice) {
	for _, e := range entries {
		options = append(options, views.Choice{Value: strconv.Itoa(e.Number), Label: r.Name(e.Number)})
	}
	return options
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
