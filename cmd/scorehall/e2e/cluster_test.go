package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

// natsServer builds the version of the server that is embedded.
var natsServer = subbuild.Program("-race=false", "github.com/nats-io/nats-server/v2")

// A natsNode is one server of a cluster on loopback.
type natsNode struct {
	t                      *testing.T
	name                   string
	client, route, monitor string
	command                func() *exec.Cmd
	process                *exec.Cmd
}

// startCluster runs three nodes with the configuration that the manual gives,
// and returns the flags that reach them.
func startCluster(t *testing.T) (nodes []*natsNode, flags []string) {
	t.Helper()
	program := natsServer(t)
	manual := regexp.MustCompile("(?s)```conf\n(.*?)```").FindSubmatch(contentOf(t, "../../../docs/cluster.md"))
	config := filepath.Join(t.TempDir(), "nats.conf")
	must(t, os.WriteFile(config, manual[1], 0o600))
	free := freeAddresses(t, 9)
	var urls, routes []string
	for i := range 3 {
		node := &natsNode{t: t, name: "n" + strconv.Itoa(i+1), client: free[3*i], route: free[3*i+1], monitor: free[3*i+2]}
		nodes, urls = append(nodes, node), append(urls, "nats://scorehall:sample-password@"+node.client)
		routes = append(routes, fmt.Sprintf("ROUTE%d=%q", i+1, "nats://route:sample-password@"+node.route))
	}
	for _, node := range nodes {
		env := append([]string{"NODE=" + node.name, fmt.Sprintf("STORE=%q", t.TempDir()), "PASSWORD=sample-password", "ROUTE_PASSWORD=sample-password",
			fmt.Sprintf("CLIENTS=%q", node.client), fmt.Sprintf("PEERS=%q", node.route)}, routes...)
		_, port, _ := net.SplitHostPort(node.monitor)
		node.command = func() *exec.Cmd {
			cmd := exec.CommandContext(context.Background(), program, "-c", config, "-m", port)
			cmd.Env = env
			return cmd
		}
		node.start()
		t.Cleanup(node.kill)
	}
	awaitHealth(nodes)
	return nodes, []string{"--nats-url", strings.Join(urls, ",")}
}

