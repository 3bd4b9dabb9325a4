package handlers

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/commands"
)

const readyTimeout = 2 * time.Second

func asksHealth(path string) bool { return path == "/healthz" || path == "/readyz" }

func alive(c *fiber.Ctx) error { return c.SendString("alive\n") }

func ready(service *commands.Service) fiber.Handler {
	return func(c *fiber.Ctx) error {
		ctx, cancel := context.WithTimeout(c.UserContext(), readyTimeout)
		defer cancel()
		if service.Ready(ctx) != nil {
			// The cause names paths of the server, so it stays in the log.
			return c.Status(fiber.StatusServiceUnavailable).SendString("not ready: moves can't be saved; the server's log says why\n")
		}
		return c.SendString("ready\n")
	}
}
