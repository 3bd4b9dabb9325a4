package sitetest

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
)

// Throw throws as a script would, and returns the page that it leads to.
func (v *Visitor) Throw(match, throw string) Reply {
	v.T.Helper()
	return v.Get(v.Post(match+"/throws", "throw", throw).Next()).Want(http.StatusOK)
}

// Statistic is a row of the statistics: this match, and then all time.
func (r Reply) Statistic(label string) string {
	r.T.Helper()
	return r.Text(fmt.Sprintf(".statistics tr:contains(%q) td", label))
}

// SealOf is the commitment to a salt and a throw.
func SealOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// Everything is all that a browser can fetch of a match.
func (v *Visitor) Everything(match string) string {
	v.T.Helper()
	all := []string{v.Watch(match + "/live")().Body}
	for _, path := range []string{"", "?at=1", "?at=2", "?at=3", "?at=99", "/log.jsonl", "/share"} {
		all = append(all, v.Get(match+path).Want(http.StatusOK).Body)
	}
	return strings.Join(all, "")
}
