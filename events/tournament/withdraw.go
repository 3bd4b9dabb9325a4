package tournament

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Withdraw takes an entrant out. What they have played stands, and every other match of theirs is a walkover.
type Withdraw struct {
	Player  events.PlayerID
	Results Results
}

// Decide allows the host and the entrant's own phone, and yields no event if they have withdrawn.
func (cmd Withdraw) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	entrant, by, err := t.entrantFor(cmd.Player, from)
	if err != nil || entrant == 0 || t.Withdrew(entrant) {
		return events.Decision{}, err
	}
	// They would lose any walkover, and with it perhaps their title. The host still can, as when neither finalist comes.
	if by.Role == events.Player && !t.SigningUp && t.Bracket(cmd.Results).Next(entrant) == nil {
		return events.Decision{}, events.Invalidf("You have no match left to play, so there is no need to withdraw.")
	}
	return events.Decision{Event: Withdrawn{cmd.Player, t.notesOf(cmd.Results)}, By: by}, nil
}

// Withdrawn sets aside a game that the entrant has not finished. During sign-up, it takes them off the list.
type Withdrawn struct {
	Player events.PlayerID `json:"player"`
	Notes
}

// Type is the stored name.
func (Withdrawn) Type() string { return "tournament.entrant-withdrawn" }

func (e Withdrawn) command() command { return Withdraw{e.Player, e.results()} }

func (e Withdrawn) apply(t *Tournament, _ events.Record) error {
	entrant := t.EntrantOf(e.Player)
	switch {
	case entrant == 0:
		return errNoEntrant
	case t.SigningUp:
		t.Entrants, t.entrants = slices.Delete(t.Entrants, entrant-1, entrant), t.entrants[1:]
		return nil
	}
	err := e.Notes.apply(t)
	t.entrants[entrant-1] = entrantState{withdrawn: true}
	t.setAside(func(g Game) bool {
		return !g.ended && (g.Fixture.Sides[0].Has(e.Player) || g.Fixture.Sides[1].Has(e.Player))
	})
	return err
}

// Reinstate takes a withdrawal back.
type Reinstate Withdraw

// Decide allows only the host, and refuses once a match has been begun on one of the walkovers.
func (cmd Reinstate) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	entrant := t.EntrantOf(cmd.Player)
	by, err := t.openHost(from)
	if err != nil || !t.Withdrew(entrant) {
		return events.Decision{}, err
	}
	err = t.Bracket(cmd.Results).checkNothingRestsOn(cmd.Results, func(trial *Tournament) { trial.entrants[entrant-1].withdrawn = false })
	return events.Decision{Event: Reinstated{cmd.Player, t.notesOf(cmd.Results)}, By: by}, err
}

// Reinstated gives an entrant their matches back. A game that was set aside stays so.
type Reinstated Withdrawn

// Type is the stored name.
func (Reinstated) Type() string { return "tournament.entrant-reinstated" }

func (e Reinstated) command() command { return Reinstate{e.Player, e.results()} }

func (e Reinstated) apply(t *Tournament, _ events.Record) error {
	entrant := t.EntrantOf(e.Player)
	if entrant == 0 {
		return errNoEntrant
	}
	t.entrants[entrant-1].withdrawn = false
	return e.Notes.apply(t)
}
