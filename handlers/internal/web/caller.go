package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

const (
	browserCookie = "scorehall_browser"
	// cookieLife is the longest that browsers allow. Each page renews it.
	cookieLife = 400 * 24 * time.Hour
)

// Caller is who sent the request. A browser that has no cookie is given one.
func (s *Site) Caller(c *fiber.Ctx) events.Caller {
	sum := sha256.Sum256([]byte(s.cookie(c)))
	return s.Commands.Identify(events.Browser(hex.EncodeToString(sum[:])))
}

// Session is who a caller is signed in as, for a form that would end that.
func (s *Site) Session(from events.Caller) views.Session {
	return views.Session{Name: s.Hall.Club.Name(from.Player), Organiser: from.Organiser}
}

// Organiser is the caller if they are an organiser, or a refusal.
func (s *Site) Organiser(c *fiber.Ctx) (events.Caller, error) {
	from := s.Caller(c)
	if from.Dismissed {
		return from, events.RightEnded(events.Organiser)
	}
	if !from.Organiser {
		return from, events.Refuse(events.NotAllowed, "Only an organiser can do that. Sign in first, under Organisers at the foot of the page.")
	}
	return from, nil
}

func (s *Site) cookie(c *fiber.Ctx) string {
	value := c.Cookies(browserCookie)
	if value == "" {
		value = rand.Text()
		c.Request().Header.SetCookie(browserCookie, value)
		s.remember(c, browserCookie, value)
	}
	return value
}

// RenewCookie goes with every whole page.
func (s *Site) RenewCookie(c *fiber.Ctx) { s.remember(c, browserCookie, s.cookie(c)) }

// remember sets a cookie that lasts. It is Secure only on HTTPS, because a
// club's network is plain HTTP, where such a cookie would never come back.
func (s *Site) remember(c *fiber.Ctx, name, value string) {
	c.Cookie(&fiber.Cookie{
		Name: name, Value: value, Path: site.URL(c.UserContext(), address.Home), MaxAge: int(cookieLife.Seconds()),
		HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode,
		Secure: s.Base.Scheme == "https" && c.Hostname() == s.Base.Host,
	})
}
