package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// startLoneNATS runs one server, which asks for whatever password holds when it is started.
func startLoneNATS(t *testing.T, password *string) *natsNode {
	t.Helper()
	program, free, config := natsServer(t), freeAddresses(t, 2), filepath.Join(t.TempDir(), "nats.conf")
	must(t, os.WriteFile(config, fmt.Appendf(nil, "listen: %q\nhttp: %q\nmax_payload: 5MB\njetstream { store_dir: %q }\n", free[0], free[1], t.TempDir()), 0o600))
	node := &natsNode{t: t, client: free[0], monitor: free[1], command: func() *exec.Cmd {
		return exec.CommandContext(context.Background(), program, "-c", config, "--user", "scorehall", "--pass", *password)
	}}
	node.start()
	t.Cleanup(node.kill)
	awaitHealth([]*natsNode{node})
	return node
}

func TestASiteComesBackAfterNATSHasRefusedItsPassword(t *testing.T) {
	t.Parallel()
	password := "sample-password"
	node := startLoneNATS(t, &password)
	s := startSite(t, "--nats-url", "nats://scorehall:sample-password@"+node.client)
	judge := s.visitor()
	game := judge.StartBowling("Ana Sample")

	node.kill()
	password = "mistyped"
	node.start()
	eventually(t, func() error {
		if strings.Count(strings.ToLower(s.output.String()), "authorization violation") < 3 {
			return errors.New("the site has not been refused three times: " + s.output.String())
		}
		return nil
	})
	judge.Get("/readyz").Want(http.StatusServiceUnavailable)
	node.kill()
	password = "sample-password"
	node.start()
	eventually(t, func() error {
		if ready := judge.Get("/readyz"); ready.Status != http.StatusOK {
			return errors.New(ready.Body)
		}
		return nil
	})
	judge.Bowl(game, "X")
}

func TestAfterASnapshotAndWithoutNATSOnlyAnOldGameIsRefused(t *testing.T) {
	t.Parallel()
	node := startLoneNATS(t, new("sample-password"))
	s := startSite(t, "--nats-url", "nats://scorehall:sample-password@"+node.client)
	judge, ended := s.visitor(), make([]string, 13)
	for i := range ended {
		ended[i] = judge.StartBowling("Ana Sample")
		judge.Post(ended[i] + "/abandon").Next()
	}
	running := judge.StartBowling("Ana Sample")
	s.stop()
	s.start()
	node.kill()
	var asking sync.WaitGroup
	for address, status := range map[string]int{"/": http.StatusOK, running: http.StatusOK, ended[0]: http.StatusServiceUnavailable} {
		asking.Go(func() {
			if page, err := judge.Send(http.MethodGet, address, nil); err != nil || page.Status != status {
				t.Errorf("%s gave %d (%v), want %d", address, page.Status, err, status)
			}
		})
	}
	asking.Wait()
	node.start()
	eventually(t, func() error {
		if page := judge.Get(ended[0]); page.Status != http.StatusOK {
			return errors.New(page.Text("main"))
		}
		return nil
	})
}

// unbatched hides from a server that a batch is asked for, so that it answers as nats-server 2.10 does.
type unbatched struct{ io.Writer }

var batchedGet = regexp.MustCompile(`("next_by_subj":"[^"]*"),"batch"`)

func (u unbatched) Write(p []byte) (int, error) {
	return u.Writer.Write(batchedGet.ReplaceAll(p, []byte(`$1,"other"`)))
}

func TestAServerThatSendsNoBatchesIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	node := startLoneNATS(t, new("sample-password"))
	old, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = old.Close() })
	go func() {
		for client, err := old.Accept(); err == nil; client, err = old.Accept() {
			if server, err := new(net.Dialer).DialContext(t.Context(), "tcp", node.client); err == nil {
				go func() { _, _ = io.Copy(client, server); _ = client.Close() }()
				go func() { _, _ = io.Copy(unbatched{server}, client); _ = server.Close() }()
			}
		}
	}()
	url := "nats://scorehall:sample-password@" + old.Addr().String()
	judge := startSite(t, "--nats-url", url).visitor()
	for range 3 {
		game := judge.StartBowling("Ana Sample")
		judge.Bowl(game, strings.Repeat("1 ", 20))
		want(t, "the records", len(judge.Records(game)), 21)
	}
	// Waiting out each record's batch would outlast the command's patience.
	run(t, "", "check", "--nats-url", url).wantSuccess(t, "All is whole: 65 records")
}
