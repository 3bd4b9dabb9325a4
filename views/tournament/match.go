package tournament

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/views"
)

// gameScores are a game's two figures. Times that would read the same get more decimals, since one of them has won.
func gameScores(scores [2]events.Score) (figures [2]string) {
	for i, score := range scores {
		switch seconds := float64(score.TimeMS) / 1000; {
		case score.TimeMS == 0:
			figures[i] = strconv.Itoa(score.Points)
		case max(score.TimeMS-scores[1-i].TimeMS, scores[1-i].TimeMS-score.TimeMS) < 100:
			figures[i] = fmt.Sprintf("%.3f s", seconds)
		default:
			figures[i] = fmt.Sprintf("%d.%d s", score.TimeMS/1000, score.TimeMS/100%10) // Memory cuts a time off, too.
		}
	}
	return figures
}

func scoreLine(scores [2]events.Score) string {
	figures := gameScores(scores)
	return figures[0] + " to " + figures[1]
}

// latest is a match's newest game that has scores.
func latest(m match) (tournament.Game, bool) {
	for _, g := range slices.Backward(m.Games) {
		if g.Stage == tournament.Running || g.Stage == tournament.Finished {
			return g, true
		}
	}
	return tournament.Game{}, false
}

// scores are the games won in a best of three, and otherwise those of the game. They are empty before it begins.
func (s Scene) scores(m match) [2]string {
	switch g, begun := latest(m); {
	case !begun:
		return [2]string{}
	case s.BestOf > 1:
		return [2]string{strconv.Itoa(m.Wins[0]), strconv.Itoa(m.Wins[1])}
	default:
		return gameScores(g.Scores)
	}
}

// wanting is a match's game that needs its judge, or the zero Game.
func (s Scene) wanting(m match) tournament.Game {
	if i := slices.IndexFunc(m.Games, func(g tournament.Game) bool { return g.Wanted != "" }); i >= 0 && !s.Abandoned {
		return m.Games[i]
	}
	return tournament.Game{}
}

// status is a word or two on how a match stands, where its scores don't say.
func (s Scene) status(m match) string {
	last, begun := latest(m)
	switch g, playing := m.Current(); {
	case m.Conflict != nil:
		return "In question"
	case s.wanting(m).Wanted != "":
		return s.wanting(m).Wanted
	case m.By == tournament.ByDecision:
		return "Decided"
	case m.By == tournament.ByWalkover:
		return "Walkover"
	case m.Over() && m.Winner == 0:
		return "Drawn"
	case m.Over() && s.BestOf == 1 && last.Scores[0] == last.Scores[1]:
		return "Tie-break"
	case m.Over() || s.Abandoned:
		return ""
	case playing && g.Stage == tournament.Running && s.BestOf > 1:
		return "Playing, " + scoreLine(g.Scores)
	case playing && g.Stage == tournament.Running:
		return "Playing"
	case begun && last.Winner == 0:
		return "Level: play again"
	case begun:
		return "Between games"
	}
	return ""
}

// verdictOn is how a match came out, in a sentence.
func (s Scene) verdictOn(m match, v tournament.Verdict) string {
	switch {
	case !v.Over():
		return "It has no winner."
	case v.Winner == 0 && v.By == tournament.ByPlay:
		return "It is a draw."
	case v.Winner == 0:
		return "Both sides are out."
	case v.By == tournament.ByWalkover:
		return s.side(m, v.Winner-1) + " won by a walkover."
	case v.By == tournament.ByDecision:
		return s.side(m, v.Winner-1) + " won by the host's decision."
	}
	return s.side(m, v.Winner-1) + " won."
}

// inWords is all that a match's box in the picture shows.
func (s Scene) inWords(m match) string {
	words := s.side(m, 0) + " against " + s.side(m, 1)
	if scores := s.scores(m); scores[0] != "" {
		if words += ", " + scores[0] + " to " + scores[1]; s.BestOf > 1 {
			words += " in games"
		}
	}
	switch status := s.status(m); {
	case m.Over() && m.Conflict == nil:
		return words + ". " + s.verdictOn(m, m.Verdict)
	case status != "":
		return words + ". " + status + "."
	}
	return words + "."
}

// gameInWords is how one of a match's games went. One that was set aside may have had other sides.
func (s Scene) gameInWords(g tournament.Game) string {
	name := func(side int) string {
		played := g.Fixture.Sides[side-1]
		return NameOf(played, s.EntrantOf(played.Player()), s.Names)
	}
	words := fmt.Sprintf("%s against %s, %s.", name(1), name(2), scoreLine(g.Scores))
	switch {
	case g.Stage == tournament.Unstarted:
		return "It was never started."
	case g.Stage == tournament.Running:
		return words + " Not over."
	case g.Stage == tournament.Abandoned:
		return words + " Ended early."
	case g.Winner == 0:
		return words + " Level."
	}
	return words + " " + name(g.Winner) + " won."
}

// conflictInWords sets what a match now comes to against what the bracket went on with.
func (s Scene) conflictInWords(m match) string {
	wentOn := "without either side"
	if m.Winner != 0 {
		wentOn = "with " + s.side(m, m.Winner-1)
	}
	return fmt.Sprintf("The result of match %d has changed. %s But play had gone on %s, in %s.", m.Number, s.verdictOn(m, *m.Conflict), wentOn, matchList(s.BegunAfter(m.Number)))
}

func matchList(numbers []int) string {
	if len(numbers) == 1 {
		return fmt.Sprint("match ", numbers[0])
	}
	return "matches " + views.List(views.Each(numbers, strconv.Itoa))
}

func (s Scene) startLabel(m match) string {
	if played := slices.DeleteFunc(slices.Clone(m.Games), func(g tournament.Game) bool { return g.Stage != tournament.Finished }); len(played) > 0 {
		return fmt.Sprint("Start game ", len(played)+1)
	}
	return "Start"
}

// onPhones reports whether both sides of a match have a phone of their own.
func (s Scene) onPhones(m match) bool {
	return m.Known() && s.Entrants[m.Sides[0]-1].Browser != "" && s.Entrants[m.Sides[1]-1].Browser != ""
}

// readiness names the side that waits for the other.
func (s Scene) readiness(m match) string {
	var ready []string
	for i, entrant := range m.Sides {
		if s.IsReady(entrant, m.Number) {
			ready = append(ready, s.side(m, i)+" is ready")
		}
	}
	return strings.Join(ready, ", ")
}
