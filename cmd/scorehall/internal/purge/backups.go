package purge

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
)

// Copies are the files beside a log that may hold what it does.
type Copies struct {
	// Outdated are this club's automatic backups, whole or half written, which a new one replaces.
	Outdated []string
	// Others are not Scorehall's to remove: another club's backups, and whatever else was put there.
	Others []string
}

// Copies looks through a data folder and the folder of its backups. Once the log itself is clean,
// only backups that hold a name are outdated, so a second purge finishes the first and does no more.
func (p *Plan) Copies(data, backups string) (found Copies) {
	var known []string
	for _, dir := range slices.Compact([]string{filepath.Join(data, store.BackupsDir), backups}) {
		found.Outdated = append(found.Outdated, backup.Partials(dir)...)
		for _, e := range backup.List(dir) {
			switch keys := backup.KeysOf(e.Path); {
			case !slices.ContainsFunc(keys, p.isSigningKey):
			case len(p.Names) > 0 || p.tainted(e.Path):
				found.Outdated = append(found.Outdated, e.Path)
			default:
				known = append(known, e.Path)
			}
		}
		known = append(known, dir)
	}
	for _, dir := range slices.Compact([]string{data, filepath.Join(data, store.BackupsDir), backups}) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if !slices.Contains(known, path) && !slices.Contains(found.Outdated, path) && (dir != data || !store.IsOwn(entry.Name())) {
				found.Others = append(found.Others, path)
			}
		}
	}
	return found
}

func (p *Plan) isSigningKey(key store.Secret) bool {
	return key.Name == store.SigningKeyName && slices.ContainsFunc(p.secrets, func(own store.Secret) bool { return bytes.Equal(own.Value, key.Value) })
}

// tainted reports a backup that holds something of an erased player's, or can't be read to tell.
func (p *Plan) tainted(path string) bool {
	file, err := backup.Open(path)
	if err != nil {
		return p.club.AnyErased()
	}
	for r, err := range file.All() {
		if _, removed := p.club.Redact(r); err != nil || removed != nil {
			return true
		}
	}
	return slices.ContainsFunc(file.Keys, func(key store.Secret) bool { return p.theirs[club.SecretName(key.Name)] })
}

// Replace makes a new backup before it removes the outdated ones, so that there is never none.
func (c Copies) Replace(ctx context.Context, log store.Reader, dir string, progress store.Progress) (made string, err error) {
	if made, _, err = backup.SaveIn(ctx, log, dir, progress); err != nil {
		return "", err
	}
	for _, path := range c.Outdated {
		err = errors.Join(err, os.Remove(path), store.SyncDir(filepath.Dir(path)))
	}
	return made, err
}
