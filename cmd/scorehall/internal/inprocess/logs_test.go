package inprocess

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// logsIn parts a file after each closing line.
func logsIn(file string) (logs []string) {
	log := ""
	for line := range strings.Lines(file) {
		if log += line; strings.HasPrefix(line, `{"scorehall_export"`) {
			logs, log = append(logs, log), ""
		}
	}
	return logs
}

// forge changes some words of a log, and gives its records the hashes that a forger would.
func forge(t *testing.T, log, from, to string) (mended string) {
	t.Helper()
	wantIn(t, log, from)
	log = strings.Replace(log, from, to, 1)
	hash, previous := regexp.MustCompile(`"(prev|hash)":"[0-9a-f]{64}"`), ""
	for line := range strings.Lines(log) {
		line = hash.ReplaceAllString(line, `"$1":"`+previous+`"`)
		mended, previous = mended+line, fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSuffix(line, "\n"))))
	}
	return mended
}
