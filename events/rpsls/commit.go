package rpsls

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/scorehall/scorehall/events"
)

// computerSide is the side that the computer plays.
const computerSide = 2

// minSalt keeps a commitment from being opened by trying every salt.
const minSalt = 22

// A Seal is a throw and the random salt that hides it.
type Seal struct {
	Throw Throw  `json:"throw"`
	Salt  string `json:"salt"`
}

// Text is what is hashed, as in "salt:rock".
func (s Seal) Text() string { return s.Salt + ":" + s.Throw.Word() }

// Commitment is the hex SHA-256 of the text. It binds the computer to its throw
// and tells nothing of it.
func (s Seal) Commitment() string {
	sum := sha256.Sum256([]byte(s.Text()))
	return hex.EncodeToString(sum[:])
}

// Commitment is that of the computer's next throw, or empty if it has made none.
func (m *Match) Commitment() string { return m.waiting.commitment }

// Opened is the computer's throw in the last round, with its salt.
func (m *Match) Opened() (Seal, bool) { return m.opened.Seal, m.opened.Salt != "" }

// CommitDue reports whether the next round waits for the computer.
func (m *Match) CommitDue() bool { return m.Computer() && m.Running() && m.waiting.n == 0 }

// Commit puts the computer's next throw in the log, on the player's request.
type Commit Seal

// Decide yields no event unless a throw is due, so the computer never gets to choose again.
func (cmd Commit) Decide(m *Match, from events.Caller) (events.Decision, error) {
	by, err := m.Seats.Actor(from, 1)
	switch {
	case err != nil || !m.CommitDue():
		return events.Decision{}, err
	case cmd.Throw == 0 || len(cmd.Salt) < minSalt:
		return events.Decision{}, events.Invalidf("A commitment needs a throw, and a salt of at least %d characters.", minSalt)
	}
	seal := Seal(cmd)
	return events.Decision{Event: Committed{Round: len(m.Rounds) + 1, Seal: seal, Commitment: seal.Commitment()}, By: by}, nil
}

// Committed is the computer's throw. It is a secret until the player has thrown.
type Committed struct {
	Round int `json:"round"`
	Seal
	Commitment string `json:"commitment"`
}

// Type is the stored name.
func (Committed) Type() string { return "rpsls.computer-committed" }

func (e Committed) command() command { return Commit(e.Seal) }

func (e Committed) apply(m *Match, r events.Record) error {
	if e.Throw == 0 {
		return errors.New("the commitment holds no throw")
	}
	m.waiting = secret{n: r.N, side: computerSide, Seal: e.Seal, commitment: e.Commitment}
	return nil
}
