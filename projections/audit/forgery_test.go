package audit_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestARehashedChainIsRefusedAtItsFirstIllegalRecord(t *testing.T) {
	bowling, memory, computer, people := cup(t).export(), cards(t, 5).export(), duel(t).export(), headToHead(t).export()
	for _, c := range []struct {
		name          string
		log           export
		line          int
		old, new, why string
	}{
		{"more pins than stand", bowling, 7, `"pins":2`, `"pins":4`, "3 pins"},
		{"a ball in another frame", bowling, 6, `"frame":1`, `"frame":2`, "the rules give"},
		{"a scorer on another lane", bowling, 5, `"entry":1`, `"entry":2`, "another lane"},
		{"a stranger's ball", bowling, 5, `"phone"`, `"other"`, "only watch"},
		{"a scorer posing as a judge", bowling, 5, `"scorer"`, `"judge"`, "did not hold the right"},
		{"a scorer's correction", bowling, 11, `"browser":"judge"`, `"browser":"phone"`, "Only a judge"},
		{"a judge reopening", bowling, 10, `"organiser"`, `"judge"`, "Only an organiser"},
		{"a correction with no reason", bowling, 11, `Wrong lane`, ``, "A reason is needed"},
		{"a total that was not bowled", bowling, 9, `"scratch":7`, `"scratch":8`, "the rules give"},
		{"a place that was not earned", bowling, 12, `"place":2`, `"place":1`, "the rules give"},
		{"an unknown type", bowling, 6, `ball-rolled`, `ball-bought`, "unknown"},
		{"an earlier time", bowling, 6, `T19:00`, `T18:00`, "dated before"},
		{"another subject", bowling, 6, `"subject":"bowling.`, `"subject":"memory.`, "belongs to"},
		{"a repeated id", bowling, 6, idOf("5").String(), idOf("4").String(), "same id"},
		{"an id that is none", bowling, 6, idOf("5").String(), "six", "not a UUID"},
		{"a key in capitals", bowling, 6, `"n":6`, `"N":6`, "not as Scorehall writes it"},
		{"a repeated key", bowling, 6, `"n":6`, `"n":9,"n":6`, "not as Scorehall writes it"},
		{"an unknown key", bowling, 6, `"role"`, `"rank":1,"role"`, "not as Scorehall writes it"},
		{"a space", bowling, 6, `"pins":7`, `"pins": 7`, "not as Scorehall writes it"},
		{"a repeated key in the data", bowling, 6, `"pins":7`, `"pins":9,"pins":7`, "the rules give"},
		{"a key of the data in capitals", bowling, 6, `"pins":7`, `"Pins":7`, "the rules give"},
		{"an imported total that its places do not follow from", sheet(t).export(), 1, `"total":150`, `"total":15`, "the rules give"},
		{"a deck with three bees", memory, 1, `"cat"`, `"bee"`, "not 5 pairs"},
		{"a matched card turned again", memory, 4, `"card":3`, `"card":1`, "matched already"},
		{"a stranger's flip", memory, 4, `"phone"`, `"other"`, "does not hold that seat"},
		{"a computer that changed its throw", computer, 2, `"rock"`, `"spock"`, "the rules give"},
		{"a throw against another commitment", computer, 3, `"commitment":"`, `"commitment":"0`, "the rules give"},
		{"a second throw in one round", people, 3, `"seat":2`, `"seat":1`, "already thrown"},
	} {
		t.Run(c.name, func(t *testing.T) {
			fault := faultIn(t, c.name, c.log.with(t, c.line, c.old, c.new).rehashed().file(), "")
			wantIn(t, fault.Problem, c.why)
			want(t, "the line", fault.Line, c.line)
		})
	}
}

