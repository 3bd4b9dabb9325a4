package league

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// IssueSheet announces how the league stands after a week. The league can't see its nights, so the site works
// the standings out. It stores all that they were worked out from, so that an audit can do so again.
type IssueSheet struct {
	Week      int        `json:"week"`
	Notice    string     `json:"notice,omitempty"`
	Standings []Standing `json:"standings"`
	// Nights has every night there was, since a late match takes its averages from later weeks.
	Nights []NightSeen `json:"nights"`
	Merges []Merge     `json:"merges,omitempty"`
	// Champion is set on the sheet that ends the season.
	Champion int `json:"champion,omitempty"`
}

// A Standing is a team's announced place.
type Standing struct {
	Team    int    `json:"team"`
	Place   int    `json:"place"`
	Points  Points `json:"points"`
	Scratch int    `json:"scratch"`
	Total   int    `json:"with_handicap"`
}

// A NightSeen is a week's competition up to one of its records.
type NightSeen struct {
	Week        int    `json:"week"`
	Records     int    `json:"records"`
	Fingerprint string `json:"fingerprint"`
}

// A Merge says that a player's games counted as another's.
type Merge struct {
	Player events.PlayerID `json:"player"`
	Into   events.PlayerID `json:"into"`
}

// A Sheet is one that was issued.
type Sheet struct {
	IssueSheet
	Number int
	// Setup is the league's as it then stood.
	Setup *Setup
	At    time.Time
	// Fingerprint is that of its record, which vouches for the nights too.
	Fingerprint string
}

// LatestSheet is the last that was issued for a week.
func (l *League) LatestSheet(week int) (Sheet, bool) {
	for _, sheet := range slices.Backward(l.Sheets) {
		if sheet.Week == week {
			return sheet, true
		}
	}
	return Sheet{}, false
}

// Decide yields no event if that week's latest sheet says all this already.
func (cmd IssueSheet) Decide(l *League, from events.Caller) (events.Decision, error) {
	by, err := l.Keeper(from)
	if err != nil {
		return events.Decision{}, err
	}
	if refusal := events.CheckText("A notice", cmd.Notice, maxNoticeLength); refusal != nil && cmd.Notice != "" {
		return events.Decision{}, refusal.In("notice")
	}
	switch {
	case !slices.ContainsFunc(cmd.Nights, func(n NightSeen) bool { return n.Week == cmd.Week }):
		return events.Decision{}, events.Invalidf("Week %d has not been opened, so it has no sheet.", cmd.Week)
	case slices.ContainsFunc(cmd.Nights, func(n NightSeen) bool { return l.Night(n.Week) == "" }):
		return events.Decision{}, events.Invalidf("A sheet rests only on weeks that have been opened.")
	case cmd.Champion != 0 && (cmd.Week != len(l.Weeks) || l.OpenEnded || l.CheckTeam(cmd.Champion) != nil):
		return events.Decision{}, events.Invalidf("Only the last week's sheet names a champion.")
	case cmd.isLatest(l):
		return events.Decision{}, nil
	}
	return events.Decision{Event: SheetIssued(cmd), By: by}, nil
}

func (cmd IssueSheet) isLatest(l *League) bool {
	last, issued := l.LatestSheet(cmd.Week)
	return issued && last.Setup == l.Setup && last.Notice == cmd.Notice && last.Champion == cmd.Champion &&
		slices.Equal(last.Nights, cmd.Nights) && slices.Equal(last.Merges, cmd.Merges)
}

// Overtaken looks at the set-up that the standings were worked out under.
func (IssueSheet) Overtaken(l *League, seen int) int { return l.changedAfter(seen) }

// Made is never so: no sheet overtakes another.
func (IssueSheet) Made(*League, events.Record) bool { return false }

// SheetIssued makes the next sheet. An earlier one for the same week stays as it was.
type SheetIssued IssueSheet

// Type is the stored name.
func (SheetIssued) Type() string { return "league.sheet-issued" }

func (e SheetIssued) command() command { return IssueSheet(e) }

func (e SheetIssued) apply(l *League, r events.Record) error {
	l.Sheets = with(l.Sheets, Sheet{IssueSheet: IssueSheet(e), Number: len(l.Sheets) + 1, Setup: l.Setup, At: r.At, Fingerprint: r.Fingerprint()})
	return l.CheckWeek(e.Week)
}
