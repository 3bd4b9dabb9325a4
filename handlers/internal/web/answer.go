package web

import (
	"errors"
	"strconv"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/site"
)

// Partial reports whether htmx sent the request, and so wants a fragment.
func Partial(c *fiber.Ctx) bool { return c.Get("HX-Request") == "true" }

// Fragment answers with components and no page around them.
func Fragment(c *fiber.Ctx, parts ...templ.Component) error {
	LabelHTML(c)
	return Draw(c.UserContext(), templ.Join(parts...), func(html []byte) { send(c, html) })
}

// LabelHTML sets the headers of a page or a fragment.
func LabelHTML(c *fiber.Ctx) {
	c.Set(fiber.HeaderContentType, fiber.MIMETextHTMLCharsetUTF8)
	c.Set(fiber.HeaderCacheControl, "no-store")
	// A page and its fragment share an address, and Back must not show the fragment.
	c.Set(fiber.HeaderVary, "HX-Request, Accept-Encoding")
}

// Page answers with a whole page that has no stream.
func (s *Site) Page(c *fiber.Ctx, page views.Page) error {
	return Fragment(c, s.stillDocument(c, page))
}

// A page whose address can be asked for again does so when the club's names change.
func (s *Site) stillDocument(c *fiber.Ctx, page views.Page) templ.Component {
	s.RenewCookie(c)
	page.Revision, _ = c.Locals(revisionKey{}).(string)
	return s.Document(c, page)
}

type revisionKey struct{}

// CheckRevision answers a page that asks whether the names in it still stand.
// It notes the revision before any page reads a name.
func (s *Site) CheckRevision(c *fiber.Ctx) error {
	if c.Method() == fiber.MethodGet {
		revision := strconv.Itoa(s.Hall.Club.Revision())
		if c.Get("Scorehall-Revision") == revision {
			c.Set(fiber.HeaderCacheControl, "no-store")
			return c.SendStatus(fiber.StatusNoContent)
		}
		c.Locals(revisionKey{}, revision)
	}
	return c.Next()
}

// Document is a whole page, with the browser's settings.
func (s *Site) Document(c *fiber.Ctx, page views.Page) templ.Component {
	page.Settings, page.Sample = Settings(c), s.Sample
	page.Organiser = c.Cookies(browserCookie) != "" && s.Caller(c).Organiser
	return views.Document(page)
}

// Panel answers with a page that htmx shows in the dialog instead.
func (s *Site) Panel(c *fiber.Ctx, page views.Page) error {
	page.Body = views.WithRecentNames(views.Panel(page.Title, page.Body), func() []string { return s.RecentNames(c) })
	if Partial(c) {
		return Fragment(c, page.Body)
	}
	return s.Page(c, page)
}

// GoTo sends the browser on to another page after a post.
func GoTo(c *fiber.Ctx, address string) error {
	address = site.URL(c.UserContext(), address)
	if Partial(c) {
		c.Set("HX-Redirect", address)
		return Fragment(c)
	}
	return c.Redirect(address, fiber.StatusSeeOther)
}

// InDialog reports whether the request came from a panel in the dialog.
func InDialog(c *fiber.Ctx) bool { return Partial(c) && c.Get("HX-Target") == "div#dialog-body" }

// Done answers a panel's form that succeeded. The dialog closes, and the page
// behind it shows the change by its stream. Without a dialog, it leads to an address.
func Done(c *fiber.Ctx, address string) error {
	if InDialog(c) {
		return Fragment(c, views.Notice(""))
	}
	return GoTo(c, address)
}

// Refused sets the status for a refusal and returns it, for a form to show.
// Any other error comes back as err, for the handler to return. Nil is no problem.
func Refused(c *fiber.Ctx, refusal error) (problem views.Problem, err error) {
	if problem = views.ProblemOf(refusal); problem.Cause == 0 {
		return problem, refusal
	}
	status, _ := statusOf(problem.Cause)
	setStatus(c, status)
	return problem, nil
}

// RefusedInForm is Refused, but for someone who may not use the form at all it returns the refusal as err.
func RefusedInForm(c *fiber.Ctx, refusal error) (problem views.Problem, err error) {
	if problem = views.ProblemOf(refusal); problem.Cause == events.NotAllowed && problem.Field == "" {
		return views.Problem{}, refusal
	}
	return Refused(c, refusal)
}

func setStatus(c *fiber.Ctx, status int) {
	if c.Status(status); status == fiber.StatusTooManyRequests && c.GetRespHeader(fiber.HeaderRetryAfter) == "" {
		c.Set(fiber.HeaderRetryAfter, "5")
	}
}

// statusOf is the one place where a cause becomes HTTP.
func statusOf(cause events.Cause) (status int, title string) {
	switch cause {
	case events.Invalid:
		return fiber.StatusUnprocessableEntity, "That can't be done"
	case events.Stale:
		return fiber.StatusConflict, "The game has moved on"
	case events.NotAllowed:
		return fiber.StatusForbidden, "Not allowed"
	case events.NotFound:
		return fiber.StatusNotFound, "Not found"
	case events.TooLarge:
		return fiber.StatusRequestEntityTooLarge, "Too large"
	case events.TooMany:
		return fiber.StatusTooManyRequests, "Too many requests"
	case events.NotSaved:
		return fiber.StatusServiceUnavailable, "Not saved"
	case events.NotConfirmed:
		return fiber.StatusServiceUnavailable, "Not confirmed"
	default:
		return fiber.StatusInternalServerError, "Something went wrong"
	}
}

// Trouble answers any error that a handler returns: with a page, or for htmx
// with a notice that leaves the rest of the page as it is.
func (s *Site) Trouble(c *fiber.Ctx, err error) error {
	// A request that could not be read has passed no middleware.
	c.SetUserContext(site.With(c.UserContext(), s.Rendering))
	problem := views.ProblemOf(err)
	status, title := statusOf(problem.Cause)
	if own, ok := errors.AsType[*fiber.Error](err); ok {
		status, title, problem.Message = own.Code, own.Message, "The request could not be understood."
		switch own.Code {
		case fiber.StatusNotFound, fiber.StatusMethodNotAllowed:
			title, problem.Message = "Not found", "There is no page at this address."
		case fiber.StatusRequestEntityTooLarge:
			problem.Message = "That is more than the server takes in one request."
		}
	} else if problem.Cause == 0 {
		// The route is logged and not the path, which may hold a link's token.
		s.Log.Error("a request failed", "method", c.Method(), "route", c.Route().Path, "cause", err)
		problem.Message = "The server could not answer. Its log says why."
	}
	setStatus(c, status)
	if c.Get("HX-Source") == "div#live" && (status == fiber.StatusForbidden || status == fiber.StatusNotFound) {
		// The stream would be asked for again and again. Its page, once reloaded, says why it is refused.
		c.Set("HX-Refresh", "true")
	}
	if Partial(c) {
		return Fragment(c, views.Notice(problem.Message))
	}
	return Fragment(c, s.Document(c, views.Page{Title: title, Body: views.Trouble(title, problem.Message)}))
}
