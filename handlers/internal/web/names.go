package web

import (
	"encoding/base64"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

const (
	namesCookie = "scorehall_names"
	// maxRemembered keeps the cookie small, since every request carries it.
	maxRemembered = 4
)

// RememberNames keeps the names that were just played under, for this browser's next form.
func (s *Site) RememberNames(c *fiber.Ctx, names []string) {
	tidied := make([]string, min(len(names), maxRemembered))
	for i := range tidied {
		tidied[i] = events.Tidy(names[i])
	}
	s.remember(c, namesCookie, base64.RawURLEncoding.EncodeToString([]byte(strings.Join(tidied, "\n"))))
}

// LastNames are the names that this browser last played under, its own first.
// They give no right, and a cookie that holds anything but names counts as none.
// They stop short of one that has since been changed, erased, or locked by someone else.
func (s *Site) LastNames(c *fiber.Ctx) []string {
	text, err := base64.RawURLEncoding.DecodeString(c.Cookies(namesCookie))
	names := strings.Split(string(text), "\n")
	if err != nil || len(names) > maxRemembered || club.CheckNames(names) != nil {
		return nil
	}
	for i, name := range names {
		player := s.Hall.Club.Find(name)
		if player == "" || s.Commands.CheckSeats(events.Seats{{Person: events.Person{Player: player}, Browser: s.Caller(c).Browser}}) != nil {
			return names[:i]
		}
		names[i] = s.Hall.Club.Name(player)
	}
	return names
}
