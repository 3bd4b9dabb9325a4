package players

import (
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	bowlingview "github.com/scorehall/scorehall/views/bowling"
	memoryview "github.com/scorehall/scorehall/views/memory"
)

// A gameList is some of one player's games.
type gameList struct {
	played []stats.Played
	names  views.Names
	// versus says that the games were chosen for a rival, and strikable that each offers to be struck.
	versus, strikable bool
}

// A gameRow is a game in words.
type gameRow struct {
	title, detail, outcome, address string
}

func (g gameList) row(played stats.Played) gameRow {
	row := gameRow{address: gameAddress(played.Game, 0)}
	switch {
	case played.Bowling != nil:
		game := played.Bowling
		row.title, row.detail, row.outcome = "Friendly game", bowlingview.RulesName(game.Rules), strconv.Itoa(game.Score)
		if game.Name != "" {
			row.title, row.address = game.Name, gameAddress(played.Game, game.Lane)
			row.detail += fmt.Sprint(", game ", played.Game.Game)
		}
		if g.versus {
			row.outcome += fmt.Sprint(" to ", game.Against)
		}
	case played.Memory != nil:
		row.title, row.detail, row.outcome = memoryWords(played.Memory.Terms, played.Memory.Result)
	default:
		row.title, row.detail, row.outcome = "Match", "Rounds won–lost–tied", winLoss(played.RPSLS.Record)
		if played.RPSLS.Opponent != rpsls.Person {
			row.title = opponentName(played.RPSLS.Opponent)
		}
	}
	return row
}

func memoryWords(terms memory.Terms, result memory.Result) (title, detail, outcome string) {
	title, outcome = "Race", memoryview.Stopwatch(result.Time)
	detail = views.Count(terms.Pairs, "pair") + ", " + views.Count(result.Moves, "move")
	switch {
	case terms.Mode == memory.Solo:
		return "Against the clock", detail, outcome
	case terms.Mode == memory.Turns:
		title, outcome = "Taking turns", views.Count(result.Pairs, "pair")
	case result.Pairs < terms.Pairs:
		outcome = views.Count(result.Pairs, "pair")
	}
	switch {
	case result.Place == 0:
		return title + ", unfinished", detail, outcome
	case result.Won:
		return title + ", won", detail, outcome
	case result.Place == 1:
		return title + ", drawn", detail, outcome
	default:
		return title + ", lost", detail, outcome
	}
}

// A History is one page of the games that a filter chose.
type History struct {
	Person
	Pages
	views.Typed
	Played []stats.Played
	Names  views.Names
	// Organiser says that the viewer is one.
	Organiser bool
	Filter    stats.Filter
	// Found counts the games on every page.
	Found int
	// Rivalry is the record against the filter's rival, if it has one.
	Rivalry stats.Rivalry
}

// A narrowing is what a filter asks of one kind of game, as a box that can be unticked.
type narrowing struct {
	field, value, label string
}

func (h History) narrowing() (_ narrowing, narrowed bool) {
	switch {
	case h.Filter.Rules != "":
		return narrowing{"rules", string(h.Filter.Rules), "Only official games under " + bowlingview.RulesName(h.Filter.Rules) + " rules."}, true
	case h.Filter.Wins:
		return narrowing{"only", "wins", "Only the games won."}, true
	case h.Filter.Streak:
		return narrowing{"only", "streak", "Only the rounds of the longest streak."}, true
	default:
		return narrowing{}, false
	}
}

// heading counts the games, and adds up those of a series in which all count.
func (h History) heading() string {
	first, last := bowling.Series(h.Filter.Series.Game)
	if h.Filter.Series.Subject == "" || len(h.Played) != last-first+1 {
		return views.Count(h.Found, "game")
	}
	pins := 0
	for _, played := range h.Played {
		if played.Struck != nil {
			return views.Count(h.Found, "game")
		}
		pins += played.Bowling.Score
	}
	return fmt.Sprintf("A series of %d, in games %d to %d", pins, first, last)
}

func (h History) games() gameList {
	return gameList{played: h.Played, names: h.Names, versus: h.Filter.Rival != "", strikable: h.Organiser}
}

func kinds() []views.Choice {
	return []views.Choice{
		{Label: "Every game"},
		{Value: string(bowling.Kind), Label: "Bowling"},
		{Value: string(memory.Kind), Label: "Memory"},
		{Value: string(rpsls.Kind), Label: "RPSLS"},
	}
}
