package main

import (
	"log/slog"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressInterval is how long work goes on before it shows progress, and then the
// time between two lines about it.
const progressInterval = time.Second

// progress shows long tasks on standard error: as a bar on a terminal, and
// otherwise as lines of the log.
type progress struct {
	log      *slog.Logger
	terminal bool
	// next is the earliest time at which anything more is shown.
	next time.Time
	bar  *progressbar.ProgressBar
}

func newProgress(log *slog.Logger) *progress {
	return &progress{log: log, terminal: term.IsTerminal(int(os.Stderr.Fd())), next: time.Now().Add(progressInterval)}
}

func (p *progress) report(task string, done, total int64) {
	now := time.Now()
	switch {
	case done >= total && p.bar != nil:
		_ = p.bar.Finish()
		p.bar = nil
	case done >= total || now.Before(p.next):
	case !p.terminal:
		p.log.Info(task, "percent", 100*done/total)
		p.next = now.Add(progressInterval)
	default:
		if p.bar == nil {
			p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(os.Stderr),
				progressbar.OptionSetDescription(task), progressbar.OptionClearOnFinish())
		}
		_ = p.bar.Set64(done)
		p.next = now.Add(progressInterval / 10)
	}
}
