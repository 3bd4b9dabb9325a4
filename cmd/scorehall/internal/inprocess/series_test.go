package inprocess

import "testing"

func TestTheStandingsAndTheLeaderboardsAgreeOnTheHighSeries(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	game := organiser.SetUp("Ana Sample", "games", "6")
	for i, total := range []int{100, 100, 250, 250, 250, 110} {
		organiser.EnterTotal(game, 1, i+1, total)
	}
	want(t, "the bests", organiser.Get(game).Text(".bests dt, .bests b"), "High game, scratch 250 High series, scratch 610 Most pins in all games, scratch 1060")
	want(t, "the leaderboard", organiser.Get("/leaderboards").Text("#high-series-regulation b"), "610")
}
