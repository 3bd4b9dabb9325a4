package views

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/a-h/templ"
)

// Typed is a form as it was sent, and why it was refused. Fields made from it
// keep what was typed, and show the message that is about them.
type Typed struct {
	Values  url.Values
	Problem Problem
	// Prefix starts each field's id, on a page with several forms.
	Prefix string
}

func (t Typed) value(name, initial string) string {
	if t.Values.Has(name) {
		return t.Values.Get(name)
	}
	return initial
}

// Field is a text field, holding initial until something has been typed.
func (t Typed) Field(name, label, initial string) Field {
	f := Field{ID: t.Prefix + name, Name: name, Label: label, Value: t.value(name, initial), Fault: t.Problem.At(name, 0)}
	return f.With("autocomplete", "off")
}

// Number is a Field for a whole number.
func (t Typed) Number(name, label, initial string) Field {
	return t.Field(name, label, initial).With("inputmode", "numeric")
}

// Choices is a choice among options, with initial chosen until another has been.
func (t Typed) Choices(name, legend, initial string, options []Choice) Choices {
	return Choices{
		ID: t.Prefix + name, Name: name, Legend: legend, Options: options,
		Chosen: cmp.Or(t.Values.Get(name), initial), Fault: t.Problem.At(name, 0),
	}
}

// With gives the input one more attribute.
func (f Field) With(name, value string) Field {
	f.More = slices.Concat(f.More, templ.OrderedAttributes{{Key: name, Value: value}})
	return f
}

// Hinted adds a line of help under the label.
func (f Field) Hinted(hint string) Field {
	f.Hint = hint
	return f
}

// Suggesting offers the Suggestions that have this id.
func (f Field) Suggesting(id string) Field { return f.With("list", id) }

// Digits is the attributes of an input for a whole number.
func Digits() templ.OrderedAttributes { return Field{}.With("inputmode", "numeric").More }
