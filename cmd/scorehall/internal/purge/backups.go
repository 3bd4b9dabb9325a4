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
	// Outdated are this log's automatic backups, whole or half written, which a new one replaces.
	Outdated []string
	// Clean are those that stay because they hold nothing of an erased player's.
	Clean []string
	// Ahead are this club's too, but may be the only copy of records that a restore or a salvage left out.
	Ahead []string
	// Others are not Scorehall's to remove: another club's backups, and whatever else was put there.
	Others []string
}

// Copies looks through a data folder and the folder of its backups. Once the log itself is clean,
// only backups that hold a name are outdated, so a second purge finishes the first and does no more.
func (p *Plan) Copies(ctx context.Context, data, backups string) (found Copies) {
	dirs := []string{filepath.Join(data, store.BackupsDir)}
	if !sameFolder(dirs[0], backups) {
		dirs = append(dirs, backups)
	}
	for _, dir := range dirs {
		found.Outdated = append(found.Outdated, backup.Partials(dir)...)
		for _, e := range backup.List(dir) {
			if !slices.ContainsFunc(backup.KeysOf(e.Path), p.isSigningKey) {
				continue
			}
			switch within, _ := backup.Within(ctx, p.log, e.Path); {
			case (len(p.Names) == 0 || !within) && !p.tainted(e.Path):
				found.Clean = append(found.Clean, e.Path)
			case within:
				found.Outdated = append(found.Outdated, e.Path)
			default:
				found.Ahead = append(found.Ahead, e.Path)
			}
		}
	}
	known := slices.Concat(dirs, found.Outdated, found.Clean, found.Ahead)
	for _, dir := range append(dirs, data) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if !slices.Contains(known, path) && (dir != data || !store.IsOwn(entry.Name())) {
				found.Others, known = append(found.Others, path), append(known, path)
			}
		}
	}
	return found
}

func sameFolder(a, b string) bool {
	one, errOne := os.Stat(a)
	other, errOther := os.Stat(b)
	return a == b || errOne == nil && errOther == nil && os.SameFile(one, other)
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
