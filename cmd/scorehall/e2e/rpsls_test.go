package e2e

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
		ana := s.visitor()
		match := ana.post("/rpsls", "opponent", opponent).next()
		page, verdicts, shown := ana.get(match), map[string]int{}, map[string]bool{}
		for round := range 10 {
			commitment := page.text("#commitment")
			page = ana.throw(match, throwWords[round%5])
			want(t, "the seal of "+page.text("#opened"), sealOf(page.text("#opened")), commitment)
			_, word, _ := strings.Cut(page.text("#opened"), ":")
			wantIn(t, strings.ToLower(page.text("#round-result")), "you chose "+throwWords[round%5]+". the computer chose "+word+".")
			wantIn(t, page.text("#check-command"), page.text("#opened")+"' | sha256sum")
			verdicts[page.text("#round-result strong")]++
			shown[commitment] = true
		}
		want(t, "different commitments", len(shown), 10)
		wins, losses, ties := verdicts["You win!"], verdicts["You lose!"], verdicts["It's a tie!"]
		want(t, "verdicts", wins+losses+ties, 10)
		want(t, "the score", page.text("#score-left, #score-right"), fmt.Sprint(wins, " ", losses))
		want(t, "the win rate", page.statistic("Win rate"), fmt.Sprintf("%d%% %[1]d%%", 10*wins))
		want(t, "Lizard's use", page.statistic("Lizard"), "2 (20%) 2 (20%)")

		records := ana.records(match)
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
	ana := s.visitor()
	want(t, "the menu's button", ana.get("/").text("#rpsls-play"), "Play the computer")
	asGuest := ana.post("/rpsls/play").next()
	before := ana.throw(asGuest, "rock")
	s.restart()
	want(t, "the menu's button", ana.get("/").text("#rpsls-play"), "Resume your match")
	want(t, "the resumed match", ana.post("/rpsls/play").next(), asGuest)
	want(t, "the match after the restart", ana.get(asGuest).text("#match"), before.text("#match"))
	want(t, "a guest on the dashboard", s.visitor().get("/").text(".card .name"), "Guest Computer")

	named := ana.post("/rpsls", "player", "Ana Sample").next()
	want(t, "a new match's rounds", ana.get(named).statistic("Rounds"), "0 0")
	ana.throw(named, "paper")
	ana.post("/rpsls", "player", "Ana Sample", "first_to", "3").next()
	want(t, "the newest open-ended match", ana.post("/rpsls/play").next(), named)
	ana.post(named + "/end").next()
	want(t, "the match that still runs", ana.post("/rpsls/play").next(), asGuest)
	ana.post(asGuest + "/end").next()

	page := ana.get(ana.post("/rpsls/play").next())
	want(t, "the last name", page.text(".contender .name"), "Ana Sample Computer")
	want(t, "this match and all time", page.statistic("Rounds"), "0 1")
}

func TestTheAdaptiveComputerRemembersAPlayerAcrossMatchesAndRestarts(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	first := ana.post("/rpsls", "player", "Ana Sample").next()
	for range 10 {
		ana.post(first+"/throws", "throw", "rock").next()
	}
	ana.get(first + "/habits").want(http.StatusNotFound)
	s.restart()

	elsewhere := s.visitor()
	match := elsewhere.post("/rpsls", "player", "ana sample", "opponent", "adaptive", "first_to", "8").next()
	elsewhere.get(match+"/habits").want(http.StatusOK, "You throw Rock 100% of the time.", "10 of 10 rounds")
	ana.get(match + "/habits").want(http.StatusForbidden)
	// The first round is left to chance.
	opening := elsewhere.throw(match, "rock")
	won, err := strconv.Atoi(opening.text("#score-right"))
	must(t, err)
	for range 8 - won {
		want(t, "the verdict", elsewhere.throw(match, "rock").text("#round-result strong"), "You lose!")
	}
	want(t, "the result", elsewhere.get(match).text("#result h2"), "The computer wins the match, 8 to "+opening.text("#score-left")+".")
	elsewhere.post(match+"/throws", "throw", "rock").want(http.StatusUnprocessableEntity, "The match is over.")

	ben := s.visitor()
	ben.get(ben.post("/rpsls", "opponent", "adaptive").next()+"/habits").want(http.StatusOK, "Nothing stands out")
}

