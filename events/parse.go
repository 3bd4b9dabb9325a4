package events

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// ParseRecord reads one line of the log. The record keeps line.
func ParseRecord(line []byte) (Record, error) {
	e, usual := scanEnvelope(line)
	if !usual {
		var err error
		if e, err = unmarshalEnvelope(line); err != nil {
			return Record{}, fmt.Errorf("not a record: %w", err)
		}
	}
	if e.V > envelopeVersion {
		return Record{}, fmt.Errorf("the record has format %d, which a newer version of Scorehall wrote", e.V)
	}
	if e.V != envelopeVersion {
		return Record{}, fmt.Errorf("not a record: its format is %d", e.V)
	}
	at, err := time.Parse(timeLayout, e.At)
	if err != nil {
		return Record{}, fmt.Errorf("the record's time %q is not UTC with milliseconds", e.At)
	}
	return Record{
		ID: e.ID, Subject: e.Subject, N: e.N, At: at, By: e.By,
		Type: e.Type, Data: e.Data, Prev: e.Prev, Line: line,
	}, nil
}

func unmarshalEnvelope(line []byte) (e envelope, err error) {
	err = json.Unmarshal(line, &e)
	return e, err
}

// scanEnvelope is a short cut for a line that is spelled just as Chain.Next
// spells it, because start-up reads every one. Any other line is left to
// encoding/json, which a fuzz test holds it to agree with.
func scanEnvelope(line []byte) (e envelope, usual bool) {
	s := scanner{rest: line}
	e.V, e.ID, e.Subject = s.number(`{"v":`), s.text(`,"id":`), Subject(s.text(`,"subject":`))
	e.N, e.At = s.number(`,"n":`), s.text(`,"at":`)
	e.By.Role, e.By.Browser = Role(s.text(`,"by":{"role":`)), Browser(s.text(`,"browser":`))
	e.By.Player, e.By.NameHash = PlayerID(s.text(`,"player":`)), s.text(`,"name_hash":`)
	e.By.Lane, e.By.Grant = s.number(`,"lane":`), GrantID(s.number(`,"grant":`))
	e.Type = s.text(`},"type":`)
	hasData, end := s.skip(`,"data":`), bytes.LastIndex(s.rest, []byte(`,"prev":`))
	if e.V == 0 || e.By.Role == "" || e.Type == "" || !hasData || end < 2 {
		return e, false
	}
	e.Data, s.rest = s.rest[:end:end], s.rest[end:]
	e.Prev = s.text(`,"prev":`)
	return e, string(s.rest) == "}" && e.Data[0] == '{' && e.Data[end-1] == '}' && json.Valid(e.Data)
}

// A scanner takes fields off the front of a line. A field that is absent is
// zero. One that is not plain leaves nothing to read on from.
type scanner struct{ rest []byte }

func (s *scanner) skip(key string) (found bool) {
	s.rest, found = bytes.CutPrefix(s.rest, []byte(key))
	return found
}

// text reads a string of printable ASCII with no escapes.
func (s *scanner) text(key string) string {
	if !s.skip(key) {
		return ""
	}
	opened := s.skip(`"`)
	text, rest, _ := bytes.Cut(s.rest, []byte(`"`))
	for _, c := range text {
		opened = opened && c >= ' ' && c <= '~' && c != '\\'
	}
	if s.rest = rest; !opened {
		s.rest = nil
	}
	return string(text)
}

// number reads a count from 1.
func (s *scanner) number(key string) int {
	if !s.skip(key) {
		return 0
	}
	digits := s.rest[:max(bytes.IndexAny(s.rest, ",}"), 0)]
	n, err := strconv.Atoi(string(digits))
	if s.rest = s.rest[len(digits):]; err != nil || digits[0] < '1' {
		s.rest = nil
	}
	return n
}
