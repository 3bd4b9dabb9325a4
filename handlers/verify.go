package handlers

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/verify"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

// Anyone may upload a log, so checking one is heavy work, and may not take long.
const (
	verifyTimeout = 30 * time.Second
	verifyLines   = 500
)

type verifier struct{ site *web.Site }

func mountVerify(app *fiber.App, site *web.Site) {
	v := verifier{site: site}
	app.Get("/verify", func(c *fiber.Ctx) error {
		return v.page(c, views.Verification{Typed: forms.Read(c).Typed(views.Problem{})})
	})
	app.Post("/verify", v.answer)
}

func (v verifier) page(c *fiber.Ctx, found views.Verification) error {
	return v.site.Page(c, views.Page{
		Title: "Check a game's log", Description: "Check that a downloaded log has not been changed, and see its results.",
		Body: views.VerifyPage(found),
	})
}

func (v verifier) answer(c *fiber.Ctx) error {
	form := forms.Read(c)
	found := views.Verification{Typed: form.Typed(views.Problem{})}
	var report audit.Report
	err := v.site.Heavy.Do(func() (err error) {
		report, err = check(c, form.Text("fingerprint"))
		return err
	})
	switch {
	case err == nil:
		found.Report = &report
	case errors.As(err, &found.Fault):
		c.Status(fiber.StatusUnprocessableEntity)
	default:
		if found.Problem, err = web.Refused(c, err); err != nil {
			return err
		}
	}
	return v.page(c, found)
}

func check(c *fiber.Ctx, fingerprint string) (audit.Report, error) {
	file, err := uploaded(c)
	if err != nil {
		return audit.Report{}, err
	}
	ctx, cancel := context.WithTimeout(c.UserContext(), verifyTimeout)
	defer cancel()
	report, err := verify.Log(ctx, file, fingerprint, verifyLines)
	if errors.Is(err, context.DeadlineExceeded) {
		err = events.Refuse(events.TooLarge, "This log takes more than %.0f seconds to check, which is all that the site allows. Use the command scorehall verify.", verifyTimeout.Seconds())
	}
	return report, err
}

func uploaded(c *fiber.Ctx) ([]byte, error) {
	header, err := c.FormFile("file")
	if err != nil {
		return nil, events.Invalidf("Choose the log to check.").In("file")
	}
	file, err := header.Open()
	if err != nil {
		return nil, err
	}
	content := make([]byte, header.Size)
	_, err = io.ReadFull(file, content)
	return content, errors.Join(err, file.Close())
}
