package inprocess

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/scorehall/scorehall/handlers"
)

func TestPastGamesAreSearchedFilteredAndPaged(t *testing.T) {
	t.Parallel()
	v := startSite(t).Visitor()
	v.Get("/games").Want(http.StatusOK, "No finished game fits")
	for i := range 26 {
		name := "Ana Sample"
		if i == 0 {
			name = "José Sample"
		}
		v.Post(v.StartBowling(name) + "/abandon").Next()
	}
	v.StartBowling("Running Sample")
	found := func(query string) int { return v.Get("/games?" + query).Want(http.StatusOK).Find(".card").Length() }
	for query, games := range map[string]int{
		"": 24, "page=2": 2, "q=ana&page=2": 1, "q=JOSE%CC%81": 1, "q=running": 0, "game=bowling": 24, "game=memory": 0,
		"from=2000-01-01": 24, "until=2000-01-01": 0, "from=2999-01-01": 0,
	} {
		want(t, "games for "+query, found(query), games)
	}
	older, _ := v.Get("/games?q=sample").Find("[rel=next]").Attr("href")
	wantIn(t, v.Get(older).Text(".card:last-child"), "José Sample")
	v.Get("/games?from=yesterday").Want(http.StatusUnprocessableEntity, "year, month and day")
}

func TestAGameIsFoundByTheDateOnItsCard(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	v.PlayEverything("Ana Sample", "Ben Sample")
	for _, kind := range []string{"bowling", "memory", "rpsls"} {
		shown := v.Get("/games?game=" + kind).Find(".card time")
		want(t, "a browser would move the date", shown.Is("[data-show]"), false)
		date, err := time.Parse("2 Jan 2006", shown.Text())
		must(t, err)
		day := date.Format(time.DateOnly)
		want(t, kind+" on "+day, v.Get("/games?game="+kind+"&from="+day+"&until="+day).Find(".card").Length(), 1)
	}
}

func TestUnfinishedGamesAreFoundFromTheMenuByTheirPlayers(t *testing.T) {
	t.Parallel()
	s := startSite(t, rateLimit(0))
	owner, other := s.Visitor(), s.Visitor()
	first := owner.StartBowling("Zed Sample", "Yan Sample")
	for i := range 24 {
		owner.StartBowling(fmt.Sprint("Ana Sample ", i))
	}
	owner.StartBowling("Ben", "Cy", "Di", "Eve", "Fay", "Gus")
	menu := owner.Get("/").Want(http.StatusOK, "More of your games")
	want(t, "the buttons", menu.Text(".carry-on-words > span"), "Ben, Cy, Di, Eve and 2 more Ana Sample 23 Ana Sample 22")

	list := follow(other, other.Get("/"), `a:contains("Find an unfinished game")`)
	want(t, "on each page", [2]int{list.Find(".card").Length(), follow(other, list, "[rel=next]").Find(".card").Length()}, [2]int{24, 2})
	found := owner.Get("/games?q=yan").Want(http.StatusOK, "No finished game fits")
	want(t, "the oldest", follow(owner, found, ".empty a").Find(".card .is-primary").AttrOr("href", ""), first)
}

func TestAGameThatHasLeftTheDashboardIsStillFound(t *testing.T) {
	t.Parallel()
	var days atomic.Int32
	s := startSite(t, func(c *handlers.Config) {
		c.Service.Clock = func() time.Time { return time.Now().AddDate(0, 0, int(days.Load())) }
	})
	s.Visitor().StartMemory("solo", "player", "Ana Sample")
	s.Visitor().Post("/rpsls", "opponent", "random", "first_to", "5", "player", "Ana Sample").Next()
	days.Store(30)
	want(t, "on the dashboard", s.Visitor().Get("/").Find(".card").Length(), 0)
	want(t, "found", s.Visitor().Get("/games?unfinished=1&q=ana").Find(".card").Length(), 2)
}
