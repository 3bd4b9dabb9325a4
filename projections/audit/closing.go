package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// exportFormat numbers the layout of an export. Each record has a version of its own.
const exportFormat = 1

// closing is an export's last line. Its first key tells it from a record, in every format.
type closing struct {
	Format int    `json:"scorehall_export"`
	Count  int    `json:"count"`
	Hash   string `json:"hash"`
	// Names has everyone whom the records refer to, in the order that they first do.
	Names []proof `json:"names"`
	// LeftOut is only in a tournament's.
	LeftOut []Omission `json:"left_out,omitempty"`
}

// An Omission is a game that a tournament's file does not hold in full.
type Omission struct {
	Subject events.Subject `json:"subject"`
	Why     Excuse         `json:"why"`
}

// An Excuse is why something is left out.
type Excuse string

// The excuses.
const (
	// NeverStarted is a game that has no record.
	NeverStarted Excuse = "never-started"
	// AllSecret is a game whose log would give a secret away, and EndSecret one whose log stops before a secret.
	AllSecret Excuse = "secret"
	EndSecret Excuse = "secret-end"
)

// A proof is the name and salt behind a name_hash, or says that the file leaves
// them out. The club does so for an erased player, but anyone could have since.
type proof struct {
	Player   events.PlayerID `json:"player"`
	Name     string          `json:"name,omitempty"`
	Salt     string          `json:"salt,omitempty"`
	Withheld bool            `json:"withheld,omitempty"`
}

func isClosing(line []byte) bool { return bytes.HasPrefix(line, []byte(`{"scorehall_export":`)) }

func (c closing) line() ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(c)
	return bytes.TrimSpace(line.Bytes()), err
}

// readClosing takes a closing line only as an export would write it. No hash
// covers this line, so it must have one spelling and nothing to spare.
func readClosing(line []byte) (c closing, err error) {
	if err := checkSize(line); err != nil {
		return c, err
	}
	switch err := json.Unmarshal(line, &c); {
	case c.Format > exportFormat:
		return c, fmt.Errorf("the export has format %d, which a newer version of Scorehall wrote", c.Format)
	case err != nil:
		return c, fmt.Errorf("the closing line can't be read: %w", err)
	case c.Format != exportFormat || c.Names == nil:
		return c, errors.New("the closing line lacks its format or its list of names")
	}
	written, err := c.line()
	if err != nil {
		return c, err
	}
	return c, checkSpelling("the closing line", line, written)
}

// names gives each player the first name that the line has for them.
func (c closing) names() func(events.PlayerID) string {
	names := map[events.PlayerID]string{}
	for _, p := range slices.Backward(c.Names) {
		names[p.Player] = p.Name
	}
	return func(player events.PlayerID) string { return names[player] }
}

// checkNames compares the names with the people in the records, and counts those left out.
func (c closing) checkNames(people []events.Person) (withheld int, err error) {
	if people = distinct(people); len(people) != len(c.Names) {
		return 0, fmt.Errorf("the closing line has %d names, and the records refer to %d", len(c.Names), len(people))
	}
	for i, p := range c.Names {
		if err := p.check(people[i]); err != nil {
			return 0, fmt.Errorf("name %d of the closing line %w", i+1, err)
		}
		if p.Withheld {
			withheld++
		}
	}
	return withheld, nil
}

func (p proof) check(person events.Person) error {
	switch {
	case p.Player != person.Player:
		return errors.New("is for another player than the records refer to there")
	case p == proof{Player: p.Player, Withheld: true}:
		return nil
	case p.Withheld:
		return errors.New("is marked as withheld, but is given")
	case p.Salt == "" || strings.Contains(p.Salt, ":"):
		// Otherwise "salt:A:B" could be passed off as the name "B".
		return errors.New("has no salt, or one with a colon in it")
	case events.HashName(p.Salt, p.Name) != person.NameHash:
		return fmt.Errorf("(%.40q) does not match its hash in the records", p.Name)
	case p.Name != events.Tidy(p.Name) || club.CheckNames([]string{p.Name}) != nil:
		return errors.New("is not a name that the club would take")
	}
	return nil
}

func distinct(people []events.Person) []events.Person {
	seen := make(map[events.Person]bool, len(people))
	return slices.DeleteFunc(slices.Clone(people), func(person events.Person) bool {
		again := seen[person]
		seen[person] = true
		return again
	})
}
