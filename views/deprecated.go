package views

import (
	"net/url"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/address"
)

// Address is a game's page, with any further path after it.
//
// Deprecated: Use [address.Game], or [address.GamePath.Of].
func Address(subject events.Subject, path string) string { return address.GamePath(path).Of(subject) }

// WithQuery is an address with a query, if there is one.
//
// Deprecated: Use [address.WithQuery].
func WithQuery(page string, query url.Values) string { return address.WithQuery(page, query) }

// AuditLine is the address of a record's line, among the records that have the tags.
//
// Deprecated: Use [address.AuditLine].
func AuditLine(subject events.Subject, n int, tags ...audit.Tag) string {
	return address.AuditLine(subject, n, tags...)
}
