// Package address spells the addresses of the site, from its root. A page emits each through site.URL.
package address

import (
	"fmt"
	"net/url"
	"strings"
)

// The pages that belong to no game.
const (
	Home                 = "/"
	PastGames            = "/games"
	UnfinishedGames      = "/games?unfinished=1"
	Settings             = "/settings"
	Verify               = "/verify"
	Manifest             = "/manifest.webmanifest"
	Players              = "/players"
	NameButtons          = "/players/names"
	UnlockOwn            = "/players/unlock"
	SignIn               = "/players/sign-in"
	SignOut              = "/players/sign-out"
	Password             = "/players/password"
	Leaderboards         = "/leaderboards"
	Strike               = "/leaderboards/strike"
	Struck               = "/leaderboards/struck"
	Restore              = "/leaderboards/restore"
	Organiser            = "/organiser"
	OrganiserClub        = "/organiser/club"
	OrganiserSignIn      = "/organiser/sign-in"
	OrganiserSignOut     = "/organiser/sign-out"
	OrganiserPassword    = "/organiser/password"
	OrganiserInvitations = "/organiser/invitations"
	OrganiserWithdrawals = "/organiser/withdrawals"
	OrganiserRemovals    = "/organiser/removals"
	Backups              = "/organiser/backups"
	BackupDownload       = "/organiser/backups/download"
)

// Where games are started.
const (
	Bowling      = "/bowling"
	NewBowling   = "/bowling/new"
	Codes        = "/bowling/codes"
	Import       = "/bowling/import"
	Setup        = "/bowling/setup"
	SetupReview  = "/bowling/setup/review"
	SetupBack    = "/bowling/setup/back"
	Competitions = "/bowling/competitions"
	Memory       = "/memory"
	NewMemory    = "/memory/new"
	RPSLS        = "/rpsls"
	NewRPSLS     = "/rpsls/new"
	PlayRPSLS    = "/rpsls/play"
	Rules        = "/rpsls/rules"
	Tutorial     = "/rpsls/tutorial"
)

// Join is where a link's right is claimed.
func Join(token string) string { return "/join/" + token }

// Live is the stream that keeps a page up to date. The page has no query.
func Live(page string) string { return strings.TrimSuffix(page, "/") + "/live" }

// With adds a field to an address's query, unless its value is 0 or empty.
func With[V int | string](address, field string, value V) string {
	var none V
	switch {
	case value == none:
		return address
	case strings.Contains(address, "?"):
		address += "&"
	default:
		address += "?"
	}
	return address + field + "=" + url.QueryEscape(fmt.Sprint(value))
}

// WithQuery is an address with a query, if there is one.
func WithQuery(address string, query url.Values) string {
	if len(query) == 0 {
		return address
	}
	return address + "?" + query.Encode()
}
