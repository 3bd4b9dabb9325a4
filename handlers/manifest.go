package handlers

import (
	"fmt"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/static"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

// manifest lets a phone put the site on its home screen.
type manifest struct {
	Name       string         `json:"name"`
	StartURL   string         `json:"start_url"`
	Display    string         `json:"display"`
	Background string         `json:"background_color"`
	Theme      string         `json:"theme_color"`
	Icons      []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Src   string `json:"src"`
	Sizes string `json:"sizes"`
	Type  string `json:"type"`
}

func serveManifest(c *fiber.Ctx) error {
	ctx := c.UserContext()
	return c.JSON(manifest{
		Name: "Scorehall", StartURL: site.URL(ctx, address.Home), Display: "standalone", Background: "#faf6ef", Theme: "#c2410c",
		Icons: []manifestIcon{
			{Src: site.URL(ctx, static.URL("pictures/icon.svg")), Sizes: "any", Type: "image/svg+xml"},
			{Src: site.URL(ctx, static.URL("pictures/icon.png")), Sizes: "512x512", Type: "image/png"},
		},
	}, "application/manifest+json")
}

// serveRobots keeps crawlers out of links, and off the replays, which never end.
func serveRobots(c *fiber.Ctx) error {
	home := site.URL(c.UserContext(), address.Home)
	return c.SendString(fmt.Sprintf("User-agent: *\nDisallow: %[1]sjoin/\nDisallow: %[1]s*?*at=\nDisallow: %[1]s*/live\n", home))
}
