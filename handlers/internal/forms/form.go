// Package forms reads a request's fields.
package forms

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/views"
)

// A Form reads a request's fields. It keeps the first one that was malformed,
// so a handler reads them all and then checks Err once.
type Form struct {
	fields url.Values
	err    error
}

// Read reads the posted fields, and the query's for any name not posted.
func Read(c *fiber.Ctx) *Form {
	posted := url.Values{}
	for name, value := range c.Request().PostArgs().All() {
		posted.Add(string(name), string(value))
	}
	if multipart, err := c.MultipartForm(); err == nil {
		maps.Copy(posted, multipart.Value)
	}
	fields := Query(c)
	maps.Copy(fields, posted)
	return &Form{fields: fields}
}

// Of reads fields that are already at hand, such as a query.
func Of(fields url.Values) *Form { return &Form{fields: fields} }

// Query is a copy of the request's query, which a stream may keep.
func Query(c *fiber.Ctx) url.Values {
	query := url.Values{}
	for name, value := range c.Request().URI().QueryArgs().All() {
		query.Add(string(name), string(value))
	}
	return query
}

// Values are all the fields.
func (f *Form) Values() url.Values { return f.fields }

// Err is the refusal of the first malformed field.
func (f *Form) Err() error { return f.err }

// Fail refuses the form, unless it is refused already.
func (f *Form) Fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

// Has reports whether the field was sent, even empty.
func (f *Form) Has(name string) bool { return f.fields.Has(name) }

// Ticked reports whether a checkbox is on.
func (f *Form) Ticked(name string) bool {
	return !slices.Contains([]string{"", "0", "false", "off", "no"}, f.Text(name))
}

// Text is the field's first value, as typed.
func (f *Form) Text(name string) string { return f.fields.Get(name) }

// Texts is each value of a repeated field, as typed.
func (f *Form) Texts(name string) []string { return f.fields[name] }

// Filled is each value of a repeated field that is not blank.
func (f *Form) Filled(name string) []string {
	return slices.DeleteFunc(slices.Clone(f.fields[name]), func(value string) bool { return strings.TrimSpace(value) == "" })
}

// Int is a whole number, or fallback if the field is absent or empty.
func (f *Form) Int(name string, fallback int) int { return f.number(name, f.Text(name), fallback) }

// Ints is each value of a repeated field as a whole number. An empty one is 0.
func (f *Form) Ints(name string) []int {
	numbers := make([]int, len(f.fields[name]))
	for i, text := range f.fields[name] {
		numbers[i] = f.number(name, text, 0)
	}
	return numbers
}

func (f *Form) number(name, text string, fallback int) int {
	if text = strings.TrimSpace(text); text == "" {
		return fallback
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 0 {
		f.Fail(events.Invalidf("The %s must be a whole number, and %.20q is not.", strings.ReplaceAll(name, "_", " "), text).In(name))
		return fallback
	}
	return int(n)
}

// Optional is a whole number, or nil if the field is absent or empty.
func (f *Form) Optional(name string) *int { return f.OptionalAt(name, 0) }

// OptionalAt is Optional for one of the values of a repeated field, from 0.
func (f *Form) OptionalAt(name string, i int) *int {
	if n := f.number(name, f.TextAt(name, i), -1); n >= 0 {
		return &n
	}
	return nil
}

// TextAt is one of the values of a repeated field, from 0, or empty if there are fewer.
func (f *Form) TextAt(name string, i int) string {
	if i >= len(f.fields[name]) {
		return ""
	}
	return f.fields[name][i]
}

// Typed is the form as it was sent, to show again with a problem.
func (f *Form) Typed(problem views.Problem) views.Typed {
	return views.Typed{Values: f.fields, Problem: problem}
}

// Seen is the record that the form's view had reached. A script may leave it out.
func (f *Form) Seen() int { return f.Int("seen", commands.Unseen) }

// Press is the name that the page gave to the press. A script may leave it out.
func (f *Form) Press() commands.Press { return commands.Press(f.Text("move")) }

// NewID is the id that a start form carries, or a fresh one.
func (f *Form) NewID() uuid.UUID {
	if f.Text("id") == "" {
		return uuid.New()
	}
	id, err := uuid.Parse(f.Text("id"))
	if err != nil {
		f.Fail(events.Invalidf("The new game's id must be a UUID. Leave it out to be given one."))
		return uuid.New()
	}
	return id
}
