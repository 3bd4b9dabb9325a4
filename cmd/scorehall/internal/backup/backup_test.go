package backup

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
)

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func serviceWithARecord(t *testing.T) *commands.Service {
	t.Helper()
	service, err := commands.Open(t.Context(), store.Config{Dir: t.TempDir(), Log: quiet})
	must(t, err)
	t.Cleanup(func() { must(t, service.Close()) })
	_, err = service.InviteOrganiser(t.Context(), events.Caller{Organiser: true})
	must(t, err)
	return service
}

func TestABackupFallsDueDailyAndSoonAfterAFailure(t *testing.T) {
	t.Parallel()
	service, dir := serviceWithARecord(t), filepath.Join(t.TempDir(), "backups")
	keeper := NewKeeper(t.Context(), service, dir, quiet)
	want(t, "due with none made", keeper.due(time.Now()), true)
	keeper.BackUp(t.Context())

	keeper = NewKeeper(t.Context(), service, dir, quiet)
	made := keeper.Status().Made
	want(t, "due within a day, after a restart", keeper.due(made.Add(day-time.Second)), false)
	want(t, "due after a day", keeper.due(made.Add(day)), true)
	want(t, "due on a clock that was a year ahead", keeper.due(made.AddDate(-1, 0, 0)), true)

	must(t, os.RemoveAll(dir))
	must(t, os.WriteFile(dir, nil, 0o600))
	keeper.BackUp(t.Context())
	want(t, "the last good one", keeper.Status().Made, made)
	want(t, "due just after a failure", keeper.due(keeper.Status().Failed.Add(time.Minute)), false)
	want(t, "due again", keeper.due(keeper.Status().Failed.Add(retryAfter)), true)
}

func TestAFlipInAnyByteAndACutAnywhereAreRefused(t *testing.T) {
	t.Parallel()
	snapshot, err := Take(t.Context(), serviceWithARecord(t).Store)
	must(t, err)
	var sound bytes.Buffer
	must(t, snapshot.Write(t.Context(), &sound, nil))
	path := filepath.Join(t.TempDir(), "backup")
	opens := func(content []byte) bool {
		must(t, os.WriteFile(path, content, 0o600))
		_, err := Open(path)
		return err == nil
	}
	want(t, "whether the sound file opens", opens(sound.Bytes()), true)
	for at := range sound.Len() {
		flipped := bytes.Clone(sound.Bytes())
		flipped[at] ^= 1 << (at % 8)
		want(t, fmt.Sprint("whether it opens, flipped or cut at ", at), opens(flipped) || opens(sound.Bytes()[:at]), false)
	}
}

func TestASealedFileThatCouldNotBeOpenedAsALogIsRefused(t *testing.T) {
	t.Parallel()
	const (
		header = `{"scorehall_backup":1,"records":1}` + "\n"
		record = `{"v":1,"subject":"club","n":1,"at":"2026-01-01T00:00:00.000Z","type":"club.players-registered","data":{}}` + "\n"
	)
	for says, text := range map[string]string{
		"format 2, which a newer version": `{"scorehall_backup":2}` + "\n",
		"is unknown; a newer version":     header + strings.Replace(record, "players-registered", "song-sung", 1),
		"record 2 stands where record 1":  header + strings.Replace(record, `"n":1`, `"n":2`, 1),
		"holds 0 records in place of 1":   header,
	} {
		var content bytes.Buffer
		zipped := gzip.NewWriter(&content)
		_, _ = zipped.Write([]byte(text))
		must(t, zipped.Close())
		sum, path := sha256.Sum256(content.Bytes()), filepath.Join(t.TempDir(), "backup")
		must(t, os.WriteFile(path, append(content.Bytes(), seal(sum[:])...), 0o600))
		file, err := Open(path)
		if err == nil {
			err = file.Check(t.Context(), nil)
		}
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q is not in the error: %v", says, err)
		}
	}
}
