package store

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
)

// advised adds to an error what to do about files that belong to another user.
func (c Config) advised(err error) error {
	if _, owned := ownerOf(c.Dir); !owned || c.Cluster.URL != "" || !errors.Is(err, fs.ErrPermission) {
		return err
	}
	return fmt.Errorf("%w.\nRun Scorehall as the user who owns the data folder. If a command was run there as root, hand its files back with: %s",
		err, handBack(c.Dir, os.Geteuid()))
}

// warnOfOwner tells root that what it writes in another user's folder will lock that user out.
func (f *folder) warnOfOwner(log *slog.Logger) {
	if owner, owned := ownerOf(f.path); owned && owner != 0 && os.Geteuid() == 0 {
		log.Warn("this runs as root in another user's data folder, who won't be able to open the files that it makes. Afterwards, run: " + handBack(f.path, owner))
	}
}

func handBack(dir string, uid int) string {
	name := strconv.Itoa(uid)
	if known, err := user.LookupId(name); err == nil {
		name = known.Username
	}
	if full, err := filepath.Abs(dir); err == nil {
		dir = full
	}
	return fmt.Sprintf("sudo chown -R %s '%s'", name, dir)
}
