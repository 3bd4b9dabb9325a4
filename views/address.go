package views

import (
	"net/url"

	"github.com/scorehall/scorehall/events"
)

// Address is a game's page, with any further path after it.
func Address(subject events.Subject, path string) string {
	return "/" + string(subject.Kind()) + "/" + subject.ID() + path
}

// WithQuery is an address with a query, if there is one.
func WithQuery(address string, query url.Values) string {
	if len(query) == 0 {
		return address
	}
	return address + "?" + query.Encode()
}
