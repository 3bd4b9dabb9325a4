package commands

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// A Press is the name that a page gives to one tap or key, and sends as the
// field move. However often it is sent, it makes at most one record.
// The empty Press is that of a form which has no name.
type Press string

// customUUID is the version of a UUID that is made by a rule of one's own (RFC 9562).
const customUUID = 8

// recordID is the id of the record that a press makes, by which a repeat finds it.
//
// It is keyed because an id also keeps a secret throw from being worked out
// from its record's hash, and a script's names are easy to guess.
func (s *Service) recordID(subject events.Subject, browser events.Browser, press Press) string {
	if press == "" {
		return uuid.NewString()
	}
	return uuid.NewHash(hmac.New(sha256.New, s.key), uuid.Nil, fmt.Appendf(nil, "press %s %s %s", subject, browser, press), customUUID).String()
}
