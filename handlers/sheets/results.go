// Package sheets moves score sheets in and out as spreadsheets.
//
// On the way in, a file becomes a grid of text, a table whose columns have
// meanings, days of bowlers and their games, and at last competitions that the
// rules have accepted. Each step notes its problems and goes on, so that all of
// them are listed at once.
package sheets

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// Results are a competition with the names to write it out under.
type Results struct {
	*bowling.Competition
	// Names is empty for a player whose name has been erased.
	Names func(events.PlayerID) string
}

// NameOf is an entry's bowler, or its Baker team.
func (r Results) NameOf(e *bowling.Entry) string {
	if r.Format == bowling.Baker {
		return e.Team
	}
	if e.Vacant {
		return vacantName
	}
	return cmp.Or(r.Names(e.Person.Player), fmt.Sprint("Entry ", e.Number))
}

// An output is a column of an export.
type output struct {
	heading string
	cell    func(line) value
}

func export(title string, outputs []output, lines []line) Export {
	e := Export{title: title}
	for _, o := range outputs {
		e.header = append(e.header, o.heading)
	}
	for _, l := range lines {
		row := make([]value, len(outputs))
		for i, o := range outputs {
			row[i] = o.cell(l)
		}
		e.rows = append(e.rows, row)
	}
	return e
}

// Standings has a row for each bowler in order of place, one competition after another.
func Standings(competitions ...Results) Export {
	var lines []line
	games := 0
	for _, c := range competitions {
		games = max(games, c.Games)
		for _, s := range c.Standings() {
			lines = append(lines, line{Results: c, bowler: s.Entry, rank: s.Rank})
		}
	}
	// The entry's number comes first, so that a script which does not expect the
	// byte-order mark still finds the columns that it looks for by name.
	outputs := slices.Concat([]output{{"entry", line.entry}, {"place", line.place}}, who(), []output{{"status", line.status}}, entered(competitions))
	for game := 1; game <= games; game++ {
		outputs = append(outputs, output{fmt.Sprint("game ", game), func(l line) value { return l.score(game) }})
	}
	outputs = append(outputs,
		output{"scratch", func(l line) value { return numberValue(l.rank.Scratch) }},
		output{"handicap", func(l line) value { return numberValue(l.rank.Handicap) }},
		output{"total", func(l line) value { return numberValue(l.rank.Total()) }},
	)
	return export("Results", slices.Concat(outputs, groupPlaces(competitions), when(competitions, hasBlindHandicaps, output{"blind handicap", line.blindHandicap})), lines)
}

// Frames has a row for each bowler's every game, with a column for each frame.
func Frames(c Results) Export {
	var lines []line
	for _, e := range c.Competitors() {
		for game := 1; game <= c.Games; game++ {
			lines = append(lines, line{Results: c, bowler: e, game: game})
		}
	}
	outputs := slices.Concat([]output{{"entry", line.entry}}, who(), entered([]Results{c}), []output{
		{"game", func(l line) value { return numberValue(l.game) }}, {"status", line.gameStatus},
	})
	for frame := 1; frame <= bowling.LastFrame; frame++ {
		outputs = append(outputs, output{fmt.Sprint("frame ", frame), func(l line) value {
			return value{marksKind, l.Rules.Write(l.bowler.Games[l.game-1].Frames.Frame(frame))}
		}})
	}
	outputs = append(outputs, output{"score", func(l line) value { return l.score(l.game) }})
	// Other handicaps follow from the averages.
	if c.Handicap.AreStated() {
		outputs = append(outputs, output{"handicap", func(l line) value { return numberValue(l.bowler.HandicapIn(l.game)) }})
	}
	return export("Frames", outputs, lines)
}

func who() []output {
	return []output{
		{"name", func(l line) value { return textValue(l.NameOf(l.bowler)) }},
		{"date", func(l line) value { return value{dateKind, l.Date} }},
		{"rules", func(l line) value { return textValue(string(l.Rules)) }},
	}
}

// entered is what was said of each bowler at entry. A column that nobody has is left out.
func entered(competitions []Results) []output {
	return slices.Concat(
		when(competitions, hasTeams, output{"team", func(l line) value { return textValue(l.bowler.Team) }}),
		when(competitions, func(c Results) bool { return c.Format == bowling.Baker }, output{"baker lineup", line.lineup}),
		when(competitions, hasDivisions, output{"division", func(l line) value { return textValue(l.bowler.Division) }}),
		when(competitions, func(c Results) bool { return c.Official },
			output{"lane", func(l line) value { return textValue(l.Lanes[l.bowler.Lane-1].Label) }},
			output{"average", line.average},
		),
	)
}

func when(competitions []Results, applies func(Results) bool, outputs ...output) []output {
	if slices.ContainsFunc(competitions, applies) {
		return outputs
	}
	return nil
}

func hasTeams(c Results) bool { return c.Format == bowling.Teams }

func hasBlindHandicaps(c Results) bool {
	return c.Handicap != nil && slices.ContainsFunc(c.Competitors(), func(e *bowling.Entry) bool { return firstBlind(e) > 0 })
}

// firstBlind is the number of a game, or 0.
func firstBlind(e *bowling.Entry) int {
	return slices.IndexFunc(e.Games, func(g bowling.Game) bool { return g.Blind }) + 1
}

func hasDivisions(c Results) bool { return len(c.Divisions) > 0 }

// groupPlaces repeats a team's place and total beside each of its members, and
// gives each bowler's place in their division.
func groupPlaces(competitions []Results) []output {
	teams, inDivision := map[*bowling.Entry]bowling.Rank{}, map[*bowling.Entry]int{}
	for _, c := range competitions {
		ranks := map[string]bowling.Rank{}
		for _, s := range c.TeamStandings() {
			ranks[s.Team] = s.Rank
		}
		for _, e := range c.Entries {
			teams[e] = ranks[e.Team]
		}
		for _, division := range c.Divisions {
			for _, s := range c.DivisionStandings(division) {
				inDivision[s.Entry] = s.Place
			}
		}
	}
	ifPlaced := func(place, n int) value {
		if place == 0 {
			return value{}
		}
		return numberValue(n)
	}
	return slices.Concat(
		when(competitions, hasTeams,
			output{"team place", func(l line) value { return ifPlaced(teams[l.bowler].Place, teams[l.bowler].Place) }},
			output{"team total", func(l line) value { return ifPlaced(teams[l.bowler].Place, teams[l.bowler].Total()) }},
		),
		when(competitions, hasDivisions,
			output{"division place", func(l line) value { return ifPlaced(inDivision[l.bowler], inDivision[l.bowler]) }},
		),
	)
}
