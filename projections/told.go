package projections

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"reflect"
	"slices"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// told is every change that the subscribers have been told of. A snapshot holds this and not
// their insides, and a start tells it to them again. So a subscriber needs no code to be saved.
type told struct {
	// earlier has a stream from each earlier run of the program: gob, in one gzip file or several.
	earlier [][]byte
	latest  bytes.Buffer
	// encoder is nil in a hall that is never saved.
	encoder *gob.Encoder
	packer  *gzip.Writer
	// pending says that the packer holds changes.
	pending bool
	err     error
}

func (t *told) begin() {
	t.packer, _ = gzip.NewWriterLevel(&t.latest, gzip.BestSpeed) // The level is valid.
	t.encoder = gob.NewEncoder(t.packer)
}

// A toldChange is followed by its outcome, unless that is withdrawn.
type toldChange struct {
	// Game is the position of its first record, which is far shorter than its subject.
	Game, Seq store.Seq
	UnixMilli int64
	Withdrawn bool
}

// A growing outcome repeats much of the one before it, so only what is new in it is saved.
type growing interface {
	Since(before events.Outcome) events.Outcome
	After(before events.Outcome) events.Outcome
}

func (t *told) note(change events.OutcomeChange, game, seq store.Seq) {
	if t.encoder == nil || t.err != nil {
		return
	}
	now := change.Now
	t.pending = true
	if outcome, grows := now.(growing); grows && change.Before != nil {
		now = outcome.Since(change.Before)
	}
	if t.err = t.encoder.Encode(toldChange{Game: game, Seq: seq, UnixMilli: change.At.UnixMilli(), Withdrawn: now == nil}); t.err == nil && now != nil {
		t.err = t.encoder.Encode(now)
	}
}

// streams stay as they are while more is noted.
func (t *told) streams() [][]byte {
	if t.pending {
		t.err, t.pending = errors.Join(t.err, t.packer.Close()), false
		t.packer.Reset(&t.latest)
	}
	if t.latest.Len() == 0 {
		return t.earlier
	}
	return append(slices.Clip(t.earlier), t.latest.Bytes())
}

// retell publishes the changes of a snapshot.
func (h *Hall) retell(saved *savedHall) error {
	games, outcomes := saved.games(), map[store.Seq]events.Outcome{}
	for _, stream := range saved.told {
		unpacked, err := gzip.NewReader(bytes.NewReader(stream))
		if err != nil {
			return err
		}
		for decoder := gob.NewDecoder(unpacked); ; {
			var c toldChange
			if err := decoder.Decode(&c); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return err
			}
			change := events.OutcomeChange{Subject: games[c.Game].Subject, At: time.UnixMilli(c.UnixMilli).UTC(), Before: outcomes[c.Game]}
			if !c.Withdrawn {
				change.Now = reflect.New(reflect.TypeOf(h.outcomeTypes[change.Subject.Kind()]).Elem()).Interface().(events.Outcome)
				if err := decoder.Decode(change.Now); err != nil {
					return err
				}
			}
			if outcome, grows := change.Now.(growing); grows && change.Before != nil {
				change.Now = outcome.After(change.Before)
			}
			if outcomes[c.Game] = change.Now; c.Seq == games[c.Game].Last {
				delete(outcomes, c.Game)
			}
			h.publish(change, c.Seq)
		}
	}
	return nil
}
