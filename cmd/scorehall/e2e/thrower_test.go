package e2e

import (
	"crypto/sha256"
	"fmt"
	"net/http"
)

// throw throws as a script would, and returns the page that it leads to.
func (v *visitor) throw(match, throw string) reply {
	v.t.Helper()
	return v.get(v.post(match+"/throws", "throw", throw).next()).want(http.StatusOK)
}

// statistic is a row of the statistics: this match, and then all time.
func (r reply) statistic(label string) string {
	r.t.Helper()
	return r.text(fmt.Sprintf(".statistics tr:contains(%q) td", label))
}

func sealOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// everything is all that a browser can fetch of a match.
func (v *visitor) everything(match string) string {
	v.t.Helper()
	all := v.watch(match + "/live")().body
	for _, path := range []string{"", "?at=1", "?at=2", "?at=3", "?at=99", "/log.jsonl", "/share"} {
		all += v.get(match + path).want(http.StatusOK).body
	}
	return all
}
