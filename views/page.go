// Package views draws the pages and fragments that every game shares. A view is
// one function taking one struct, and no such struct has a field for a secret.
package views

import (
	"slices"
	"strings"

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
	// Home says that this is the home page, which has no link to itself.
	Home bool
	// Settings are the browser's, Organiser says that it is signed in as one, and
	// Sample that the club is a throw-away. The site fills them in.
	Settings          Settings
	Organiser, Sample bool
	// Revision is that of the club's names, for a page that has no stream and is to
	// be fetched again when they change. The site fills it in.
	Revision string
}

func (p Page) refreshing() templ.OrderedAttributes { return refreshing("#page", p.Revision) }

// refreshing has a part of a page ask for itself, which is answered with nothing
// while its revision stands. Morphing keeps what has been typed.
func refreshing(part, revision string) templ.OrderedAttributes {
	if revision == "" {
		return nil
	}
	return templ.OrderedAttributes{
		{Key: "data-hx-get", Value: ""},
		{Key: "data-hx-trigger", Value: "every 10s"},
		{Key: "data-hx-headers", Value: "HX-Request:false Scorehall-Revision:" + revision},
		{Key: "data-hx-select", Value: part},
		{Key: "data-hx-swap", Value: "outerMorph"},
		{Key: "data-hx-status-429", Value: "swap:none"},
		{Key: "data-hx-status-5xx", Value: "swap:none"},
	}
}

func (p Page) fullTitle(club string) string {
	if p.Title == "" {
		p.Game.Name = ""
	}
	words := slices.DeleteFunc([]string{p.Title, p.Game.Name, club, "Scorehall"}, func(word string) bool { return word == "" })
	return strings.Join(slices.Compact(words), " · ")
}

func (p Page) description() string {
	if p.Description == "" {
		return "Play the club's games, follow them live, and replay every move."
	}
	return p.Description
}

// htmxConfig spells htmx's attributes and events with dashes where it would use
// colons, which keeps the pages valid HTML. Morphing leaves a disclosure open.
// Settling is off: it copies a field's style attribute, such as a password manager
// leaves, to the field that replaces it, and the security policy refuses that.
const htmxConfig = `{"metaCharacter":"-","includeIndicatorCSS":false,"history":"reload","defaultSettleDelay":0,` +
	`"morphIgnore":["data-htmx-powered","open"],"morphSkipChildren":"[data-shell]","sse":{"reconnectMaxDelay":3000}}`
