package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestAKilledServerKeepsEveryAcknowledgedBall(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.visitor()
	var twelve []string
	for _, letter := range "ABCDEFGHIJKL" {
		twelve = append(twelve, "Sample "+string(letter))
	}
	for trial := range 3 {
		games := make([]string, 4)
		acknowledged := make([]int, len(games))
		var total atomic.Int32
		var lanes sync.WaitGroup
		for i := range games {
			games[i] = judge.StartBowling(twelve...)
		}
		for i := range games {
			lanes.Go(func() {
				for {
					answer, err := judge.Send(http.MethodPost, games[i]+"/rolls", fields("ball", fmt.Sprint(acknowledged[i]%5)))
					if err != nil || answer.Status != http.StatusSeeOther {
						return
					}
					acknowledged[i]++
					if total.Add(1) == int32(20+17*trial) {
						_ = s.process.Process.Kill()
					}
				}
			})
		}
		lanes.Wait()
		s.restart()

		for i, game := range games {
			balls := judge.Records(game)[1:]
			// The ball that was on its way may have been stored too.
			if len(balls) != acknowledged[i] && len(balls) != acknowledged[i]+1 {
				t.Fatalf("%d balls were acknowledged, and %d are there", acknowledged[i], len(balls))
			}
			for n, ball := range balls {
				wantIn(t, string(ball.Data), fmt.Sprintf(`"pins":%d}`, n%5))
			}
			judge.Bowl(game, "0")
		}
	}
}

func TestASecondProcessIsRefusedWithWhatToDo(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	addr := strings.TrimPrefix(s.url, "http://")
	run(t, "", "--addr", "127.0.0.1:0", "--data", s.data).wantFailure(t, s.data, "in use by another Scorehall", "--data")
	run(t, "", "--addr", addr, "--data", s.data).wantFailure(t, "in use by another Scorehall")

	unused := filepath.Join(t.TempDir(), "unused")
	run(t, "", "serve", "--addr", addr, "--data", unused).wantFailure(t, "is already in use", "--addr")
	if _, err := os.Stat(unused); err == nil {
		t.Error("a start that failed made a data folder")
	}
	run(t, "", "--addr", "8080").wantFailure(t, "a host and a port")
	run(t, "", "--base-url", "scores.example/club").wantFailure(t, "--base-url takes")
	s.visitor().StartBowling("Ana Sample")
}

func TestShutdownIsCleanWithAStreamOpenAndTheFolderIsFoundAgain(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	wantIn(t, s.output.String(), "Made a new data folder: "+s.data)
	judge := s.visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 7 2")
	judge.Watch(game + "/live")()
	before := judge.Get(game).Text("main")
	s.stop()
	wantNotIn(t, s.output.String(), "ERROR")

	s.start()
	wantIn(t, s.output.String(), "Data folder: "+s.data)
	want(t, "the page after a restart", judge.Get(game).Text("main"), before)
}

func TestAStreamIsTheSameWithGzipAndWithoutAndEndsWhole(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	game := ana.StartBowling("Ana Sample")
	// Left to itself, the client asks for gzip and unpacks it.
	plain, packed := ana.With("Accept-Encoding", "identity").Watch(game+"/live"), ana.Watch(game+"/live")
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.url+game+"/live", nil)
	must(t, err)
	whole, err := ana.Client.Do(request)
	must(t, err)
	defer func() { _ = whole.Body.Close() }()
	want(t, "whether it came packed", whole.Uncompressed, true)
	for _, ball := range []string{"X", "7", "/"} {
		want(t, "a view", timeless(packed().Body), timeless(plain().Body))
		ana.Bowl(game, ball)
	}
	s.stop()
	text, err := io.ReadAll(whole.Body)
	must(t, err)
	wantIn(t, string(text), `data: <div id="view"`)
}

func TestTheClubsTimeZoneDecidesWhichDayItIs(t *testing.T) {
	t.Parallel()
	run(t, "", "--time-zone", "Mars/Olympus").wantFailure(t, "--time-zone", `"Mars/Olympus"`)
	// These are 25 hours apart, so they never have the same date.
	var dates []string
	for _, zone := range []string{"Pacific/Pago_Pago", "Pacific/Kiritimati"} {
		s := startSite(t, "--time-zone", zone)
		wantIn(t, s.output.String(), "Time zone: "+zone)
		judge := s.visitor()
		dates = append(dates, judge.Results(judge.StartBowling("Ana Sample"), "date"))
	}
	want(t, "whether "+dates[0]+" is before "+dates[1], dates[0] < dates[1], true)
}
