package inprocess

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestTheAuditIsFilteredAndPagedAndLeadsToTheReplay(t *testing.T) {
	t.Parallel()
	s := startSite(t, rateLimit(0))
	judge, anyone := s.Visitor(), s.Visitor()
	game := judge.StartBowling("Ana Sample", "Ben Sample", "Cy Sample", "Di Sample", "<b>Ed</b>")
	judge.Bowl(game, strings.Repeat("1 ", 100))
	wantIn(t, anyone.Get(game+"/audit").Text("#found"), "101 records", "Nothing was corrected")
	judge.Post(game + "/undos").Next()
	judge.Post(game+"/corrections", "bowler", "2", "frame", "1", "balls", "9/", "reason", "Miscounted").Next()

	first := anyone.Get(game+"/audit").Want(http.StatusOK, "103 records", "2 changes", "Page 1 of 2", "<b>Ed</b>, frame 1: 1 pin")
	want(t, "lines on a page", first.Find("#audit > li").Length(), 100)
	second := anyone.Get(first.Find(`.pages [aria-label=Later]`).AttrOr("href", ""))
	want(t, "the second page", second.Text(".record-n")+" | "+second.Text(".is-change .badge"), "101 102 103 | Undo Correction")
	wantIn(t, second.Text("#record-103"), "Judge 1", "corrected from 11 to 9/. Reason: Miscounted")
	moved := "#record-103 .effect li:first-child "
	want(t, "the effect", second.Text(moved+"bdi, "+moved+"del, "+moved+"ins"), "Ben Sample 20 29 =1 1")

	for query, records := range map[string]string{
		"record=102": "101 102 103", "page=99": "101 102 103", "kind=changes": "102 103", "bowler=2&frame=1": "4 5 103",
		"judge=1&kind=ball-undone&lane=&game=1": "102", "bowler=9": "",
	} {
		want(t, query, anyone.Get(game+"/audit?"+query).Want(http.StatusOK).Text(".record-n"), records)
	}
	want(t, "the filter that stays chosen", anyone.Get(game+"/audit?bowler=2").Text("option[selected]:not([value=''])"), "Ben Sample")
	anyone.Get(game+"/audit?page=x").Want(http.StatusUnprocessableEntity, "whole number")

	replay := anyone.Get(first.Find("#record-4 a").AttrOr("href", "")).Want(http.StatusOK, "Record 4 of 103")
	want(t, "the next correction", replay.Find("#replay-later").AttrOr("href", ""), game+"?at=103")
	want(t, "the lead at the end", replay.Text("#lead tbody tr:last-child td"), "9 −9 −9 −9 −10")
	anyone.Get(game+"?at=1&time=25:00").Want(http.StatusUnprocessableEntity, "24-hour clock")
	anyone.Get(game+"?at=1&time=10:00&offset=east").Want(http.StatusUnprocessableEntity, "minutes east")
}

func TestAnExportIsAChainThatEndsWithTheNames(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 7")
	lines := strings.Split(strings.TrimSuffix(judge.Get(game+"/log.jsonl").Body, "\n"), "\n")
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return hex.EncodeToString(sum[:])
	}
	prev := ""
	for i, line := range lines[:3] {
		wantIn(t, line, `{"v":1,"id":"`, fmt.Sprintf(`"n":%d,`, i+1), `"prev":"`+prev+`"}`)
		wantNotIn(t, line, "Ana")
		prev = hash(line)
	}
	var closing struct {
		Count int
		Hash  string
		Names []struct{ Name, Salt string }
	}
	must(t, json.Unmarshal([]byte(lines[3]), &closing))
	want(t, "the closing line", fmt.Sprint(closing.Count, closing.Hash, closing.Names[0].Name), fmt.Sprint(3, prev, "Ana Sample"))
	wantIn(t, lines[0], hash(closing.Names[0].Salt+":Ana Sample"))
	judge.Get(game+"?at=3").Want(http.StatusOK, "3-"+prev[:20])
}
