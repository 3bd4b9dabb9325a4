package tournament

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

// Invitation is the grant of the link by which people sign up. Any number of phones can use it.
const Invitation events.GrantID = 1

// SignUp makes the caller's browser a player's phone, and enters them if they are new.
// The site sends it only for a link whose signature it has checked.
type SignUp struct{ events.Member }

// Decide yields no event if this is their phone already.
func (cmd SignUp) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	entrant, own := t.EntrantOf(cmd.Person.Player), t.EntrantAt(from.Browser)
	var err error
	switch {
	case t.Abandoned:
		err = events.Refuse(events.NotAllowed, "This tournament was called off.")
	case own != 0 && own == entrant:
		return events.Decision{}, nil
	case own != 0:
		err = events.Invalidf("This phone plays for another entrant already. The host can add a name that has no phone.").In("player")
	case cmd.Person.Player == "" || from.Browser == "":
		err = events.Invalidf("A name is needed.").In("player")
	case entrant != 0 && t.Entrants[entrant-1].Browser != "":
		err = events.Invalidf("Someone of that name is playing on another phone. Add an initial if you are two people. If it is you, ask the host to free your name.").In("player")
	case entrant == 0 && !t.SigningUp:
		err = events.Invalidf("Sign-up is closed, and nobody of that name is entered. Choose your name from the list, or ask the host.").In("player")
	case entrant == 0:
		err = t.Format.CheckSize(len(t.Entrants) + 1)
	}
	return events.Decision{Event: SignedUp(cmd), By: events.Actor{Role: events.Player, Browser: from.Browser, Player: cmd.Person.Player, Grant: Invitation}}, err
}

// SignedUp gives an entrant the record's browser. A new one gets the next seed.
type SignedUp SignUp

// Type is the stored name.
func (SignedUp) Type() string { return "tournament.signed-up" }

func (e SignedUp) command() command { return SignUp(e) }

func (e SignedUp) apply(t *Tournament, r events.Record) error {
	if t.EntrantOf(e.Person.Player) == 0 {
		t.Entrants, t.entrants = append(t.Entrants, events.Side{Members: []events.Member{e.Member}}), append(t.entrants, entrantState{})
	}
	t.Entrants[t.EntrantOf(e.Person.Player)-1].Browser = r.By.Browser
	t.introduce(e.Person)
	return nil
}

// entrantFor is the entrant that a player is, and the caller acting as that entrant or else as the host.
// For a player who is not entered, as when a form is sent again, the entrant is 0 whoever asks.
func (t *Tournament) entrantFor(player events.PlayerID, from events.Caller) (int, events.Actor, error) {
	entrant := t.EntrantOf(player)
	by, err := t.openHost(from)
	switch {
	case entrant == 0:
		return 0, by, nil
	case events.CauseOf(err) == events.NotAllowed && t.EntrantAt(from.Browser) == entrant:
		return entrant, t.player(entrant, from), t.checkOpen()
	}
	return entrant, by, err
}

var errNoEntrant = errors.New("that player is not entered")

// ReleasePhone parts an entrant from their phone, when it is flat or was given the wrong name.
type ReleasePhone struct {
	Player events.PlayerID `json:"player"`
}

// Decide allows the host and that phone, and yields no event if there is none.
func (cmd ReleasePhone) Decide(t *Tournament, from events.Caller) (events.Decision, error) {
	entrant, by, err := t.entrantFor(cmd.Player, from)
	if entrant == 0 || t.Entrants[entrant-1].Browser == "" {
		return events.Decision{}, nil
	}
	return events.Decision{Event: PhoneReleased(cmd), By: by}, err
}

// PhoneReleased leaves a running game on the device that it has.
type PhoneReleased ReleasePhone

// Type is the stored name.
func (PhoneReleased) Type() string { return "tournament.phone-released" }

func (e PhoneReleased) command() command { return ReleasePhone(e) }

func (e PhoneReleased) apply(t *Tournament, _ events.Record) error {
	entrant := t.EntrantOf(e.Player)
	if entrant == 0 {
		return errNoEntrant
	}
	t.Entrants[entrant-1].Browser, t.entrants[entrant-1].ready = "", 0
	return nil
}
