package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/compress"
	"github.com/gofiber/fiber/v2/middleware/limiter"
	"github.com/gofiber/fiber/v2/middleware/recover"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/static"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard puts the checks that every request passes in front of the routes.
func guard(app *fiber.App, site *web.Site, config Config) error {
	app.Use(recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: func(_ *fiber.Ctx, cause any) {
		site.Log.Error("a handler panicked", "cause", cause, "stack", string(debug.Stack()))
	}}))
	app.Use(setHeaders)
	sameOrigin, err := checkOrigin(config.BaseURL)
	if err != nil {
		return err
	}
	app.Use(sameOrigin)
	if config.RateLimit > 0 {
		app.Use(limitPosts(config.RateLimit))
	}
	app.Use(catchUp(site))
	app.Use(compress.New(compress.Config{Level: compress.LevelBestSpeed, Next: func(c *fiber.Ctx) bool {
		// Compressing a stream costs megabytes a connection, and static files come compressed.
		path := strings.ToLower(strings.TrimRight(c.Path(), "/"))
		return strings.HasSuffix(path, "/live") || strings.HasPrefix(path, static.Prefix)
	}}))
	return nil
}

func setHeaders(c *fiber.Ctx) error {
	c.Set(fiber.HeaderContentSecurityPolicy, contentSecurityPolicy)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	// A stricter policy would make browsers hide a form's origin from the origin check.
	c.Set(fiber.HeaderReferrerPolicy, "same-origin")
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

func limitPosts(perMinute int) fiber.Handler {
	return limiter.New(limiter.Config{
		Max: perMinute, Expiration: time.Minute,
		Next: func(c *fiber.Ctx) bool { return c.Method() != fiber.MethodPost },
		LimitReached: func(*fiber.Ctx) error {
			return events.Refuse(events.TooMany, "This address has sent more than %d forms in a minute. Wait a moment, and send it again.", perMinute)
		},
	})
}
