package web

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// A playersCookie lists players by id, so it follows a rename, a merge and an erasure.
// It gives no right, and is kept short, since every request carries it.
type playersCookie struct {
	name string
	most int
}

var (
	lastPlayers   = playersCookie{"scorehall_names", 4}
	ownPlayer     = playersCookie{"scorehall_me", 1}
	recentPlayers = playersCookie{"scorehall_recent", views.MaxNameButtons}
)

// recall lists the players in a cookie as they count now. One whom the club does not have is empty.
func (s *Site) recall(c *fiber.Ctx, cookie playersCookie) (players []events.PlayerID) {
	text, err := base64.RawURLEncoding.DecodeString(c.Cookies(cookie.name))
	lines := strings.Split(string(text), "\n")
	if err != nil || len(lines) > cookie.most {
		return nil
	}
	for _, line := range lines {
		// A cookie from the first release holds names.
		players = append(players, s.Hall.Club.Find(cmp.Or(s.Hall.Club.Name(events.PlayerID(line)), line)))
	}
	return players
}

func (s *Site) keep(c *fiber.Ctx, cookie playersCookie, players []events.PlayerID) {
	lines := make([]string, min(len(players), cookie.most))
	for i := range lines {
		lines[i] = string(players[i])
	}
	s.remember(c, cookie.name, base64.RawURLEncoding.EncodeToString([]byte(strings.Join(lines, "\n"))))
}

// distinct leaves out the empty and the repeated.
func distinct(players []events.PlayerID) (once []events.PlayerID) {
	for _, player := range players {
		if player != "" && !slices.Contains(once, player) {
			once = append(once, player)
		}
	}
	return once
}

func (s *Site) playersCalled(names []string) (players []events.PlayerID) {
	for _, name := range names {
		players = append(players, s.Hall.Club.Find(name))
	}
	return players
}

// RememberNames keeps the names that were just played under, this browser's own first, to fill in its next form.
func (s *Site) RememberNames(c *fiber.Ctx, names []string) {
	s.keep(c, lastPlayers, s.playersCalled(names))
	s.RememberPlayers(c, names)
}

// RememberPlayers puts names first among this browser's name buttons. None is taken for its own.
func (s *Site) RememberPlayers(c *fiber.Ctx, names []string) {
	s.keep(c, recentPlayers, distinct(append(s.playersCalled(names), s.recall(c, recentPlayers)...)))
}

// LastNames are the current names of those who last played at this browser, its own first.
// That is whoever is signed in, if anyone is. They stop short of one that has since been
// erased, or locked by someone else.
func (s *Site) LastNames(c *fiber.Ctx) (names []string) {
	from, players := s.Caller(c), s.recall(c, lastPlayers)
	if from.Player != "" {
		if !slices.Contains(players, from.Player) {
			players = players[min(1, len(players)):]
		}
		players = slices.Insert(players, 0, from.Player)
	}
	for _, player := range players {
		name := s.Hall.Club.Name(player)
		if name == "" || s.Commands.CheckSeats(events.Seats{{Person: events.Person{Player: player}, Browser: from.Browser}}) != nil {
			break
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// RecentNames are those of whoever is signed in, and then of this browser's recent players, the latest first.
func (s *Site) RecentNames(c *fiber.Ctx) (names []string) {
	for _, player := range distinct(slices.Insert(s.recall(c, recentPlayers), 0, s.Caller(c).Player)) {
		if name := s.Hall.Club.Name(player); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// RememberMe keeps who this browser's owner says that they are, to pick them out in a league. With no player, it forgets.
func (s *Site) RememberMe(c *fiber.Ctx, player events.PlayerID) {
	s.keep(c, ownPlayer, []events.PlayerID{s.Hall.Club.Find(s.Hall.Club.Name(player))})
}

// Me is that player. Until the browser has said, it is whoever is signed in.
func (s *Site) Me(c *fiber.Ctx) events.PlayerID {
	if players := distinct(s.recall(c, ownPlayer)); len(players) > 0 {
		return players[0]
	}
	return s.Caller(c).Player
}
