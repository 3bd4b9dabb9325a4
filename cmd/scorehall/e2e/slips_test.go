package e2e

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

func (s *site) awaitOutput(words string) {
	s.t.Helper()
	eventually(s.t, func() error {
		if !strings.Contains(s.output.String(), words) {
			return fmt.Errorf("the site has not said %q: %s", words, s.output)
		}
		return nil
	})
}

func backupsIn(t *testing.T, dir string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "scorehall-*.backup"))
	must(t, err)
	return files
}

func TestNoEmptyClubStartsUnaskedBesideTheBackupsOfALostOne(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game := organiser.StartBowling("Ana Sample")
	organiser.Post("/organiser/backups").Next()
	s.stop()
	must(t, errors.Join(os.RemoveAll(filepath.Join(s.data, "jetstream")), os.Remove(filepath.Join(s.data, "high-water"))))
	lost := imageOf(t, s.data)
	old := backupsIn(t, filepath.Join(s.data, "backups"))
	newest := old[len(old)-1]
	for _, command := range [][]string{{"--addr", "127.0.0.1:0"}, {"check"}, {"import", "-"}, {"organiser-link"}} {
		run(t, weekOne, append(command, "--data", s.data)...).wantFailure(t, fmt.Sprintf("scorehall restore %q --data %q", newest, s.data), "--start-afresh")
	}
	run(t, "", "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--backup-dir", filepath.Dir(newest)).wantFailure(t, newest)
	run(t, weekOne, "import", "-", "--data", t.TempDir(), "--backup-dir", filepath.Dir(newest)).wantFailure(t, newest)
	want(t, "whether the folder is as it was", maps.Equal(imageOf(t, s.data), lost), true)
	cluttered := lost.lay(t)
	must(t, os.Mkdir(filepath.Join(cluttered, "jetstream.old"), 0o700))
	run(t, "", "check", "--data", cluttered).wantFailure(t, fmt.Sprintf("--data %q", cluttered+"-restored"))

	run(t, "", "restore", newest, "--data", s.data).wantSuccess(t, "Restored")
	s.start()
	organiser.Bowl(game, "X")

	afresh := startOn(t, lost.lay(t), "--start-afresh")
	wantIn(t, afresh.output.String(), "none of the backups is of this log")
	founder := afresh.firstOrganiser()
	founder.Post("/organiser/backups").Next()
	run(t, "", "check", "--data", t.TempDir(), "--backup-dir", filepath.Join(afresh.data, "backups")).wantFailure(t, "The fullest", filepath.Base(newest), "latest date")
	for range 20 {
		founder.StartBowling("Ben Sample")
		founder.Post("/organiser/backups").Next()
	}
	for name, content := range lost {
		want(t, "whether "+name+" is as it was", imageOf(t, afresh.data)[name] == content, true)
	}
	run(t, "", "backup", newest, "--data", afresh.data).wantFailure(t, "holds records that this log does not")
}

func TestASecondSiteIsRefusedThoughTheLockFileWasRemoved(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	must(t, os.Remove(filepath.Join(s.data, "lock")))
	run(t, "", "--addr", "127.0.0.1:0", "--data", s.data).wantFailure(t, "in use by another Scorehall")
	run(t, "", "restore", backUp(t, "--data", s.data), "--data", s.data).wantFailure(t, "in use by another Scorehall")
	s.visitor().StartBowling("Ana Sample")
}

func TestASiteWhoseFolderHasGoneSaysSoAndAcknowledgesNothing(t *testing.T) {
	t.Parallel()
	for how, lose := range map[string]func(data string) error{
		"deleted": os.RemoveAll,
		"moved":   func(data string) error { return os.Rename(data, data+"-moved") },
		"replaced": func(data string) error {
			return errors.Join(os.Rename(data, data+"-moved"), os.MkdirAll(filepath.Join(data, filepath.Dir(logBlock)), 0o700))
		},
	} {
		t.Run(how, func(t *testing.T) {
			s := startSite(t, "--backup-dir", t.TempDir())
			judge := s.visitor()
			game := judge.StartBowling("Ana Sample")
			judge.Bowl(game, "X")
			must(t, lose(s.data))
			s.awaitOutput("the data folder was moved or deleted")
			judge.Get("/readyz").Want(http.StatusServiceUnavailable)
			judge.Post(game+"/rolls", "ball", "7").Want(http.StatusServiceUnavailable, "Not saved")
			judge.Get(game).Want(http.StatusOK)
			s.stop()
			if how != "replaced" {
				_, err := os.Stat(s.data)
				want(t, "whether the old place stays empty", errors.Is(err, os.ErrNotExist), true)
			}
			if how != "deleted" {
				s.data += "-moved"
				s.start()
				want(t, "the records", len(judge.Records(game)), 2)
			}
		})
	}
}

// killAfter starts a command, and kills it a while after a file has appeared.
func killAfter(t *testing.T, file string, delay time.Duration, args ...string) {
	t.Helper()
	process := scorehall(t.Context(), t, args...)
	must(t, process.Start())
	for began := time.Now(); time.Since(began) < patience; time.Sleep(100 * time.Microsecond) {
		if _, err := os.Stat(file); err == nil {
			break
		}
	}
	time.Sleep(delay)
	_ = process.Process.Kill()
	_ = process.Wait()
}

func TestTrialAKilledFirstStartIsNotDamageAndTakesARestore(t *testing.T) {
	t.Parallel()
	file, random := backUp(t, "--data", startSite(t).data), seeded(19)
	for range rounds(5, 100) {
		data := filepath.Join(t.TempDir(), "data")
		killAfter(t, filepath.Join(data, "jetstream"), time.Duration(random.IntN(15_000))*time.Microsecond, "--addr", "127.0.0.1:0", "--data", data)
		image, checked := imageOf(t, data), run(t, "", "check", "--data", data)
		wantNotIn(t, checked.stdout+checked.stderr, "damaged")
		if strings.Contains(checked.stderr, "no Scorehall data") {
			run(t, "", "restore", file, "--data", image.lay(t)).wantSuccess(t, "Restored")
		}
		startOn(t, data).kill()
	}
}

func TestASiteWaitsForACommandThatHasItsFolder(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.stop()
	command := flock.New(filepath.Join(s.data, "lock"))
	must(t, command.Lock())
	backUp(t, "--data", s.data)

	s.output = &transcript{}
	s.process = scorehall(t.Context(), t, "--addr", "127.0.0.1:0", "--data", s.data)
	s.process.Stdout, s.process.Stderr = s.output, s.output
	must(t, s.process.Start())
	s.awaitOutput("waiting for the Scorehall that has the data folder")
	must(t, command.Unlock())
	s.awaitOutput("running at")
}

func TestManyImportsPruneNoBackupFromBeforeThem(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	s.awaitOutput("backed up")
	dir := filepath.Join(s.data, "backups")
	morning := backupsIn(t, dir)[0]
	for day := range 16 {
		preview := organiser.UploadSheet("week.csv", fmt.Sprintf("name,date,game 1\nAna Sample,2026-03-%02d,150\n", day+1))
		organiser.AnswerPreview(preview, "store", "1").Next()
		organiser.Post("/organiser/backups").Next()
	}
	s.stop()
	kept := backupsIn(t, dir)
	want(t, "the oldest backup", kept[0], morning)
	// A run across midnight keeps the first of both days.
	want(t, "whether 14 more are kept", len(kept) == 15 || len(kept) == 16, true)
}
