// Package views draws the pages and fragments that every game shares. A view is
// one function taking one struct, and no such struct has a field for a secret.
package views

import (
	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
)

// A Game is how a kind of game presents itself. Its pages also get
// css/<kind>.css and js/<kind>.js, where those exist.
type Game struct {
	Kind events.Kind
	Name string
	// Picture names a static file.
	Picture string
}

// A Page is a whole document.
type Page struct {
	Title       string
	Description string
	// Game is zero on pages that belong to no game.
	Game Game
	// Notice is a refusal to show above the body.
	Notice string
	// Class goes on the body element, for a page with a layout of its own in css/<class>.css.
	Class string
	// Refresh reloads a page that changes by itself, where no script can. It reads "2; url=/path".
	Refresh string
	Body    templ.Component
	// Settings are the browser's, and Sample says that the club is a throw-away. The site fills them in.
	Settings Settings
	Sample   bool
}

func (p Page) fullTitle() string {
	switch {
	case p.Title == "":
		return "Scorehall"
	case p.Game.Name == "" || p.Game.Name == p.Title:
		return p.Title + " · Scorehall"
	default:
		return p.Title + " · " + p.Game.Name + " · Scorehall"
	}
}

func (p Page) description() string {
	if p.Description == "" {
		return "Play the club's games, follow them live, and replay every move."
	}
	return p.Description
}

// htmxConfig spells htmx's attributes and events with dashes where it would use
// colons, which keeps the pages valid HTML. Morphing leaves a disclosure open.
const htmxConfig = `{"metaCharacter":"-","includeIndicatorCSS":false,"history":"reload",` +
	`"morphIgnore":["data-htmx-powered","open"],"sse":{"reconnectMaxDelay":3000}}`
