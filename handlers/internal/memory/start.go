package memory

import (
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/memory"
)

// startForm takes its choices from the query, so that "New game" keeps those of the last one.
func (h *handler) startForm(c *fiber.Ctx) error {
	form := readStart(forms.Of(forms.Query(c)))
	form.Names = h.Site.LastNames(c)
	return h.showStart(c, form)
}

func (h *handler) start(c *fiber.Ctx) error {
	form := forms.Read(c)
	asked, browser := readStart(form), h.Site.Caller(c).Browser
	names, guests := players(asked, form.Has("devices"))
	var decks []memory.Deck
	if form.Err() == nil {
		decks = deal(asked.Terms)
	}
	refusal := h.Start(c, form, names, func(people []events.Person) events.Command[state] {
		seats := make(events.Seats, len(people)+guests)
		for i, person := range people {
			seats[i] = events.Seat{Person: person, Browser: browser}
		}
		return memory.Start{Terms: asked.Terms, Seats: seats, Decks: decks}
	})
	if refusal == nil {
		h.Site.RememberNames(c, names)
		return nil
	}
	var err error
	if asked.Problem, err = web.Refused(c, refusal); err != nil {
		return err
	}
	asked.Names = names[:min(len(names), memory.MaxPlayers)]
	return h.showStart(c, asked)
}

func (h *handler) showStart(c *fiber.Ctx, form view.StartForm) error {
	form.Known = h.Site.KnownNames()
	return h.Site.Panel(c, views.Page{
		Title: "Start a game", Description: "Find the pairs of animals: against the clock, as a race, or taking turns.",
		Game: h.Game, Body: view.Start(form),
	})
}

// readStart reads the start form. A choice that is refused comes back as the usual one.
func readStart(form *forms.Form) view.StartForm {
	usual := memory.Usual()
	asked := view.StartForm{ID: form.NewID().String(), Names: form.Texts("player"), Guests: form.Int("guests", 1)}
	asked.Terms = readTerms(form, usual.Mode)
	if err := asked.Check(); err != nil {
		form.Fail(err)
		if _, most := asked.Mode.Players(); most > 0 {
			usual.Mode = asked.Mode
		}
		asked.Terms = usual
	}
	switch form.Text("devices") {
	case "own":
		asked.OwnDevices = true
	case "one", "":
	default:
		form.Fail(events.Invalidf("The devices are one, which everyone shares, or own.").In("devices"))
	}
	if asked.Guests < 1 || asked.Guests >= memory.MaxPlayers {
		form.Fail(events.Invalidf("Invite one, two or three players.").In("guests"))
		asked.Guests = 1
	}
	return asked
}

// players returns the names to seat at this device, and how many seats to keep
// for guests. A name that the mode needs stays in its row even if it is blank.
//
// The page hides the fields that a mode has no use for, but a browser still
// sends them. So only a post that is not from the page can have too many names.
func players(asked view.StartForm, fromPage bool) (names []string, guests int) {
	least, most := asked.Mode.Players()
	if asked.OwnDevices {
		least, most, guests = 1, 1, min(asked.Guests, most-1)
	}
	names = make([]string, least)
	more := asked.Names[copy(names, asked.Names):]
	if fromPage {
		more = more[:min(len(more), most-least)]
	}
	blank := func(name string) bool { return strings.TrimSpace(name) == "" }
	return append(names, slices.DeleteFunc(slices.Clone(more), blank)...), guests
}
