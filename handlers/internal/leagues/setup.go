package leagues

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

func (h *Handler) mountSetup(routes fiber.Router) {
	routes.Get("/new", h.newSetup)
	routes.Post("/examples", h.examples)
	routes.Post("/", h.setUp)
}

func (h *Handler) newSetup(c *fiber.Ctx) error {
	from, err := h.Site.Organiser(c)
	if err != nil {
		return err
	}
	form := forms.Read(c)
	if form.Has("after") {
		earlier, err := h.Shelf.Find(form.Text("after"))
		if err != nil {
			return err
		}
		fillNextSeason(form, SceneOf(h.Site, earlier, from))
	}
	fillTerms(form, league.UsualTerms(usualLineUp))
	fill(form, "id", uuid.NewString(), "date", h.Site.Commands.Now().Format(time.DateOnly), "first_lane", "1", "roster", "")
	return h.showSetup(c, view.SetupForm(form.Typed(views.Problem{}), examplesOf(form.Values())))
}

// fillNextSeason copies a season's last terms and teams, with its final averages as books.
func fillNextSeason(form *forms.Form, s view.Scene) {
	const weeksInYear = 52
	last, rows := len(s.Weeks), [][]string{{"Name", "Team", "Book"}}
	for _, team := range append(s.TeamsIn(last), 0) {
		name := "Sub"
		if team != 0 {
			name = s.TeamName(team)
		}
		roster := slices.DeleteFunc(s.Roster(team, last), func(b *season.Bowler) bool { return s.Names(b.Player) == "" })
		if len(roster) == 0 && team != 0 {
			rows = append(rows, []string{"Vacant", name, ""})
		}
		for _, b := range roster {
			rows = append(rows, []string{s.Names(b.Player), name, blankIfZero(*cmp.Or(s.Figures(b, 1, last).Average(), &b.Book))})
		}
	}
	var roster strings.Builder
	writer := csv.NewWriter(&roster)
	_ = writer.WriteAll(rows) // Writing to memory can't fail.
	first := seasons.Later(s.Weeks[0].Date, weeksInYear)
	fillTerms(form, s.Terms(last))
	fill(form, "previous", s.Subject.ID(), "name", s.Name, "roster", roster.String(), "date", first)
	fillCalendar(form, s.Setup, 1)
	form.Values().Del("off")
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (h *Handler) showSetup(c *fiber.Ctx, form templ.Component) error {
	if web.Partial(c) {
		return web.Fragment(c, form)
	}
	return h.Site.Panel(c, views.Page{Title: "Set up a league", Game: h.Game, Body: form})
}

// A roster is a team's rows, or with no name the substitutes'.
type roster struct {
	name string
	rows []sheets.RosterRow
}

func readRosters(form *forms.Form) (teams []roster, substitutes roster) {
	if strings.TrimSpace(form.Text("roster")) == "" {
		form.Fail(events.Invalidf("Give the bowlers, each with their team.").In("roster"))
		return nil, substitutes
	}
	rows, err := sheets.ReadLeagueRoster([]byte(form.Text("roster")))
	if err != nil {
		form.Fail(events.Invalidf("%s", err).In("roster"))
	}
	at := map[club.NameKey]int{}
	for _, row := range rows {
		into, key := &substitutes, club.KeyOf(row.Team)
		if row.Team != "" && at[key] == 0 {
			teams = append(teams, roster{name: row.Team})
			at[key] = len(teams)
		}
		if row.Team != "" {
			into = &teams[at[key]-1]
		}
		if row.Name != "" {
			into.rows = append(into.rows, row)
		}
	}
	form.Fail(league.CheckSize(len(teams), 0, len(rows)))
	return teams, substitutes
}

func (c *cast) listings(form *forms.Form, r roster) (listings []league.Listing) {
	for _, row := range r.rows {
		person, err := c.person(row.Name, 0)
		form.Fail(err)
		listings = append(listings, league.Listing{Person: person, Book: *cmp.Or(row.Average, new(0))})
	}
	return listings
}

// readStart fails the form unless the league that it asks for is sound.
func (h *Handler) readStart(form *forms.Form, people *cast) (start league.Start, setup *league.Setup) {
	start = league.Start{Name: events.Tidy(form.Text("name")), Previous: form.Text("previous"), Terms: readTerms(form)}
	if _, err := h.Shelf.Find(start.Previous); start.Previous != "" {
		form.Fail(err)
	}
	teams, substitutes := readRosters(form)
	if form.Err() != nil {
		return start, nil
	}
	numbers := make([]int, len(teams))
	for i, team := range teams {
		numbers[i], start.Teams = i+1, append(start.Teams, league.Roster{Name: team.name, Bowlers: people.listings(form, team)})
	}
	start.Substitutes = people.listings(form, substitutes)
	weeks, err := readCalendar(form, 1, len(teams), start.Terms.Games).Weeks(numbers)
	form.Fail(err)
	start.Weeks = weeks
	setup, err = start.Setup()
	form.Fail(err)
	return start, setup
}

func (h *Handler) setUp(c *fiber.Ctx) error {
	from, err := h.Site.Organiser(c)
	if err != nil {
		return err
	}
	form, people := forms.Read(c), &cast{site: h.Site}
	fill(form, "date", h.Site.Commands.Now().Format(time.DateOnly), "roster", "")
	id := form.NewID()
	_, setup := h.readStart(form, people)
	refusal := form.Err()
	switch step := form.Text("step"); {
	case step == "edit":
		refusal = nil
	case refusal != nil:
	case step == "preview":
		s := view.Scene{Season: season.Of(setup, nil, nil), Names: people.name}
		return h.showSetup(c, view.SetupPreview(view.Form{Scene: s, Typed: form.Typed(views.Problem{})}, h.setupRemarks(setup, people)))
	default:
		if refusal = h.start(c, id, form, people, from); refusal == nil {
			return web.GoTo(c, address.Office.Of(league.Kind.Subject(id)))
		}
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return h.showSetup(c, view.SetupForm(form.Typed(problem), examplesOf(form.Values())))
}

func (h *Handler) start(c *fiber.Ctx, id uuid.UUID, form *forms.Form, people *cast, from events.Caller) error {
	if err := h.Site.Commands.Register(c.UserContext(), people.newNames, from); err != nil {
		return err
	}
	start, _ := h.readStart(form, &cast{site: h.Site})
	_, err := commands.Start(c.UserContext(), h.Site.Commands, h.Shelf, id, nil, func([]events.Person) events.Command[state] { return start }, from)
	return err
}

func (h *Handler) setupRemarks(setup *league.Setup, people *cast) []string {
	remarks, names := people.remarks(false), views.Each(setup.Teams, func(t league.Team) string { return t.Name })
	for i, near := range sheets.Near(names, nil) {
		if near != "" {
			remarks = append(remarks, fmt.Sprintf("%s and %s would be two teams. If they are one, go back and mend the name.", names[i], near))
		}
	}
	for _, other := range h.Site.Hall.Leagues.All() {
		if club.KeyOf(other.State.Name) == club.KeyOf(setup.Name) {
			return append(remarks, "There is a league of this name already. Put the year in the name, to tell the seasons apart.")
		}
	}
	return remarks
}
