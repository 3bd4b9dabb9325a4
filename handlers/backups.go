package handlers

import (
	"context"
	"io"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/backups"
)

// Backups are what organisers can ask of whatever keeps the site's backups.
// A site with the zero Backups offers none.
type Backups struct {
	Status   func() view.Status
	BackUp   func(context.Context)
	Download func(context.Context) (name string, body io.ReadCloser, err error)
}

func (b Backups) mount(app fiber.Router, site *web.Site) {
	if b.Status == nil {
		return
	}
	organisersOnly := func(c *fiber.Ctx) error {
		if _, err := site.Organiser(c); err != nil {
			return err
		}
		return c.Next()
	}
	app.Get(address.Backups, organisersOnly, func(c *fiber.Ctx) error {
		return site.Panel(c, views.Page{Title: "Backups", Body: view.Panel(b.Status())})
	})
	app.Post(address.Backups, organisersOnly, func(c *fiber.Ctx) error {
		b.BackUp(c.UserContext())
		return web.GoTo(c, address.Backups)
	})
	app.Get(address.BackupDownload, organisersOnly, func(c *fiber.Ctx) error {
		name, body, err := b.Download(c.UserContext())
		if err != nil {
			site.Log.Error("a backup could not be made for download", "cause", err)
			return events.Refuse(events.NotSaved, "No backup can be made just now. The server's log says why.")
		}
		web.LabelFile(c, name, fiber.MIMEOctetStream)
		return web.SendSlowly(c, body, body)
	})
}

func (b Backups) summary() templ.Component {
	if b.Status == nil {
		return templ.NopComponent
	}
	return view.Summary(b.Status())
}
