package e2e

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestARestoreBringsBackLogsLinksAndSignIns(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, judge := s.firstOrganiser(), s.visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 7 /")
	link, log := judge.JudgeLink(game, "Jo Sample"), judge.Get(game+"/log.jsonl").Body
	file := backUp(t, "--data", s.data)
	info, err := os.Stat(file)
	must(t, err)
	want(t, "what others may do with the file", info.Mode().Perm()&0o077, 0)

	run(t, "", "restore", file, "--data", s.data).wantFailure(t, "in use")
	s.stop()
	before := imageOf(t, s.data)
	run(t, "", "restore", file, "--data", s.data).wantFailure(t, "is not empty")
	want(t, "whether the folder is as it was", maps.Equal(imageOf(t, s.data), before), true)

	s.data = filepath.Join(t.TempDir(), "restored")
	run(t, "", "restore", file, "--data", s.data).wantSuccess(t, "Restored")
	s.start()
	want(t, "the log", judge.Get(game+"/log.jsonl").Body, log)
	organiser.Get("/organiser").Want(http.StatusOK, "Signed in as Olive Sample")
	s.visitor().SignIn("Olive Sample", samplePassword).Next()
	second := s.visitor()
	second.Post(link).Next()
	second.Bowl(game, "9")
}

func TestBackupWritesOverNothingButABackupAndMakesNoData(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	notes, typo := filepath.Join(dir, "notes.txt"), filepath.Join(dir, "typo")
	must(t, os.WriteFile(notes, []byte("dear diary"), 0o600))
	s := startSite(t)
	run(t, "", "backup", notes, "--data", s.data).wantFailure(t, "is not a backup")
	run(t, "", "backup", dir, "--data", s.data).wantFailure(t, "is a folder")
	run(t, "", "backup", filepath.Join(typo, "b"), "--data", s.data).wantFailure(t, "no backup was made", typo)
	run(t, "", "backup", filepath.Join(dir, "b"), "--data", typo).wantFailure(t, "no Scorehall data")
	run(t, "", "check", "--data", typo).wantFailure(t, "no Scorehall data")
	run(t, "", "restore", notes, "--data", typo).wantFailure(t, "not a Scorehall backup")
	want(t, "whether the folder is as it was", maps.Equal(imageOf(t, dir), folderImage{"notes.txt": "dear diary"}), true)
	run(t, "", "backup", backUp(t, "--data", s.data), "--data", s.data).wantSuccess(t)
}

func TestOrganisersSeeDownloadAndMakeBackups(t *testing.T) {
	t.Parallel()
	disk := filepath.Join(t.TempDir(), "disk")
	s := startSite(t, "--backup-dir", disk)
	organiser := s.firstOrganiser()
	holds := func(recordType string) {
		t.Helper()
		eventually(t, func() error {
			files, _ := filepath.Glob(filepath.Join(disk, "scorehall-*.backup"))
			if len(files) > 0 {
				if _, records := unpack(t, slices.Max(files)); strings.Contains(strings.Join(records, ""), recordType) {
					return nil
				}
			}
			return errors.New("no backup holds " + recordType)
		})
	}
	holds("club.organiser-invited")
	competition := organiser.Post("/bowling/competitions", "name", "Sample Cup", "date", "2026-03-01", "format", "singles", "player", "Ana Sample").Next()
	competition = strings.Join(strings.Split(competition, "/")[:3], "/")
	organiser.Post(competition+"/finalise", "anyway", "1").Next()
	holds("bowling.finalised")
	organiser.Get("/organiser").Want(http.StatusOK, "Last backup:")

	for _, path := range []string{"/organiser/backups", "/organiser/backups/download"} {
		s.visitor().Get(path).Want(http.StatusForbidden)
	}
	s.visitor().Post("/organiser/backups").Want(http.StatusForbidden)
	download := organiser.Get("/organiser/backups/download").Want(http.StatusOK)
	wantIn(t, download.Header.Get("Content-Disposition"), "attachment", ".backup")
	file := filepath.Join(t.TempDir(), "download.backup")
	must(t, os.WriteFile(file, []byte(download.Body), 0o600))
	run(t, "", "restore", file, "--data", t.TempDir()).wantSuccess(t)

	// The disk is replaced by something that takes no files, and then comes back.
	must(t, errors.Join(os.RemoveAll(disk), os.WriteFile(disk, nil, 0o600)))
	organiser.Post("/organiser/backups").Next()
	organiser.Get("/organiser").Want(http.StatusOK, "The latest backup failed", disk)
	must(t, os.Remove(disk))
	wantNotIn(t, organiser.Get(organiser.Post("/organiser/backups").Next()).Want(http.StatusOK, "Last backup:").Body, "failed")
}

