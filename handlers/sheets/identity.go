package sheets

import (
	"crypto/sha256"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events/club"
)

// importedIDs is the namespace of imported competitions' ids. Changing it, or
// what identify hashes, would let every file that was ever imported in again.
var importedIDs = uuid.MustParse("6f1d0c52-8a3e-4b7f-9c21-5e0b7d94a6c3")

// identify leaves out the competition's name, the order of the rows and a date
// that is only today's, none of which make the same scores new ones.
func (c *Competition) identify(d *day) error {
	lines := make([]string, len(d.bowlers))
	for i, b := range d.bowlers {
		line := []string{string(club.KeyOf(b.Name)), string(club.KeyOf(b.Team)), string(club.KeyOf(b.Division)), ""}
		if b.Average != nil {
			line[3] = strconv.Itoa(*b.Average)
		}
		for number, g := range b.games {
			if g.Begun() {
				line = append(line, strconv.Itoa(number+1), d.rules.Write(g.Frames...), scoreText(g.Score(d.rules), g.Blind))
			}
		}
		text, err := json.Marshal(line)
		if err != nil {
			return err
		}
		lines[i] = string(text)
	}
	slices.Sort(lines)
	terms := []string{d.date, string(d.rules)}
	if h := c.sheet.Handicap; h != nil {
		terms = append(terms, strconv.Itoa(h.Basis), strconv.Itoa(h.Percent), strconv.Itoa(h.Cap))
	}
	content, err := json.Marshal([][]string{terms, lines})
	const customVersion = 8
	c.ID = uuid.NewHash(sha256.New(), importedIDs, content, customVersion)
	return err
}
