package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// With handicaps of 45 and 54, the Owls win the first game and the series, and the Larks the second.
const seasonSoFar = "Week,Team,Name,Book,Lane,Game 1,Game 2\n1,Owls,Ana Sample,170,1,181,166\n1,Larks,Cy Sample,160,2,150,171\n"

var leagueAt = regexp.MustCompile(`/leagues/[\w-]+`)

func TestTheCommandImportsASeasonAddsToItAndMendsItOnlyWhenTold(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.visitor()
	importing := func(file string, flags ...string) outcome {
		t.Helper()
		return run(t, file, append([]string{"import", "-", "--league", "Sample League", "--data", s.data}, flags...)...)
	}
	first := importing(seasonSoFar, "--points", "2,1,0,0", "--book-games", "4", "--date", "2026-03-03")
	league := leagueAt.FindString(first.stderr)
	points := func() string { return v.Table(league+"/standings.csv", "team", "points") }
	want(t, "what was printed", first.stdout, v.Get(league+"/standings.csv").Want(http.StatusOK).Body)
	want(t, "the points", points(), "Owls,3 | Larks,2")

	// In week 2 the books still hold, so both games are tied.
	later := strings.Replace(seasonSoFar, "181", "118", 1) + "2,Owls,Ana Sample,170,2,159,159\n2,Larks,Cy Sample,160,1,150,150\n"
	importing(later+"3,Owls,Ana Sample,170,1,400,100\n").wantFailure(t, "from 0 to 300")
	wantIn(t, importing(later, "--replace", "--dry-run").stderr, "Weeks amended: 1", "Nothing was stored")
	want(t, "the points after a bad file and a dry run", points(), "Owls,3 | Larks,2")
	wantIn(t, importing(later, "--points", "1,1,0,0").stderr, "Weeks added: 2", "stay as they are unless it replaces them: 1", "keeps its own terms", league)
	want(t, "the points with week 2", points(), "Owls,5.5 | Larks,4.5")
	wantIn(t, importing(later, "--replace").stderr, "Weeks amended: 1", "stored already: 2")
	want(t, "the points once week 1 is mended", points(), "Larks,7.5 | Owls,2.5")

	log := v.Get(league + "/log.jsonl").Want(http.StatusOK).Body
	wantIn(t, run(t, log, "verify", "-").stdout, "the league's 2 nights", "Taken from a mended file", "7.5")
	run(t, strings.Replace(log, `"book":170`, `"book":171`, 1), "verify", "-").wantFailure(t, "does not verify")
}

func TestARefusedSeasonLeavesNoDataFolder(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "data")
	for cause, flags := range map[string][]string{
		"--points: give four numbers": {"--points", "1,1"},
		"can't go with --league":      {"--name", "Other"},
		"The basis is from 1 to 300":  {"--basis", "900"},
	} {
		run(t, seasonSoFar, append([]string{"import", "-", "--league", "Sample League", "--data", data}, flags...)...).wantFailure(t, cause)
	}
	_, err := os.Stat(data)
	want(t, "there is no folder", os.IsNotExist(err), true)
}
