package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/recover"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views/address"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard puts the checks that every request passes in front of the routes.
func guard(app *fiber.App, site *web.Site, config Config) error {
	limitConnections(app.Server(), config.perClient(connectionsEach), config.TrustedProxies)
	if site.Rendering.Prefix != "" {
		app.Use(underPrefix(site.Rendering.Prefix))
	}
	app.Use(closeWhenCrowded(app.Server()))
	app.Use(site.WithRendering)
	app.Use(countRefusals(site))
	app.Use(recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: func(_ *fiber.Ctx, cause any) {
		if err, is := cause.(error); is && events.CauseOf(err) != 0 {
			site.Log.Error("a page was refused, because the log can't be read", "cause", err)
			return
		}
		site.Log.Error("a handler panicked", "cause", cause, "stack", string(debug.Stack()))
	}}))
	app.Use(setHeaders)
	if len(config.TrustedProxies) > 0 {
		app.Use(proxies(config.TrustedProxies).findClient)
	}
	app.Use(readBodies(app, config.perClient(bodiesEach)))
	sameOrigin, err := checkOrigin(config.BaseURL)
	if err != nil {
		return err
	}
	app.Use(sameOrigin)
	if config.RateLimit > 0 {
		app.Use(limitRates(config.RateLimit))
	}
	app.Use(catchUp(site))
	app.Use(site.CheckRevision)
	return nil
}

func setHeaders(c *fiber.Ctx) error {
	c.Set(fiber.HeaderContentSecurityPolicy, contentSecurityPolicy)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	// Settings lead back to the page that they were opened from, and no-referrer would hide a form's origin from the origin check.
	policy := "same-origin"
	if strings.HasPrefix(routePath(c), address.Join("")) {
		// This address is a secret, which the page's files would carry into a proxy's log.
		policy = "strict-origin"
	}
	c.Set(fiber.HeaderReferrerPolicy, policy)
	return c.Next()
}

// checkOrigin refuses a post that another site made a browser send. Unlike a
// token in each form, this survives a restart and needs nothing of a script.
func checkOrigin(base *url.URL) (fiber.Handler, error) {
	protection := http.NewCrossOriginProtection()
	if err := protection.AddTrustedOrigin(base.Scheme + "://" + base.Host); err != nil {
		return nil, fmt.Errorf("the base URL: %w", err)
	}
	return func(c *fiber.Ctx) error {
		if c.Method() == fiber.MethodGet {
			return c.Next()
		}
		request := http.Request{
			Method: c.Method(), Host: string(c.Request().Host()), URL: &url.URL{},
			Header: http.Header{"Origin": {c.Get("Origin")}, "Sec-Fetch-Site": {c.Get("Sec-Fetch-Site")}},
		}
		if protection.Check(&request) != nil {
			return events.Refuse(events.NotAllowed, "That form came from another site, so it was not accepted. If Scorehall is behind a proxy, start it with --base-url.")
		}
		return c.Next()
	}, nil
}

// countRefusals answers errors itself, since only then is their status known.
func countRefusals(site *web.Site) fiber.Handler {
	return func(c *fiber.Ctx) error {
		err := c.Next()
		if err != nil {
			err = site.Trouble(c, err)
		}
		if status := c.Response().StatusCode(); status >= fiber.StatusBadRequest && !needsNoData(c) {
			site.Commands.Metrics.CountRefusal(status)
		}
		return err
	}
}
