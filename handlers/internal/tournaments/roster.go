package tournaments

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	view "github.com/scorehall/scorehall/views/tournament"
)

// A line is one entrant as a form gives them.
type line struct {
	name    string
	average *int
	// known is set for someone who is entered already, or has qualified.
	known *events.Side
}

var withAverage = regexp.MustCompile(`^(.*?\S)\s*[,;\t]\s*(\d{1,4})(?:[.,]\d+)?$`)

// readLines takes a script's repeated fields, and then the lines of the page's list. Blank ones are nobody.
func readLines(form *forms.Form, averages bool) (lines []line) {
	for i, name := range form.Texts("player") {
		lines = append(lines, line{name: name, average: form.OptionalAt("average", i)})
	}
	for text := range strings.FieldsFuncSeq(form.Text("players"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		l := line{name: strings.TrimSpace(text)}
		if found := withAverage.FindStringSubmatch(l.name); found != nil && averages {
			average, _ := strconv.Atoi(found[2]) // It is digits.
			l = line{name: found[1], average: &average}
		}
		lines = append(lines, l)
	}
	return slices.DeleteFunc(lines, func(l line) bool { return events.Tidy(l.name) == "" })
}

// linesOf is the list as the page's form has it, without those who have withdrawn.
func (h *Handler) linesOf(t state) string {
	var lines []string
	for i, side := range t.Entrants {
		text := view.NameOf(side, i+1, h.Site.Hall.Club.Name)
		if average := side.Members[0].Average; average != nil && t.Qualifier == nil {
			text += fmt.Sprint(", ", *average)
		}
		if !t.Withdrew(i + 1) {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

// indexOf is the index of the side that goes by a name, or -1.
func (h *Handler) indexOf(sides []events.Side, name string) int {
	people := h.Site.Hall.Club
	key, player, rulings := club.KeyOf(name), people.Find(name), people.Rulings()
	for i, side := range sides {
		if side.Team == "" && player != "" && rulings.Who(side.Player()) == player {
			return i
		}
		if (side.Team != "" || rulings.Who(side.Player()) == "") && club.KeyOf(view.NameOf(side, i+1, people.Name)) == key {
			return i
		}
	}
	return -1
}

// recognise finds each line among the known sides. It returns the other lines' names, and the row of each.
func (h *Handler) recognise(lines []line, known []events.Side) (names []string, rows []int) {
	for i, l := range lines {
		if at := h.indexOf(known, l.name); at >= 0 {
			lines[i].known = &known[at]
		} else {
			names, rows = append(names, l.name), append(rows, i+1)
		}
	}
	return names, rows
}

// sidesOf makes the lines into entrants, given the people of those that are not known.
func (h *Handler) sidesOf(setup tournament.Setup, lines []line, people []events.Person) (sides []events.Side, err error) {
	rate := h.rater(setup)
	for i, l := range lines {
		var side events.Side
		if l.known != nil {
			side = *l.known
		} else {
			side, people = events.Side{Members: []events.Member{{Person: people[0]}}}, people[1:]
		}
		side.Members = slices.Clone(side.Members)
		if setup.Qualifier == nil {
			side.Members[0].Average = l.average
		}
		for j, member := range side.Members {
			if side.Members[j], err = rate(member); err != nil {
				return nil, events.Invalidf("%s", err).InRow("player", i+1)
			}
		}
		sides = append(sides, side)
	}
	return sides, nil
}

func (h *Handler) rater(setup tournament.Setup) func(events.Member) (events.Member, error) {
	contests, _ := h.contestsOf(setup.Game)
	if rated, is := contests.(games.Rated); is {
		return rated.Rater(setup.Terms)
	}
	return func(member events.Member) (events.Member, error) { return events.Member{Person: member.Person}, nil }
}
