package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

const (
	rightWeekOne = "1,2026-03-03,1,Owls,Ana Sample,170,180,160\n1,2026-03-03,1,Owls,Ben Sample,130,140,150\n" +
		"1,2026-03-03,2,Larks,Cy Sample,160,150,150\n1,2026-03-03,2,Larks,Di Sample,,120,121\n"
	larksInWeekTwo = "2,2026-03-10,3,Larks,Cy Sample,160,200,200\n2,2026-03-10,3,Larks,Di Sample,,150,150\n"
	rightWeekTwo   = larksInWeekTwo + "2,2026-03-10,4,Owls,Ana Sample,170,100,100\n2,2026-03-10,4,Owls,Ben Sample,130,100,110\n"
	rightSeason    = seasonHeader + rightWeekOne + rightWeekTwo
)

// figuresOf leaves out the substitutes who never bowled, as a name that was a slip has become.
func figuresOf(v *visitor, league string) string {
	v.T.Helper()
	bowlers := strings.TrimSuffix(v.Table(league+"/averages.csv", "name", "team", "pins", "games"), " | Anna Sample,,0,0")
	return v.Table(league+"/standings.csv", "team", "points", "scratch", "total") + "\n" + bowlers
}

func TestARightFileAfterAWrongOneLeavesWhatItWouldAlone(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	_, right := importSeason(v, rightSeason)
	mistyped := strings.NewReplacer("Larks", "Lakrs")
	for name, c := range map[string]struct {
		files   []string
		replace string
	}{
		"a team mistyped in one week":     {[]string{mistyped.Replace(rightWeekOne) + rightWeekTwo}, "1"},
		"a team mistyped in a later file": {[]string{rightWeekOne, rightWeekOne + mistyped.Replace(rightWeekTwo)}, ""},
		"a bowler mistyped throughout":    {[]string{strings.ReplaceAll(rightWeekOne+rightWeekTwo, "Ana", "Anna")}, "1"},
		"a team's scores that came late":  {[]string{rightWeekOne + larksInWeekTwo}, ""},
	} {
		var league string
		for _, file := range c.files {
			_, league = importSeason(v, seasonHeader+file, "name", name)
		}
		v.Upload("/leagues/import", "right.csv", rightSeason, "name", name, "replace", c.replace, "store", "1").Next()
		want(t, name, figuresOf(v, league), figuresOf(v, right))
		v.Upload("/leagues/import", "right.csv", rightSeason, "name", name, "replace", "1").Want(http.StatusOK, "nothing new to store")
		v.CheckLog(v.Get(league+"/log.jsonl").Body, "").Want(http.StatusOK)
	}
}

func TestAFileStoresNothingInAWeekThatItCantBeMatchedWith(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	_, league := importSeason(v, rightSeason)
	v.Post(league+"/changes/team-name", "team", "1", "name", "Hawks").Next()
	v.Upload("/leagues/import", "Sample League.csv", rightSeason).Want(http.StatusOK, "Owls has the bowlers of Hawks", "nothing new to store")

	before := v.Table(league+"/averages.csv?week=2", "name", "games")
	strangers := strings.NewReplacer("Owls", "Jays", "Ana", "Gil", "Ben", "Hal").Replace(rightSeason)
	v.Upload("/leagues/import", "Sample League.csv", strangers).Want(http.StatusUnprocessableEntity, "Jays is not a team of this league")
	lastYear := strings.ReplaceAll(rightSeason, "2026", "2025")
	v.Upload("/leagues/import", "Sample League.csv", lastYear, "store", "1").Want(http.StatusUnprocessableEntity, "The file has it on 2025-03-03, and Sample League on 2026-03-03")
	want(t, "the games", v.Table(league+"/averages.csv?week=2", "name", "games"), before)
}

func TestARefusedRecapOrLineUpStoresNothing(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	captain := l.Visitor()
	captain.Post(l.card(1)).Next()
	l.organiser.Post(l.address+"/openings", "week", "1").Next()
	records, form := l.Service.Hall.Folded(), l.address+"/line-up?week=1&team=1&game=1"
	captain.Post(form, captain.Get(form).Form("#line-up", "player", "Sue Sample")...).Want(http.StatusUnprocessableEntity, "Choose Someone new")
	l.secretary.TypeRecap(recapAt(l.address, 1, 1), strings.Replace(level, "150", "510", 1)).Want(http.StatusUnprocessableEntity)
	l.secretary.Get(l.address+"/changes/date?team=1&week=+").Want(http.StatusOK, "Both teams")
	want(t, "records", l.Service.Hall.Folded(), records)
	l.secretary.TypeRecap(recapAt(l.address, 1, 1), level).Next()
}

func TestAChangeThatTheNightsCouldNotFollowIsRefused(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	l.change("new-team", "name", "Swifts", "week", "1")
	takeBack := l.secretary.Get(l.address+"/office").Find("#changes a").AttrOr("href", "")
	l.open(1)
	terms := func(fields ...string) reply {
		return l.secretary.Post(l.address+"/changes/terms", l.secretary.Get(l.address+"/changes/terms?week=1").Form("#change", fields...)...)
	}
	terms("games", "3").Want(http.StatusUnprocessableEntity, "keeps its number of games")
	terms("line_up", "3").Want(http.StatusOK)
	l.secretary.Post(recapAt(l.address, 1, 5), "side", "5", "player", "Sue Sample", "total", "150", "total", "150").Next()
	terms("line_up", "3", "step", "").Want(http.StatusUnprocessableEntity, "the size of its line-ups")
	l.secretary.Get(takeBack).Want(http.StatusUnprocessableEntity, "Swifts have scores in week 1")

	l.change("terms?week=3", "cap", "50")
	terms("basis", "200").Want(http.StatusOK, "that takes the place of: handicap 90% of 220", "It lasts until week 3")
	wantNotIn(t, l.change("roster?team=1&week=2", repeated("player", "Ana Sample", "Vacant")...).Text("#change"), "Vacant")
}
