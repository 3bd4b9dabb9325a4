package bowling

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An ImportedGame has frames, or a total in their place. With neither it was
// not bowled, and so earns no handicap and counts toward no average.
type ImportedGame struct {
	Frames Frames `json:"frames,omitempty"`
	Whole
	// ExtraHandicap is what this game has beyond the entrant's handicap, under Stated terms.
	ExtraHandicap int `json:"extra_handicap,omitempty"`
}

// Begun reports whether the game has a score, even one of 0.
func (g ImportedGame) Begun() bool { return len(g.Frames) > 0 || g.Total != nil }

// Score is the game's total under a rule set.
func (g ImportedGame) Score(rules Rules) int {
	if g.Total != nil {
		return *g.Total
	}
	return rules.soFar(g.Frames)
}

// Import brings in an official competition that was scored somewhere else.
type Import struct {
	Start
	// Scores has each entrant's games, in the order of the entrants.
	Scores [][]ImportedGame `json:"scores"`
	// AsWritten takes what a set-up does not: stated handicaps, vacancies, entrants
	// without a person, and one player twice, as they are after a merge.
	AsWritten bool `json:"-"`
}

// A Source is the score sheet that a competition has its scores from.
type Source struct {
	// N is the record that imported it, or last replaced it.
	N int
	// Replacements are the ids of the sheets that have replaced the first.
	Replacements []string
	// Before is the competition as the last of those found it.
	Before *Competition
}

// Decide holds the sheet to the same rules as a competition bowled here, and works out its places.
func (cmd Import) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	return importing{Import: cmd}.Decide(c, from)
}

// importing is an Import that can be ranked as the older type of record is.
type importing struct {
	Import
	byPinsAlone bool
}

func (cmd importing) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	if !from.Organiser {
		return events.Decision{}, events.Refuse(events.NotAllowed, "Only an organiser can import a score sheet. Sign in first.")
	}
	cmd.Official = true
	decision, err := cmd.decide(c, from, cmd.AsWritten)
	if err != nil {
		return events.Decision{}, err
	}
	cmd.Start = Start(decision.Event.(Started))
	for i, games := range cmd.Scores[:min(len(cmd.Scores), len(cmd.Entrants))] {
		for _, g := range games {
			if refusal := cmp.Or(cmd.checkGame(g), cmd.checkHandicap(cmd.Entrants[i], g)); refusal != nil {
				return events.Decision{}, refusal.InRow("scores", i+1)
			}
		}
	}
	bowled := New()
	if err := cmd.fill(bowled, events.Record{N: 1}); err != nil {
		return events.Decision{}, events.Invalidf("The sheet does not fit its roster: %v.", err)
	}
	if finalised, byFinish := bowled.results(cmd.byPinsAlone); byFinish || cmd.needsAsWritten() {
		decision.Event = importedAsWritten{Import: cmd.Import, Finalised: finalised}
	} else {
		decision.Event = Imported{Import: cmd.Import, Finalised: finalised}
	}
	return decision, nil
}

// needsAsWritten reports whether the sheet has something that the older types of record can't hold.
func (cmd Import) needsAsWritten() bool {
	entered := map[events.PlayerID]bool{"": true}
	for _, e := range cmd.Entrants {
		if slices.ContainsFunc(e.People(), func(p events.Person) bool { return entered[p.Player] }) {
			return true
		}
		for _, person := range e.People() {
			entered[person.Player] = true
		}
	}
	return cmd.Handicap.AreStated()
}

func (cmd Import) checkHandicap(e Entrant, g ImportedGame) *events.Refusal {
	outside := func(handicap int) bool { return handicap < -MaxScore || handicap > MaxScore }
	switch {
	case g.ExtraHandicap != 0 && !cmd.Handicap.AreStated():
		return events.Invalidf("A game has a handicap of its own only where the sheet states them.")
	case outside(e.Handicap) || outside(e.Handicap+g.ExtraHandicap):
		return events.Invalidf("A handicap is at most %d for one game.", MaxScore)
	}
	return nil
}

func (cmd Import) checkGame(g ImportedGame) *events.Refusal {
	if len(g.Frames) > 0 && g.Total != nil {
		return events.Invalidf("A game has frames or a total in place of them, but not both.")
	}
	_, refusal := cmd.Rules.checkFrames(g.Frames)
	return cmp.Or(cmd.checkWhole(g.Whole), refusal)
}

// fill starts the competition with its games bowled. Their balls carry no
// stamp, so none is a lane's last ball for an undo to take back.
func (cmd Import) fill(c *Competition, r events.Record) error {
	if err := Started(cmd.Start).apply(c, r); err != nil {
		return err
	}
	if c.Source.N = r.N; len(cmd.Scores) != len(c.Entries) {
		return fmt.Errorf("there are scores for %d of %d entries", len(cmd.Scores), len(c.Entries))
	}
	for i, e := range c.Entries {
		if len(cmd.Scores[i]) != c.Games {
			return fmt.Errorf("entry %d has %d of %d games", e.Number, len(cmd.Scores[i]), c.Games)
		}
		for game, g := range cmd.Scores[i] {
			if !g.Frames.foldable() {
				return errors.New("a game has more frames or balls than a score sheet holds")
			}
			e.Games[game] = Game{Whole: g.Whole, passed: !g.Begun(), extra: int16(g.ExtraHandicap)}
			e.Games[game].set(c.Rules, g.Frames)
		}
	}
	return nil
}

// foldable reports whether the frames have a shape that a Game can hold.
func (fs Frames) foldable() bool {
	for _, f := range fs {
		if len(f) < 1 || len(f) > mostBalls {
			return false
		}
	}
	return len(fs) <= LastFrame
}

// Imported is the first record of a competition that arrives finalised. It is
// one record so that an import which is cut off leaves no half of a competition.
type Imported struct {
	Import
	Finalised
}

// Type is the stored name.
func (Imported) Type() string { return "bowling.imported" }

func (e Imported) command() command { return importing{Import: e.Import, byPinsAlone: true} }

func (e Imported) apply(c *Competition, r events.Record) error {
	if err := e.fill(c, r); err != nil {
		return err
	}
	return e.Finalised.apply(c, r)
}

// importedAsWritten is an Imported that may need AsWritten, and in which the absent have no place.
type importedAsWritten Imported

func (importedAsWritten) Type() string { return "bowling.imported-2" }

func (e importedAsWritten) command() command {
	e.AsWritten = true
	return e.Import
}

func (e importedAsWritten) apply(c *Competition, r events.Record) error {
	if err := e.fill(c, r); err != nil {
		return err
	}
	return e.announce(c, r, finishersFirst)
}

// PlayedElsewhere is the day of an imported competition, which its records are no guide to.
func (c *Competition) PlayedElsewhere() (date string, imported bool) { return c.Date, c.Source.N != 0 }
