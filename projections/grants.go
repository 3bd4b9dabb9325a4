package projections

import (
	"sync"

	"github.com/scorehall/scorehall/events"
)

// Grants remembers which record issued each right after a subject's first.
// Links are signed with it, because a restore takes a subject back, and the
// same grant number is then issued again to someone else.
type Grants struct {
	mu      sync.RWMutex
	issuers map[grantKey]string
}

// A grantIssuer is a game that can issue rights after it has begun.
type grantIssuer interface {
	Issued(newest events.Record) (events.GrantID, bool)
}

type grantKey struct {
	Subject events.Subject
	Grant   events.GrantID
}

// Issuer is the id of the record that issued a grant. It is empty for one that its game began with.
func (g *Grants) Issuer(subject events.Subject, grant events.GrantID) string {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return g.issuers[grantKey{subject, grant}]
}

func (g *Grants) note(r events.Record, grant events.GrantID) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.issuers == nil {
		g.issuers = map[grantKey]string{}
	}
	g.issuers[grantKey{r.Subject, grant}] = r.ID
}
