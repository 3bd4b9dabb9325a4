// Package verify checks an exported log of any of the games. It knows nothing
// of HTTP, so the command line uses it too.
package verify

import (
	"context"
	"strings"

	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/bowling"
	"github.com/scorehall/scorehall/views/memory"
	"github.com/scorehall/scorehall/views/rpsls"
)

// games lists the games whose logs can be verified.
func games() []audit.Game {
	return []audit.Game{
		bowling.Account(),
		memory.Account(),
		rpsls.Account(),
	}
}

// Log verifies an export, against a fingerprint unless that is blank. Each list
// in the report has at most so many lines. An unsound log gives an *audit.Fault.
func Log(ctx context.Context, file []byte, fingerprint string, mostLines int) (_ audit.Report, err error) {
	check := audit.Check{Games: games(), MostLines: mostLines}
	if strings.TrimSpace(fingerprint) != "" {
		if check.Against, err = audit.ParseFingerprint(fingerprint); err != nil {
			return audit.Report{}, err
		}
	}
	for first := range audit.Logs(file) {
		if first.Is(league.Kind) {
			return verifySeason(ctx, file, check)
		}
		if first.Is(tournament.Kind) {
			return verifyTournament(ctx, file, check)
		}
		break
	}
	return check.Verify(ctx, file)
}

// adoptChanges adds the changes of one of a file's later logs to the report of its first, each under a label.
func adoptChanges(whole *audit.Report, part audit.Report, label string, mostLines int) {
	for _, line := range part.Changes.Lines[:min(len(part.Changes.Lines), max(mostLines-len(whole.Changes.Lines), 0))] {
		line.Text = label + ": " + line.Text
		whole.Changes.Lines = append(whole.Changes.Lines, line)
	}
	whole.Changes.Count, whole.Withheld = whole.Changes.Count+part.Changes.Count, max(whole.Withheld, part.Withheld)
}
