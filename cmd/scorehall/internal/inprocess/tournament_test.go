package inprocess

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

func decide(v *visitor, cup string, match, winner int) reply {
	v.T.Helper()
	return v.Post(cup+"/decisions", "match", fmt.Sprint(match), "winner", fmt.Sprint(winner), "reason", "Played at home")
}

// phoneOf is a new browser that has scanned a tournament's code, and given a sample player's name.
func phoneOf(host *visitor, cup, name string) *visitor {
	host.T.Helper()
	phone := host.Stranger()
	want(host.T, "where the code leads", phone.Post(host.Get(cup + "/entrants").Links()[0], "player", name+" Sample").Next(), cup)
	return phone
}

// throwFor plays a round on a shared device that a side wins.
func throwFor(v *visitor, game string, side int) {
	v.T.Helper()
	v.Post(game+"/throws", "throw", "rock").Next()
	v.Post(game+"/throws", "throw", []string{"lizard", "paper"}[side-1]).Next()
}

func TestAScriptRunsATournamentByDecisionsAndItsChampionHasATitle(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host, stranger := s.Visitor(), s.Visitor()
	cup := host.Host("memory", "knockout", "Ana Ben Cy Dee =Ed")
	want(t, "the matches", host.Table(cup+"/matches.csv", "match", "round"), "1,1 | 2,2 | 3,2 | 4,3")
	want(t, "their sides", host.Bracket(cup), "Dee,'=Ed, | Ana,, | Ben,Cy, | ,,")
	decide(stranger, cup, 1, 1).Want(http.StatusForbidden, "Only this tournament's host")
	decide(host, cup, 2, 1).Want(http.StatusUnprocessableEntity, "both of its sides are known")
	decide(host, cup, 9, 1).Want(http.StatusUnprocessableEntity, "There is no match 9")
	decide(host, cup, 1, 3).Want(http.StatusUnprocessableEntity, "Choose the winner")
	decide(s.FirstOrganiser(), cup, 1, 1).Next()
	for match := 2; match <= 4; match++ {
		decide(host, cup, match, 2).Next()
	}
	s.Restart()
	want(t, "the places", stranger.Places(cup), "1,Cy | 2,Dee | 3,Ana | 3,Ben | 5,'=Ed")
	stranger.Get(stranger.Profile("Cy Sample")).Want(http.StatusOK, "Champion of Sample Cup")
	wantNotIn(t, stranger.Get(stranger.Profile("Dee Sample")).Body, "Champion")
	stranger.Get("/tournaments").Want(http.StatusOK, "Cy Sample is the champion")
	stranger.Get(cup+"/audit?match=4").Want(http.StatusOK, "Match 4, Dee Sample v Cy Sample, was decided for Cy Sample. Reason: Played at home.")
	want(t, "the replay's winners", stranger.Get(cup+"?at=2").Text(".is-winner .name"), "Dee Sample")

	host.Post(cup + "/abandon").Next()
	wantNotIn(t, stranger.Get(stranger.Profile("Cy Sample")).Body, "Champion")
}

func TestARefusedTournamentSaysWhyKeepsWhatWasTypedAndStoresNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.FirstOrganiser()
	v, before := s.Visitor(), s.Service.Hall.Folded()
	crowd := func(n int) (lines string) {
		for i := range n {
			lines += fmt.Sprintln("Sample", i)
		}
		return lines
	}
	for _, c := range []struct {
		status  int
		words   string
		players string
		more    []string
	}{
		{422, "Name 3: ana sample is given twice", "Ana Sample\nBen Sample\nana sample", nil},
		{422, "at least 2 entrants, and this has 1", "Ana Sample", nil},
		{422, "at most 128 entrants, and this would have 129", crowd(129), nil},
		{422, "at most 24 entrants, and this would have 25", crowd(25), []string{"format", "round-robin"}},
		{422, "no format called", crowd(2), []string{"format", "swiss"}},
		{422, "Name 2: An average is from 0 to 300", "Ana Sample, 150\nBen Sample, 301", nil},
		{422, "1 to 12 games", crowd(2), []string{"games", "13"}},
		{403, "locked", "Ana Sample\nOlive Sample", nil},
		{403, "Only an organiser", crowd(2), []string{"official", "1"}},
	} {
		refused := v.Post("/tournaments", append(c.more, "name", "Sample Cup", "game", "bowling", "players", c.players)...).Want(c.status, c.words)
		want(t, "the list", refused.Text("#players"), strings.Join(strings.Fields(c.players), " "))
	}
	v.Post("/tournaments", "name", "Sample Cup", "game", "darts").Want(http.StatusUnprocessableEntity, "The games are bowling, memory and rpsls")
	v.Post("/tournaments", "name", "Sample Cup", "game", "memory", "mode", "solo").Want(http.StatusUnprocessableEntity, "a race, or a game of turns")
	want(t, "the log", s.Service.Hall.Folded(), before)
}

