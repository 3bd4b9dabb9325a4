package inprocess

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestEveryRoleAgainstEveryAction(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.FirstOrganiser()
	const roster = "Ana Sample\tPins\t150\t1\nBen Sample\tPins\t150\t1\nCy Sample\tGutters\t150\t2"
	terms := strings.Fields("format teams scoring handicap games 2")
	game, another := organiser.SetUp(roster, terms...), organiser.SetUp(roster, terms...)

	revokedScorer, revokedJudge := organiser.Scorers(game)[0], organiser.Appoint(game, "Rex Sample")
	organiser.Post(game+"/revocations", "grant", "1").Next()
	organiser.Post(game+"/revocations", "grant", "3").Next()
	organiser.Post(game+"/cards", "lane", "1").Next()
	scorers := organiser.Scorers(game)
	judge, tooLate, link := s.Visitor(), s.Visitor(), organiser.JudgeLink(game, "Jo Sample")
	judge.Post(link).Next()
	tooLate.Post(link).Want(http.StatusForbidden)
	signedOut := s.Visitor()
	signedOut.SignIn("Olive Sample", samplePassword).Next()
	signedOut.Post("/organiser/sign-out").Next()
	friendlyJudge := s.Visitor()
	friendlyJudge.StartBowling("Ana Sample")

	const nobody, scorer, aJudge, anOrganiser = 0, 1, 2, 3
	type role struct {
		name string
		*visitor
		rank int
	}
	roles := []role{
		{"a stranger", s.Visitor(), nobody},
		{"another lane's scorer", scorers[1], nobody},
		{"a scorer with a withdrawn card", revokedScorer, nobody},
		{"a judge with a withdrawn link", revokedJudge, nobody},
		{"someone with a spent link", tooLate, nobody},
		{"another competition's scorer", organiser.Scorers(another)[0], nobody},
		{"another competition's judge", organiser.Appoint(another, "Jo Sample"), nobody},
		{"a friendly game's judge", friendlyJudge, nobody},
		{"an organiser who signed out", signedOut, nobody},
		{"the lane's scorer", scorers[0], scorer},
		{"a judge", judge, aJudge},
		{"an organiser", organiser, anOrganiser},
	}
	// Each action is tried by the roles in rising order. The first with the right
	// carries it out. For those after, it may be done already, but is not forbidden.
	for _, action := range []struct {
		request string
		needs   int
	}{
		{"POST /rolls bowler 1 ball 1", scorer},
		{"POST /undos lane 1", scorer},
		{"POST /turns bowler 2", scorer},
		{"GET /calls/new?bowler=1", scorer},
		{"POST /calls bowler 1 note Look", scorer},
		{"GET /desk", aJudge},
		{"GET /tools?bowler=1", aJudge},
		{"GET /corrections/new", aJudge},
		{"POST /answers call CALL answer Fine", aJudge},
		{"POST /corrections/preview bowler 1 frame 1 balls 72 reason Why", aJudge},
		{"POST /corrections bowler 1 frame 1 balls 72 reason Why", aJudge},
		{"POST /swaps bowler 1 other 2 reason Why", aJudge},
		{"POST /insertions bowler 1 position 1 ball X reason Why", aJudge},
		{"POST /removals bowler 1 position 1 reason Why", aJudge},
		{"POST /totals bowler 1 total 100 reason Why", aJudge},
		{"POST /handicaps bowler 1 average 100 reason Why", aJudge},
		{"POST /blinds bowler 3 game 1", aJudge},
		{"POST /roll-offs bowler 2 bowler 3", aJudge},
		{"POST /substitutions bowler 1 game 2 player Sub", aJudge},
		{"POST /entries player Late team Pins", aJudge},
		{"POST /lanes label 9", aJudge},
		{"POST /moves bowler 2 lane 2", aJudge},
		{"POST /withdrawals bowler 2", aJudge},
		{"POST /reinstatements bowler 2", aJudge},
		{"GET /amendments/new?bowler=1", aJudge},
		{"POST /amendments/draft bowler 1 division Open", aJudge},
		{"POST /amendments/preview bowler 1 division Open reason Why", aJudge},
		{"POST /amendments bowler 1 division Open reason Why", aJudge},
		{"POST /amendments name Renamed reason Why", aJudge},
		{"GET /scores", aJudge},
		{"POST /scores bowler 2 game 1 total 150", aJudge},
		{"POST /finalise anyway 1", aJudge},
		{"POST /reopen reason Why", anOrganiser},
		{"GET /cards", anOrganiser},
		{"POST /cards lane 1", anOrganiser},
		{"POST /judges player Jay", anOrganiser},
		{"POST /revocations grant 2", anOrganiser},
		{"POST /abandon", anOrganiser},
	} {
		records := organiser.Records(game)
		call := slices.IndexFunc(records, func(r record) bool { return r.Type == "bowling.judge-called" }) + 1
		words := strings.Fields(strings.Replace(action.request, "CALL", strconv.Itoa(call), 1))
		first, before := slices.IndexFunc(roles, func(r role) bool { return r.rank >= action.needs }), len(records)
		for i, r := range roles {
			if i == first {
				want(t, "records from those without the right to "+action.request, len(organiser.Records(game)), before)
			}
			answer, err := r.Send(words[0], game+words[1], fields(words[2:]...))
			must(t, err)
			if (answer.Status == http.StatusForbidden) != (i < first) || i == first && answer.Status >= http.StatusBadRequest {
				t.Errorf("%s by %s: status %d: %.300s", action.request, r.name, answer.Status, answer.Text("main"))
			}
		}
	}
	for _, r := range roles[:len(roles)-1] {
		r.Post("/bowling/competitions", "name", "Mine", "date", "2026-03-14", "player", "Ana Sample").Want(http.StatusForbidden)
		want(t, "links shown to "+r.name, len(r.Get(game+"/share").Links()), 0)
	}
}
