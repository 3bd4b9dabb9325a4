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
			answer, err := v.Send(http.MethodPost, game+"/flips", fields(form(i)...))
			if statuses[i] = answer.Status; err != nil {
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
	game := ana.StartMemory("solo", "player", "Ana Sample")
	hidden := ana.Get(game).Inputs(".spread")
	form := append([]string{"card", "4"}, hidden...)
	for _, status := range flipTogether(t, game, []*visitor{ana, ana, ana, ana}, func(int) []string { return form }) {
		want(t, "the status", status, http.StatusSeeOther)
	}
	// Too late for a double click, it is still the same form.
	outlastDoubleClick()
	ana.Post(game+"/flips", form...).Next()
	ana.Post(game+"/flips", append(hidden, "card", "5")...).Want(http.StatusConflict)
	want(t, "records", ana.RecordsSoFar(game), "2")
	want(t, "cards that are up", ana.Get(game).Find(`[data-side="up"]`).Length(), 1)

	want(t, "the card, pressed anew", ana.TurnCard(game, 4).CardLabel(4), "Card 4, face down")
	want(t, "moves", ana.Get(game).Text(".moves"), "1 move")
}

func TestARacesLastCardSentTwiceDoesNotBeginTheSecondBoard(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	// Only an attempt that was as quick as a double click can tell anything.
	for range 10 {
		game := ana.StartMemory("race", "player", "Ana Sample", "player", "Ben Sample", "delay", "1000")
		var last int
		var began time.Time
		flip := ana.Flipper(game)
		newRecall().Clear(func(card int) string {
			last, began = card, time.Now()
			return flip(card)
		})
		before := ana.RecordsSoFar(game)
		answer := ana.Post(game+"/flips", "card", strconv.Itoa(last))
		if time.Since(began) < 400*time.Millisecond {
			answer.Next()
			want(t, "records", ana.RecordsSoFar(game), before)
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
		game := ana.StartMemory("solo", "player", "Ana Sample", "pairs", "15", "delay", "3000")
		began := time.Now()
		third := ana.Miss(game, 1)
		answer := ana.Post(game+"/flips", "card", strconv.Itoa(third))
		if time.Since(began) < 3*time.Second {
			answer.Want(http.StatusUnprocessableEntity, "Wait for the two cards to turn back.")
			want(t, "records", ana.RecordsSoFar(game), strconv.Itoa(third))
			return
		}
	}
	t.Fatal("the machine was never quick enough to flip three cards in three seconds")
}

func TestTheResultSaysWhyATimeWithManyPausesIsNotRanked(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	game := ana.StartMemory("solo", "player", "Ana Sample", "delay", "1000")
	player, flip := newRecall(), ana.Flipper(game)
	player.Move(flip)
	for range 4 {
		ana.Post(game + "/pause").Next()
		ana.Post(game + "/resume").Next()
	}
	player.Clear(flip)
	wantIn(t, ana.Get(game).Text("#result"), "Congratulations", "Ana Sample paused more than 3 times, so that time stays off the best times")
}

func TestOfTwoBrowsersThatFlipTogetherOnlyThePlayerInTurnDoes(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for _, cards := range [][]string{{"1", "2", "3"}, {"1", "1", "1"}} {
		for _, seen := range []string{"", "0"} {
			game, ana, ben := s.visitor().InviteToMemory("turns")
			statuses := flipTogether(t, game, []*visitor{ben, ana, s.visitor()}, func(i int) []string { return []string{"card", cards[i], "seen", seen} })
			want(t, "the statuses", [3]int(statuses), [3]int{http.StatusForbidden, http.StatusSeeOther, http.StatusForbidden})
			want(t, "the card that is up", ben.Get(game).Value(`[data-side="up"]`), cards[1])
			want(t, "records", ana.RecordsSoFar(game), "3")
		}
	}
}

func TestAPauseOutlastsAReloadAndARestart(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	game := ana.StartMemory("solo", "player", "Ana Sample")
	label := ana.TurnCard(game, 7).CardLabel(7)
	ana.Post(game + "/pause").Next()
	paused := ana.Get(game)
	time.Sleep(1100 * time.Millisecond)
	s.restart()

	later := ana.Get(game).Want(http.StatusOK, "Paused at "+paused.Text(".stopwatch"))
	want(t, "ticking clocks", later.Find("[data-zero]").Length(), 0)
	want(t, "the card while paused", later.CardLabel(7), "Card 7, face down")
	wantNoHiddenFace(t, later)
	wantIn(t, ana.Get("/").Text(".card"), "Paused at "+paused.Text(".stopwatch"), "Carry on")
	ana.Post(game+"/flips", "card", "1").Want(http.StatusUnprocessableEntity, "paused")

	resume := later.Inputs("#resuming")
	ana.Post(game+"/resume", resume...).Next()
	want(t, "the card after resuming", ana.Get(game).CardLabel(7), label)
	ana.Post(game + "/pause").Next()
	ana.Post(game+"/resume", resume...).Next()
	ana.Get(game).Want(http.StatusOK, "Paused at")
}

func TestANewMemoryPageIsTheSameWhateverTheDeck(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	page := func(mode string, players ...string) string {
		game := ana.StartMemory(mode, append(players, "pairs", "15")...)
		source := ana.Get(game)
		wantNoHiddenFace(t, source)
		// The sums cover the game's address, and nothing that the page does not show.
		return timeless(regexp.MustCompile(game+`|data-(sums|total)="[\w ]+"`).ReplaceAllString(source.Body, ""))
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
		game, ana, ben := s.visitor().InviteToMemory(mode, "pairs", "15", "delay", "1000")
		watcher := s.visitor()
		streams := []func() reply{ana.Watch(game + "/live"), watcher.Watch(game + "/live")}
		ana.Miss(game, 1)
		for _, next := range streams {
			// No record turns the miss back, and yet the stream shows it.
			for turnedBack := false; !turnedBack; {
				view := next()
				wantNoHiddenFace(t, view)
				turnedBack = strings.Contains(view.Body, "Both cards are face down again.")
			}
		}
		wantNoHiddenFace(t, ben.TurnCard(game, 30))
		for _, v := range []*visitor{ana, ben, watcher} {
			wantNoHiddenFace(t, v.Get(game))
			wantNoHiddenFace(t, v.Get("/"))
			wantNoHiddenFace(t, v.Post(game+"/flips", "card", "99"))
			for _, path := range []string{"/log.jsonl", "?at=1", "?at=0", "?at=999"} {
				wantNoHiddenFace(t, v.Get(game+path).Want(http.StatusForbidden, "once the game is over"))
				wantNoHiddenFace(t, v.Htmx().Get(game+path).Want(http.StatusForbidden))
			}
		}
	}
}

// outlastDoubleClick waits until the next press is one of its own.
func outlastDoubleClick() { time.Sleep(450 * time.Millisecond) }
