package handlers

import (
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/static"
)

func serveStatic(c *fiber.Ctx) error {
	file, current, found := static.Find(c.Path())
	if !found {
		return fiber.ErrNotFound
	}
	c.Set(fiber.HeaderContentType, file.Type)
	if strings.HasPrefix(file.Type, "text/") {
		// A sheet or script obeys its page's policies, and its own would be longer than many of them.
		c.Response().Header.Del(fiber.HeaderContentSecurityPolicy)
		c.Response().Header.Del(fiber.HeaderReferrerPolicy)
	}
	c.Set(fiber.HeaderCacheControl, "no-cache")
	if current {
		c.Set(fiber.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	c.Vary(fiber.HeaderAcceptEncoding)
	if c.Request().Header.HasAcceptEncoding("gzip") {
		c.Set(fiber.HeaderContentEncoding, "gzip")
		return c.Send(file.Gzipped())
	}
	return c.Send(file.Body)
}
