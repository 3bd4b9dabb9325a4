package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Competition is what its records add up to. Only Apply changes it.
//
// Entries, lanes, games and frames are all numbered from 1.
type Competition struct {
	Terms
	Entries []*Entry
	Lanes   []*Lane
	// Teams and Divisions are in the order that they were first entered.
	Teams, Divisions []string
	Grants           []*Grant
	Calls            []*Call
	Corrections      []Correction
	Amendments       []Amendment
	Finals           []Final
	Lead             Lead
	Abandoned        bool
	// Source is set if the scores came from a score sheet.
	Source Source
	Night  Night
	// Fixture is set in a tournament's match.
	Fixture *events.Fixture
	// Cut is how many go through to the finals, or 0.
	Cut int

	rollOffs []RollOffRecorded
	// teamsEver also has the teams that are gone.
	teamsEver          []string
	people, organisers []events.Person
	records            int
	// rolled is the entry whose ball the newest record was, or 0.
	rolled int
	// lastOther is the newest record that neither entered a ball nor took one back.
	lastOther int
	// awaitsPassed is set only while a record is checked again.
	awaitsPassed bool
}

// New returns a competition before its first record.
func New() *Competition { return &Competition{} }

// A Spot is one frame of one bowler's game.
type Spot struct {
	Entry int `json:"entry"`
	Game  int `json:"game"`
	Frame int `json:"frame"`
}

// Entry is the entry of that number.
func (c *Competition) Entry(number int) (*Entry, error) {
	if number < 1 || number > len(c.Entries) {
		return nil, events.Invalidf("There is no bowler %d. They are numbered 1 to %d.", number, len(c.Entries)).In("bowler")
	}
	if c.Entries[number-1].Removed {
		return nil, events.Invalidf("Bowler %d was taken off the sheet.", number).In("bowler")
	}
	return c.Entries[number-1], nil
}

// Competitors is a new list of the entries that have not been removed.
func (c *Competition) Competitors() []*Entry {
	return slices.DeleteFunc(slices.Clone(c.Entries), func(e *Entry) bool { return e.Removed })
}

// Lane is the lane of that number. Where there is only one, 0 means that one.
func (c *Competition) Lane(number int) (*Lane, error) {
	switch {
	case number == 0 && len(c.Lanes) == 1:
		return c.Lanes[0], nil
	case number == 0:
		return nil, events.Invalidf("Say which bowler or lane this is for.").In("lane")
	case number < 1 || number > len(c.Lanes):
		return nil, events.Invalidf("There is no lane %d. They are numbered 1 to %d.", number, len(c.Lanes)).In("lane")
	}
	return c.Lanes[number-1], nil
}

// Game finds one bowler's game.
func (c *Competition) Game(entry, game int) (*Entry, *Game, error) {
	e, err := c.Entry(entry)
	if err != nil {
		return nil, nil, err
	}
	if err := c.checkGame(game); err != nil {
		return nil, nil, err
	}
	return e, &e.Games[game-1], nil
}

func (c *Competition) checkGame(game int) error {
	if game < 1 || game > c.Games {
		return events.Invalidf("There is no game %d. Games are numbered 1 to %d.", game, c.Games).In("game")
	}
	return nil
}

// gameAt is Game for numbers that are known to be good.
func (c *Competition) gameAt(entry, game int) *Game { return &c.Entries[entry-1].Games[game-1] }

func (c *Competition) frameAt(spot Spot) (Frame, error) {
	_, g, err := c.Game(spot.Entry, spot.Game)
	if err != nil {
		return nil, err
	}
	if spot.Frame < 1 || spot.Frame > LastFrame {
		return nil, events.Invalidf("There is no frame %d. Frames are numbered 1 to 10.", spot.Frame).In("frame")
	}
	return g.Frames.Frame(spot.Frame), nil
}

func (c *Competition) laneOf(e *Entry) *Lane { return c.Lanes[e.Lane-1] }

// Open reports whether scores can still change: the competition is neither
// abandoned nor finalised. A friendly game stays open to correction for good.
func (c *Competition) Open() bool {
	_, finalised := c.Final()
	return !c.Abandoned && !finalised
}

// Running reports whether an official competition is open, or a friendly game or a tournament's match has something to bowl.
func (c *Competition) Running() bool {
	return c.Open() && (c.Official && c.Fixture == nil || slices.ContainsFunc(c.Entries, c.bowlsOn) || c.NeedsRollOff())
}

// Records is how many have been folded.
func (c *Competition) Records() int { return c.records }

// Billing is the name and the date that it is looked for by.
func (c *Competition) Billing() (name, date string) { return c.Name, c.Date }

// People lists the bowlers and the named officials.
func (c *Competition) People() []events.Person { return c.people }

// Public is every record: bowling has no secrets.
func (c *Competition) Public(n int) (int, error) { return n, nil }

func (c *Competition) checkOpen() error {
	switch {
	case c.Open():
		return nil
	case c.Abandoned:
		return events.Invalidf("This game was abandoned, so it can't be changed.")
	default:
		return events.Invalidf("The results are final, so nothing can be changed. An organiser can amend or reopen them.")
	}
}

// touchLanes marks a record that concerns every lane.
func (c *Competition) touchLanes(r events.Record) {
	for _, lane := range c.Lanes {
		lane.touch(r)
	}
}
