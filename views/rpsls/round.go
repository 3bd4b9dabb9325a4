package rpsls

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events/rpsls"
)

// A roundView is one round, with the viewer's side first.
type roundView struct {
	Voices [2]voice
	Throws [2]rpsls.Throw
}

func (d roundView) outcome() rpsls.Outcome { return d.Throws[0].Against(d.Throws[1]) }

// outcomeName names the outcome to the style sheet and to the sounds. Only a player can lose.
func (d roundView) outcomeName() string {
	switch {
	case d.outcome() == rpsls.Tie:
		return "tie"
	case d.outcome() == rpsls.Loss && d.Voices[0].Own:
		return "lose"
	default:
		return "win"
	}
}

// account is the sentences that lead up to the verdict.
func (d roundView) account() []string {
	var sentences []string
	for i, v := range d.Voices {
		sentences = append(sentences, fmt.Sprintf("%s chose %s.", v.Name, d.Throws[i]))
	}
	if rule, settled := rpsls.Between(d.Throws[0], d.Throws[1]); settled {
		sentences = append(sentences, rule.String())
	}
	return sentences
}

func (d roundView) verdict() string {
	switch {
	case d.outcome() == rpsls.Tie:
		return "It's a tie!"
	case d.outcome() == rpsls.Win:
		return d.Voices[0].does("win!", "wins!")
	case d.Voices[0].Own:
		return "You lose!"
	default:
		return d.Voices[1].Name + " wins!"
	}
}

func (d roundView) String() string { return strings.Join(append(d.account(), d.verdict()), " ") }