func freeAddresses(t *testing.T, count int) (addresses []string) {
	t.Helper()
	for range count {
		listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
		must(t, err)
		defer func() { _ = listener.Close() }()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

func (n *natsNode) start() {
	n.process = n.command()
	must(n.t, n.process.Start())
}

func (n *natsNode) kill() {
	if n.process != nil {
		_ = n.process.Process.Kill()
		_ = n.process.Wait()
		n.process = nil
	}
}

func (n *natsNode) ask(path string) (reply, error) {
	answer, err := (&site{t: n.t, url: "http://" + n.monitor}).visitor().Send(http.MethodGet, path, nil)
	if err == nil && answer.Status != http.StatusOK {
		err = errors.New(answer.Body)
	}
	return answer, err
}

func awaitHealth(nodes []*natsNode) {
	for _, node := range nodes {
		eventually(node.t, func() error {
			_, err := node.ask("/healthz")
			return err
		})
	}
}

// leaderOf is the node that leads the log's stream.
func leaderOf(t *testing.T, nodes []*natsNode) (leader *natsNode) {
	t.Helper()
	eventually(t, func() error {
		answer, err := nodes[0].ask("/jsz?streams=true")
		var report struct {
			Accounts []struct {
				Streams []struct {
					Name    string
					Cluster struct{ Leader string }
				} `json:"stream_detail"`
			} `json:"account_details"`
		}
		if err := errors.Join(err, json.Unmarshal([]byte(answer.Body), &report)); err != nil {
			return err
		}
		for _, account := range report.Accounts {
			for _, stream := range account.Streams {
				i := slices.IndexFunc(nodes, func(n *natsNode) bool { return n.name == stream.Cluster.Leader })
				if stream.Name == "SCOREHALL" && i >= 0 {
					leader = nodes[i]
					return nil
				}
			}
		}
		return errors.New("the stream has no leader")
	})
	return leader
}

func TestTrialAClusterLosesItsLeaderOrASite(t *testing.T) {
	t.Parallel()
	nodes, flags := startCluster(t)

	// The club moves in from a data folder.
	old := startSite(t)
	organiser := old.firstOrganiser()
	oldGame := organiser.StartBowling("Ana Sample")
	organiser.Bowl(oldGame, "X 7")
	file := backUp(t, "--data", old.data)
	old.stop()
	run(t, "", append([]string{"restore", file}, flags...)...).wantSuccess(t, "Restored")
	run(t, "", append([]string{"restore", file}, flags...)...).wantFailure(t, "is not empty")
	sites := []*site{startSite(t, append(flags, "--rate-limit", "0")...), startSite(t, append(flags, "--rate-limit", "0")...)}
	organiser = organiser.At(sites[0].url)
	organiser.At(sites[1].url).Get("/organiser").Want(http.StatusOK, "Signed in as Olive Sample")
	want(t, "the game that moved", len(organiser.Records(oldGame)), 3)
	wantOneWinner(t, organiser, sites)
	organiser.PressInEveryGame()(organiser.At(sites[1].url))

	play := beginEvening(t, organiser, sites...)
	var longest time.Duration
	kills := rounds(2, 20)
	for kill := range kills {
		survivor, other := sites[kill/2%2], sites[1-kill/2%2]
		judge := organiser.At(other.url)
		game := judge.StartBowling("Ana Sample")
		next := organiser.At(survivor.url).Watch(game + "/live")
		next()
		play.goOn(2)
		if kill%2 == 0 {
			leader, began := leaderOf(t, nodes), time.Now()
			leader.kill()
			play.goOn(2)
			longest = max(longest, time.Since(began))
			leader.start()
		} else {
			other.kill()
			play.goOn(2)
			other.start()
		}
		// The page that stayed open at one site shows a ball entered at the other.
		eventually(t, func() error {
			if answer := judge.Post(game+"/rolls", "ball", "7", "seen", "1"); answer.Status != http.StatusSeeOther {
				return errors.New(answer.Text("body"))
			}
			return nil
		})
		wantIn(t, next().Body, `data-n="2"`)
		awaitHealth(nodes)
	}
	play.end()
	play.wantEveryMoveOnce()
	run(t, "", append([]string{"check"}, flags...)...).wantSuccess(t, "All is whole")
	run(t, "", "restore", backUp(t, flags...), "--data", t.TempDir()).wantSuccess(t, "Restored")
	for _, s := range sites {
		wantNotIn(t, s.output.String(), "sample-password", "can't be read further")
	}
	wantReadablePagesWithoutAMajority(t, nodes, organiser, oldGame)
	t.Logf("%d kills; after a leader's, every player had made two more moves within %s", kills, longest.Round(100*time.Millisecond))
}

// wantOneWinner enters different balls on one view, at both sites at once.
func wantOneWinner(t *testing.T, judge *visitor, sites []*site) {
	t.Helper()
	game := judge.StartBowling("Ana Sample")
	for seen := 1; seen <= 10; seen++ {
		statuses := make([]int, 4)
		var racers sync.WaitGroup
		for i := range statuses {
			racers.Go(func() {
				answer, _ := judge.At(sites[i%2].url).Send(http.MethodPost, game+"/rolls", fields("ball", strconv.Itoa(i), "seen", strconv.Itoa(seen)))
				statuses[i] = answer.Status
			})
		}
		racers.Wait()
		slices.Sort(statuses)
		want(t, "the answers", fmt.Sprint(statuses), "[303 409 409 409]")
	}
	want(t, "the records", len(judge.At(sites[1].url).Records(game)), 11)
}

// wantReadablePagesWithoutAMajority stops two nodes, and checks that the site
// shows what it knows and claims nothing that it can't know.
func wantReadablePagesWithoutAMajority(t *testing.T, nodes []*natsNode, organiser *visitor, game string) {
	t.Helper()
	leader := leaderOf(t, nodes)
	leader.kill()
	nodes[(slices.Index(nodes, leader)+1)%len(nodes)].kill()
	stranger := organiser.Stranger()
	eventually(t, func() error {
		if stranger.Get("/readyz").Status == http.StatusOK {
			return errors.New("the site is still ready")
		}
		return nil
	})
	stranger.Get(game).Want(http.StatusOK, "Ana Sample")
	stranger.Get("/bowling/7b0e6f3c-1111-4222-8333-444455556666").Want(http.StatusServiceUnavailable)
	organiser.Get("/organiser").Want(http.StatusServiceUnavailable)
	organiser.Post(game+"/rolls", "ball", "1").Want(http.StatusServiceUnavailable, "Not saved")
}
