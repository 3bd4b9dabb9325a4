// Package audit writes a game's log out in a form that can be checked without
// the server.
package audit

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

// closing is an export's last line. It has no n, which tells it from a record.
type closing struct {
	Count int    `json:"count"`
	Hash  string `json:"hash"`
	// Names prove who was who: each hashes to a name_hash in the records.
	Names []club.Registration `json:"names"`
}

// Export returns a game's public records exactly as stored, one a line, and a
// closing line.
func Export[S events.Game](ctx context.Context, people *projections.Club, shelf *projections.Shelf[S], game *projections.Live[S]) ([]byte, error) {
	public, err := shelf.Public(game)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	var end closing
	err = shelf.Replay(ctx, game, public, func(past projections.Snapshot[S], r events.Record) error {
		out.Write(r.Line)
		out.WriteByte('\n')
		if r.N == public {
			end = closing{Count: public, Hash: past.Chain.Hash(), Names: proofs(people, past.State.People())}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(end); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func proofs(people *projections.Club, named []events.Person) []club.Registration {
	return projections.Look(&people.Live, func(now projections.Snapshot[*club.Club]) []club.Registration {
		names := []club.Registration{}
		given := map[events.Person]bool{}
		for _, person := range named {
			if proof, known := now.State.Proof(person); known && !given[person] {
				given[person] = true
				names = append(names, proof)
			}
		}
		return names
	})
}
