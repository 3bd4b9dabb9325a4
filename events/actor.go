package events

import (
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// A PlayerID is the UUID of a person in the club.
type PlayerID string

// A Browser is the hex SHA-256 of a browser's cookie. The log is public, so it
// never holds the cookie itself.
type Browser string

// A GrantID numbers a right within the subject that issued it, from 1.
type GrantID int

// A Role is the right under which someone acted.
type Role string

// The roles, from the fewest rights to the most.
const (
	Anyone    Role = "anyone"
	Player    Role = "player"
	Scorer    Role = "scorer"
	Judge     Role = "judge"
	Secretary Role = "secretary"
	Organiser Role = "organiser"
)

// An Actor is who made a record, and by what right.
type Actor struct {
	Role    Role     `json:"role"`
	Browser Browser  `json:"browser,omitempty"`
	Player  PlayerID `json:"player,omitempty"`
	// NameHash is an organiser's. A game's own records have everyone else's.
	NameHash string  `json:"name_hash,omitempty"`
	Lane     int     `json:"lane,omitempty"`
	Grant    GrantID `json:"grant,omitempty"`
}

// Organisers has the person who acted if that was a named organiser, whom no event's data names. Otherwise it is empty.
func (a Actor) Organisers() []Person {
	if a.NameHash == "" {
		return nil
	}
	return []Person{{Player: a.Player, NameHash: a.NameHash}}
}

// A Caller is who sends a command, and when. The rules work out which role
// that amounts to in their own subject.
type Caller struct {
	Browser Browser
	// Organiser says that the club trusts this caller everywhere.
	Organiser bool
	// Dismissed says that the browser was an organiser's, who has lately been removed.
	Dismissed bool
	// Person is who is signed in. An organiser at the command line is nobody.
	Person
	// Now is the time that the record will carry.
	Now time.Time
}

// As is the caller acting in a role that needs no further detail.
func (c Caller) As(role Role) Actor {
	by := Actor{Role: role, Browser: c.Browser}
	if role == Organiser {
		by.Player, by.NameHash = c.Player, c.NameHash
	}
	return by
}

// RightEnded refuses someone whose right was withdrawn.
func RightEnded(role Role) *Refusal {
	switch role {
	case Scorer:
		return Refuse(NotAllowed, "Your right to keep score has ended, because this lane's card was withdrawn. Ask an organiser for the new card.")
	case Judge:
		return Refuse(NotAllowed, "Your right to judge this game has ended, because your link was withdrawn. You can still watch.")
	default:
		return Refuse(NotAllowed, "Your right as an organiser has ended, because you were removed as one. You can still watch.")
	}
}

// A Person is how a game refers to someone without holding their name. The
// hash lets an export prove which name they had at the time.
type Person struct {
	Player   PlayerID `json:"player"`
	NameHash string   `json:"name_hash"`
}

// HashName is the hex SHA-256 of "salt:name".
func HashName(salt, name string) string {
	sum := sha256.Sum256([]byte(salt + ":" + name))
	return hex.EncodeToString(sum[:])
}