func TestASecondMatchTellsNothingOfTheAdaptiveComputersSealedThrow(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	first := ana.post("/rpsls", "opponent", "adaptive").next()
	for range 10 {
		ana.post(first+"/throws", "throw", "rock").next()
	}
	// The answer to Rock is waiting. By chance, all of these would beat Rock once in 10^12 runs.
	for range 30 {
		second := ana.post("/rpsls", "opponent", "adaptive").next()
		ana.post(second + "/end").next()
		var revealed rpsls.Seal
		must(t, json.Unmarshal(ana.records(second)[1].Data, &revealed))
		if revealed.Throw.Against(rpsls.Rock) != rpsls.Win {
			return
		}
	}
	t.Fatal("every new match revealed the answer to the player's habit")
}

func TestAMatchLeftWithoutACommitmentOffersToMakeOne(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	matches := []string{ana.post("/rpsls").next(), ana.post("/rpsls").next()}
	var started struct{ Seats events.Seats }
	must(t, json.Unmarshal(ana.records(matches[0])[0].Data, &started))

	// This leaves the log as a crash just after a throw would.
	s.stop()
	desk, err := commands.Open(t.Context(), store.Config{Dir: s.data, Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	for _, match := range matches {
		game, err := desk.Hall.RPSLS.Find(strings.TrimPrefix(match, "/rpsls/"))
		must(t, err)
		_, err = commands.Run(t.Context(), desk, game, rpsls.Play{Throw: rpsls.Rock}, events.Caller{Browser: started.Seats[0].Browser})
		must(t, err)
	}
	must(t, desk.Close())
	s.start()

	s.visitor().post(matches[0] + "/commitments").want(http.StatusForbidden)
	want(t, "the commitment", ana.get(matches[0]).text("#commitment"), "")
	page := ana.get(ana.post(ana.get(matches[0]).find("#recommit").AttrOr("action", "")).next())
	want(t, "the seal", sealOf(ana.throw(matches[0], "paper").text("#opened")), page.text("#commitment"))

	ana.post(matches[1]+"/throws", "throw", "paper").want(http.StatusConflict, "had not sealed its throw")
	want(t, "rounds", ana.throw(matches[1], "paper").text(".match-progress strong"), "Round 3")
}

func TestABadStartOrThrowSaysWhatToChange(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	for _, c := range []struct{ field, words, form string }{
		{"opponent", "no opponent called", "opponent oracle"},
		{"first_to", "must be a whole number", "first_to -1"},
		{"first_to", "The number of wins must be a whole number in digits", "first_to three"},
		{"first_to", "at most 1000 wins", "first_to 1001"},
		{"friend", "A name is needed", "opponent shared"},
		{"friend", "given twice", "opponent shared friend ana"},
		{"player-1", "too many names", "player Ben"},
	} {
		page := ana.post("/rpsls", append([]string{"player", "Ana"}, strings.Fields(c.form)...)...).want(http.StatusUnprocessableEntity)
		wantIn(t, page.text("#"+c.field+"-fault"), c.words)
		want(t, "the name that was typed", page.value("#player-1"), "Ana")
	}
	match := ana.post("/rpsls", "player", "<b>Ana</b>", "first_to", "").next()
	ana.post(match+"/throws", "throw", "well").want(http.StatusUnprocessableEntity, "no throw called", "<b>Ana</b>")
	ana.site.visitor().post(match+"/throws", "throw", "rock").want(http.StatusForbidden)
	want(t, "records", len(ana.records(match)), 1)
}

func TestAMatchIsReplayedAndAResultPutAwayWithoutJavaScript(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	match := ana.post("/rpsls", "player", "Ana Sample").next()
	var page reply
	for round, throw := range []string{"Spock", "Paper"} {
		page = ana.throw(match, throw)
		replay := ana.get(match + "?at=" + strconv.Itoa(2*round+3))
		wantIn(t, replay.text("#round-result"), "Ana Sample chose "+throw)
		want(t, "the replay's score", replay.text(".contender b"), page.text(".contender b"))
		want(t, "the replay's controls", replay.find(".throw").Length(), 0)
	}
	want(t, "cleared at first", page.find("#stage.is-cleared").Length(), 0)
	want(t, "cleared", ana.get(page.find("#play-again").AttrOr("href", "")).find("#stage.is-cleared").Length(), 1)
}
