// Package web is what every game's routes share: who is calling, how forms are
// read and answered, live screens, replay and export.
package web

import (
	"log/slog"
	"net/url"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

// A Site is what every handler works with.
type Site struct {
	Desk *commands.Desk
	Hall *projections.Hall
	Log  *slog.Logger
	// Base is the address that other devices use. Local says that there is
	// none, and that Base works only on this computer.
	Base  *url.URL
	Local bool
	// Sample says that this is a throw-away club.
	Sample bool
	// Closing is closed when the site shuts down, which ends every stream.
	Closing <-chan struct{}
	// Streams bounds the open streams.
	Streams Allowance

	guesses guesses
}

// A Game is one kind of game on the site.
type Game interface {
	Door
	// Mount adds the game's routes under /{kind}.
	Mount(routes fiber.Router)
	// Tile is the game's entry on the menu.
	Tile(from events.Caller) views.Tile
	// Cards are its games for the dashboard.
	Cards(from events.Caller) views.Dashboard
	// Past are up to limit of its finished games that a search chooses, the latest first.
	Past(search Search, from events.Caller, limit int) []views.Card
}

// A Door takes the links of one kind of subject.
type Door interface {
	// Kind is that kind. It also starts a game's addresses.
	Kind() events.Kind
	// Invitation says what a link offers, or refuses one that is spent.
	Invitation(link commands.Link, from events.Caller) (views.Invitation, error)
	// Accept spends a link, and returns the address to go on to.
	Accept(c *fiber.Ctx, link commands.Link) (string, error)
}

// Link is the full address of a path, to hand to another device.
func (s *Site) Link(path string) views.Link {
	return views.Link{URL: s.Base.String() + path, Local: s.Local}
}

// JoinLink is the address that claims a grant. Show it only to someone who may hand it out.
func (s *Site) JoinLink(subject events.Subject, grant events.GrantID) views.Link {
	return s.Link("/join/" + s.Desk.Token(commands.Link{Subject: subject, Grant: grant}))
}

// maxKnownNames is how many names a start form suggests.
const maxKnownNames = 500

// KnownNames are the names that a start form suggests.
func (s *Site) KnownNames() []string { return s.Hall.Club.Names(maxKnownNames) }
