package web

import (
	"net/url"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/views"
)

const settingsCookie = "scorehall_settings"

// Settings are the browser's own. They travel in a cookie so that the server can
// put them on the page, where they apply before the first paint and without JavaScript.
func Settings(c *fiber.Ctx) views.Settings {
	// Whatever is unreadable in the cookie stays at its default.
	fields, _ := url.ParseQuery(c.Cookies(settingsCookie))
	settings, _ := views.Settings{}.With(fields)
	return settings
}

// SaveSettings changes the settings that a form names, and keeps the rest.
func (s *Site) SaveSettings(c *fiber.Ctx, form *Form) error {
	settings, err := Settings(c).With(form.fields)
	if err == nil {
		s.remember(c, settingsCookie, settings.Encode())
	}
	return err
}
