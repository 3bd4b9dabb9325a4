package handlers

import (
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/static"
)

// catchUp folds what other processes have appended before a request is looked
// at, so that nobody is refused, trusted or told "not found" on old news. While
// the log can't be reached, pages are still served as they last stood, though
// not to an organiser, who may have been removed meanwhile.
func catchUp(site *web.Site) fiber.Handler {
	return func(c *fiber.Ctx) error {
		if needsNoData(c) {
			return c.Next()
		}
		behind := site.Hall.Freshen(c.UserContext())
		if behind == nil {
			return c.Next()
		}
		if c.Method() == fiber.MethodPost {
			site.Log.Error("a form was not saved, because the log can't be reached", "cause", behind)
			return events.Refuse(events.NotSaved, "Not saved: the server can't reach its data just now. Send it again in a moment.")
		}
		if !site.Caller(c).Organiser {
			err := c.Next()
			if cause := events.CauseOf(err); cause != events.NotFound && cause != events.NotAllowed {
				return err
			}
		}
		return events.Refuse(events.NotSaved, "The server can't reach its data just now. Try again in a moment.")
	}
}

// needsNoData reports a request for a static file or for the site's health.
func needsNoData(c *fiber.Ctx) bool {
	return strings.HasPrefix(c.Path(), static.Prefix) || asksHealth(c.Path())
}
