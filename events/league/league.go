// Package league holds one season of a bowling league: its terms, teams and schedule, which
// competition each week is, and the sheets that were issued. It holds no score. Those are
// in the nights, and projections/season works out all that follows from both.
package league

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

// Kind is the first part of a league's subject.
const Kind events.Kind = "league"

// The limits of a league.
const (
	maxTeams   = 64
	MaxWeeks   = 52
	maxBowlers = 1000
	MaxGames   = 12
	MaxLineUp  = 6
	// MaxScore is a perfect game.
	MaxScore = 300

	maxLane         = 998
	maxNameLength   = 60
	maxTeamLength   = 40
	maxReasonLength = 200
	maxNoticeLength = 1000
)

// A League is what its records add up to. Apply replaces its lists and never changes them, so copies can share them.
//
// Weeks, teams and sheets are numbered from 1.
type League struct {
	*Setup
	// Previous is the id of the season before, if this one was made from it.
	Previous string
	Changes  []Changed
	Sheets   []Sheet
	Grants   []Grant

	// first is the set-up before any change.
	first *Setup
	// nights has the id of each week's competition, or none if the week is not open yet.
	nights  [MaxWeeks]string
	people  []events.Person
	records int
}

// New returns a league before its first record.
func New() *League { return &League{} }

type command = events.Command[*League]

// eventTypes lists every event of a league.
var eventTypes = catalogue.Of(
	catalogue.First(Started.apply, Started.command),
	listChange[Renamed](),
	listChange[TermsChanged](),
	listChange[WeeksScheduled](),
	listChange[NightCancelled](),
	listChange[TeamAdded](),
	listChange[TeamRenamed](),
	listChange[TeamWithdrawn](),
	listChange[RosterSet](),
	listChange[MatchDated](),
	listChange[ForfeitDeclared](),
	listChange[AveragesSet](),
	listChange[Adjusted](),
	listChange[RollOffRecorded](),
	catalogue.Event(TakenBack.apply, TakenBack.command),
	catalogue.Event(WeekOpened.apply, WeekOpened.command),
	catalogue.Event(SheetIssued.apply, SheetIssued.command),
	catalogue.Event(RightIssued.apply, RightIssued.command),
	catalogue.Event(RightClaimed.apply, RightClaimed.command),
	catalogue.Event(RightRevoked.apply, RightRevoked.command),
)

// Apply folds the league's next record.
func (l *League) Apply(r events.Record) error {
	if err := eventTypes.Apply(l, r); err != nil {
		return err
	}
	l.records = r.N
	for _, organiser := range r.By.Organisers() {
		l.note(organiser)
	}
	return nil
}

// Recheck says whether the rules would have allowed the next record.
func (l *League) Recheck(r events.Record) error { return eventTypes.Recheck(l, r) }

// Decode reads a record of a league as its event.
func Decode(r events.Record) (events.Event, error) { return eventTypes.Decode(r) }

// with is a new list that has one more item.
func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }

func (l *League) note(person events.Person) {
	if !slices.Contains(l.people, person) {
		l.people = append(l.people, person)
	}
}

// Running reports whether the season has yet to get its champion.
func (l *League) Running() bool { return l.Champion() == 0 }

// Champion is the team that the last week's latest sheet gave the title to, or 0.
func (l *League) Champion() int {
	if len(l.Sheets) == 0 {
		return 0
	}
	sheet, _ := l.LatestSheet(len(l.Weeks))
	return sheet.Champion
}

// People lists everyone who was ever on a roster, and the officials.
func (l *League) People() []events.Person { return l.people }

// Public is every record: a league has no secrets.
func (*League) Public(n int) (int, error) { return n, nil }

// Copy shares everything, since only the list of people grows in place.
func (l *League) Copy(*League) *League {
	copied := *l
	copied.people = slices.Clip(l.people)
	return &copied
}

// Outcome is none. A league's games have theirs in its nights.
func (*League) Outcome(events.Outcome) events.Outcome { return nil }
