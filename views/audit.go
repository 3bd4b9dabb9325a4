package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/address"
)

// An Audit is one page of a game's records.
type Audit struct {
	Subject            events.Subject
	Title, Fingerprint string
	Filters            []audit.Filter
	Chosen             []audit.Tag
	// Found is how many of the Last records have the chosen tags, and Changes
	// how many of them all alter what was already decided.
	Found, Last, Changes int
	Page, Pages          int
	Lines                []Line
	// Record is the one that a link led to, or 0.
	Record int
}

// replayAt is the replay after record n, on the part of the game where a line shows.
func replayAt(subject events.Subject, n int, line Line) string {
	return strings.TrimSuffix(address.Replay(address.Game(subject), n)+"&"+line.View, "&")
}

// mostOptions is as many bowlers as a competition can have. Only its judges can be more.
const mostOptions = 500

// filterChoices are the filters that have a choice to offer, or on which one was made.
func (a Audit) filterChoices() (choices []Choices) {
	for _, filter := range a.Filters {
		pick := Choices{Name: filter.Name, Legend: filter.Legend, Options: []Choice{{Label: "Any"}}}
		if i := slices.IndexFunc(a.Chosen, func(tag audit.Tag) bool { return tag.Filter == filter.Name }); i >= 0 {
			pick.Chosen = a.Chosen[i].Value
		}
		for i, option := range filter.Options {
			if i < mostOptions || option.Value == pick.Chosen {
				pick.Options = append(pick.Options, Choice{Value: option.Value, Label: option.Label})
			}
		}
		if len(filter.Options) > mostOptions {
			pick.Legend += fmt.Sprintf(" (%d of %d)", len(pick.Options)-1, len(filter.Options))
		}
		if !slices.ContainsFunc(pick.Options, func(c Choice) bool { return c.Value == pick.Chosen }) {
			pick.Options = append(pick.Options, Choice{Value: pick.Chosen, Label: "Not in this game"})
		}
		if len(filter.Options) > 1 || len(filter.Options) == 1 && filter.Sparse || pick.Chosen != "" {
			choices = append(choices, pick)
		}
	}
	return choices
}

func (a Audit) count() string {
	if len(a.Chosen) == 0 {
		return Count(a.Last, "record")
	}
	return fmt.Sprintf("%d of %s", a.Found, Count(a.Last, "record"))
}

// SeatFilters are the filters of a game whose players sit in seats.
func SeatFilters() []audit.Filter { return []audit.Filter{{Name: "player", Legend: "Player"}} }

// SeatTags are the tags of a record that the player in a seat made.
func SeatTags(seat int, name string) []audit.Option {
	return []audit.Option{audit.Numbered("player", seat, name)}
}
