package web

import (
	"net/url"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/views"
)

const settingsCookie = "scorehall_settings"

// SettingsText is the browser's settings as it sent them.
func SettingsText(c *fiber.Ctx) string { return c.Cookies(settingsCookie) }

// Settings are the browser's own. They travel in a cookie so that the server can
// put them on the page, where they apply before the first paint and without JavaScript.
func Settings(c *fiber.Ctx) views.Settings {
	// Whatever is unreadable in the cookie stays at its default.
	fields, _ := url.ParseQuery(SettingsText(c))
	settings, _ := views.Settings{}.With(fields)
	return settings
}

// SaveSettings changes the settings that a form names, and keeps the rest.
func (s *Site) SaveSettings(c *fiber.Ctx, form *forms.Form) error {
	settings, err := Settings(c).With(form.Values())
	if err == nil {
		s.remember(c, settingsCookie, settings.Encode())
	}
	return err
}
