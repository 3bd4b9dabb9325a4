package inprocess

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// headToHead starts a match between two browsers. Their names are the same in every such match.
func headToHead(s *site) (match string, ana, ben *visitor) {
	s.T.Helper()
	ana, ben = s.Visitor(), s.Visitor()
	match = ana.Post("/rpsls", "player", "Ana Sample", "opponent", "person").Next()
	want(s.T, "where the invitation leads", ben.Post(ana.Get(match).Links()[0], "player", "Ben Sample").Next(), match)
	return match, ana, ben
}

// incidental matches what differs between any two matches: ids, hashes, salts and times,
// and the sums of the parts that show them.
var incidental = regexp.MustCompile(`data-(sums|total)="[\w ]+"|[0-9a-f-]{20,}|[0-9a-f]{12,}|[A-Z2-7]{26}|\d{4}-\d\d-\d\dT[\d:.]+Z|\d\d:\d\d:\d\d`)

// wantAlike checks that two matches look the same, apart from what is incidental.
func wantAlike(t *testing.T, what, a, b string) {
	t.Helper()
	a, b = incidental.ReplaceAllString(a, "*"), incidental.ReplaceAllString(b, "*")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("%s differs:\n%.200s\n%.200s", what, a[max(0, i-100):], b[max(0, i-100):])
		}
	}
	want(t, "the length of "+what, len(a), len(b))
}

func TestWhatIsShownDoesNotDependOnAPersonsUnrevealedThrow(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	var first string
	for _, throw := range throwWords {
		match, ana, ben := headToHead(s)
		answer := ana.Htmx().Post(match+"/throws", "throw", throw).Want(http.StatusOK, "You have chosen. Waiting for Ben Sample.")
		ben.Get(match).Want(http.StatusOK, "Ana Sample has chosen. Choose your throw.")
		shown := answer.Body + ben.Everything(match) + s.Visitor().Everything(match)
		if first == "" {
			first = shown
		}
		wantAlike(t, "a match waiting on "+throw, shown, first)
		// A hash of the secret record would be masked above, so none may be shown at all.
		want(t, "exported records", len(ben.Records(match)), 2)
		wantIn(t, ben.Get(match+"?at=3").Text(".replay-still"), "Fingerprint at this record: 2-")
	}
}

func TestTheComputersUnrevealedThrowIsNowhere(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	// Matches are started until two have had different throws to compare.
	thrown := map[string]bool{}
	var first string
	for matches := 0; len(thrown) < 2; matches++ {
		want(t, "twenty matches all began with one throw", matches == 20, false)
		ana := s.Visitor()
		match := ana.Post("/rpsls").Next()
		commitment, shown := ana.Get(match).Text("#commitment"), ana.Everything(match)+s.Visitor().Everything(match)
		dashboard := ana.Get("/").Body

		opened := ana.Get(ana.Post(match + "/end").Next()).Text("#unanswered")
		want(t, "the seal that ending opened", sealOf(opened), commitment)
		salt, throw, _ := strings.Cut(opened, ":")
		wantNotIn(t, shown+dashboard, salt)
		wantIn(t, ana.Get(match+"/log.jsonl").Body, salt)
		if thrown[throw] = true; first == "" {
			first = shown
		}
		wantAlike(t, "a match waiting on "+throw, shown, first)
	}
}

func TestAThrowIsFinalAndAThirdBrowserGetsNoSeat(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana, ben, third := s.Visitor(), s.Visitor(), s.Visitor()
	match := ana.Post("/rpsls", "player", "Ana Sample", "opponent", "person").Next()
	link := ana.Get(match).Links()[0]
	want(t, "a watcher's invitations", len(third.Get(match).Links()), 0)
	third.Get(link).Want(http.StatusOK, "Ana Sample invites you")
	ben.Post(link, "player", "Ben Sample").Next()
	third.Post(link, "player", "Cy Sample").Want(http.StatusForbidden, "That seat has been taken.")
	third.Post(match+"/throws", "throw", "rock", "seat", "2").Want(http.StatusForbidden)
	third.Post(match + "/end").Want(http.StatusForbidden)

	form := ben.Get(match).Inputs("#throws")
	want(t, "throws offered", ben.Get(match).Find("[name=throw]").Length(), 5)
	want(t, "throws offered after one", ben.Throw(match, "lizard").Find("[name=throw]").Length(), 0)
	s.Restart()
	want(t, "throws offered after a restart", ben.Get(match).Find("[name=throw]").Length(), 0)
	ben.Post(match+"/throws", append(form, "throw", "paper")...).Want(http.StatusConflict)
	ben.Post(match+"/throws", "throw", "paper").Want(http.StatusUnprocessableEntity, "a throw is final")

	want(t, "Ana's result", ana.Throw(match, "rock").Text("#round-result"), "You chose Rock. Ben Sample chose Lizard. Rock crushes Lizard. You win!")
	page := ben.Get(match)
	want(t, "Ben's result", page.Text("#round-result"), "You chose Lizard. Ana Sample chose Rock. Rock crushes Lizard. You lose!")
	want(t, "Ben's side is on his left", page.Text(".contender .name, .contender b"), "Ben Sample 0 Ana Sample 1")
	want(t, "Ben's record", page.Text("#record"), "0 wins · 1 loss · 0 ties")
}

func TestOnOneDeviceSendingTheFirstFormAgainTellsNothing(t *testing.T) {
	t.Parallel()
	phone := startSite(t).Visitor()
	match := phone.Post("/rpsls", "opponent", "person", "player", "Ana Sample", "player", "Ben Sample").Next()
	form := phone.Get(match).Inputs(".throws")
	for _, guess := range throwWords {
		phone.Post(match+"/throws", append(form, "throw", guess)...).Next()
	}
	want(t, "the result", phone.Throw(match, "paper").Text("#round-result"), "Ana Sample chose Rock. Ben Sample chose Paper. Paper covers Rock. Ben Sample wins!")
}

// throwTogether has each visitor send its page's form at once, and returns the statuses in order.
func throwTogether(t *testing.T, match string, throws []string, from ...*visitor) []int {
	t.Helper()
	statuses, start := make([]int, len(from)), make(chan struct{})
	var sending sync.WaitGroup
	for i, v := range from {
		form := fields(append(v.Get(match).Inputs("#throws"), "throw", throws[i])...)
		sending.Go(func() {
			<-start
			r, err := v.Send(http.MethodPost, match+"/throws", form)
			if statuses[i] = r.Status; err != nil {
				t.Error(err)
			}
		})
	}
	close(start)
	sending.Wait()
	slices.Sort(statuses)
	return statuses
}

func TestThrowsThatArriveTogetherMakeOneRound(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	match, ana, ben := headToHead(s)
	for range 5 {
		statuses := throwTogether(t, match, []string{"rock", "rock", "spock", "spock"}, ana, ana, ben, ben)
		want(t, "every form succeeded", slices.Equal(statuses, []int{303, 303, 303, 303}), true)
	}
	want(t, "Ben's record", ben.Get(match).Text("#record"), "5 wins · 0 losses · 0 ties")
	want(t, "records", len(ben.Records(match)), 12)

	solo := ana.Post("/rpsls").Next()
	statuses := throwTogether(t, solo, throwWords, ana, ana, ana, ana, ana)
	want(t, "one form succeeded", slices.Equal(statuses, []int{303, 409, 409, 409, 409}), true)
	want(t, "records", len(ana.Records(solo)), 3)
}
