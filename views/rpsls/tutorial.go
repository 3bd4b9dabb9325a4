package rpsls

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

const practiceStep = 4

// A Lesson is a place in the tutorial. A number past either end is that end.
type Lesson struct {
	Step, Question int
	// Throw is what was just pressed, if anything was.
	Throw rpsls.Throw
}

type tutorialStep struct {
	title, tip string
	body       func(Lesson) templ.Component
}

func tutorialSteps() []tutorialStep {
	return []tutorialStep{
		{"The home page", "The word Home, at the top of every other page, takes you back there. Your match waits for you.", menuLesson},
		{"Make a throw", "On a keyboard, the keys 1 to 5 throw too. You can switch them off in Settings.", throwLesson},
		{"Read the result", "You don't have to press Play again. Just throw, and the next round is played.", resultLesson},
		{"What beats this?", "Every throw beats two and loses to two, so none is stronger. Only habits can be beaten.", practiceLesson},
		{"Check that it was fair", "The downloaded log of a match has the salt and seal of every round.", fairnessLesson},
	}
}

// The tutorial's round is the same for everyone. Its seal is real, so it can be checked.
var sampleSeal = rpsls.Seal{Throw: rpsls.Spock, Salt: "SAMPLESALTFORTHETUTORIAL26"}

var questions = [...]rpsls.Throw{rpsls.Rock, rpsls.Lizard, rpsls.Spock}

// Tutorial is the page for a lesson.
func Tutorial(l Lesson) views.Page {
	steps := tutorialSteps()
	l.Step, l.Question = min(max(l.Step, 1), len(steps)), min(max(l.Question, 1), len(questions))
	step := steps[l.Step-1]
	return views.Page{
		Title: "Tutorial: " + step.title, Description: "Learn the game in five short steps. No score is recorded.",
		Game: Game(), Body: tutorial(l, step, len(steps)),
	}
}

func stepAddress(step int) string { return address.With(address.Tutorial, "step", step) }

// round is the learner's own, or somebody else's if they came here without a throw.
func (l Lesson) round() roundView {
	player, throw := voice{Name: you, Own: true}, l.Throw
	if throw == 0 {
		player, throw = voice{Name: "A player"}, rpsls.Lizard
	}
	return roundView{Voices: [2]voice{player, {Name: "The computer"}}, Throws: [2]rpsls.Throw{throw, sampleSeal.Throw}}
}

func (l Lesson) asked() rpsls.Throw { return questions[l.Question-1] }

func (l Lesson) correct() bool { return l.Throw.Against(l.asked()) == rpsls.Win }

// feedback judges the answer to a question.
func (l Lesson) feedback() string {
	rule, settled := rpsls.Between(l.Throw, l.asked())
	switch {
	case l.correct():
		return fmt.Sprintf("Right! %s Both %s beat %s.", rule, throwsWith(rpsls.Win, l.asked()), l.asked())
	case settled:
		return fmt.Sprintf("Not that one. %s Try another.", rule)
	default:
		return "The same throw is a tie. Try another."
	}
}

func (l Lesson) afterQuestion() (next, label string) {
	if l.Question == len(questions) {
		return stepAddress(l.Step + 1), "Next step"
	}
	return address.With(stepAddress(l.Step), "question", l.Question+1), "Next question"
}
