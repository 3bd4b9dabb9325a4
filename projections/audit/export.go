package audit

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

// WriteLog writes a game's public records exactly as stored, one a line. The
// closing line follows only once they have all been read and checked.
func WriteLog[S events.Game](ctx context.Context, w io.Writer, people *projections.Club, shelf *projections.Shelf[S], game *projections.Live[S]) error {
	extract, err := ExtractOf(ctx, people, shelf, game)
	if err != nil {
		return err
	}
	return extract.Write(w, nil)
}

// An Extract is a game's log up to what was public at one moment, to be written later.
type Extract struct {
	// Records is how many it has. Short says that it stops before a secret.
	Records int
	Short   bool
	// Write is WriteLog, with a list for the closing line.
	Write func(w io.Writer, leftOut []Omission) error
}

// ExtractOf refuses a game of which nothing is public.
func ExtractOf[S events.Game](ctx context.Context, people *projections.Club, shelf *projections.Shelf[S], game *projections.Live[S]) (Extract, error) {
	public, short, err := publicPart(ctx, shelf, game)
	return Extract{Records: public.chain.N, Short: short, Write: func(w io.Writer, leftOut []Omission) error {
		writeLine := func(line []byte) error {
			_, err := fmt.Fprintf(w, "%s\n", line)
			return err
		}
		if err := shelf.Between(ctx, game, events.Chain{}, public.chain, func(r events.Record, _ events.Chain) error { return writeLine(r.Line) }); err != nil {
			return err
		}
		line, err := closing{Format: exportFormat, Count: public.chain.N, Hash: public.chain.Hash(), Names: proofs(people, public.people), LeftOut: leftOut}.line()
		if err != nil {
			return err
		}
		return writeLine(line)
	}}, err
}

// Export returns what WriteLog writes.
func Export[S events.Game](ctx context.Context, people *projections.Club, shelf *projections.Shelf[S], game *projections.Live[S]) ([]byte, error) {
	var log bytes.Buffer
	if err := WriteLog(ctx, &log, people, shelf, game); err != nil {
		return nil, err
	}
	return log.Bytes(), nil
}

// A part is the beginning of a game's chain, and the people whom it refers to.
type part struct {
	chain  events.Chain
	people []events.Person
}

func partOf[S events.Game](game projections.Snapshot[S]) part {
	return part{chain: game.Chain, people: distinct(game.State.People())}
}

// publicPart folds the game again only if it has to stop short of a secret.
func publicPart[S events.Game](ctx context.Context, shelf *projections.Shelf[S], game *projections.Live[S]) (p part, short bool, err error) {
	var public int
	err = game.Read(func(now projections.Snapshot[S]) (err error) {
		p = partOf(now)
		public, err = now.State.Public(now.Chain.N)
		return err
	})
	if err != nil || public == p.chain.N {
		return p, false, err
	}
	err = shelf.Replay(ctx, game, public, func(past projections.Snapshot[S], r events.Record) error {
		if r.N == public {
			p = partOf(past)
		}
		return nil
	})
	return p, true, err
}

func proofs(people *projections.Club, named []events.Person) []proof {
	return projections.Look(&people.Live, func(now projections.Snapshot[*club.Club]) []proof {
		names := []proof{}
		for _, person := range named {
			registration, known := now.State.Proof(person)
			names = append(names, proof{Player: person.Player, Name: registration.Name, Salt: registration.Salt, Withheld: !known})
		}
		return names
	})
}
