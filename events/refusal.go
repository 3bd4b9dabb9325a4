package events

import (
	"errors"
	"fmt"
)

// A Cause is why a request was not carried out.
type Cause int

// The causes. The site maps each to an HTTP status in one place.
const (
	// Invalid is a request that breaks a rule.
	Invalid Cause = iota + 1
	// Stale is a move made on a view that has changed since.
	Stale
	// NotAllowed is a request from someone without the right.
	NotAllowed
	// NotFound is a request for something that does not exist.
	NotFound
	// TooLarge is a request past a limit of size.
	TooLarge
	// TooMany is a request past a limit of rate.
	TooMany
	// NotSaved means that the log certainly did not take the record.
	NotSaved
	// NotConfirmed means that the log may or may not have taken it.
	NotConfirmed
)

// A Refusal is an error whose message is written for the person who asked.
type Refusal struct {
	Cause   Cause
	Message string
	// Field is the form field to change, if there is one. Row counts from 1
	// among the fields of that name, and is 0 if it does not matter.
	Field string
	Row   int
}

// Refuse makes a refusal. Its message is one or two whole sentences.
func Refuse(cause Cause, format string, args ...any) *Refusal {
	return &Refusal{Cause: cause, Message: fmt.Sprintf(format, args...)}
}

// Invalidf refuses a request that breaks a rule.
func Invalidf(format string, args ...any) *Refusal {
	return Refuse(Invalid, format, args...)
}

func (r *Refusal) Error() string { return r.Message }

// In points the refusal at a form field.
func (r *Refusal) In(field string) *Refusal { return r.InRow(field, 0) }

// InRow points the refusal at one of several form fields of the same name.
func (r *Refusal) InRow(field string, row int) *Refusal {
	return &Refusal{Cause: r.Cause, Message: r.Message, Field: field, Row: row}
}

// CauseOf is the cause of the refusal in err, or 0 if it holds none.
func CauseOf(err error) Cause {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Cause
	}
	return 0
}
