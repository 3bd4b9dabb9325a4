package bowling

import (
	"github.com/scorehall/scorehall/events"
)

const maxRemarkLength = 200

// checkRemark tidies a reason, a note or an answer. A refusal calls it what, and points at the field.
func checkRemark(what, field, text string) (string, error) {
	text = events.Tidy(text)
	if refusal := events.CheckText(what, text, maxRemarkLength); refusal != nil {
		return "", refusal.In(field)
	}
	return text, nil
}
