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
	bowling := ana.startBowling("Ana Sample")
	ana.bowl(bowling, strings.Repeat("X ", 12))
	ana.post(bowling+"/corrections", "bowler", "1", "frame", "1", "balls", "9/", "reason", "One pin stood").next()

	memory := ana.startMemory("solo", "player", "Ana Sample")
	ana.turnCard(memory, 1)
	ana.get(memory + "/audit").want(http.StatusForbidden)
	ana.post(memory + "/abandon").next()

	match := ana.post("/rpsls", "player", "Ana Sample", "opponent", "adaptive").next()
	ana.throw(match, "rock")
	want(t, "commitments in a running match's audit", ana.get(match+"/audit?kind=computer-committed").find("#audit > li").Length(), 1)
	wantIn(t, run(t, ana.get(match+"/log.jsonl").body, "verify", "-").stdout, "Not over: 1 round so far")
	ana.post(match + "/end").next()

	type kept struct{ log, fingerprint, words string }
	var logs []kept
	for game, words := range map[string]string{bowling: "total 300 -> 290", memory: "abandoned", match: "Computer"} {
		log, fingerprint := ana.get(game+"/log.jsonl").want(http.StatusOK).body, ana.get(game).text(".fingerprint code")
		logs = append(logs, kept{log, fingerprint, words})
		wantIn(t, ana.get(game+"/audit").want(http.StatusOK).text("#audit small"), "·")
		ana.get(game+"/audit").want(http.StatusOK, "Ana Sample", fingerprint)
		ana.get(game+"?at=999").want(http.StatusOK, fingerprint, "The figures")

		ana.checkLog(log, fingerprint).want(http.StatusOK, "This log verifies", "Ana Sample", "Nothing came after it")
		refused := ana.checkLog(strings.Replace(log, `"n":2`, `"n":3`, 1), fingerprint).want(http.StatusUnprocessableEntity, "does not verify", "Line 2:")
		want(t, "what was typed", refused.value("#fingerprint"), fingerprint)
	}
	wantIn(t, ana.checkLog(logs[0].log, "12").want(http.StatusUnprocessableEntity).text("#fingerprint-fault"), "not a fingerprint")
	ana.checkLog(logs[0].log+strings.Repeat("\n", 2<<20), "").want(http.StatusOK, "This log verifies")
	ana.post("/verify").want(http.StatusUnprocessableEntity, "Choose the log")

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
