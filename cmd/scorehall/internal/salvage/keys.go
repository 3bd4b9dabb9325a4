package salvage

import (
	"slices"

	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

// keys are the secrets that could be saved.
type keys struct {
	// newKey says that the key which signed links is lost, and another is made.
	newKey bool
	// lostSecrets counts the keys and password hashes that are gone.
	lostSecrets int
	// lockedOut names the organisers whose password hash is among them.
	lockedOut []string

	secrets []store.Secret
}

func (p *Plan) gatherKeys(remains store.Remains, fallback *Fallback) {
	held := map[string]bool{}
	for _, secret := range slices.Concat(fallback.Keys, remains.Secrets) {
		if !held[secret.Name] {
			held[secret.Name], p.secrets = true, append(p.secrets, secret)
		}
	}
	p.lostSecrets = max(0, remains.SecretCount-len(p.secrets))
	if p.newKey = !held[store.SigningKeyName] && len(p.recoveries) > 0; p.newKey {
		p.secrets = append(p.secrets, store.NewSigningKey())
	}
	p.lockedOut = projections.Look(&p.hall.Club.Live, func(now projections.Snapshot[*club.Club]) (names []string) {
		for _, player := range now.State.Organisers() {
			if !held[string(now.State.Secret(player))] {
				names = append(names, now.State.Name(player))
			}
		}
		return names
	})
}
