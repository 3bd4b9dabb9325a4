package handlers

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views/site"
)

func TestUnderASubPathALinkHasThePrefixAndTheWayBackDoesNot(t *testing.T) {
	under := &web.Site{Base: &url.URL{Scheme: "https", Host: "club.example"}, Rendering: site.Settings{Prefix: "/scores"}}
	if got := under.Link("/memory").URL; got != "https://club.example/scores/memory" {
		t.Errorf("a link for another device is %q", got)
	}

	app := fiber.New()
	app.Get("/settings", under.WithRendering, handler{site: under}.settings)
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/settings", nil)
	request.Header.Set("HX-Request", "true")
	request.Header.Set("Referer", "https://club.example/scores/games?page=2")
	answer, err := app.Test(request, -1)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = answer.Body.Close() }()
	form, err := goquery.NewDocumentFromReader(answer.Body)
	if err != nil {
		t.Fatal(err)
	}
	// The redirect after saving puts the prefix on again.
	if got := form.Find("[name=back]").AttrOr("value", ""); got != "/games?page=2" {
		t.Errorf("the settings lead back to %q", got)
	}
}
