package bowling

import "github.com/scorehall/scorehall/events/bowling"

// RulesName is what a rule set is called, for pages outside the game.
func RulesName(rules bowling.Rules) string { return rulesChoice(rules).Label }
