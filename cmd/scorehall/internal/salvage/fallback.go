package salvage

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// A Fallback is a backup of the very log that is being salvaged.
type Fallback struct {
	backup.File
	records []events.Record
}

// ReadFallback refuses a backup that differs from the log anywhere that both can
// be read. It is then another club's, or from before a restore or a salvage.
func ReadFallback(path string, remains store.Remains) (*Fallback, error) {
	file, err := backup.Open(path)
	if err != nil {
		return nil, err
	}
	fallback := &Fallback{File: *file}
	for r, err := range file.All() {
		if err != nil {
			return nil, err
		}
		fallback.records = append(fallback.records, r)
	}
	otherRecord := func(own store.Remnant) bool {
		return int(own.Seq) <= len(fallback.records) && !bytes.Equal(own.Line, fallback.records[own.Seq-1].Line)
	}
	otherSecret := func(own store.Secret) bool {
		return slices.ContainsFunc(file.Keys, func(s store.Secret) bool { return s.Name == own.Name && !bytes.Equal(s.Value, own.Value) })
	}
	if slices.ContainsFunc(remains.Records, otherRecord) || slices.ContainsFunc(remains.Secrets, otherSecret) {
		return nil, fmt.Errorf("%s is a backup of another log than this one", path)
	}
	return fallback, nil
}
