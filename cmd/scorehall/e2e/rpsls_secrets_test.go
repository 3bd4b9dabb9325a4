package e2e

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// headToHead starts a match between two browsers. Their names are the same in every such match.
func (s *site) headToHead() (match string, ana, ben *visitor) {
	s.t.Helper()
	ana, ben = s.visitor(), s.visitor()
	match = ana.post("/rpsls", "player", "Ana Sample", "opponent", "person").next()
	want(s.t, "where the invitation leads", ben.post(ana.get(match).links()[0], "player", "Ben Sample").next(), match)
	return match, ana, ben
}

// incidental matches what differs between any two matches: ids, hashes, salts and times.
var incidental = regexp.MustCompile(`[0-9a-f-]{20,}|[0-9a-f]{12,}|[A-Z2-7]{26}|\d{4}-\d\d-\d\dT[\d:.]+Z|\d\d:\d\d:\d\d`)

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
		match, ana, ben := s.headToHead()
		answer := ana.htmx().post(match+"/throws", "throw", throw).want(http.StatusOK, "You have chosen. Waiting for Ben Sample.")
		ben.get(match).want(http.StatusOK, "Ana Sample has chosen. Choose your throw.")
		shown := answer.body + ben.everything(match) + s.visitor().everything(match)
		if first == "" {
			first = shown
		}
		wantAlike(t, "a match waiting on "+throw, shown, first)
		// A hash of the secret record would be masked above, so none may be shown at all.
		want(t, "exported records", len(ben.records(match)), 2)
		wantIn(t, ben.get(match+"?at=3").text(".replay-still"), "Fingerprint at this record: 2-")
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
		ana := s.visitor()
		match := ana.post("/rpsls").next()
		commitment, shown := ana.get(match).text("#commitment"), ana.everything(match)+s.visitor().everything(match)
		dashboard := ana.get("/").body

		opened := ana.get(ana.post(match + "/end").next()).text("#unanswered")
		want(t, "the seal that ending opened", sealOf(opened), commitment)
		salt, throw, _ := strings.Cut(opened, ":")
		wantNotIn(t, shown+dashboard, salt)
		wantIn(t, ana.get(match+"/log.jsonl").body, salt)
		if thrown[throw] = true; first == "" {
			first = shown
		}
		wantAlike(t, "a match waiting on "+throw, shown, first)
	}
}

func TestAThrowIsFinalAndAThirdBrowserGetsNoSeat(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana, ben, third := s.visitor(), s.visitor(), s.visitor()
	match := ana.post("/rpsls", "player", "Ana Sample", "opponent", "person").next()
	link := ana.get(match).links()[0]
	want(t, "a watcher's invitations", len(third.get(match).links()), 0)
	third.get(link).want(http.StatusOK, "Ana Sample invites you")
	ben.post(link, "player", "Ben Sample").next()
	third.post(link, "player", "Cy Sample").want(http.StatusForbidden, "That seat has been taken.")
	third.post(match+"/throws", "throw", "rock", "seat", "2").want(http.StatusForbidden)
	third.post(match + "/end").want(http.StatusForbidden)

	form := ben.get(match).inputs("#throws")
	want(t, "throws offered", ben.get(match).find("[name=throw]").Length(), 5)
	want(t, "throws offered after one", ben.throw(match, "lizard").find("[name=throw]").Length(), 0)
	s.restart()
	want(t, "throws offered after a restart", ben.get(match).find("[name=throw]").Length(), 0)
	ben.post(match+"/throws", append(form, "throw", "paper")...).want(http.StatusConflict)
	ben.post(match+"/throws", "throw", "paper").want(http.StatusUnprocessableEntity, "a throw is final")

	want(t, "Ana's result", ana.throw(match, "rock").text("#round-result"), "You chose Rock. Ben Sample chose Lizard. Rock crushes Lizard. You win!")
	page := ben.get(match)
	want(t, "Ben's result", page.text("#round-result"), "You chose Lizard. Ana Sample chose Rock. Rock crushes Lizard. You lose!")
	want(t, "Ben's side is on his left", page.text(".contender .name, .contender b"), "Ben Sample 0 Ana Sample 1")
	want(t, "Ben's record", page.text("#record"), "0 wins · 1 loss · 0 ties")
}

func TestOnOneDeviceSendingTheFirstFormAgainTellsNothing(t *testing.T) {
	t.Parallel()
	phone := startSite(t).visitor()
	match := phone.post("/rpsls", "opponent", "person", "player", "Ana Sample", "player", "Ben Sample").next()
	form := phone.get(match).inputs(".throws")
	for _, guess := range throwWords {
		phone.post(match+"/throws", append(form, "throw", guess)...).next()
	}
	want(t, "the result", phone.throw(match, "paper").text("#round-result"), "Ana Sample chose Rock. Ben Sample chose Paper. Paper covers Rock. Ben Sample wins!")
}

// throwTogether has each visitor send its page's form at once, and returns the statuses in order.
func throwTogether(t *testing.T, match string, throws []string, from ...*visitor) []int {
	t.Helper()
	statuses, start := make([]int, len(from)), make(chan struct{})
	var sending sync.WaitGroup
	for i, v := range from {
		form := fields(append(v.get(match).inputs("#throws"), "throw", throws[i])...)
		sending.Go(func() {
			<-start
			r, err := v.send(http.MethodPost, match+"/throws", form)
			if statuses[i] = r.status; err != nil {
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
	match, ana, ben := s.headToHead()
	for range 5 {
		statuses := throwTogether(t, match, []string{"rock", "rock", "spock", "spock"}, ana, ana, ben, ben)
		want(t, "every form succeeded", slices.Equal(statuses, []int{303, 303, 303, 303}), true)
	}
	want(t, "Ben's record", ben.get(match).text("#record"), "5 wins · 0 losses · 0 ties")
	want(t, "records", len(ben.records(match)), 12)

	solo := ana.post("/rpsls").next()
	statuses := throwTogether(t, solo, throwWords, ana, ana, ana, ana, ana)
	want(t, "one form succeeded", slices.Equal(statuses, []int{303, 409, 409, 409, 409}), true)
	want(t, "records", len(ana.records(solo)), 3)
}