func TestEntrantsChangeUntilTheFirstMatchAndLotsAreDrawnOnce(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host := s.Visitor()
	cup := host.Host("rpsls", "stepladder", "Ana Bne", "sign_up", "1")
	link := host.Get(cup).Links()[0]
	token := strings.TrimPrefix(link, "/join/")
	for _, path := range []string{"", "/screen", "/share", "?at=1", "/audit", "/log.jsonl", "/entrants", "/set-up"} {
		wantNotIn(t, s.Visitor().Get(cup+path).Body, token)
	}
	other := host.Get(host.Host("rpsls", "knockout", "")).Links()[0]
	wantNotIn(t, s.Visitor().Get(cup+"/screen?code="+strings.TrimPrefix(other, "/join/")).Body, token)

	// Cy signs up while the host mends a name, and is not lost.
	form := host.Get(cup + "/set-up")
	ana, cy := phoneOf(host, cup, "Ana"), phoneOf(host, cup, "Cy")
	host.Post(cup+"/set-up", form.Form("#set-up", "players", "Ben Sample\nAna Sample", "sign_up", "1")...).Next()
	want(t, "the list", host.Get(cup).Text("#signed-up li"), "Ben Sample Ana Sample Cy Sample")
	cy.Post(cup+"/withdrawals", "player", "Ana Sample").Want(http.StatusForbidden)
	host.Post(cup+"/withdrawals", "player", "Anna").Want(http.StatusUnprocessableEntity, `Nobody called "Anna"`)

	host.Post(cup+"/begin", "seeds", "draw").Next()
	drawn, records := host.Bracket(cup), len(host.Records(cup))
	host.Post(cup+"/begin", "seeds", "draw").Next()
	s.Restart()
	want(t, "the draw", host.Bracket(cup), drawn)
	want(t, "the records", len(host.Records(cup)), records)
	ana.Get(cup).Want(http.StatusOK, "seeds drawn by lot", "This phone plays for Ana Sample")

	// Ben withdraws while the host changes the seeds, and is not brought back.
	form = host.Get(cup + "/set-up")
	host.Post(cup+"/withdrawals", "player", "Ben Sample").Next()
	host.Post(cup+"/set-up", form.Form("#set-up", "players", "Cy Sample\nBen Sample\nAna Sample")...).Next()
	cy.Get(cup).Want(http.StatusOK, "You play Ana Sample")
	decide(host, cup, 1, 1).Next()
	host.Post(cup+"/set-up", "name", "Sample Cup", "players", "Ana Sample\nCy Sample").Want(http.StatusUnprocessableEntity, "The first match has begun")
	host.Post(cup+"/set-up", "name", "Sample Shield").Next()
	cy.Get(cup).Want(http.StatusOK, "Sample Shield", "You won!")
}

func TestALosingPlayerCanNeitherEndNorRestartAMatch(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for game, ends := range map[string][]string{"memory": {"/abandon", "/restart", "/again"}, "rpsls": {"/end", "/again"}, "bowling": {"/abandon", "/again"}} {
		host := s.Visitor()
		cup := host.Host(game, "knockout", "Ana Ben")
		ana, ben := phoneOf(host, cup, "Ana"), phoneOf(host, cup, "Ben")
		want(t, "where the first to be ready waits", ana.Post(cup+"/ready", "match", "1").Next(), cup)
		first := ben.Post(cup+"/ready", "match", "1").Next()
		want(t, "the way in", ana.Get(cup).Find("#to-own-game").AttrOr("href", ""), first)
		wantNotIn(t, ben.Get(first).Body, first+"/abandon", first+"/restart", first+"/end", first+"/again")
		for _, path := range ends {
			ben.Post(first + path).Want(http.StatusForbidden)
		}
		ben.Post(cup+"/restarts", "match", "1", "reason", "I was losing").Want(http.StatusForbidden)

		host.Post(cup+"/restarts", "match", "1", "reason", "The cat walked over it").Next()
		ben.Get(first).Want(http.StatusOK, "no longer decides its match", "abandoned")
		want(t, "where the host stays", host.Post(cup+"/starts", "match", "1").Next(), cup)
		second := ana.Get(cup).Find("#to-own-game").AttrOr("href", first)
		want(t, "the games that are listed", host.Get(cup+"/match?match=1").Find(fmt.Sprintf(`#games [href=%q], #games-aside [href=%q]`, second, first)).Length(), 2)

		// The game that Ben walks out of runs on until the host next does anything.
		ben.Post(cup+"/withdrawals", "player", "Ben Sample").Next()
		want(t, "the places", host.Places(cup), "1,Ana | 2,Ben")
		wantNotIn(t, ana.Get(second).Want(http.StatusOK, "no longer decides its match").Text("main"), "abandoned")
		host.Post(cup+"/reinstatements", "player", "Ben Sample").Next()
		ana.Get(second).Want(http.StatusOK, "abandoned")
		host.CheckLog(host.Get(cup+"/log.jsonl").Body, "").Want(http.StatusOK, "its 2 games")
	}
}

