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
	for _, tale := range p.Tales {
		fmt.Fprintf(&list, "%-44s  %s\n", tale.Subject, tale.verdict())
	}
	return list.String()
}

func (t *Tale) verdict() string {
	var verdict string
	switch {
	case t.Whole():
		verdict = "whole: " + views.Count(t.Chain.N, "record")
	case t.Chain.N == 0:
		verdict = "LOST: none of at least " + views.Count(t.Known, "record")
	default:
		verdict = fmt.Sprintf("CUT: the first %d of at least %d records", t.Chain.N, t.Known)
	}
	if t.FromBackup > 0 {
		verdict += fmt.Sprintf(" (%d from the backup)", t.FromBackup)
	}
	if t.Chain.N > 0 {
		verdict += fmt.Sprintf(", to %s at %s", t.Chain.Fingerprint(), t.Chain.At.Local().Format("2006-01-02 15:04"))
	}
	return verdict
}

// Losses says in sentences what can't be saved.
func (p *Plan) Losses() (losses []string) {
	lose := func(format string, args ...any) { losses = append(losses, fmt.Sprintf(format, args...)) }
	explained := 0
	for _, tale := range p.Tales {
		if tale.Whole() {
			continue
		}
		explained += tale.Known - tale.readable
		lose("%s: everything from record %d on, which is at least %s.", tale.Subject, tale.Chain.N+1, views.Count(max(1, tale.Known-tale.Chain.N), "record"))
		if tale.Refusal != nil {
			lose("That record is readable, but can't be used: %v.", tale.Refusal)
		}
		if tale.Subject == events.Club {
			lose("With the club's later records go the names, sign-ins and changes of organiser that they held. Check who the organisers are.")
		}
	}
	if unplaced := p.Unreadable - explained; unplaced > 0 {
		lose("%s of which nothing shows the game. A game that is listed as whole may lack its last moves, or a game may be missing from the list.",
			views.Count(unplaced, "record"))
	}
	if p.NewKey {
		lose("The key that signed links. Links, QR codes and lane codes that were handed out must be shown afresh.")
	}
	hashes := p.LostSecrets
	if p.NewKey {
		hashes--
	}
	if hashes > 0 {
		lose("Password hashes: %d. Whoever used one can't sign in with it.", hashes)
	}
	for _, name := range p.LockedOut {
		lose("The password of the organiser %s. \"scorehall organiser-link\" is the way back in.", name)
	}
	return losses
}
