package e2e

import (
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestTrialAFullDisk(t *testing.T) {
	t.Parallel()
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=1m"); err != nil {
		t.Skipf("a small disk can't be mounted here (%v); the trial with a limit on file size stands in", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(disk, 0)) })
	s := startOn(t, filepath.Join(disk, "data"))
	filler := filepath.Join(disk, "filler")
	files := func() string { return strings.Join(slices.Sorted(maps.Keys(imageOf(t, s.data))), " ") }
	playOnAFullDisk(t, s, func(organiser *visitor) {
		// The site's own first backup makes a file too, so it must be over before the files are listed.
		s.awaitOutput("backed up")
		if os.WriteFile(filler, make([]byte, 2<<20), 0o600) == nil {
			t.Fatal("the disk is not full")
		}
		before := files()
		organiser.Post("/organiser/backups").Next()
		organiser.Get("/organiser").Want(http.StatusOK, "The latest backup failed", "no space left")
		want(t, "the files after the failed backup", files(), before)
	}, func() {
		// A restart without room loses nothing either.
		s.restart()
		s.visitor().Get("/").Want(http.StatusOK)
		must(t, os.Remove(filler))
	})
}

func TestTrialALimitOnFileSize(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	playOnAFullDisk(t, s, func(*visitor) {
		size := uint64(len(contentOf(t, filepath.Join(s.data, logBlock))) + 2000)
		must(t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: size}, nil))
	}, func() {})
}

func playOnAFullDisk(t *testing.T, s *site, fill func(organiser *visitor), makeRoom func()) {
	t.Helper()
	judge := s.firstOrganiser()
	game := judge.StartBowling("Ana Sample", "Ben Sample", "Cy Sample")
	fill(judge)
	saved := 0
	roll := func() reply { return judge.Post(game+"/rolls", "ball", "1", "seen", strconv.Itoa(saved+1)) }
	refusal := roll()
	for ; refusal.Status == http.StatusSeeOther; refusal = roll() {
		saved++
	}
	if text := refusal.Want(http.StatusServiceUnavailable).Text("body"); !strings.Contains(text, "Not saved") {
		wantIn(t, text, "Not confirmed")
	}
	roll().Want(http.StatusServiceUnavailable, "Not saved")
	judge.Get(game).Want(http.StatusOK, "Ana Sample")
	want(t, "the balls that can be read", len(judge.Records(game)), 1+saved)
	judge.Get("/healthz").Want(http.StatusOK)
	judge.Get("/readyz").Want(http.StatusServiceUnavailable)
	wantIn(t, s.output.String(), "Make room on the disk, then restart")
	// A backup can still be taken to another disk.
	_, records := unpack(t, backUp(t, "--data", s.data))
	wantIn(t, records[len(records)-1], game[len("/bowling/"):], `"n":`+strconv.Itoa(1+saved)+",")

	makeRoom()
	s.restart()
	judge.Get("/readyz").Want(http.StatusOK)
	want(t, "the balls after a restart", len(judge.Records(game)), 1+saved)
	roll().Next()
	run(t, "", "check", "--data", s.data).wantSuccess(t, "All is whole")
}
