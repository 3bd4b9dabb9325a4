package handlers

import (
	"io"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/limits"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views/address"
)

const (
	// formLimit fits a roster of 500 with the longest names in any script.
	formLimit = 512 << 10

	// A body up to this size arrives with its headers, and is not counted as held.
	smallBody  = 8 << 10
	bodiesEach = 160 << 20
	bodiesAll  = 320 << 20

	uploadTimeout = 5 * time.Minute
	// drainTimeout is how long a refused body is read and dropped. A browser that
	// is cut off while it sends shows no answer at all.
	drainTimeout = 2 * time.Second
)

// A bodyLimit is the most that a route takes, and what to tell someone who sends more.
type bodyLimit struct {
	bytes int
	told  string
}

func bodyLimitOf(path string) bodyLimit {
	switch path {
	case address.Verify:
		return bodyLimit{64<<20 + formLimit, "a file of 64 MB"}
	case address.Import, address.LeagueImport:
		// The first release's preview carries its file in base64, perhaps beside its replacement.
		return bodyLimit{sheets.MaxFileSize*7/3 + formLimit, "a file of 10 MB"}
	default:
		return bodyLimit{formLimit, "a form of 512 KB"}
	}
}

// routePath is the path as the router matches it.
func routePath(c *fiber.Ctx) string { return strings.ToLower(strings.TrimRight(c.Path(), "/")) }

// readBodies reads each body once its route's limit and its sender's allowance
// have let it in. Left to itself, the server would take anyone's largest upload
// on every route.
func readBodies(app *fiber.App, each int) fiber.Handler {
	app.Server().StreamRequestBody = true
	app.Server().DisablePreParseMultipartForm = true
	allowance := limits.Allowance{Each: each, All: bodiesAll}
	return func(c *fiber.Ctx) error {
		stream, length := c.Request().BodyStream(), c.Request().Header.ContentLength()
		if stream == nil || length == 0 {
			return c.Next()
		}
		route := bodyLimitOf(routePath(c))
		limit := route.bytes
		tooLarge := func() error {
			return refuseBody(c, events.Refuse(events.TooLarge, "That is more than the server takes here, which is %s.", route.told))
		}
		switch {
		case length > limit:
			return tooLarge()
		case c.Get(fiber.HeaderContentEncoding) != "":
			// A small body could unpack to any size.
			return refuseBody(c, events.Invalidf("A form must be sent without compression."))
		}
		held := length
		if length < 0 {
			held = limit
		}
		if held > smallBody {
			giveBack, ok := allowance.Take(limits.Client(c), held)
			if !ok {
				return refuseBody(c, events.Refuse(events.TooMany, "Too much is being uploaded just now. Wait a moment, and send it again."))
			}
			defer giveBack()
		}
		if limit > formLimit {
			_ = c.Context().Conn().SetReadDeadline(time.Now().Add(uploadTimeout))
		}
		body, err := io.ReadAll(io.LimitReader(stream, int64(limit)+1))
		switch {
		case len(body) > limit:
			return tooLarge()
		case err != nil || len(body) < length:
			// Half a form may read as another form.
			c.Context().SetConnectionClose()
			return fiber.ErrBadRequest
		}
		c.Request().SetBodyRaw(body)
		return c.Next()
	}
}

func refuseBody(c *fiber.Ctx, refusal error) error {
	c.Context().SetConnectionClose()
	if c.Context().Conn().SetReadDeadline(time.Now().Add(drainTimeout)) == nil {
		_, _ = io.Copy(io.Discard, c.Request().BodyStream())
	}
	return refusal
}
