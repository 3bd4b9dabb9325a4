package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events/bowling"
	view "github.com/scorehall/scorehall/views/bowling"
)

// A redeal is a ball to insert or remove. Its draft carries it along as a
// recipe, because a lane may bowl on while the judge looks at the preview, and
// the new balls must then be dealt too.
type redeal struct {
	entry, game, position int
	insert                bool
	ball                  string
}

const recipeFormat = "%d %d %d %t %q"

func readRecipe(recipe string) (r redeal, ok bool) {
	_, err := fmt.Sscanf(recipe, recipeFormat, &r.entry, &r.game, &r.position, &r.insert, &r.ball)
	return r, err == nil
}

func (r redeal) spot() bowling.Spot { return bowling.Spot{Entry: r.entry, Game: r.game} }

func (r redeal) draft(c state) (draft view.Draft, err error) {
	draft.Recipe = fmt.Sprintf(recipeFormat, r.entry, r.game, r.position, r.insert, r.ball)
	if r.insert {
		draft.Correct, err = c.Insert(r.entry, r.game, r.position, r.ball)
	} else {
		draft.Correct, err = c.Remove(r.entry, r.game, r.position)
	}
	return draft, err
}
