package club

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// ChooseColumns keeps what an organiser said that a score sheet's columns hold, for the next one like it.
type ChooseColumns struct {
	// Headings is a hash, since a heading may be somebody's name.
	Headings string `json:"headings"`
	// Choices are as in "$C=Score".
	Choices []string `json:"choices,omitempty"`
}

// Decide yields no event if those are the choices already.
func (cmd ChooseColumns) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if !from.Organiser {
		return events.Decision{}, events.Refuse(events.NotAllowed, "Only an organiser can import a score sheet. Sign in first.")
	}
	if slices.Equal(cmd.Choices, c.Columns(cmd.Headings)) {
		return events.Decision{}, nil
	}
	return events.Decision{Event: columnsChosen(cmd), By: from.As(events.Organiser)}, nil
}

type columnsChosen ChooseColumns

func (columnsChosen) Type() string { return "club.columns-chosen" }

func (e columnsChosen) apply(c *Club, _ events.Record) error {
	c.columns[e.Headings] = e.Choices
	return nil
}

// Columns are the choices that were last made for a sheet with these headings.
func (c *Club) Columns(headings string) []string { return c.columns[headings] }
