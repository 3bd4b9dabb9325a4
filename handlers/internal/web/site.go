// Package web is what all routes share: who is calling, and how a page, a
// fragment, a refusal or a download is sent.
package web

import (
	"log/slog"
	"net/url"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/limits"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

// A Site is what every handler works with.
type Site struct {
	Commands *commands.Service
	Hall     *projections.Hall
	Log      *slog.Logger
	// Base is the address that other devices use. Local says that there is
	// none, and that Base works only on this computer.
	Base  *url.URL
	Local bool
	// Sample says that this is a throw-away club.
	Sample bool
	// Closing is closed when the site shuts down, which ends every stream.
	Closing <-chan struct{}
	// Rendering is what its views are drawn with.
	Rendering site.Settings

	Heavy   *limits.Heavy
	Uploads Uploads
	Guesses limits.Guesses
}

// Link is the full address of a path, to hand to another device.
func (s *Site) Link(path string) views.Link {
	return views.Link{URL: s.Base.String() + s.Rendering.Prefix + path, Local: s.Local}
}

// JoinLink is the address that claims a grant. Show it only to someone who may hand it out.
func (s *Site) JoinLink(subject events.Subject, grant events.GrantID) views.Link {
	return s.Link(address.Join(s.Commands.Token(commands.Link{Subject: subject, Grant: grant})))
}

// maxKnownNames is how many names a start form suggests.
const maxKnownNames = 500

// KnownNames are the names that a start form suggests.
func (s *Site) KnownNames() []string { return s.Hall.Club.Names(maxKnownNames) }
