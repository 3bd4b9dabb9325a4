package store

import (
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestACommandWritesThroughARunningSite(t *testing.T) {
	t.Parallel()
	for name, folder := range map[string]string{"short": "d", "too long for a socket": strings.Repeat("deep ", 40)} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), folder)
			site := opened(t, Config{Dir: dir})
			must(t, site.Admit(t.Context()))
			command := opened(t, Config{Dir: dir, Join: true})
			fill(t, command, 1, 3, 0)
			must(t, command.Close())

			var horizon Seq
			eventually(t, "the site had the log to itself again", func() (known bool) {
				horizon, known = site.Horizon()
				return known
			})
			want(t, "how far the site must catch up", horizon, 3)
			wantRecords(t, site, 3)
		})
	}
}

func TestOnlyTheOwnerCanReachTheSocketAndAStoppedFolderHasNone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	site := opened(t, Config{Dir: dir})
	must(t, site.Admit(t.Context()))
	for _, path := range []string{socketDir, filepath.Join(socketDir, socketFile)} {
		info, err := os.Stat(filepath.Join(dir, path))
		must(t, err)
		want(t, "what others may do with "+path, info.Mode().Perm()&0o077, 0)
	}
	fill(t, site, 1, 2, 0)
	must(t, site.Close())
	if _, err := os.Stat(filepath.Join(dir, socketDir)); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("the socket's folder is left: %v", err)
	}
	copied := filepath.Join(t.TempDir(), "copy")
	must(t, os.CopyFS(copied, os.DirFS(dir)))
	wantRecords(t, opened(t, Config{Dir: copied}), 2)
}

func TestASocketLeftByACrashIsInNobodysWay(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, socketDir), 0o700))
	must(t, withSocket(filepath.Join(dir, socketDir), func(path string) error {
		stale, err := net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
		must(t, err)
		stale.SetUnlinkOnClose(false)
		return stale.Close()
	}))
	command := opened(t, Config{Dir: dir, Join: true})
	fill(t, command, 1, 1, 0)
	must(t, command.Close())

	must(t, opened(t, Config{Dir: dir}).Admit(t.Context()))
	wantRecords(t, opened(t, Config{Dir: dir, Join: true}), 1)
}
