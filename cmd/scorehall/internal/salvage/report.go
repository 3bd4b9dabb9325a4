package salvage

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// Whole reports whether the plan holds all that the log is known to have held.
func (p *Plan) Whole() bool { return len(p.Losses()) == 0 }

// Games lists every subject, one a line, with what became of it.
func (p *Plan) Games() string {
	var list strings.Builder
	for _, rec := range p.recoveries {
		fmt.Fprintf(&list, "%-44s  %s\n", rec.subject, rec.verdict())
	}
	return list.String()
}

func (rec *recovery) verdict() string {
	var verdict string
	switch {
	case rec.whole():
		verdict = "whole: " + views.Count(rec.chain.N, "record")
	case rec.chain.N == 0:
		verdict = "LOST: none of at least " + views.Count(rec.known, "record")
	default:
		verdict = fmt.Sprintf("CUT: the first %d of at least %d records", rec.chain.N, rec.known)
	}
	if rec.fromBackup > 0 {
		verdict += fmt.Sprintf(" (%d from the backup)", rec.fromBackup)
	}
	if rec.chain.N > 0 {
		verdict += fmt.Sprintf(", to %s at %s", rec.chain.Fingerprint(), rec.chain.At.Local().Format("2006-01-02 15:04"))
	}
	return verdict
}

// Losses says in sentences what can't be saved.
func (p *Plan) Losses() (losses []string) {
	lose := func(format string, args ...any) { losses = append(losses, fmt.Sprintf(format, args...)) }
	explained := 0
	for _, rec := range p.recoveries {
		if rec.whole() {
			continue
		}
		explained += rec.known - rec.readable
		lose("%s: everything from record %d on, which is at least %s.", rec.subject, rec.chain.N+1, views.Count(max(1, rec.known-rec.chain.N), "record"))
		if rec.refusal != nil {
			lose("That record is readable, but can't be used: %v.", rec.refusal)
		}
		if rec.subject == events.Club {
			lose("With the club's later records go the names, sign-ins and changes of organiser that they held. Check who the organisers are.")
		}
	}
	if unplaced := p.unreadable - explained; unplaced > 0 {
		lose("%s of which nothing shows the game. A game that is listed as whole may lack its last moves, or a game may be missing from the list.",
			views.Count(unplaced, "record"))
	}
	if p.newKey {
		lose("The key that signed links. Links, QR codes and lane codes that were handed out must be shown afresh.")
	}
	hashes := p.lostSecrets
	if p.newKey {
		hashes--
	}
	if hashes > 0 {
		lose("Password hashes: %d. Whoever used one can't sign in with it.", hashes)
	}
	for _, name := range p.lockedOut {
		lose("The password of the organiser %s. \"scorehall organiser-link\" is the way back in.", name)
	}
	return losses
}
