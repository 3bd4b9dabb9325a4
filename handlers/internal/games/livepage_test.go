package games

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

func TestABallIsStoredWhileItsGameIsBeingDrawnAndTheDrawingDoesNotChange(t *testing.T) {
	type state = *bowling.Competition
	service, err := commands.Open(t.Context(), store.Config{Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = service.Close() })
	judge := events.Caller{Browser: "sample"}
	game, err := commands.Start(t.Context(), service, service.Hall.Bowling, uuid.New(), []string{"Ana Sample"}, func(people []events.Person) events.Command[state] {
		return bowling.Friendly(bowling.Regulation, "2026-03-14", people)
	}, judge)
	if err != nil {
		t.Fatal(err)
	}
	site, drawn := &web.Site{Commands: service, Hall: service.Hall, Base: &url.URL{}}, false
	page := LivePage[state, bool]{
		Routes:   &Routes[state]{Site: site, Pages: &livepage.Server{Site: site}, Shelf: service.Hall.Bowling},
		Audience: func(state, events.Caller, *forms.Form) (bool, error) { return true, nil },
		Draw: func(now projections.Snapshot[state], _ bool, _ time.Time) views.View {
			_, err := commands.Run(t.Context(), service, game, bowling.Roll{Ball: "7"}, judge)
			if score := now.State.Entries[0].Games[0].Score(); err != nil || score != 0 {
				t.Errorf("the ball was answered with %v, and the drawing sees %d pins", err, score)
			}
			drawn = true
			return views.View{Body: templ.NopComponent}
		},
		Page: func(_ projections.Snapshot[state], _ bool, live templ.Component) views.Page {
			return views.Page{Body: live}
		},
	}
	app := fiber.New()
	page.Mount(app)
	answer, err := app.Test(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/"+game.Subject().ID(), nil), -1)
	if err != nil || answer.Body.Close() != nil || !drawn {
		t.Fatalf("the page was not drawn: %v", err)
	}
}