func TestManyPressesAtOnceStartOneGame(t *testing.T) {
	t.Parallel()
	host := startSite(t).Visitor()
	cup, games := host.Host("rpsls", "knockout", "Ana Ben"), map[string]bool{}
	for _, answer := range host.PostAtOnce(12, cup+"/starts", fields("match", "1")) {
		games[answer.Next()] = true
	}
	want(t, "the games", len(games), 1)
	want(t, "the games in the panel", host.Get(cup+"/match?match=1").Find("#games li").Length(), 1)
}

// A start takes two records, and so can be cut off only between them.
func TestAStartThatWasCutOffIsFinishedByTheNextPressEvenIfItsIDWasTaken(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host := s.Visitor()
	cup := host.Host("rpsls", "knockout", "Ana Ben Cy Dee", "first_to", "1")
	live, err := s.Service.Hall.Tournaments.Find(strings.TrimPrefix(cup, "/tournaments/"))
	must(t, err)
	ana := phoneOf(host, cup, "Ana")
	from := events.Caller{Organiser: true, Browser: projections.Copy(live).State.Entrants[0].Browser}
	ids := []string{uuid.NewString(), uuid.NewString()}
	for i, id := range ids {
		_, err := commands.Run(t.Context(), s.Service, live, tournament.StartGame{Match: i + 1, Game: id}, from)
		must(t, err)
	}
	s.Restart()
	squatter := s.Visitor()
	throwFor(squatter, squatter.Post("/rpsls", "id", ids[1], "opponent", "person", "first_to", "1", "player", "Ben Sample", "player", "Cy Sample").Next(), 1)
	want(t, "the matches", host.Bracket(cup), "Ana,Dee, | Ben,Cy, | ,,")
	host.CheckLog(host.Get(cup+"/log.jsonl").Body, "").Want(http.StatusOK, "match 1 that was never started", "match 2 that was never started")

	want(t, "the game that was named", ana.Post(cup+"/ready", "match", "1").Next(), "/rpsls/"+ids[0])
	throwFor(ana, "/rpsls/"+ids[0], 1)
	throwFor(host, host.StartMatch(cup, 2), 2)
	want(t, "the matches", host.Bracket(cup), "Ana,Dee,Ana | Ben,Cy,Cy | Ana,Cy,")
	host.CheckLog(host.Get(cup+"/log.jsonl").Body, "").Want(http.StatusOK, "its 2 games", "match 2 that was never started")
}

func TestFinalsTakeTheTopWithTheirHandicapsAndCountOnlyIfTheOrganiserSaysSo(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	o := s.FirstOrganiser()
	open := o.Qualify("Ana Ben Cy Dee", 150, 200, 180)
	o.Post(open+"/finals", "top", "2").Next()
	wantIn(t, s.Visitor().Get(open).Text(".is-cut"), "Cy Sample", "cut: top 2")
	finals := []string{"name", "Sample Finals", "game", "bowling", "qualifier", strings.TrimPrefix(open, "/bowling/"), "top", "2"}
	o.Post("/tournaments", finals...).Want(http.StatusUnprocessableEntity, "Qualifying is not over")
	o.EnterTotal(open, 4, 1, 171)
	o.Post("/tournaments", finals...).Want(http.StatusUnprocessableEntity, "a tie for place 2, on 207")
	o.Post(open+"/roll-offs", "bowler", "4", "bowler", "3").Next()
	s.Visitor().Post("/tournaments", finals...).Want(http.StatusForbidden)

	counted := func() int {
		return s.Service.Hall.Officials.Tallies("regulation")[s.Service.Hall.Club.Find("Dee Sample")].Games
	}
	for official, games := range []int{1, 2} {
		cup := o.Post("/tournaments", append(finals, "official", fmt.Sprint(official))...).Next()
		match := o.StartMatch(cup, 1)
		o.EnterTotal(match, 1, 1, 200)
		o.EnterTotal(match, 2, 1, 183)
		want(t, "the final", o.Get(cup).Text(".bout-side > *"), "1 Ben Sample 218 2 Dee Sample 219")
		want(t, "Dee's official games", counted(), games)
		want(t, "the way from qualifying", s.Visitor().Get(open).Find(fmt.Sprintf("[href=%q]", cup)).Length(), 1)
	}
	wantNotIn(t, o.Get("/organiser").Body, "match 1")

	// Someone who can't stay gives way to the next, who brings their own handicap.
	cup := o.Post("/tournaments", finals...).Next()
	o.Post(cup+"/set-up", "name", "Sample Finals", "players", "Ben Sample\nEd Sample").Want(http.StatusUnprocessableEntity, "Ed Sample did not bowl in qualifying")
	for _, c := range [][2]string{{"scratch", "Ben Sample Cy Sample"}, {"handicap", "Ben Sample +18 Cy Sample +27"}} {
		o.Post(cup+"/set-up", "name", "Sample Finals", "players", "Ben Sample\nCy Sample", "scoring", c[0]).Next()
		want(t, "the entrants", o.Get(cup).Text("#places tbody th"), c[1])
	}

	// Without qualifying, a handicap comes from a typed average, or else from the official one.
	cup = o.Post("/tournaments", "name", "Sample Cup", "game", "bowling", "scoring", "handicap", "players", "Ana Sample\nBen Sample; 120,5\nEd Sample").Next()
	want(t, "the entrants", o.Get(cup).Text("#places tbody th"), "Ana Sample +63 Ben Sample +90 Ed Sample")
	wantIn(t, o.Get(cup).Text("#unrated"), "no handicap for Ed Sample.")
}