func TestCheckReportsByGameAndSalvageNamesWhatIsLost(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--backup-dir", t.TempDir())
	judge := s.firstOrganiser()
	hit, spared := judge.StartBowling("Ana Sample"), judge.StartBowling("Ben Sample")
	judge.Bowl(hit, "1 2")
	early := backUp(t, "--data", s.data)
	judge.Bowl(hit, "3 4 5")
	judge.Bowl(spared, "X")
	run(t, "", "check", "--data", s.data).wantSuccess(t, "whole: 6 records", "whole: 2 records", "All is whole")
	s.stop()
	image := imageOf(t, s.data)
	image[logBlock] = strings.NewReplacer(`"pins":2}`, `"pins":6}`, `"pins":4}`, `"pins":0}`).Replace(image[logBlock])
	image[keyBlock] = ""
	data, subject := image.lay(t), "bowling."+hit[len("/bowling/"):]

	report := run(t, "", "check", "--data", data)
	report.wantFailure(t, "damaged", "--salvage")
	wantIn(t, report.stdout, subject+"  CUT: the first 2 of at least 6 records", "whole: 2 records")
	run(t, "", "check", "--data", data, "--salvage", s.data).wantFailure(t, "is not empty")
	run(t, "", "check", "--data", data, "--salvage", t.TempDir(), "--backup", backUp(t, "--data", startSite(t).data)).wantFailure(t, "another log")
	run(t, "", "check", "--data", data, "--salvage", t.TempDir(), "--backup", early).
		wantSuccess(t, "CUT: the first 4 of at least 6 records (1 from the backup)", subject+": everything from record 5 on")

	s.data = t.TempDir()
	run(t, "", "check", "--data", data, "--salvage", s.data).wantSuccess(t, "The key that signed links", "The password of the organiser Olive Sample")
	s.start()
	judge.Bowl(hit, "2")
	want(t, "the game that was spared", len(judge.Records(spared)), 2)
	lockedOut := s.visitor()
	lockedOut.SignIn("Olive Sample", samplePassword).Want(http.StatusForbidden)
	link := joinLink.FindString(run(t, "", "organiser-link", "--data", s.data).wantSuccess(t).stdout)
	lockedOut.Post(link, "player", "Olive Sample", "password", "another sample").Next()
}

func TestMetricsHaveTheirOwnAddressAndTheLogHoldsNoSecrets(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--metrics-addr", "127.0.0.1:0", "--log-format", "json", "--log-level", "debug")
	_, printed, _ := strings.Cut(s.output.String(), "Metrics are at ")
	address, _, _ := strings.Cut(printed, "/metrics")
	judge := s.firstOrganiser()
	game := judge.StartBowling("Ana Sample")
	judge.Post(game+"/rolls", "ball", "11").Want(http.StatusUnprocessableEntity)
	link := judge.JudgeLink(game, "Jo Sample")
	s.visitor().Post(link).Next()
	judge.Watch(game + "/live")()
	judge.Post("/organiser/backups").Next()
	judge.Get("/metrics").Want(http.StatusNotFound)

	_, records := unpack(t, backUp(t, "--data", s.data))
	metrics := (&site{t: t, url: address}).visitor().Get("/metrics").Want(http.StatusOK).Body
	stored := " " + strconv.Itoa(len(records)) + "\n"
	wantIn(t, metrics, "scorehall_appends_total"+stored, "scorehall_append_seconds_count"+stored, `scorehall_refusals_total{status="422"} 1`,
		"scorehall_open_streams 1\n", "scorehall_reader_lag_records 0\n", "scorehall_backup_failed 0\n", "scorehall_last_backup_timestamp_seconds 1.")

	s.stop()
	var log string
	for line := range strings.Lines(s.output.String()) {
		if strings.HasPrefix(line, "{") {
			want(t, "whether this is JSON: "+line, json.Valid([]byte(line)), true)
			log += line
		}
	}
	site, _ := url.Parse(s.url)
	wantIn(t, log, `"msg":"backed up"`)
	wantNotIn(t, log, "/join/", samplePassword, "argon2", judge.Client.Jar.Cookies(site)[0].Value)
}

func TestGamesOutliveTheLossOfTheClubsRecords(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--backup-dir", t.TempDir())
	judge := s.visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 7")
	s.stop()
	image := imageOf(t, s.data)
	image[logBlock] = strings.Replace(image[logBlock], "Ana Sample", "Ann Sample", 1)

	s.data = t.TempDir()
	run(t, "", "check", "--data", image.lay(t), "--salvage", s.data).wantSuccess(t, "club: everything from record 2 on", "the names, sign-ins")
	s.start()
	judge.Bowl(game, "2")
	for _, path := range []string{"/", game, game + "?at=2", game + "/results.csv"} {
		judge.Get(path).Want(http.StatusOK)
	}
	want(t, "the records", len(judge.Records(game)), 4)
}

func TestALinkIssuedAfterTheBackupDoesNotComeBackToLife(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.firstOrganiser()
	game, file := organiser.StartBowling("Ana Sample"), backUp(t, "--data", s.data)
	issue := func() []string {
		organiser.Post("/organiser/invitations").Next()
		return append(organiser.Get("/organiser").Links(), organiser.JudgeLink(game, ""))
	}
	lost := issue()
	s.stop()
	s.data = filepath.Join(t.TempDir(), "restored")
	run(t, "", "restore", file, "--data", s.data).wantSuccess(t, "Restored")
	s.start()
	for i, link := range issue() {
		s.visitor().Get(link).Want(http.StatusOK)
		s.visitor().Get(lost[i]).Want(http.StatusNotFound)
	}
}
