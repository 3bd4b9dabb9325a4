package views

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

// A Problem is why a form was refused. The zero Problem is none.
type Problem events.Refusal

// ProblemOf is the refusal in err, if it holds one.
func ProblemOf(err error) Problem {
	if refusal, ok := errors.AsType[*events.Refusal](err); ok {
		return Problem(*refusal)
	}
	return Problem{}
}

// At is the message to show beside a field, or empty. Row counts from 1 among
// the fields of one name. A problem that names no row goes beside the first.
func (p Problem) At(field string, row int) string {
	if p.Field == field && max(p.Row, 1) == max(row, 1) {
		return p.Message
	}
	return ""
}