func TestTheBracketCallsItsHostToASheetAndADecisionKeepsWhatWasBowled(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	o := s.FirstOrganiser()
	cup := o.Host("bowling", "knockout", "Ana Ben", "official", "1")
	sheet := o.StartMatch(cup, 1)
	o.Post(sheet+"/calls", "bowler", "1", "game", "1", "frame", "1", "note", "The pins are stuck").Next()
	wantIn(t, o.Get(cup).Text("#wanted-1"), "Judge called")
	o.EnterTotal(sheet, 1, 1, 200)
	o.EnterTotal(sheet, 2, 1, 200)
	wantIn(t, o.Get(cup).Text("#wanted-1"), "Roll-off needed")
	decide(o, cup, 1, 2).Next()
	want(t, "the open sheets", len(s.Service.Hall.Officials.Open()), 0)
	want(t, "Ana's official pins", s.Service.Hall.Officials.Tallies("regulation")[s.Service.Hall.Club.Find("Ana Sample")].Pins, 200)
}

func TestOneGameOfABestOfThreeIsPlayedAgainAndEachPageSaysHowTheMatchStands(t *testing.T) {
	t.Parallel()
	host := startSite(t).Visitor()
	cup := host.Host("rpsls", "knockout", "Ana Ben", "first_to", "1", "best_of", "3")
	first := host.StartMatch(cup, 1)
	throwFor(host, first, 2)
	wantIn(t, host.Get(first).Text("#bracket-news"), "best of 3, and stands at 1 to 0")
	spoilt := host.StartMatch(cup, 1)
	wantIn(t, host.Get(first).Text("#bracket-news"), "The next game of this match has begun")
	ending := []string{"match", "1", "game", host.Get(cup + "/match?match=1").Value("#end button")}
	host.Post(cup+"/endings", ending...).Next()
	host.Get(spoilt).Want(http.StatusOK, "abandoned")
	again := host.StartMatch(cup, 1)
	host.Post(cup+"/endings", ending...).Next()
	throwFor(host, again, 2)
	want(t, "the places", host.Places(cup), "1,Ben | 2,Ana")
	want(t, "the news at the end", host.Get(again).Text("#bracket-news"), "")
}

func TestTeamsGoThroughToTheFinalsWithTheirBowlers(t *testing.T) {
	t.Parallel()
	o := startSite(t).FirstOrganiser()
	open := o.SetUp("Ana Sample, Owls\nBen Sample, Owls\nCy Sample, Larks\nDee Sample, Larks\nEd Sample, Wrens", "format", "teams", "games", "1")
	for entry, total := range []int{100, 110, 120, 130, 200} {
		o.EnterTotal(open, entry+1, 1, total)
	}
	form := o.Get(o.Post(open+"/finals", "top", "2", "set_up", "1").Next()).Want(http.StatusOK)
	want(t, "who goes through", form.Text("#qualified li"), "Larks Owls")
	cup := o.Post("/tournaments", form.Form("#set-up")...).Next()
	match := o.StartMatch(cup, 1)
	o.Get(match+"?lane=2").Want(http.StatusOK, "Sample Cup finals, match 1: Owls", "Ana Sample is up")
	for entry, total := range []int{200, 100, 150, 151} {
		o.EnterTotal(match, entry+1, 1, total)
	}
	o.Get(cup).Want(http.StatusOK, "Owls are the champions")
	o.Get(o.Profile("Ben Sample")).Want(http.StatusOK, "Champion of Sample Cup finals")
	o.CheckLog(o.Get(cup+"/log.jsonl").Body, "").Want(http.StatusOK, "Owls are the champions")
}
