package inprocess

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
)

var throwWords = []string{"rock", "paper", "scissors", "lizard", "spock"}

func TestEveryRevealedThrowMatchesTheCommitmentShownBeforeIt(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for _, opponent := range []string{"", "adaptive"} {
		ana := s.Visitor()
		match := ana.Post("/rpsls", "opponent", opponent).Next()
		page, verdicts, shown := ana.Get(match), map[string]int{}, map[string]bool{}
		for round := range 10 {
			commitment := page.Text("#commitment")
			page = ana.Throw(match, throwWords[round%5])
			want(t, "the seal of "+page.Text("#opened"), sealOf(page.Text("#opened")), commitment)
			_, word, _ := strings.Cut(page.Text("#opened"), ":")
			wantIn(t, strings.ToLower(page.Text("#round-result")), "you chose "+throwWords[round%5]+". the computer chose "+word+".")
			wantIn(t, page.Text("#check-command"), page.Text("#opened")+"' | sha256sum")
			verdicts[page.Text("#round-result strong")]++
			shown[commitment] = true
		}
		want(t, "different commitments", len(shown), 10)
		wins, losses, ties := verdicts["You win!"], verdicts["You lose!"], verdicts["It's a tie!"]
		want(t, "verdicts", wins+losses+ties, 10)
		want(t, "the score", page.Text("#score-left, #score-right"), fmt.Sprint(wins, " ", losses))
		want(t, "the win rate", page.Statistic("Win rate"), fmt.Sprintf("%d%% %[1]d%%", 10*wins))
		want(t, "Lizard's use", page.Statistic("Lizard"), "2 (20%) 2 (20%)")

		records := ana.Records(match)
		want(t, "exported records", len(records), 21)
		for i := 1; i < len(records); i += 2 {
			var data struct{ Salt, Throw string }
			must(t, json.Unmarshal(records[i].Data, &data))
			want(t, "the log's seal was shown", shown[sealOf(data.Salt+":"+data.Throw)], true)
		}
	}
}

func TestTheMenuResumesAMatchWhoseScoreOutlastsARestart(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.Visitor()
	want(t, "the menu's button", ana.Get("/").Text("#rpsls-play"), "Play the computer")
	asGuest := ana.Post("/rpsls/play").Next()
	before := ana.Throw(asGuest, "rock")
	s.Restart()
	want(t, "the menu's button", ana.Get("/").Text("#rpsls-play"), "Resume your match")
	want(t, "the resumed match", ana.Post("/rpsls/play").Next(), asGuest)
	want(t, "the match after the restart", ana.Get(asGuest).Text("#match"), before.Text("#match"))
	want(t, "a guest on the dashboard", s.Visitor().Get("/").Text(".card .name"), "Guest Computer")

	named := ana.Post("/rpsls", "player", "Ana Sample").Next()
	want(t, "a new match's rounds", ana.Get(named).Statistic("Rounds"), "0 0")
	ana.Throw(named, "paper")
	ana.Post("/rpsls", "player", "Ana Sample", "first_to", "3").Next()
	want(t, "the newest open-ended match", ana.Post("/rpsls/play").Next(), named)
	ana.Post(named + "/end").Next()
	want(t, "the match that still runs", ana.Post("/rpsls/play").Next(), asGuest)
	ana.Post(asGuest + "/end").Next()

	page := ana.Get(ana.Post("/rpsls/play").Next())
	want(t, "the last name", page.Text(".contender .name"), "Ana Sample Computer")
	want(t, "this match and all time", page.Statistic("Rounds"), "0 1")
}

func TestTheAdaptiveComputerRemembersAPlayerAcrossMatchesAndRestarts(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.Visitor()
	first := ana.Post("/rpsls", "player", "Ana Sample").Next()
	for range 10 {
		ana.Post(first+"/throws", "throw", "rock").Next()
	}
	ana.Get(first + "/habits").Want(http.StatusNotFound)
	s.Restart()

	elsewhere := s.Visitor()
	match := elsewhere.Post("/rpsls", "player", "ana sample", "opponent", "adaptive", "first_to", "8").Next()
	elsewhere.Get(match+"/habits").Want(http.StatusOK, "You throw Rock 100% of the time.", "10 of 10 rounds")
	ana.Get(match + "/habits").Want(http.StatusForbidden)
	// The first round is left to chance.
	opening := elsewhere.Throw(match, "rock")
	won, err := strconv.Atoi(opening.Text("#score-right"))
	must(t, err)
	for range 8 - won {
		want(t, "the verdict", elsewhere.Throw(match, "rock").Text("#round-result strong"), "You lose!")
	}
	want(t, "the result", elsewhere.Get(match).Text("#result h2"), "The computer wins the match, 8 to "+opening.Text("#score-left")+".")
	elsewhere.Post(match+"/throws", "throw", "rock").Want(http.StatusUnprocessableEntity, "The match is over.")

	ben := s.Visitor()
	ben.Get(ben.Post("/rpsls", "opponent", "adaptive").Next()+"/habits").Want(http.StatusOK, "Nothing stands out")
}

