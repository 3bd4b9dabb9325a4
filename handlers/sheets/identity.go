package sheets

import (
	"crypto/sha256"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

// importedIDs is the namespace of imported competitions' ids. Changing it, or
// what id hashes, would let every file that was ever imported in again.
var importedIDs = uuid.MustParse("6f1d0c52-8a3e-4b7f-9c21-5e0b7d94a6c3")

// id leaves out the competition's name, the order of the rows and a date that is only today's, none of
// which make the same scores new ones. It leaves out lanes and a sheet's own handicaps.
func (d *day) id(handicap *bowling.HandicapTerms) uuid.UUID {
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
		text, _ := json.Marshal(line) // Strings always can be.
		lines[i] = string(text)
	}
	slices.Sort(lines)
	terms := []string{d.date, string(d.rules)}
	if h := handicap; h != nil {
		terms = append(terms, strconv.Itoa(h.Basis), strconv.Itoa(h.Percent), strconv.Itoa(h.Cap))
	}
	content, _ := json.Marshal([][]string{terms, lines})
	return hashedID(content)
}

func hashedID(content []byte) uuid.UUID {
	const customVersion = 8
	return uuid.NewHash(sha256.New(), importedIDs, content, customVersion)
}

// firstIDs are those that the first release gave a file's dates. There are none if it refused the file.
// A cell with a spreadsheet's error does not count as a refusal.
func firstIDs(file []byte, options Options) map[string]uuid.UUID {
	options.Bowler, options.Encoding, options.Answers, options.Scratch = "", "", nil, true
	t, _, err := sureWords.scoreTable(file, options)
	if err != nil {
		return nil
	}
	days, _ := newScoreReader(t, options).readDays(&ScoreSheet{})
	if slices.ContainsFunc(t.problems, func(p Problem) bool { return p.kind != leftError }) {
		return nil
	}
	ids := map[string]uuid.UUID{}
	for _, d := range days {
		ids[d.date] = d.id(options.Handicap)
	}
	return ids
}
