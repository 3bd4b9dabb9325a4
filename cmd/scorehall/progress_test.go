package main

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyAfterASecondAndThenOnceASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lines bytes.Buffer
		p := newProgress(slog.New(slog.NewTextHandler(&lines, nil)))
		p.terminal = false
		for done := range int64(101) {
			p.report("Reading the log", done, 100)
			time.Sleep(25 * time.Millisecond)
		}
		shown := strings.Split(strings.TrimSpace(lines.String()), "\n")
		if len(shown) != 2 || !strings.HasSuffix(shown[0], `"Reading the log" percent=40`) || !strings.HasSuffix(shown[1], "percent=80") {
			t.Fatalf("got %q", shown)
		}
	})
}
