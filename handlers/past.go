package handlers

import (
	"slices"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

const (
	pastPerPage = 24
	// Each page is found by going through those before it. Further back, dates narrow the search.
	lastPastPage = 200
)

// past searches the games of every kind: those that have ended, or those that have not.
func (h handler) past(c *fiber.Ctx) error {
	form, from := forms.Read(c), h.site.Caller(c)
	search := games.Search{Text: form.Text("q"), From: day(form, "from"), Until: day(form, "until"), Unfinished: form.Ticked("unfinished")}
	page := min(max(form.Int("page", 1), 1), lastPastPage)
	// One card past the end of the page shows that there is another page.
	start, end := (page-1)*pastPerPage, page*pastPerPage
	past := views.Past{Unfinished: search.Unfinished, Kinds: []views.Choice{{Label: "Every game"}}}
	var cards []views.Card
	for _, game := range h.games {
		kind := string(game.Kind())
		past.Kinds = append(past.Kinds, views.Choice{Value: kind, Label: game.Tile(from).Game.Name})
		if form.Err() == nil && (form.Text("game") == "" || form.Text("game") == kind) {
			cards = append(cards, game.Past(search, from, end+1)...)
		}
	}
	slices.SortStableFunc(cards, latestFirst)
	past.Cards = cards[min(start, len(cards)):min(end, len(cards))]
	if page > 1 {
		past.Newer = pastPage(c, page-1)
	}
	if len(cards) > end && page < lastPastPage {
		past.Older = pastPage(c, page+1)
	}
	problem, err := web.Refused(c, form.Err())
	if err != nil {
		return err
	}
	past.Typed = form.Typed(problem)
	return h.site.Page(c, views.Page{Title: past.Title(), Description: "Search every game by player, competition or date.", Body: views.PastGames(past)})
}

// pastPage is the address of another page of the same search.
func pastPage(c *fiber.Ctx, page int) string {
	query := forms.Query(c)
	query.Set("page", strconv.Itoa(page))
	return address.WithQuery(address.PastGames, query)
}

func day(form *forms.Form, name string) string {
	text := form.Text(name)
	if _, err := time.Parse(time.DateOnly, text); err != nil && text != "" {
		form.Fail(events.Invalidf("Give the date as year, month and day, such as 2026-03-14.").In(name))
	}
	return text
}
