package bowling

import (
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	view "github.com/scorehall/scorehall/views/bowling"
)

// readDraft reads a correction from its form.
func readDraft(form *forms.Form) view.Draft {
	draft := view.Draft{Seen: form.Seen()}
	draft.Reason, draft.Reverts, draft.Call = form.Text("reason"), form.Int("reverts", 0), form.Int("call", 0)
	if recipe, ok := readRecipe(form.Text("recipe")); ok {
		draft.Recipe, draft.Dealt = form.Text("recipe"), recipe.spot()
	}
	games := form.Ints("total_game")
	for i, entry := range form.Ints("total_bowler") {
		change := bowling.WholeChange{Entry: entry, Game: 1, Whole: bowling.Whole{Total: form.OptionalAt("total", i)}}
		if i < len(games) {
			change.Game = games[i]
		}
		change.Blind = change.Total != nil && form.TextAt("total_blind", i) == "true"
		draft.Wholes = append(draft.Wholes, change)
	}
	for i, entry := range form.Ints("handicap_bowler") {
		change := bowling.HandicapChange{Entry: entry, Average: average(form, form.TextAt("average", i), 0)}
		if handicap := form.OptionalAt("handicap", i); handicap != nil {
			change.Handicap = *handicap
		}
		draft.Handicaps = append(draft.Handicaps, change)
	}
	if form.Has("balls") {
		draft.Edits = readEdits(form)
	} else if len(draft.Wholes)+len(draft.Handicaps) == 0 {
		form.Fail(events.Invalidf("Give the frame's balls, such as 7/.").In("balls"))
	}
	return draft
}

// readEdits reads one balls field for each frame, with its bowler, game and frame.
func readEdits(form *forms.Form) (edits []bowling.Edit) {
	marks, was := form.Texts("balls"), form.Texts("was")
	bowlers, games, frames := column(form, "bowler", len(marks)), column(form, "game", len(marks), 1), column(form, "frame", len(marks))
	for i, text := range marks {
		if i >= len(was) || text != was[i] {
			edits = append(edits, bowling.Edit{Spot: bowling.Spot{Entry: bowlers(i), Game: games(i), Frame: frames(i)}, Marks: text})
		}
	}
	return edits
}

// column reads a number that is given for each of a form's rows, or once for them all.
func column(form *forms.Form, name string, rows int, fallback ...int) func(row int) int {
	numbers := form.Ints(name)
	if len(numbers) == 0 {
		numbers = fallback
	}
	if len(numbers) != 1 && len(numbers) != rows || len(numbers) == 0 {
		form.Fail(events.Invalidf("Give a %s for each score, or one for them all.", name).In(name))
		numbers = []int{0}
	}
	return func(row int) int { return numbers[row%len(numbers)] }
}

// average reads an average from a row of the form, and drops its fraction. It is nil if the text is empty.
func average(form *forms.Form, text string, row int) *int {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err == nil && number >= 0 && number <= bowling.MaxScore {
		return new(int(number))
	}
	form.Fail(events.Invalidf("An average is a number from 0 to %d.", bowling.MaxScore).InRow("average", row))
	return nil
}
