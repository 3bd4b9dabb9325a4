package handlers

import (
	"strings"

	"github.com/gofiber/fiber/v2"
)

// underPrefix takes the site's own path off a request, so that routes need not know of it.
//
// A browser sends the site's cookie only to addresses that go on after a slash. Anywhere
// else it would look new and be given another, so no page is drawn there.
func underPrefix(prefix string) fiber.Handler {
	return func(c *fiber.Ctx) error {
		switch path := c.Path(); {
		case strings.HasPrefix(path, prefix+"/"):
			c.Path(path[len(prefix):])
			return c.Next()
		case asksHealth(path):
			return c.Next()
		case path == prefix || path == "/":
			home := prefix + "/"
			if query := c.Request().URI().QueryString(); len(query) > 0 {
				home += "?" + string(query)
			}
			return c.Redirect(home, fiber.StatusTemporaryRedirect)
		}
		return c.Status(fiber.StatusNotFound).SendString("There is no page here. Scorehall is at " + prefix + "/\n")
	}
}
