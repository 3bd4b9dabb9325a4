package bowling

import "github.com/scorehall/scorehall/events"

// A Competition is what its records add up to. Only Apply changes it.
//
// Entries, lanes, games and frames are all numbered from 1.
type Competition struct {
	Terms
	Entries     []*Entry
	Lanes       []*Lane
	Grants      []*Grant
	Corrections []Correction
	Abandoned   bool

	people []events.Person
}

// New returns a competition before its first record.
func New() *Competition { return &Competition{} }

// An Entry is one line of a score sheet: a bowler and their games.
type Entry struct {
	Entrant
	Number int
	Games  []Game
}

// A Lane is one score sheet. Lanes never wait for each other.
type Lane struct {
	Number int
	Label  string
	// Entries are in bowling order.
	Entries []*Entry
	// Trail holds every record that changed what the lane's pad would do.
	Trail events.Trail
	// Latest is the lane's newest ball, undo or correction.
	Latest Happening

	// holder keeps the turn until their frame is complete.
	holder *Entry
}

// A Happening is a change to one frame, for telling those who watch.
type Happening struct {
	Spot
	N                 int
	Undone, Corrected bool
}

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
	return c.Entries[number-1], nil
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
	if game < 1 || game > len(e.Games) {
		return nil, nil, events.Invalidf("There is no game %d. Games are numbered 1 to %d.", game, len(e.Games)).In("game")
	}
	return e, &e.Games[game-1], nil
}

func (c *Competition) laneOf(e *Entry) *Lane { return c.Lanes[e.Lane-1] }

// Running reports whether anyone still has a ball to bowl.
func (c *Competition) Running() bool {
	if c.Abandoned {
		return false
	}
	for _, e := range c.Entries {
		if _, bowling := c.next(e); bowling {
			return true
		}
	}
	return false
}

// People lists the bowlers and the named officials.
func (c *Competition) People() []events.Person { return c.people }

// Public is every record: bowling has no secrets.
func (c *Competition) Public(n int) (int, error) { return n, nil }

// checkOpen refuses any change to the scores of a competition that has been closed.
func (c *Competition) checkOpen() error {
	if c.Abandoned {
		return events.Invalidf("This game was abandoned, so it can't be changed.")
	}
	return nil
}

// touchLanes marks a record that concerns every lane.
func (c *Competition) touchLanes(r events.Record) {
	for _, lane := range c.Lanes {
		lane.touch(r)
	}
}

func (l *Lane) touch(r events.Record) {
	if l.Trail.Last() != r.N {
		l.Trail = append(l.Trail, r.N)
	}
}
