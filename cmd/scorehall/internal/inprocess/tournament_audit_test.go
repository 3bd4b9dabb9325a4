package inprocess

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
	"github.com/scorehall/scorehall/handlers/verify"
)

var timeDrawn = regexp.MustCompile(`data-drawn="\d+"`)

// allOf is all that a browser can fetch of a tournament, but for its file.
func allOf(v *visitor, cup string) string {
	v.T.Helper()
	all := v.Watch(cup+"/live")().Body + v.Watch(cup+"/screen/live")().Body + v.Watch(cup+"/audit/live")().Body
	for _, path := range []string{"", "/screen", "/audit", "?at=1", "?at=99", "/match?match=1", "/share", "/matches.csv", "/results.csv"} {
		all += v.Get(cup + path).Want(http.StatusOK).Body
	}
	return timeDrawn.ReplaceAllString(all, "")
}

func TestNothingOfATournamentShowsAHiddenThrowOrCard(t *testing.T) {
	t.Parallel()
	host := startSite(t).Visitor()
	cup := host.Host("rpsls", "knockout", "Ana Ben")
	ana, ben := phoneOf(host, cup, "Ana"), phoneOf(host, cup, "Ben")
	ana.Post(cup+"/ready", "match", "1").Next()
	match := ben.Post(cup+"/ready", "match", "1").Next()
	before, file := allOf(host, cup)+allOf(ben, cup), ben.Get(cup+"/log.jsonl").Body
	ana.Throw(match, "lizard")
	want(t, "whether a hidden throw changed nothing", allOf(host, cup)+allOf(ben, cup) == before, true)
	listed := fmt.Sprintf(`,"left_out":[{"subject":"rpsls.%s","why":"secret-end"}]`, strings.TrimPrefix(match, "/rpsls/"))
	after := ben.Get(cup + "/log.jsonl").Body
	want(t, "the file, but for its list", strings.Replace(after, listed, "", 1), file)
	ben.CheckLog(after, "").Want(http.StatusOK, "Left out: a move in match 1 that was still a secret")

	cup = host.Host("memory", "knockout", "Ana Ben")
	host.TurnCard(host.StartMatch(cup, 1), 1)
	file = host.Get(cup + "/log.jsonl").Body
	sitetest.WantNoHiddenFace(t, reply{T: t, Body: allOf(host, cup) + file})
	host.CheckLog(file, "").Want(http.StatusOK, "Left out: a game of match 1 that was still being played")
}

func TestVerifyRefusesATournamentWhoseGamesAreMissingChangedOrAnothers(t *testing.T) {
	t.Parallel()
	host := startSite(t).Visitor()
	played := func() []string {
		cup := host.Host("rpsls", "stepladder", "Ana Ben Cy", "first_to", "1")
		throwFor(host, host.StartMatch(cup, 1), 1)
		throwFor(host, host.StartMatch(cup, 2), 2)
		return logsIn(host.Get(cup + "/log.jsonl").Body)
	}
	logs, others := played(), played()
	host.CheckLog(strings.Join(logs, ""), "").Want(http.StatusOK, "Ben Sample is the champion", "has not noted how a game of match 2 came out")
	first := regexp.MustCompile(`rpsls\.[0-9a-f-]{36}`).FindString(logs[1])
	excuse := func(log, why string) string {
		return strings.TrimSuffix(log, "}\n") + fmt.Sprintf(`,"left_out":[{"subject":%q,"why":%q}]}`+"\n", first, why)
	}
	for _, c := range []struct {
		words string
		file  []string
	}{
		{"a game of match 2, and its log is missing", logs[:2]},
		{"is in the file twice", slices.Concat(logs, logs[2:])},
		{"not one of this tournament's games", []string{logs[0], logs[1], others[2]}},
		{"is missing, changed or cut short", []string{logs[0], forge(t, logs[1], `"lizard"`, `"paper"`), logs[2]}},
		{"is missing, changed or cut short", []string{excuse(logs[0], "never-started"), logs[2]}},
		{"does not fit the file", []string{excuse(logs[0], "secret"), logs[2]}},
		{"does not fit the file", []string{excuse(logs[0], "secret-end"), logs[1], logs[2]}},
		{"only a tournament's closing line", []string{logs[0], excuse(logs[1], "secret"), logs[2]}},
		{"does not have the sides, judge and terms", []string{logs[0], logs[1], forge(t, logs[2], `"first_to":1`, `"first_to":2`)}},
		{"does not have the sides, judge and terms", []string{logs[0], logs[1], forge(t, logs[2], `"decisive"`, `"official":true,"decisive"`)}},
		{"breaks the rules", []string{forge(t, logs[0], `"seeds":[1,2]`, `"seeds":[1,3]`), logs[1], logs[2]}},
	} {
		host.CheckLog(strings.Join(c.file, ""), "").Want(http.StatusUnprocessableEntity, c.words)
	}
}

// The rules' own property has every size. This one has real sheets, and the real file.
func TestARandomChampionshipEndsAndItsFileVerifiesToTheSamePlaces(t *testing.T) {
	t.Parallel()
	host, names := startSite(t).Visitor(), strings.Fields("Ana Ben Cy Dee Ed")
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 18))
		cup := host.Host("bowling", []string{"knockout", "stepladder", "round-robin"}[seed%3], strings.Join(names, " "), "third", "1")
		matches, sheets := strings.Count(host.Bracket(cup), "|")+1, []string{}
		score := func(sheet string) {
			// An odd score never needs a roll-off against 150.
			host.Post(sheet+"/scores", "bowler", "1", "total", fmt.Sprint(101+2*random.IntN(50)), "reason", "From paper").Next()
		}
		for step := 0; step < 4*matches || strings.Contains("| "+host.Places(cup), "| ,"); step++ {
			want(t, "whether it is stuck", step > 40*matches, false)
			match, name := fmt.Sprint(1+step%matches), names[random.IntN(len(names))]+" Sample"
			var answer reply
			switch pick := random.IntN(16); {
			case step >= 4*matches || pick > 6:
				host.Post(cup+"/decisions", "match", match, "stands", "1", "reason", "Too late")
				if answer = host.Post(cup+"/starts", "match", match); answer.Status == http.StatusSeeOther {
					sheets = append(sheets, answer.Next())
					host.EnterTotal(answer.Next(), 2, 1, 150)
					score(answer.Next())
				}
			case pick < 2 && len(sheets) > 0:
				score(sheets[random.IntN(len(sheets))])
			case pick == 2:
				answer = host.Post(cup+"/withdrawals", "player", name)
			case pick == 3:
				answer = host.Post(cup+"/reinstatements", "player", name)
			case pick == 4:
				answer = host.Post(cup+"/take-backs", "match", match)
			case pick == 5:
				answer = host.Post(cup+"/restarts", "match", match, "later", fmt.Sprint(random.IntN(2)), "reason", "Again")
			default:
				answer = host.Post(cup+"/decisions", "match", match, "winner", fmt.Sprint(1+random.IntN(2)), "reason", "A no-show")
			}
			want(t, "whether the site failed", answer.Status >= http.StatusInternalServerError, false)
		}
		report, err := verify.Log(t.Context(), []byte(host.Get(cup+"/log.jsonl").Body), "", 0)
		must(t, err)
		var places []string
		for _, row := range report.Rankings[0].Rows {
			places = append(places, strings.TrimPrefix(row.Place, "=")+","+strings.TrimSuffix(row.Name, " Sample"))
		}
		want(t, "the places in the report", strings.Join(places, " | "), host.Places(cup))
	}
}
