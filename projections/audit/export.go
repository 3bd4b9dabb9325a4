package audit

import (
	"bytes"
	"context"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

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
			end = closing{Format: exportFormat, Count: public, Hash: past.Chain.Hash(), Names: proofs(people, past.State.People())}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	line, err := end.line()
	return append(append(out.Bytes(), line...), '\n'), err
}

func proofs(people *projections.Club, named []events.Person) []proof {
	return projections.Look(&people.Live, func(now projections.Snapshot[*club.Club]) []proof {
		names := []proof{}
		for _, person := range distinct(named) {
			registration, known := now.State.Proof(person)
			names = append(names, proof{Player: person.Player, Name: registration.Name, Salt: registration.Salt, Withheld: !known})
		}
		return names
	})
}
