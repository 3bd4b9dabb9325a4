package league

import (
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// Night is the id of a week's competition, or empty if the week has not been opened.
func (l *League) Night(week int) string {
	if week < 1 || week > MaxWeeks {
		return ""
	}
	return l.nights[week-1]
}

// OpenWeek says which competition a week will be. That is started afterwards, so the next press finishes an opening that was cut off.
type OpenWeek struct {
	Week  int    `json:"week"`
	Night string `json:"night"`
	// Instead is the id that the week had, if another game has taken it since.
	Instead string `json:"instead_of,omitempty"`
}

// Decide yields no event if the week has its id already.
func (cmd OpenWeek) Decide(l *League, from events.Caller) (events.Decision, error) {
	by, err := l.Keeper(from)
	if err != nil {
		return events.Decision{}, err
	}
	switch id, _ := uuid.Parse(cmd.Night); {
	case l.CheckWeek(cmd.Week) != nil || l.Night(cmd.Week) != cmd.Instead:
		return events.Decision{}, l.CheckWeek(cmd.Week)
	case len(l.Matches(cmd.Week)) == 0:
		return events.Decision{}, events.Invalidf("Week %d has no match in the schedule.", cmd.Week)
	case id.String() != cmd.Night:
		return events.Decision{}, events.Invalidf("A night's id is a UUID.")
	}
	return events.Decision{Event: WeekOpened(cmd), By: by}, nil
}

// WeekOpened names a week's competition.
type WeekOpened OpenWeek

// Type is the stored name.
func (WeekOpened) Type() string { return "league.week-opened" }

func (e WeekOpened) command() command { return OpenWeek(e) }

func (e WeekOpened) apply(l *League, _ events.Record) error {
	if err := within("week", "A week's number", e.Week, 1, min(len(l.Weeks), MaxWeeks)); err != nil {
		return err
	}
	l.nights[e.Week-1] = e.Night
	return nil
}
