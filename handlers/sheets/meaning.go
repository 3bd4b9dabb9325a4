package sheets

import (
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events/bowling"
)

// A field is what a column holds. Its text is how a message names it.
type field string

const (
	ignored       field = ""
	nameField     field = "name"
	firstName     field = "first name"
	lastName      field = "last name"
	entryField    field = "entry number"
	teamField     field = "team"
	divisionField field = "division"
	laneField     field = "lane"
	averageField  field = "average"
	handicapField field = "handicap"
	dateField     field = "date"
	rulesField    field = "rule set"
	statusField   field = "status"
	lineupField   field = "Baker line-up"
	blindField    field = "blind mark"
	blindHandicap field = "handicap of a blind score"
	weekField     field = "week"
	opponentField field = "opponent"
	roundField    field = "round"
	gameNumber    field = "game number"
	marksField    field = "marks of the game"
	gamesField    field = "scores of the games"
	scratchField  field = "scratch total"
	totalField    field = "total"
	seriesField   field = "series total"
	grossField    field = "total with handicap"
	gameScore     field = "score of game"
	frameField    field = "frame"
	ballField     field = "ball"
	// leaveField and throwerField go with a ball: the pins that it left, and who bowled it.
	leaveField   field = "pins left"
	throwerField field = "bowler"
	// numbered is a heading that is only a number: a frame or a game, by its neighbours.
	numbered field = "number"
)

// A meaning is a field, with the game or frame and the ball where it has them.
type meaning struct {
	field        field
	number, ball int
}

func (m meaning) String() string {
	switch m.field {
	case ballField:
		return "frame " + strconv.Itoa(m.number) + ", ball " + strconv.Itoa(m.ball)
	case leaveField, throwerField:
		return string(m.field) + " of " + meaning{ballField, m.number, m.ball}.String()
	case gameScore, frameField:
		return string(m.field) + " " + strconv.Itoa(m.number)
	}
	return string(m.field)
}

// Ignore is the meaning that has a column passed over.
const Ignore = "ignore"

// usualHeadings has one heading for each field that has no number, in the order that they are offered.
var usualHeadings = []struct {
	field   field
	heading string
}{
	{nameField, "Name"}, {gameNumber, "Game"}, {totalField, "Score"}, {teamField, "Team"}, {dateField, "Date"}, {averageField, "Average"},
	{handicapField, "Handicap"}, {blindField, "Blind"}, {laneField, "Lane"}, {divisionField, "Division"}, {firstName, "First name"},
	{lastName, "Surname"}, {roundField, "Round"}, {gamesField, "Games"}, {marksField, "Frames"}, {seriesField, "Series"},
	{scratchField, "Scratch"}, {grossField, "Total with handicap"}, {rulesField, "Rules"}, {statusField, "Status"},
	{lineupField, "Baker lineup"}, {entryField, "Entry"}, {blindHandicap, "Blind handicap"},
}

var leagueHeadings = map[field]string{weekField: "Week", opponentField: "Opponent"}

// heading is one that has this meaning.
func (m meaning) heading() string {
	switch m.field {
	case gameScore:
		return fmt.Sprint("Game ", m.number)
	case frameField:
		return fmt.Sprint("Frame ", m.number)
	case ballField:
		return fmt.Sprintf("Frame %d Ball %d", m.number, m.ball)
	case leaveField, throwerField:
		return meaning{ballField, m.number, m.ball}.heading() + " " + string(m.field)
	}
	for _, usual := range usualHeadings {
		if usual.field == m.field {
			return usual.heading
		}
	}
	if heading, ofLeague := leagueHeadings[m.field]; ofLeague {
		return heading
	}
	return Ignore
}

// Meanings are headings to choose a column's meaning from: the usual ones, and then those of games, frames and balls.
func Meanings() (usual, games, frames, balls []string) {
	for _, u := range usualHeadings {
		usual = append(usual, u.heading)
	}
	for game := 1; game <= bowling.MaxGames; game++ {
		games = append(games, meaning{field: gameScore, number: game}.heading())
	}
	for frame := 1; frame <= bowling.LastFrame; frame++ {
		frames = append(frames, meaning{field: frameField, number: frame}.heading())
		for ball := 1; ball <= bowling.Regulation.Boxes(frame); ball++ {
			balls = append(balls, meaning{ballField, frame, ball}.heading())
		}
	}
	return usual, games, frames, balls
}