func TestNoNumberInARecordGetsTheBetterOfTheRules(t *testing.T) {
	number := regexp.MustCompile(`[:,\[](\d+)\b`)
	for _, log := range []export{eventful(t).export(), sheet(t).export(), cards(t, 1).export(), duel(t).export(), headToHead(t).export()} {
		for i, line := range log[:len(log)-1] {
			start := strings.Index(line, `"by":`)
			for _, at := range number.FindAllStringSubmatchIndex(line[start:], -1) {
				for _, value := range []string{"-1", "0", "99"} {
					forged := log.with(t, i+1, line, line[:start+at[2]]+value+line[start+at[3]:]).cut(t, i+1)
					// Against a fingerprint, a record that passes is put in words too.
					if _, err := check(t, forged.file(), forged.fingerprint(1)); err != nil && strings.Contains(err.Error(), "broke down") {
						t.Fatalf("%s: %v", forged[i], err)
					}
				}
			}
		}
	}
}

func TestALegalRewritingIsExposedByAnyFingerprintTakenSince(t *testing.T) {
	for _, c := range []struct {
		log      export
		line     int
		old, new string
	}{
		{cup(t).export(), 10, "A protest", "A whim"},
		{cards(t, 5).export(), 1, `"fox","fox"`, `"owl","owl"`},
		{duel(t).export(), 3, `"paper"`, `"lizard"`},
		{headToHead(t).export(), 2, `"paper"`, `"rock"`},
	} {
		forged := c.log.with(t, c.line, c.old, c.new).rehashed().file()
		for n := 1; n < len(c.log); n++ {
			if n >= c.line {
				fault := faultIn(t, c.new, forged, c.log.fingerprint(n))
				wantIn(t, fault.Error(), fmt.Sprint("line ", n, ":"), "not those that it was taken from")
				continue
			}
			report, err := check(t, forged, c.log.fingerprint(n))
			must(t, err)
			want(t, "the records that an earlier fingerprint does not vouch for", len(report.After.Lines), len(c.log)-1-n)
			want(t, "the first of them", report.After.Lines[0].N, n+1)
		}
	}
}

// cut keeps the first n records, under a closing line made to fit.
func (e export) cut(t *testing.T, n int) export {
	t.Helper()
	return slices.Concat(e[:n], e[len(e)-1:]).with(t, closingLine, fmt.Sprint(`"count":`, len(e)-1), fmt.Sprint(`"count":`, n)).rehashed()
}

func TestACutLogWithANewClosingLineIsExposedByALaterFingerprint(t *testing.T) {
	log := cup(t).export()
	report, err := check(t, log.cut(t, 9).file(), "")
	must(t, err)
	wantIn(t, report.Outcome, "Ana Sample wins")
	wantIn(t, faultIn(t, "a cut", log.cut(t, 9).file(), log.fingerprint(12)).Problem, "of 12 records", "ends after 9")
}

func TestAnExportOfALaterFormatSaysSo(t *testing.T) {
	later := cup(t).export().with(t, closingLine, `"scorehall_export":1`, `"scorehall_export":2`)
	wantIn(t, faultIn(t, "a later format", later.file(), "").Problem, "format 2", "newer version")
}

func TestALogCannotEndWhereTheSiteWouldNotExportIt(t *testing.T) {
	for _, cut := range []export{cards(t, 5).export().cut(t, 6), duel(t).export().cut(t, 2)} {
		wantIn(t, faultIn(t, "a cut", cut.file(), "").Problem, "still had a secret")
	}
}

func TestAForgedFileCannotSteerTheTerminalOrRunOn(t *testing.T) {
	log := cup(t).export()
	problem := faultIn(t, "escapes", log.with(t, 6, "ball-rolled", `\u001b[2J`+strings.Repeat("x", 9000)).rehashed().file(), "").Problem
	want(t, "it has an escape", strings.Contains(problem, "\x1b"), false)
	want(t, "it is short", len(problem) < 500, true)

	jo := registration("Jo Sample")
	forged := jo
	forged.Name = "Jo\x1b[2J"
	renamed := log.with(t, 2, jo.Person().NameHash, forged.Person().NameHash).with(t, closingLine, jo.Name, `Jo\u001b[2J`).rehashed()
	wantIn(t, faultIn(t, "a name", renamed.file(), "").Problem, "not a name")
}
