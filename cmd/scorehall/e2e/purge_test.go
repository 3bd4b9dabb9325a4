package e2e

import (
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// A forgetful club has erased a child who had three names and two passwords. Its site is stopped.
type forgetful struct {
	*site
	organiser, parent *visitor
	link              string
	// exports are each game's log, and traces what must leave the disk.
	exports map[string]string
	traces  []string
}

func eraseAChild(t *testing.T) forgetful {
	t.Helper()
	f := forgetful{site: startSite(t), exports: map[string]string{}, traces: []string{"Zofia", "Zosia", "Quillon"}}
	f.organiser, f.parent = f.firstOrganiser(), f.visitor()
	match := f.parent.Post("/rpsls", "opponent", "person", "first_to", "1", "player", "Zosia Quillon", "player", "Ben Sample").Next()
	f.parent.Throw(match, "paper")
	f.parent.Throw(match, "rock")
	games := []string{match, f.parent.StartBowling("Zofia Quillonn", "Ben Sample"), f.parent.StartBowling("Ben Sample")}
	f.parent.Bowl(games[1], "X 7 2")
	f.link = f.parent.JudgeLink(games[2], "Jo Sample")
	child := f.organiser.Profile("Zosia Quillon")
	f.organiser.Post(child+"/rename", "player", "Zofia Quillon").Next()
	f.organiser.Post(f.organiser.Profile("Zofia Quillonn")+"/merge", "into", "Zofia Quillon").Next()
	kept, _ := unpack(t, backUp(t, "--data", f.data))
	own := f.visitor()
	own.Post(child+"/lock", "password", samplePassword).Next()
	own.Post("/players/password", "current", samplePassword, "password", "another sample").Next()
	f.organiser.Post(child + "/erase").Next()
	f.organiser.Post("/organiser/backups").Next()
	for _, game := range games {
		f.exports[game] = f.parent.Get(game + "/log.jsonl").Want(http.StatusOK).Body
	}
	secrets, records := unpack(t, backUp(t, "--data", f.data))
	want(t, "her passwords", len(secrets), len(kept)+2)
	f.stop()

	for _, salt := range regexp.MustCompile(`Quillonn?","salt":"([^"]+)`).FindAllStringSubmatch(strings.Join(records, ""), -1) {
		f.traces = append(f.traces, salt[1])
	}
	hashes := regexp.MustCompile(`\$argon2id\$[\w=,$+/]{80}`).FindAllString(imageOf(t, f.data)[keyBlock], -1)
	f.traces = append(f.traces, hashes[1:]...)
	f.traces = append(f.traces, secrets[len(kept):]...)
	want(t, "her names, salts and hashes, as stored and as backed up", len(f.traces), 3+3+2+2)
	return f
}

// wantNoTrace reads every file, and unpacks those that are compressed.
func (f forgetful) wantNoTrace(t *testing.T, dir string) {
	t.Helper()
	for name, content := range imageOf(t, dir) {
		if unzipped, err := gzip.NewReader(strings.NewReader(content)); err == nil {
			plain, _ := io.ReadAll(unzipped)
			content = string(plain)
		}
		for _, trace := range f.traces {
			want(t, "whether "+name+" holds "+trace, strings.Contains(content, trace), false)
		}
	}
}

func (f forgetful) wantTheSameGames(t *testing.T, data string) {
	t.Helper()
	s := startOn(t, data)
	for game, log := range f.exports {
		want(t, "the export of "+game, s.visitor().Get(game+"/log.jsonl").Body, log)
	}
	s.stop()
}

func TestAPurgeRemovesAnErasedChildAndNothingElse(t *testing.T) {
	t.Parallel()
	f := eraseAChild(t)
	before := imageOf(t, f.data)
	run(t, "", "purge", "--data", f.data, "--dry-run").wantSuccess(t, `"Zosia Quillon"`, `"Zofia Quillon"`, `"Zofia Quillonn"`, "2 passwords", "nothing was changed")
	want(t, "whether a dry run left the folder as it was", maps.Equal(imageOf(t, f.data), before), true)

	contentOf(t, filepath.Join(f.data, "snapshot", "projections"))
	run(t, "", "purge", "--data", f.data).wantSuccess(t, "Purged", "kept elsewhere")
	_, err := os.Stat(filepath.Join(f.data, "snapshot"))
	want(t, "whether the snapshot has gone", os.IsNotExist(err), true)
	f.wantNoTrace(t, f.data)
	backups := backupsIn(t, filepath.Join(f.data, "backups"))
	want(t, "the backups", len(backups), 1)
	restored := t.TempDir()
	run(t, "", "restore", backups[0], "--data", restored).wantSuccess(t)
	f.wantTheSameGames(t, restored)
	run(t, "", "purge", "--data", f.data).wantSuccess(t, "nothing was changed")

	f.start()
	run(t, "", "purge", "--data", f.data).wantFailure(t, "in use")
	f.organiser.Get("/organiser").Want(http.StatusOK, "Signed in as Olive Sample", "Last backup")
	f.visitor().SignIn("Olive Sample", samplePassword).Next()
	judge := f.visitor()
	game := judge.Post(f.link).Next()
	judge.Bowl(game, "X")
	judge.Get(game).Want(http.StatusOK, "Ben Sample")
	for _, log := range f.exports {
		run(t, log, "verify", "-").wantSuccess(t, "Verified")
	}
}

func TestAPurgeListsWhatItCannotReachAndLeavesIt(t *testing.T) {
	t.Parallel()
	disk := t.TempDir()
	other := startSite(t, "--backup-dir", disk)
	other.awaitOutput("backed up")
	other.stop()
	foreign := backupsIn(t, disk)[0]

	s := startSite(t, "--backup-dir", disk, "--start-afresh")
	organiser := s.firstOrganiser()
	game := organiser.SetUp("Zoë Sample\nBen Sample", "name", "ZOË's birthday")
	organiser.SetUp("Ben Sample", "name", "Zoëtrope Cup")
	organiser.Post(organiser.Profile("Zoë Sample") + "/erase").Next()
	organiser.StartBowling("Zoë Sample")
	organiser.Post("/organiser/backups").Next()
	s.stop()
	byHand := filepath.Join(s.data, "by-hand.backup")
	must(t, os.Rename(backUp(t, "--data", s.data), byHand))

	report := run(t, "", "purge", "--data", s.data, "--backup-dir", disk).
		wantSuccess(t, `record 1 of `+game+`: "ZOË's birthday"`, `Another player is called "Zoë Sample"`, foreign, byHand)
	wantNotIn(t, report.stdout, "Zoëtrope")
	want(t, "the other club's backup, and the new one", len(backupsIn(t, disk)), 2)
	run(t, "", "restore", foreign, "--data", t.TempDir()).wantSuccess(t)
}

func TestAPurgeIsNotMisledByTheWrongFolderOfBackups(t *testing.T) {
	t.Parallel()
	f := eraseAChild(t)
	earlier := imageOf(t, f.data).lay(t)
	f.start()
	f.parent.StartBowling("Ben Sample")
	f.organiser.Post("/organiser/backups").Next()
	f.stop()
	disk, own := filepath.Join(t.TempDir(), "disk"), filepath.Join(f.data, "backups")
	must(t, errors.Join(os.Rename(own, disk), os.RemoveAll(filepath.Join(earlier, "backups"))))
	ahead := slices.Max(backupsIn(t, disk))

	run(t, "", "purge", "--data", earlier, "--backup-dir", disk+"-mistyped").wantFailure(t, "disk-mistyped", "nothing was changed")
	wantIn(t, run(t, "", "purge", "--data", earlier, "--dry-run").wantSuccess(t).stderr, "--backup-dir")
	run(t, "", "purge", "--data", earlier, "--backup-dir", disk).wantSuccess(t, ahead+", which holds the names")
	want(t, "whether the later game's only backup is kept", slices.Contains(backupsIn(t, disk), ahead), true)

	must(t, os.Symlink(disk, own))
	run(t, "", "purge", "--data", f.data, "--backup-dir", disk).wantSuccess(t, "Purged")
	f.wantNoTrace(t, disk)
}

func TestTrialKillsDuringAPurge(t *testing.T) {
	t.Parallel()
	f, random := eraseAChild(t), seeded(20)
	image := imageOf(t, f.data)
	began := time.Now()
	run(t, "", "purge", "--data", image.lay(t)).wantSuccess(t)
	took, outcomes := time.Since(began), map[string]int{}
	for range rounds(4, 200) {
		data := image.lay(t)
		killAfter(t, filepath.Join(data, "replacing"), time.Duration(random.Int64N(int64(took/2))), "purge", "--data", data)
		run(t, "", "check", "--data", data).wantSuccess(t, "All is whole")
		f.wantTheSameGames(t, imageOf(t, data).lay(t))
		switch again := run(t, "", "purge", "--data", data).wantSuccess(t).stdout; {
		case strings.Contains(again, "Quillon"):
			outcomes["the old log"]++
		case strings.Contains(again, "Purged"):
			outcomes["the new log, with old backups"]++
		default:
			outcomes["finished"]++
		}
		f.wantNoTrace(t, data)
		f.wantTheSameGames(t, data)
	}
	t.Log(outcomes)
}
