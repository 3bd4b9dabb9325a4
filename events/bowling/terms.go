package bowling

import (
	"cmp"
	"time"

	"github.com/scorehall/scorehall/events"
)

// The limits of a competition.
const (
	MaxGames   = 12
	MaxEntries = 500
	MaxLanes   = 100
	// MaxOnLane is the most bowlers that one score sheet holds.
	MaxOnLane = 12
	// MaxScore is a perfect game.
	MaxScore = 300

	// mostStoredGames is what Apply takes, so that MaxGames can be raised.
	mostStoredGames = 100
	maxTitleLength  = 80
	maxLabelLength  = 40
)

// A Format says who competes against whom.
type Format string

// The formats.
const (
	Singles Format = ""
	// Teams rank by the sum of their members.
	Teams Format = "teams"
	// Baker teams bowl one game between them, taking frames in rotation.
	Baker Format = "baker"
)

func (f Format) known() bool { return f == Singles || f == Teams || f == Baker }

// Terms are what a competition is bowled under.
type Terms struct {
	// Official competitions are run by an organiser and count toward averages.
	// The others are friendly games, which have no name.
	Official bool   `json:"official,omitempty"`
	Name     string `json:"name,omitempty"`
	// Date is the day where it is bowled, as 2006-01-02.
	Date   string `json:"date"`
	Rules  Rules  `json:"rules"`
	Games  int    `json:"games"`
	Format Format `json:"format,omitempty"`
	// Handicap is nil for a scratch competition.
	Handicap *HandicapTerms `json:"handicap_terms,omitempty"`
}

// Check refuses terms that can't be bowled under.
func (t Terms) Check() error {
	if _, err := ParseRules(string(t.Rules)); err != nil || t.Rules == "" {
		return cmp.Or[error](err, events.Invalidf("Choose a rule set.").In("rules"))
	}
	if _, err := time.Parse(time.DateOnly, t.Date); err != nil {
		return events.Invalidf("Give the date as year, month and day, such as 2026-03-14.").In("date")
	}
	if !t.Official {
		if t != (Terms{Date: t.Date, Rules: t.Rules, Games: 1}) {
			return events.Invalidf("A friendly game is one scratch game between single bowlers.")
		}
		return nil
	}
	if refusal := events.CheckText("A name", t.Name, maxTitleLength); refusal != nil {
		return refusal.In("name")
	}
	switch {
	case t.Games < 1 || t.Games > MaxGames:
		return events.Invalidf("A competition has 1 to %d games.", MaxGames).In("games")
	case !t.Format.known():
		return events.Invalidf("The format is singles, teams or baker.").In("format")
	case t.Handicap == nil:
		return nil
	case t.Format == Baker:
		return events.Invalidf("Baker games are bowled scratch.").In("scoring")
	}
	return t.Handicap.check()
}
