// Package inprocess tests the site over HTTP, in the tests' own process and on
// the embedded store. What needs the binary or a browser is in package e2e.
package inprocess

import (
	"fmt"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

// These are short names for the harness.
type (
	site    = sitetest.Site
	visitor = sitetest.Visitor
	reply   = sitetest.Reply
	record  = sitetest.Record
)

const (
	patience       = sitetest.Patience
	samplePassword = sitetest.SamplePassword
	weekOne        = sitetest.WeekOne
	twoWeeks       = sitetest.TwoWeeks
)

var (
	startSite = sitetest.Start
	rateLimit = sitetest.RateLimit
	baseURL   = sitetest.BaseURL
	must      = sitetest.Must
	wantIn    = sitetest.WantIn
	wantNotIn = sitetest.WantNotIn
	fields    = sitetest.Fields
	newRecall = sitetest.NewRecall
	sealOf    = sitetest.SealOf
	storedAt  = sitetest.StoredAt
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	sitetest.Want(t, what, got, wanted)
}

func totalsOf(entry int) string { return fmt.Sprintf(`[id^="line-%d-"] .total`, entry) }
