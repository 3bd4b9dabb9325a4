// Package events defines what every game shares: the stored record, the hash
// chain that links a subject's records, and the contract between a game's
// rules and the command path.
//
// Nothing in this package or in a game's rules does I/O, reads a clock or
// draws a random number. Time, ids and chance arrive in the command.
package events

import (
	"bytes"
	"encoding/json"
	"time"
)

// MaxRecordSize is the most bytes that one record may take.
const MaxRecordSize = 4 << 20

const (
	envelopeVersion = 1
	timeLayout      = "2006-01-02T15:04:05.000Z"
)

// A Record is one stored event with its place in its subject's chain.
type Record struct {
	ID      string
	Subject Subject
	N       int
	At      time.Time
	By      Actor
	Type    string
	Data    json.RawMessage
	Prev    string

	// Line is the exact bytes that are stored, hashed and exported.
	Line []byte
}

// envelope is a record as it is written. The order of its fields is the order
// in the line.
type envelope struct {
	V       int             `json:"v"`
	ID      string          `json:"id"`
	Subject Subject         `json:"subject"`
	N       int             `json:"n"`
	At      string          `json:"at"`
	By      Actor           `json:"by"`
	Type    string          `json:"type"`
	Data    json.RawMessage `json:"data"`
	Prev    string          `json:"prev"`
}

// Holds returns the record's event if it is an E.
func Holds[E Event](r Record) (event E, holds bool) {
	holds = r.Type == event.Type() && json.Unmarshal(r.Data, &event) == nil
	return event, holds
}

// marshal writes JSON on one line and leaves <, > and & as they were typed,
// because people read these bytes in an export.
func marshal[T any](value T) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return bytes.TrimSuffix(line.Bytes(), []byte("\n")), nil
}
