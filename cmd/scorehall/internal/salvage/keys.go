package salvage

import (
	"slices"

	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

// keys are the secrets that could be saved.
type keys struct {
	// NewKey says that the key which signed links is lost, and another is made.
	NewKey bool
	// LostSecrets counts the keys and password hashes that are gone.
	LostSecrets int
	// LockedOut names the organisers whose password hash is among them.
	LockedOut []string

	secrets []store.Secret
}

func (p *Plan) gatherKeys(remains store.Remains, spare *Spare) {
	held := map[string]bool{}
	for _, secret := range slices.Concat(spare.Keys, remains.Secrets) {
		if !held[secret.Name] {
			held[secret.Name], p.secrets = true, append(p.secrets, secret)
		}
	}
	p.LostSecrets = max(0, remains.SecretCount-len(p.secrets))
	if p.NewKey = !held[store.SigningKeyName] && len(p.Tales) > 0; p.NewKey {
		p.secrets = append(p.secrets, store.NewSigningKey())
	}
	p.LockedOut = projections.Look(&p.Hall.Club.Live, func(now projections.Snapshot[*club.Club]) (names []string) {
		for _, player := range now.State.Organisers() {
			if !held[string(now.State.Secret(player))] {
				names = append(names, now.State.Name(player))
			}
		}
		return names
	})
}
