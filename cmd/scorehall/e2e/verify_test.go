package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func savedLog(t *testing.T, log string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "log.jsonl")
	must(t, os.WriteFile(path, []byte(log), 0o600))
	return path
}

func TestEachGamesLogVerifiesAgainstTheFingerprintOnItsResults(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	bowling := ana.StartBowling("Ana Sample")
	ana.Bowl(bowling, strings.Repeat("X ", 12))
	ana.Post(bowling+"/corrections", "bowler", "1", "frame", "1", "balls", "9/", "reason", "One pin stood").Next()

	memory := ana.StartMemory("solo", "player", "Ana Sample")
	ana.TurnCard(memory, 1)
	ana.Get(memory + "/audit").Want(http.StatusForbidden)
	ana.Post(memory + "/abandon").Next()

	match := ana.Post("/rpsls", "player", "Ana Sample", "opponent", "adaptive").Next()
	ana.Throw(match, "rock")
	want(t, "commitments in a running match's audit", ana.Get(match+"/audit?kind=computer-committed").Find("#audit > li").Length(), 1)
	wantIn(t, run(t, ana.Get(match+"/log.jsonl").Body, "verify", "-").stdout, "Not over: 1 round so far")
	ana.Post(match + "/end").Next()

	type kept struct{ log, fingerprint, words string }
	var logs []kept
	for game, words := range map[string]string{bowling: "total 300 -> 290", memory: "abandoned", match: "Computer"} {
		log, fingerprint := ana.Get(game+"/log.jsonl").Want(http.StatusOK).Body, ana.Get(game).Text(".fingerprint code")
		logs = append(logs, kept{log, fingerprint, words})
		wantIn(t, ana.Get(game+"/audit").Want(http.StatusOK).Text("#audit small"), "·")
		ana.Get(game+"/audit").Want(http.StatusOK, "Ana Sample", fingerprint)
		ana.Get(game+"?at=999").Want(http.StatusOK, fingerprint, "The figures")

		ana.CheckLog(log, fingerprint).Want(http.StatusOK, "This log verifies", "Ana Sample", "Nothing came after it")
		refused := ana.CheckLog(strings.Replace(log, `"n":2`, `"n":3`, 1), fingerprint).Want(http.StatusUnprocessableEntity, "does not verify", "Line 2:")
		want(t, "what was typed", refused.Value("#fingerprint"), fingerprint)
	}
	wantIn(t, ana.CheckLog(logs[0].log, "12").Want(http.StatusUnprocessableEntity).Text("#fingerprint-fault"), "not a fingerprint")
	ana.CheckLog(logs[0].log+strings.Repeat("\n", 2<<20), "").Want(http.StatusOK, "This log verifies")
	ana.Post("/verify").Want(http.StatusUnprocessableEntity, "Choose the log")

	s.stop()
	for _, k := range logs {
		file := savedLog(t, k.log)
		verified := run(t, "", "verify", file, "--fingerprint", k.fingerprint)
		want(t, "how it ended: "+verified.stderr, verified.code, 0)
		wantIn(t, verified.stdout, "Ana Sample", k.words, "Fingerprint "+k.fingerprint)
		run(t, "", "verify", file, "--fingerprint", "1-"+strings.Repeat("0", 20)).wantFailure(t, "line 1", "not those that it was taken from")
	}
	run(t, strings.Replace(logs[0].log, "Ana Sample", "Ann Sample", 1), "verify", "-").wantFailure(t, "Ann Sample", "does not match its hash")
	run(t, logs[0].log, "verify", "-", "--fingerprint", "").wantFailure(t, "not a fingerprint")
	run(t, "", "verify", "missing.jsonl").wantFailure(t, "missing.jsonl")
}
