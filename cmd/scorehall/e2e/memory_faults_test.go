package e2e

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// flipTogether has each visitor post a form at the same moment, and returns the statuses.
func flipTogether(t *testing.T, game string, visitors []*visitor, form func(i int) []string) []int {
	t.Helper()
	statuses := make([]int, len(visitors))
	var posts sync.WaitGroup
	for i, v := range visitors {
		posts.Go(func() {
			answer, err := v.send(http.MethodPost, game+"/flips", fields(form(i)...))
			if statuses[i] = answer.status; err != nil {
				t.Error(err)
			}
		})
	}
	posts.Wait()
	return statuses
}

func TestAFlipSentManyTimesIsOneFlip(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	game := ana.startMemory("solo", "player", "Ana Sample")
	hidden := ana.get(game).inputs(".spread")
	form := append([]string{"card", "4"}, hidden...)
	for _, status := range flipTogether(t, game, []*visitor{ana, ana, ana, ana}, func(int) []string { return form }) {
		want(t, "the status", status, http.StatusSeeOther)
	}
	// Too late for a double click, it is still the same form.
	outlastDoubleClick()
	ana.post(game+"/flips", form...).next()
	ana.post(game+"/flips", append(hidden, "card", "5")...).want(http.StatusConflict)
	want(t, "records", ana.recordsSoFar(game), "2")
	want(t, "cards that are up", ana.get(game).find(`[data-side="up"]`).Length(), 1)

	want(t, "the card, pressed anew", ana.turnCard(game, 4).cardLabel(4), "Card 4, face down")
	want(t, "moves", ana.get(game).text(".moves"), "1 move")
}

func TestARacesLastCardSentTwiceDoesNotBeginTheSecondBoard(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	// Only an attempt that was as quick as a double click can tell anything.
	for range 10 {
		game := ana.startMemory("race", "player", "Ana Sample", "player", "Ben Sample", "delay", "1000")
		var last int
		var began time.Time
		flip := ana.flipper(game)
		newRecall().clear(func(card int) string {
			last, began = card, time.Now()
			return flip(card)
		})
		before := ana.recordsSoFar(game)
		answer := ana.post(game+"/flips", "card", strconv.Itoa(last))
		if time.Since(began) < 400*time.Millisecond {
			answer.next()
			want(t, "records", ana.recordsSoFar(game), before)
			return
		}
	}
	t.Fatal("the machine was never quick enough for a double click")
}

func TestAThirdCardDuringTheDelayAppendsNothing(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	// Only an attempt that was made within the delay can tell anything.
	for range 10 {
		game := ana.startMemory("solo", "player", "Ana Sample", "pairs", "15", "delay", "3000")
		began := time.Now()
		third := ana.miss(game, 1)
		answer := ana.post(game+"/flips", "card", strconv.Itoa(third))
		if time.Since(began) < 3*time.Second {
			answer.want(http.StatusUnprocessableEntity, "Wait for the two cards to turn back.")
			want(t, "records", ana.recordsSoFar(game), strconv.Itoa(third))
			return
		}
	}
	t.Fatal("the machine was never quick enough to flip three cards in three seconds")
}

func TestTheResultSaysWhyATimeWithManyPausesIsNotRanked(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	game := ana.startMemory("solo", "player", "Ana Sample", "delay", "1000")
	player, flip := newRecall(), ana.flipper(game)
	player.move(flip)
	for range 4 {
		ana.post(game + "/pause").next()
		ana.post(game + "/resume").next()
	}
	player.clear(flip)
	wantIn(t, ana.get(game).text("#result"), "Congratulations", "Ana Sample paused more than 3 times, so that time stays off the best times")
}

func TestOfTwoBrowsersThatFlipTogetherOnlyThePlayerInTurnDoes(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for _, cards := range [][]string{{"1", "2", "3"}, {"1", "1", "1"}} {
		for _, seen := range []string{"", "0"} {
			game, ana, ben := s.inviteToMemory("turns")
			statuses := flipTogether(t, game, []*visitor{ben, ana, s.visitor()}, func(i int) []string { return []string{"card", cards[i], "seen", seen} })
			want(t, "the statuses", [3]int(statuses), [3]int{http.StatusForbidden, http.StatusSeeOther, http.StatusForbidden})
			want(t, "the card that is up", ben.get(game).value(`[data-side="up"]`), cards[1])
			want(t, "records", ana.recordsSoFar(game), "3")
		}
	}
}

func TestAPauseOutlastsAReloadAndARestart(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	game := ana.startMemory("solo", "player", "Ana Sample")
	label := ana.turnCard(game, 7).cardLabel(7)
	ana.post(game + "/pause").next()
	paused := ana.get(game)
	time.Sleep(1100 * time.Millisecond)
	s.restart()

	later := ana.get(game).want(http.StatusOK, "Paused at "+paused.text(".stopwatch"))
	want(t, "ticking clocks", later.find("[data-zero]").Length(), 0)
	want(t, "the card while paused", later.cardLabel(7), "Card 7, face down")
	wantNoHiddenFace(t, later)
	wantIn(t, ana.get("/").text(".card"), "Paused at "+paused.text(".stopwatch"), "Carry on")
	ana.post(game+"/flips", "card", "1").want(http.StatusUnprocessableEntity, "paused")

	resume := later.inputs("#resuming")
	ana.post(game+"/resume", resume...).next()
	want(t, "the card after resuming", ana.get(game).cardLabel(7), label)
	ana.post(game + "/pause").next()
	ana.post(game+"/resume", resume...).next()
	ana.get(game).want(http.StatusOK, "Paused at")
}

func TestANewMemoryPageIsTheSameWhateverTheDeck(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	drawn := regexp.MustCompile(`data-drawn="\d+"`)
	page := func(mode string, players ...string) string {
		game := ana.startMemory(mode, append(players, "pairs", "15")...)
		source := ana.get(game)
		wantNoHiddenFace(t, source)
		return drawn.ReplaceAllString(strings.ReplaceAll(source.body, game, ""), "")
	}
	want(t, "a solo page", page("solo", "player", "Ana Sample"), page("solo", "player", "Ana Sample"))
	for _, mode := range []string{"race", "turns"} {
		two := []string{"player", "Ana Sample", "player", "Ben Sample"}
		want(t, "the page of "+mode, page(mode, two...), page(mode, two...))
	}
}

func TestNothingOfARunningGameShowsAHiddenFace(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for _, mode := range []string{"race", "turns"} {
		game, ana, ben := s.inviteToMemory(mode, "pairs", "15", "delay", "1000")
		watcher := s.visitor()
		streams := []func() reply{ana.watch(game + "/live"), watcher.watch(game + "/live")}
		ana.miss(game, 1)
		for _, next := range streams {
			// No record turns the miss back, and yet the stream shows it.
			for turnedBack := false; !turnedBack; {
				view := next()
				wantNoHiddenFace(t, view)
				turnedBack = strings.Contains(view.body, "Both cards are face down again.")
			}
		}
		wantNoHiddenFace(t, ben.turnCard(game, 30))
		for _, v := range []*visitor{ana, ben, watcher} {
			wantNoHiddenFace(t, v.get(game))
			wantNoHiddenFace(t, v.get("/"))
			wantNoHiddenFace(t, v.post(game+"/flips", "card", "99"))
			for _, path := range []string{"/log.jsonl", "?at=1", "?at=0", "?at=999"} {
				wantNoHiddenFace(t, v.get(game+path).want(http.StatusForbidden, "once the game is over"))
				wantNoHiddenFace(t, v.htmx().get(game+path).want(http.StatusForbidden))
			}
		}
	}
}
