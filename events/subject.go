package events

import (
	"strings"

	"github.com/google/uuid"
)

// A Kind is a sort of subject: one of the games, or the club.
type Kind string

// A Subject is one thing that must be consistent, with a chain of its own:
// "club", or a game's kind and id, such as "bowling.<uuid>".
type Subject string

// Club is the subject that holds people. No other subject holds a name.
const Club Subject = "club"

// Subject names the game of this kind with the given id.
func (k Kind) Subject(id uuid.UUID) Subject {
	return Subject(string(k) + "." + id.String())
}

// Kind is the part of the subject before its id.
func (s Subject) Kind() Kind {
	kind, _, _ := strings.Cut(string(s), ".")
	return Kind(kind)
}

// ID is the part of the subject after its kind. The club has none.
func (s Subject) ID() string {
	_, id, _ := strings.Cut(string(s), ".")
	return id
}
