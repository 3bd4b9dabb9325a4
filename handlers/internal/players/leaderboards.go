package players

import (
	"fmt"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/players"
	"github.com/scorehall/scorehall/views/site"
)

func (h *handler) leaderboards(c *fiber.Ctx) (livepage.Page, error) {
	form := forms.Read(c)
	period, err := stats.ParsePeriod(form.Text("period"))
	chosen := view.Choice{Period: period, Long: form.Ticked("long")}
	around := func(live templ.Component) views.Page {
		return views.Page{
			Title: "Leaderboards", Description: "The club's best averages, fastest times and longest streaks, as they stand now.",
			Body: view.Leaderboards(view.BoardsPage{Choice: chosen, Live: live}),
		}
	}
	place := func(from events.Caller) (livepage.Audience, error) {
		span := period.At(from.Now)
		return livepage.Audience{Key: site.KeyOf(fmt.Sprint(chosen), span), Draw: func(time.Time) (livepage.Drawing, error) {
			boards := view.Boards(view.Standings{Choice: chosen, Boards: h.Hall.Ledger.Boards(span), Names: h.Hall.Club.Name})
			return livepage.Drawing{View: views.View{Body: boards, Pace: pace}, Around: around}, nil
		}}, nil
	}
	return livepage.Page{Path: address.Leaderboards, Query: form.Values(), Sources: livepage.On(h.Hall.Outcomes()), Place: place}, err
}
