package tournament

import (
	"slices"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// CheckPlayable refuses a match whose next game can't start now.
func (b *Bracket) CheckPlayable(m *Match) error {
	switch {
	case b.Abandoned:
		return b.checkOpen()
	case m.Over():
		return events.Invalidf("Match %d is over.", m.Number)
	case !m.Known():
		return events.Invalidf("Match %d waits for an earlier match.", m.Number)
	case m.Behind != 0:
		return events.Invalidf("Match %d waits for the host to settle the correction to match %d.", m.Number, m.Behind)
	}
	for i := range b.Matches {
		other := &b.Matches[i]
		if other == m || !other.Has(m.Sides[0]) && !other.Has(m.Sides[1]) {
			continue
		}
		// A correction can leave someone between the games of two matches, and then neither must wait for the other.
		if _, playing := other.Current(); playing || other.underway() && !m.underway() {
			return events.Invalidf("One of them is still playing match %d.", other.Number)
		}
	}
	return nil
}

// IsReady reports whether an entrant has said that they are ready for a match.
func (t *Tournament) IsReady(entrant, match int) bool {
	return entrant > 0 && t.entrants[entrant-1].ready == match
}

// StartGame is the host starting a match's next game. The game's own first record follows, so the next press finishes a start that was cut off.
type StartGame struct {
	Match int
	// Game is the new game's id.
	Game string
	// Shared has both sides play on the caller's device, as they also do unless each has a phone.
	Shared  bool
	Results Results
}

// Decide yields no event while the match has a game that is not over, so two presses make one game.
func (cmd StartGame) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	by, err := t.Host(from)
	if err != nil {
		return events.Decision{}, err
	}
	started, err := cmd.started(t.Bracket(cmd.Results), from)
	if started == nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: *started, By: by}, nil
}

// started is nil if there is no game to start.
func (cmd StartGame) started(b *Bracket, from events.Caller) (started *GameStarted, err error) {
	m, err := b.Match(cmd.Match)
	if err != nil {
		return nil, err
	}
	if _, playing := m.Current(); playing {
		return started, b.checkOpen()
	}
	if err := b.CheckPlayable(m); err != nil {
		return nil, err
	}
	started = &GameStarted{Match: m.Number, Game: cmd.Game, Footing: b.footingOf(m), Notes: b.notesOf(cmd.Results)}
	if started.Browsers = [2]events.Browser{b.Entrants[m.Sides[0]-1].Browser, b.Entrants[m.Sides[1]-1].Browser}; cmd.Shared || slices.Contains(started.Browsers[:], "") {
		started.Browsers = [2]events.Browser{from.Browser, from.Browser}
	}
	if id, _ := uuid.Parse(cmd.Game); id.String() != cmd.Game || b.gameIndex(cmd.Game) >= 0 || started.Browsers[0] == "" {
		return nil, events.Invalidf("A game needs a device, and a UUID of its own.")
	}
	return started, nil
}

// GameStarted names a match's next game, and the device that each side plays it on.
type GameStarted struct {
	Match    int               `json:"match"`
	Game     string            `json:"game"`
	Browsers [2]events.Browser `json:"browsers"`
	// Ready says that it was started by its entrants' being ready, and not by the host.
	Ready bool `json:"ready,omitempty"`
	Footing
	Notes
}

// Type is the stored name.
func (GameStarted) Type() string { return "tournament.game-started" }

func (e GameStarted) command() command {
	if e.Ready {
		return Ready{Match: e.Match, Game: e.Game, Results: e.results()}
	}
	return StartGame{Match: e.Match, Game: e.Game, Shared: e.Browsers[0] == e.Browsers[1], Results: e.results()}
}

func (e GameStarted) apply(t *Tournament, r events.Record) error {
	if err := e.Footing.apply(t, e.Match); err != nil {
		return err
	}
	fixture := &events.Fixture{Tournament: t.id, Name: t.Name, Match: e.Match, Host: t.host(), Official: t.Official, Decisive: t.decisive()}
	for i, entrant := range e.Entrants {
		fixture.Sides[i], t.entrants[entrant-1].ready = t.Entrants[entrant-1], 0
		fixture.Sides[i].Browser = e.Browsers[i]
	}
	t.Games = append(t.Games, Game{ID: e.Game, N: r.N, Fixture: fixture, Terms: t.Terms})
	return e.Notes.apply(t)
}

// Ready is an entrant's phone saying that they are ready for a match, or with Match 0 that they no longer are.
// It starts the Game if the other side is ready too, or has no phone and so shares this one.
type Ready struct {
	Match   int
	Game    string
	Results Results
}

// Decide yields no event if they have said so already, or are playing.
func (cmd Ready) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	own, b := t.EntrantAt(from.Browser), t.Bracket(cmd.Results)
	if own == 0 {
		return events.Decision{}, events.Refuse(events.NotAllowed, "This browser is no entrant's phone. Scan the tournament's code, and give your name.")
	}
	decision := events.Decision{Event: Readied{Match: cmd.Match}, By: t.player(own, from)}
	if cmd.Match != 0 {
		m, err := b.Match(cmd.Match)
		if err != nil {
			return events.Decision{}, err
		}
		if !m.Has(own) {
			return events.Decision{}, events.Refuse(events.NotAllowed, "You are not in match %d.", m.Number)
		}
		other := m.Sides[0] + m.Sides[1] - own
		if _, playing := m.Current(); playing || m.Over() || !m.Known() || t.IsReady(other, m.Number) || t.Entrants[other-1].Browser == "" {
			started, err := StartGame{Match: cmd.Match, Game: cmd.Game, Results: cmd.Results}.started(b, from)
			if started == nil {
				return events.Decision{}, err
			}
			started.Ready = true
			return events.Decision{Event: *started, By: decision.By}, nil
		}
		decision.Event = Readied{Match: cmd.Match, Notes: t.notesOf(cmd.Results)}
	}
	if t.IsReady(own, cmd.Match) {
		return events.Decision{}, nil
	}
	return decision, t.checkOpen()
}

// Readied is about the entrant whose phone made the record.
type Readied struct {
	Match int `json:"match,omitempty"`
	Notes
}

// Type is the stored name.
func (Readied) Type() string { return "tournament.readied" }

func (e Readied) command() command { return Ready{Match: e.Match, Results: e.results()} }

func (e Readied) apply(t *Tournament, r events.Record) error {
	own := t.EntrantAt(r.By.Browser)
	if own == 0 {
		return errNoEntrant
	}
	t.entrants[own-1].ready = e.Match
	return e.Notes.apply(t)
}
