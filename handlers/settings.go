package handlers

import (
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

func (h handler) settings(c *fiber.Ctx) error {
	return h.site.Panel(c, views.Page{
		Title: "Settings", Description: "Text size, contrast, theme, sound and keys, for this browser.",
		Body: views.SettingsForm(web.Settings(c), site.Address(c.UserContext(), ownPage(c.Get(fiber.HeaderReferer)))),
	})
}

func (h handler) saveSettings(c *fiber.Ctx) error {
	form := forms.Read(c)
	if err := h.site.SaveSettings(c, form); err != nil {
		return err
	}
	if c.Get("HX-Target") == "p#settings-state" {
		return web.Fragment(c, templ.Raw("Saved in this browser."))
	}
	return web.GoTo(c, ownPage(form.Text("back")))
}

// ownPage is the path and query of an address, which cannot lead to another site.
func ownPage(given string) string {
	page, err := url.Parse(given)
	if err != nil {
		return address.Home
	}
	return address.WithQuery("/"+strings.TrimLeft(page.EscapedPath(), "/"), page.Query())
}
