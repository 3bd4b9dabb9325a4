package sheets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
)

// A line is what one row of an export is about.
type line struct {
	Results
	bowler *bowling.Entry
	rank   bowling.Rank
	// game is set in a row that is about one game.
	game int
}

func (l line) entry() value { return numberValue(l.bowler.Number) }

func (l line) place() value {
	if l.Abandoned || l.rank.Place == 0 {
		return value{}
	}
	return numberValue(l.rank.Place)
}

func (l line) status() value {
	switch {
	case l.Abandoned:
		return textValue("abandoned")
	case l.bowler.Withdrawn:
		return textValue("withdrawn")
	case l.rank.Place == 0:
		return textValue("absent")
	case l.Open() && l.CanBowl(l.bowler):
		return textValue("bowling")
	}
	return textValue("finished")
}

// unfinished is the status of a game that has begun and is not over.
const unfinished = "unfinished"

func (l line) gameStatus() value {
	switch g := &l.bowler.Games[l.game-1]; {
	case g.Blind:
		return textValue("blind")
	case g.Total != nil:
		return textValue("total only")
	case g.Over():
		return textValue("finished")
	case g.Begun():
		return textValue(unfinished)
	}
	return textValue("not bowled")
}

func (l line) average() value {
	if l.bowler.Average == nil {
		return value{}
	}
	return numberValue(*l.bowler.Average)
}

// blindHandicap is what each blind score adds for the team, which the bowler's own handicap leaves out.
func (l line) blindHandicap() value {
	if game := firstBlind(l.bowler); game > 0 {
		return numberValue(l.bowler.HandicapIn(game))
	}
	return value{}
}

func (l line) lineup() value {
	names := make([]string, len(l.bowler.Members))
	for i, member := range l.bowler.Members {
		names[i] = cmp.Or(l.Names(member.Player), fmt.Sprintf("Entry %d.%d", l.bowler.Number, i+1))
	}
	return textValue(strings.Join(names, lineupSeparator))
}

// score is empty for a game that was not bowled. A blind score is text, so a
// spreadsheet's sum leaves it out as the bowler's own total does.
func (l line) score(game int) value {
	if game > l.Games || !l.bowler.Games[game-1].Begun() {
		return value{}
	}
	g := &l.bowler.Games[game-1]
	return value{numberKind, scoreText(g.Score(), g.Blind)}
}

func scoreText(score int, blind bool) string {
	if blind {
		return "blind " + strconv.Itoa(score)
	}
	return strconv.Itoa(score)
}
