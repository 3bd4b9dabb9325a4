package bowling

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// doubtful holds a form up until its questions have been put.
type doubtful []view.Doubt

func (doubtful) Error() string { return "something that was typed is in doubt" }

// ask holds up a form about a bowler whose name, team or division nearly matches another.
func (h *handler) ask(game live, form *forms.Form) error {
	takeAnswer(form)
	if !form.Has("asked") || form.Ticked("remove") {
		return nil
	}
	c := projections.Copy(game).State
	if doubts := h.doubtsOf(form, c.Teams, c.Divisions); mustAsk(form, doubts) {
		return doubtful(doubts)
	}
	return nil
}

// takeAnswer puts the answer that was pressed in place of what was typed.
func takeAnswer(form *forms.Form) {
	answer := strings.SplitN(form.Text("use"), "\t", 3)
	if len(answer) < 3 {
		return
	}
	for i, typed := range form.Texts(answer[0]) {
		if club.KeyOf(typed) == club.KeyOf(answer[1]) {
			form.Texts(answer[0])[i] = answer[2]
		}
	}
}

// mustAsk reports whether a screen has a question that it has not put, or that waits behind the one just answered.
func mustAsk(form *forms.Form, doubts []view.Doubt) bool {
	return form.Has("asked") && slices.ContainsFunc(doubts, func(d view.Doubt) bool {
		return form.Has("use") || !slices.Contains(form.Texts("asked"), d.Key())
	})
}

// doubtsOf questions the new names in a form that nearly match a known one, or one another.
func (h *handler) doubtsOf(form *forms.Form, teams, divisions []string) []view.Doubt {
	players := h.Site.Hall.Club.Names(math.MaxInt)
	// A name that was merged into another is known, although it is not listed.
	for _, name := range form.Filled("player") {
		if h.Site.Hall.Club.Find(name) != "" {
			players = append(players, name)
		}
	}
	return slices.Concat(
		nearMatches("player", form, players, "%s would be a new player, and is nearly %s. Are they the same person?"),
		nearMatches("team", form, teams, "%s would be a new team, and is nearly %s. Are they the same team?"),
		nearMatches("division", form, divisions, "%s would be a new division, and is nearly %s. Are they the same division?"),
	)
}

// commaDoubts questions a full name with more after a comma, which may be a team where none is needed.
func commaDoubts(names []string) (doubts []view.Doubt) {
	for _, typed := range names {
		if name, rest, cut := strings.Cut(typed, ","); cut && strings.Contains(strings.TrimSpace(name), " ") {
			doubts = append(doubts, view.Doubt{
				Field: "player", Typed: typed, Question: fmt.Sprintf("As it stands, %s is one name. Is %s a team, and no part of it?", typed, events.Tidy(rest)),
				Answers: []views.Choice{{Value: name, Label: "Yes, use " + name}},
			})
		}
	}
	return doubts
}

func nearMatches(field string, form *forms.Form, known []string, question string) (doubts []view.Doubt) {
	typed := form.Filled(field)
	// Of two spellings in one form, the more usual is taken for the right one.
	times := map[club.NameKey]int{}
	for _, name := range typed {
		times[club.KeyOf(name)]++
	}
	slices.SortStableFunc(typed, func(a, b string) int { return times[club.KeyOf(b)] - times[club.KeyOf(a)] })
	for i, near := range sheets.Near(typed[:min(len(typed), mostQuestioned)], known) {
		// Two rows of one roster are two people, however alike.
		if name := events.Tidy(typed[i]); near != "" && (field != "player" || times[club.KeyOf(near)] == 0) {
			doubts = append(doubts, view.Doubt{
				Field: field, Typed: name, Question: fmt.Sprintf(question, name, near),
				Answers: []views.Choice{{Value: near, Label: "Yes, use " + near}},
			})
		}
	}
	return doubts
}

// mostQuestioned is more rows than any form that can be accepted has.
const mostQuestioned = 1000
