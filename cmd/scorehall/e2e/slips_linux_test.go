package e2e

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

func TestARestoreThatIsKilledBeforeItHasReadItsFileLeavesNoEmptyClub(t *testing.T) {
	t.Parallel()
	// Nothing ever comes out of this pipe, as from a very slow disk.
	slow, data := filepath.Join(t.TempDir(), "slow"), filepath.Join(t.TempDir(), "data")
	must(t, syscall.Mkfifo(slow, 0o600))
	killAfter(t, filepath.Join(data, "restore-in-progress"), 0, "restore", slow, "--data", data)
	run(t, "", "--addr", "127.0.0.1:0", "--data", data).wantFailure(t, "was interrupted")
	run(t, "", "restore", "missing.backup", "--data", data).wantFailure(t, "missing.backup")
	run(t, "", "--addr", "127.0.0.1:0", "--data", data).wantFailure(t, "was interrupted")
	run(t, "", "restore", backUp(t, "--data", startSite(t).data), "--data", data).wantSuccess(t, "Restored")
	startOn(t, data)
}

// crowd opens many connections to a site, each of which asks for a path and stays.
func crowd(t *testing.T, s *site, count int, path string) (conns []net.Conn) {
	t.Helper()
	for range count {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		_, _ = io.WriteString(conn, "GET "+path+" HTTP/1.1\r\nHost: sample\r\n\r\n")
		conns = append(conns, conn)
	}
	return conns
}

func TestSpectatorsLeaveTheLogAndTheScorersTheirFiles(t *testing.T) {
	t.Parallel()
	s := &site{t: t, data: t.TempDir(), output: &transcript{}}
	s.process = exec.CommandContext(context.Background(), "sh", "-c", `ulimit -n 128 && exec "$@"`, "sh", subbuild.Scorehall(t), "--addr", "127.0.0.1:0", "--data", s.data)
	s.process.Stdout, s.process.Stderr = s.output, s.output
	must(t, s.process.Start())
	t.Cleanup(s.kill)
	s.awaitOutput("running at")
	s.url = runningAt.FindStringSubmatch(s.output.String())[1]
	wantIn(t, s.output.String(), "the limit on open files is low")
	organiser := s.firstOrganiser()
	game := organiser.StartBowling("Ana Sample")

	live := 0
	for range 200 {
		status := make([]byte, len("HTTP/1.1 200"))
		if _, _ = io.ReadFull(crowd(t, s, 1, game+"/live")[0], status); string(status) == "HTTP/1.1 200" {
			live++
		}
	}
	want(t, "the spectators who were let in", live, 52)
	organiser.Stranger().Get(game).Want(http.StatusOK)
	organiser.Bowl(game, "X 7")
	wantNotIn(t, organiser.Get(organiser.Post("/organiser/backups").Next()).Body, "failed")
	wantNotIn(t, s.output.String(), "too many open files")
}

func TestASiteThatRunsOutOfFilesGoesOnServing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.awaitOutput("backed up")
	must(t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 40, Max: 40}, nil))
	conns := crowd(t, s, 60, "/live")
	s.awaitOutput("too many open files")
	for _, conn := range conns {
		_ = conn.Close()
	}
	s.visitor().Get("/healthz").Want(http.StatusOK)
}

const nobody = 65534

// asNobody gives a folder of that user's, and a way to run commands as them.
func asNobody(t *testing.T) (home string, run func(args ...string) (output string, err error)) {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root can act as two users")
	}
	home = t.TempDir()
	program := filepath.Join(home, "scorehall")
	copying := exec.CommandContext(t.Context(), "cp", subbuild.Scorehall(t), program)
	must(t, errors.Join(os.Chmod(filepath.Dir(home), 0o755), os.Chown(home, nobody, nobody), copying.Run()))
	return home, func(args ...string) (string, error) {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Stdin, command.Dir = strings.NewReader(weekOne), home
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		output, err := command.CombinedOutput()
		return string(bytes.TrimSpace(output)), err
	}
}

func TestRootIsToldHowToHandAServicesFolderBackAndSoIsTheService(t *testing.T) {
	t.Parallel()
	home, asService := asNobody(t)
	data := filepath.Join(home, "data")
	must(t, errors.Join(os.Mkdir(data, 0o700), os.Chown(data, nobody, nobody)))
	advice := "sudo chown -R nobody '" + data + "'"
	wantIn(t, run(t, weekOne, "import", "-", "--data", data).wantSuccess(t).stderr, advice)
	for _, command := range [][]string{{"--addr", "127.0.0.1:0"}, {"check"}} {
		output, _ := asService(append(command, "--data", data)...)
		wantIn(t, output, "permission denied", advice)
	}
	must(t, exec.CommandContext(t.Context(), "chown", "-R", "nobody", data).Run())
	backUp(t, "--data", data)
	_, err := asService("organiser-link", "--data", data)
	must(t, err)
}

func TestAReadOnlyFolderCanBeBackedUp(t *testing.T) {
	t.Parallel()
	home, asReader := asNobody(t)
	data := filepath.Join(home, "data")
	run(t, weekOne, "import", "-", "--data", data).wantSuccess(t)
	must(t, exec.CommandContext(t.Context(), "chmod", "-R", "a=rX", data).Run())
	before := imageOf(t, data)
	for range 2 {
		output, _ := asReader("backup", "club.backup", "--data", data)
		wantIn(t, output, "Backed up")
	}
	want(t, "whether the folder is as it was", maps.Equal(imageOf(t, data), before), true)
	restored := t.TempDir()
	run(t, "", "restore", filepath.Join(home, "club.backup"), "--data", restored).wantSuccess(t)
	want(t, "the restored games", run(t, "", "check", "--data", restored).wantSuccess(t).stdout, run(t, "", "check", "--data", data).stdout)
}

func TestAPurgeAsksOnATerminal(t *testing.T) {
	t.Parallel()
	f := eraseAChild(t)
	answer := func(typed string) string {
		keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
		must(t, err)
		defer func() { _ = keyboard.Close() }()
		number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
		must(t, errors.Join(err, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0)))
		terminal, err := os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|syscall.O_NOCTTY, 0)
		must(t, err)
		defer func() { _ = terminal.Close() }()
		_, err = keyboard.WriteString(typed + "\n")
		must(t, err)
		command := scorehall(t.Context(), t, "purge", "--data", f.data)
		command.Stdin = terminal
		output, _ := command.CombinedOutput()
		return string(output)
	}
	before := imageOf(t, f.data)
	wantIn(t, answer(""), "Type yes", "nothing was changed")
	want(t, "whether the folder is as it was", maps.Equal(imageOf(t, f.data), before), true)
	wantIn(t, answer("Yes"), "Purged")
}