func TestASecondMatchTellsNothingOfTheAdaptiveComputersSealedThrow(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	first := ana.Post("/rpsls", "opponent", "adaptive").Next()
	for range 10 {
		ana.Post(first+"/throws", "throw", "rock").Next()
	}
	// The answer to Rock is waiting. By chance, all of these would beat Rock once in 10^12 runs.
	for range 30 {
		second := ana.Post("/rpsls", "opponent", "adaptive").Next()
		ana.Post(second + "/end").Next()
		var revealed rpsls.Seal
		must(t, json.Unmarshal(ana.Records(second)[1].Data, &revealed))
		if revealed.Throw.Against(rpsls.Rock) != rpsls.Win {
			return
		}
	}
	t.Fatal("every new match revealed the answer to the player's habit")
}

func TestAMatchLeftWithoutACommitmentOffersToMakeOne(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.Visitor()
	matches := []string{ana.Post("/rpsls").Next(), ana.Post("/rpsls").Next()}
	var started struct{ Seats events.Seats }
	must(t, json.Unmarshal(ana.Records(matches[0])[0].Data, &started))

	// This leaves the log as a crash just after a throw would.
	s.Stop()
	desk, err := commands.Open(t.Context(), store.Config{Dir: s.Data, Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	for _, match := range matches {
		game, err := desk.Hall.RPSLS.Find(strings.TrimPrefix(match, "/rpsls/"))
		must(t, err)
		_, err = commands.Run(t.Context(), desk, game, rpsls.Play{Throw: rpsls.Rock}, events.Caller{Browser: started.Seats[0].Browser})
		must(t, err)
	}
	must(t, desk.Close())
	s.Start()

	s.Visitor().Post(matches[0] + "/commitments").Want(http.StatusForbidden)
	want(t, "the commitment", ana.Get(matches[0]).Text("#commitment"), "")
	page := ana.Get(ana.Post(ana.Get(matches[0]).Find("#recommit").AttrOr("action", "")).Next())
	want(t, "the seal", sealOf(ana.Throw(matches[0], "paper").Text("#opened")), page.Text("#commitment"))

	ana.Post(matches[1]+"/throws", "throw", "paper").Want(http.StatusConflict, "had not sealed its throw")
	want(t, "rounds", ana.Throw(matches[1], "paper").Text(".match-progress strong"), "Round 3")
}

func TestABadStartOrThrowSaysWhatToChange(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	for _, c := range []struct{ field, words, form string }{
		{"opponent", "no opponent called", "opponent oracle"},
		{"first_to", "must be a whole number", "first_to -1"},
		{"first_to", "The number of wins must be a whole number in digits", "first_to three"},
		{"first_to", "at most 1000 wins", "first_to 1001"},
		{"friend", "A name is needed", "opponent shared"},
		{"friend", "given twice", "opponent shared friend ana"},
		{"player-1", "too many names", "player Ben"},
	} {
		page := ana.Post("/rpsls", append([]string{"player", "Ana"}, strings.Fields(c.form)...)...).Want(http.StatusUnprocessableEntity)
		wantIn(t, page.Text("#"+c.field+"-fault"), c.words)
		want(t, "the name that was typed", page.Value("#player-1"), "Ana")
	}
	match := ana.Post("/rpsls", "player", "<b>Ana</b>", "first_to", "").Next()
	ana.Post(match+"/throws", "throw", "well").Want(http.StatusUnprocessableEntity, "no throw called", "<b>Ana</b>")
	ana.Stranger().Post(match+"/throws", "throw", "rock").Want(http.StatusForbidden)
	want(t, "records", len(ana.Records(match)), 1)
}

func TestAMatchIsReplayedAndAResultPutAwayWithoutJavaScript(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	match := ana.Post("/rpsls", "player", "Ana Sample").Next()
	var page reply
	for round, throw := range []string{"Spock", "Paper"} {
		page = ana.Throw(match, throw)
		replay := ana.Get(match + "?at=" + strconv.Itoa(2*round+3))
		wantIn(t, replay.Text("#round-result"), "Ana Sample chose "+throw)
		want(t, "the replay's score", replay.Text(".contender b"), page.Text(".contender b"))
		want(t, "the replay's controls", replay.Find(".throw").Length(), 0)
	}
	want(t, "cleared at first", page.Find("#stage.is-cleared").Length(), 0)
	want(t, "cleared", ana.Get(page.Find("#play-again").AttrOr("href", "")).Find("#stage.is-cleared").Length(), 1)
}

func TestACheckedMatchListsItsLeaderFirstAndSharesALevelPlace(t *testing.T) {
	t.Parallel()
	v := startSite(t).Visitor()
	match := v.Post("/rpsls", "opponent", "person", "first_to", "3", "player", "Ana Sample", "player", "Ben Sample").Next()
	for _, round := range []struct{ ana, ben, places, names string }{
		{"rock", "paper", "1 2", "Ben Sample Ana Sample"},
		{"paper", "rock", "=1 =1", "Ana Sample Ben Sample"},
		{"paper", "rock", "1 2", "Ana Sample Ben Sample"},
	} {
		v.Throw(match, round.ana)
		v.Throw(match, round.ben)
		checked := v.CheckLog(v.Get(match+"/log.jsonl").Body, "").Want(http.StatusOK)
		want(t, "the places", checked.Text("#results .place"), round.places)
		want(t, "the order", checked.Text("#results .scores .name"), round.names)
	}
}
