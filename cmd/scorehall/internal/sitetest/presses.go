package sitetest

import (
	"net/http"
	"slices"
)

// PressInEveryGame makes a named move in a new game of each kind. What it returns
// checks, from the same browser anywhere and at any time, that the same press
// is a repeat and that another like it is stale.
func (v *Visitor) PressInEveryGame() (wantEachOnce func(again *Visitor)) {
	v.T.Helper()
	bowling, memory := v.StartBowling("Ana Sample"), v.StartMemory("solo", "player", "Ana Sample")
	match := v.Post("/rpsls", "opponent", "random").Next()
	presses := []struct {
		game, path      string
		form            []string
		answer, records string
	}{
		{game: bowling, path: "/rolls", form: []string{"ball", "X"}},
		{game: memory, path: "/flips", form: []string{"card", "3"}},
		{game: match, path: "/throws", form: []string{"throw", "rock"}},
	}
	for i := range presses {
		p := &presses[i]
		before := v.RecordsSoFar(p.game)
		p.form = slices.Clip(append(p.form, "seen", before))
		p.answer = v.Htmx().Post(p.game+p.path, append(p.form, "move", "first")...).Want(http.StatusOK).Header.Get("Scorehall-Seen")
		p.records = v.RecordsSoFar(p.game)
		Want(v.T, p.path+" stored something", p.records != before, true)
	}
	return func(again *Visitor) {
		v.T.Helper()
		for _, p := range presses {
			repeat := again.Htmx().Post(p.game+p.path, append(p.form, "move", "first")...).Want(http.StatusOK)
			Want(v.T, "the answer to a repeat of "+p.path, repeat.Header.Get("Scorehall-Seen"), p.answer)
			again.Post(p.game+p.path, append(p.form, "move", "second")...).Want(http.StatusConflict, "had changed")
			Want(v.T, "records after "+p.path, again.RecordsSoFar(p.game), p.records)
		}
	}
}
