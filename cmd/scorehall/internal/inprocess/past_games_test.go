package inprocess

import (
	"net/http"
	"testing"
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
