package inprocess

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
)

// until reads a stream up to the first view of which the test is true.
func until(next func() reply, test func(view reply) bool) reply {
	for {
		if view := next(); test(view) {
			return view
		}
	}
}

func holds(words string) func(reply) bool {
	return func(view reply) bool { return strings.Contains(view.Body, words) }
}

func TestProfilesTheListAndAuditsFollowAndLoseAnErasedName(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	match := organiser.Post("/rpsls", "opponent", "person", "first_to", "1", "player", "Ana Sample", "player", "Ben Sample").Next()
	ana, ben := organiser.Profile("Ana Sample"), organiser.Profile("Ben Sample")
	watcher := organiser.Stranger()
	var streams []func() reply
	for _, page := range []string{ana, ana + "/games?game=rpsls", "/players?q=sample", match + "/audit", match} {
		streams = append(streams, watcher.Watch(watcher.Get(page).Find("#live").AttrOr("data-hx-sse-connect", "")))
	}
	organiser.Throw(match, "paper")
	organiser.Throw(match, "rock")
	organiser.StartBowling("Cy Sample")
	for i, words := range []string{"Recent games", "1 game", "Cy Sample", "3 records", "wins the match"} {
		wantIn(t, until(streams[i], holds(words)).Body, "Ben Sample")
	}

	organiser.Post(ben + "/erase").Next()
	for _, next := range streams {
		view := until(next, func(view reply) bool { return !strings.Contains(view.Body, "Ben Sample") })
		wantIn(t, view.Text("title"), "Scorehall")
	}
	gone := watcher.Htmx().With("HX-Source", "div#live").Get(ben + "/live").Want(http.StatusNotFound)
	want(t, "the page is reloaded", gone.Header.Get("HX-Refresh"), "true")
}

func TestAPageWithoutAStreamIsSentAgainOnlyWhenANameHasChanged(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	organiser.StartBowling("Ana Sample")
	_, revision, _ := strings.Cut(organiser.Get("/bowling/new").Find("#page").AttrOr("data-hx-headers", ""), "Scorehall-Revision:")
	asking := organiser.With("Scorehall-Revision", revision)
	asking.Get("/bowling/new").Want(http.StatusNoContent)
	organiser.Post(organiser.Profile("Ana Sample") + "/erase").Next()
	wantNotIn(t, asking.Get("/bowling/new").Want(http.StatusOK).Body, "Ana Sample")
}

func TestAHeartbeatFollowsAViewAtOnce(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/live", nil)
	must(t, err)
	response, err := s.Visitor().Client.Do(request)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	// Games begin more often than an idle stream's heartbeat, so only one that follows a view can come between them.
	lines, beats := bufio.NewScanner(response.Body), 0
	for lines.Buffer(nil, 1<<20); beats < 6 && lines.Scan(); {
		if lines.Text() == "event: heartbeat" {
			beats++
			s.Visitor().StartBowling("Ana Sample")
		}
	}
	want(t, "heartbeats within the visitor's patience", beats, 6)
}

func TestThoseWhoseRightHasEndedAreToldSo(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.FirstOrganiser()
	game := organiser.SetUp("Ana Sample")
	scorer, judge, former := organiser.Scorers(game)[0], organiser.Appoint(game, "Jo Sample"), s.Visitor()
	former.Post(s.SetupLink(), "player", "Pat Sample", "password", samplePassword).Next()
	lane := former.Watch(game + "/live?lane=1")
	lane()
	organiser.Post(game+"/revocations", "grant", "1").Next()
	organiser.Post(game+"/revocations", "grant", "2").Next()
	organiser.Post("/organiser/removals", "organiser", string(s.Service.Hall.Club.Find("Pat Sample"))).Next()

	until(lane, holds("Your right as an organiser has ended"))
	for v, words := range map[*visitor]string{scorer: "Your right to keep score has ended", judge: "Your right to judge this game has ended", former: "Your right as an organiser has ended"} {
		wantIn(t, v.Get(game+"?lane=1").Text("#right-ended"), words)
		v.Post(game+"/rolls", "ball", "7").Want(http.StatusForbidden, words)
		if v != scorer {
			v.Get(game+"/desk").Want(http.StatusForbidden, words)
		}
	}
	former.Get("/bowling/setup").Want(http.StatusForbidden, "has ended")
	wantNotIn(t, s.Visitor().Get(game+"?lane=1").Body, "has ended")

	organiser.Post(game+"/cards", "lane", "1").Next()
	scorer.Post(organiser.Get(game + "/cards").Links()[0]).Next()
	wantNotIn(t, scorer.Get(game+"?lane=1").Body, "has ended")
}

func TestEveryGameHasARecapOfItsLastResultScoreAndTurn(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	recap := func(game string) string { return ana.Get(game).Find("[data-recap]").AttrOr("data-recap", "") }
	lane := ana.StartBowling("Ana Sample", "Ben Sample")
	ana.Bowl(lane, "X 7")
	want(t, "bowling", recap(lane), "Ben Sample, frame 1: 7 pins. Score: Ana Sample 10, Ben Sample 7. Ben Sample is up: frame 1, ball 2.")

	match := ana.Post("/rpsls", "opponent", "person", "player", "Ana Sample", "player", "Ben Sample").Next()
	for _, throw := range []string{"paper", "rock", "spock"} {
		ana.Throw(match, throw)
	}
	wantIn(t, recap(match), "Round 1.", "Ana Sample wins", "Score: Ana Sample 1, Ben Sample 0", "Now the device goes to Ben Sample.")

	memory := ana.StartMemory("turns", "player", "Ana Sample", "player", "Ben Sample")
	ana.TurnCard(memory, 1)
	wantIn(t, recap(memory), "Ana Sample: card 1,", "Score: Ana Sample 0 pairs, Ben Sample 0 pairs. It is Ana Sample's turn.")
}

func TestAPageFollowsEverythingThatItIsDrawnFrom(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana, ben := s.Visitor(), s.Visitor()
	next := ana.Watch(ana.StartMemory("solo", "player", "Ana Sample") + "/live")
	wantNotIn(t, next().Body, "Ben Sample")
	newRecall().Clear(ben.Flipper(ben.StartMemory("solo", "player", "Ben Sample", "delay", "1000")))
	wantIn(t, next().Text("#bests"), "Ben Sample")
}
