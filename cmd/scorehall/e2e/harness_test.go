package e2e

import (
	"regexp"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

// These are short names for the harness.
type (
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
	must             = sitetest.Must
	wantIn           = sitetest.WantIn
	wantNotIn        = sitetest.WantNotIn
	eventually       = sitetest.Eventually
	joinLink         = sitetest.JoinLink
	playingCard      = sitetest.PlayingCard
	wantNoHiddenFace = sitetest.WantNoHiddenFace
	fields           = sitetest.Fields
	newRecall        = sitetest.NewRecall
	sealOf           = sitetest.SealOf
	storedAt         = sitetest.StoredAt
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	sitetest.Want(t, what, got, wanted)
}

var timeDrawn = regexp.MustCompile(`data-drawn="\d+"`)

// timeless is a view without the time when it was drawn, in which two drawings of one state differ.
func timeless(view string) string { return timeDrawn.ReplaceAllString(view, "") }
