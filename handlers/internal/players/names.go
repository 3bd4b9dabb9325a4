package players

import (
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
)

// nameButtons answers a name that is being typed with the players whom it finds. One who
// has exactly that name comes first, and then this browser's recent players.
func (h *handler) nameButtons(c *fiber.Ctx) error {
	typed, people := forms.Read(c).Text("q"), h.Hall.Club
	search := club.SearchFor(typed)
	names := slices.DeleteFunc(h.RecentNames(c), func(name string) bool { return !people.Finds(search, people.Find(name)) })
	exact := people.Find(typed)
	for _, listing := range people.Search(typed) {
		if listing.Player == exact {
			names = slices.Insert(names, 0, listing.Name)
		} else {
			names = append(names, listing.Name)
		}
	}
	return web.Fragment(c, views.NameButtons(names))
}
