package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A Competition is one date of a score sheet, ready to be stored.
type Competition struct {
	// ID follows from what was read, so the same scores get the same one in any kind of file.
	ID uuid.UUID
	// Results are what storing it would give, under the names in the file.
	Results Results

	// names are those of the entrants in order, or of each Baker team's members.
	names []string
	sheet bowling.Import
}

const defaultName = "Imported scores"

// competitions tries each day against the rules, so that nothing is stored unless all can be.
func (t *table) competitions(days []*day, options Options) ([]*Competition, error) {
	var all []*Competition
	for _, d := range days {
		c := &Competition{}
		c.sheet.Terms = bowling.Terms{
			Official: true, Name: cmp.Or(events.Tidy(options.Name), defaultName), Date: cmp.Or(d.date, options.Today),
			Rules: d.rules, Format: t.format(d), Handicap: options.Handicap,
		}
		t.enterAll(c, d)
		if !slices.ContainsFunc(slices.Concat(c.sheet.Scores...), bowling.ImportedGame.Begun) {
			t.note(grid.Row{}, noColumn, "Nobody has a score on %s, so that date is left out.", c.sheet.Date)
			continue
		}
		if err := c.sheet.Check(); err != nil {
			return nil, err
		}
		err := errors.Join(c.identify(d), c.rehearse())
		if refusal, refused := errors.AsType[*events.Refusal](err); refused {
			at := d.bowlers[min(max(refusal.Row, 1), len(d.bowlers))-1]
			t.refuse(grid.Row{Number: at.row}, noColumn, "%s", refusal.Message)
		} else if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	if len(all) == 0 {
		t.refuse(t.header, noColumn, "There are no scores below this header.")
	}
	if len(t.problems) > 0 {
		return nil, t.err()
	}
	return all, nil
}

// format has teams only if everybody is in one.
func (t *table) format(d *day) bowling.Format {
	alone := slices.IndexFunc(d.bowlers, func(b *bowler) bool { return b.Team == "" })
	switch {
	case t.has(lineupField):
		return bowling.Baker
	case alone < 0:
		return bowling.Teams
	case slices.ContainsFunc(d.bowlers, func(b *bowler) bool { return b.Team != "" }):
		b := d.bowlers[alone]
		t.note(grid.Row{Number: b.row}, t.column(teamField), "%s has no team, so this competition is ranked as singles, without teams.", b.Name)
	}
	return bowling.Singles
}

func (t *table) enterAll(c *Competition, d *day) {
	for _, b := range d.bowlers {
		c.sheet.Games = max(c.sheet.Games, len(b.games))
	}
	labels, lanes := lanesOf(d.bowlers)
	c.sheet.Lanes = labels
	for i, b := range d.bowlers {
		entrant := bowling.Entrant{Lane: lanes[i], Team: b.Team, Division: b.Division, Average: b.Average}
		if c.sheet.Format == bowling.Baker {
			entrant.Team, entrant.Members, c.names = b.Name, make([]events.Person, len(b.lineup)), append(c.names, b.lineup...)
		} else {
			c.names = append(c.names, b.Name)
		}
		if c.sheet.Handicap != nil && b.Average == nil {
			t.note(grid.Row{Number: b.row}, t.column(averageField), "%s has no average, and so gets no handicap.", b.Name)
		}
		games := make([]bowling.ImportedGame, c.sheet.Games)
		for number, g := range b.games {
			if g.Blind && c.sheet.Format != bowling.Teams {
				t.note(grid.Row{Number: g.row}, noColumn, "The blind score in game %d is left out, since it counts only for a team.", number+1)
				continue
			}
			games[number] = g.ImportedGame
		}
		c.sheet.Entrants, c.sheet.Scores = append(c.sheet.Entrants, entrant), append(c.sheet.Scores, games)
	}
}

// command is the import, given the people who have its names.
func (c *Competition) command(people []events.Person) events.Command[*bowling.Competition] {
	sheet := c.sheet
	sheet.Entrants = slices.Clone(sheet.Entrants)
	for i := range sheet.Entrants {
		if e := &sheet.Entrants[i]; len(e.Members) > 0 {
			e.Members, people = people[:len(e.Members)], people[len(e.Members):]
		} else {
			e.Person, people = people[0], people[1:]
		}
	}
	return sheet
}

// rehearse decides and folds the record with no log, and with each name standing in for its player.
func (c *Competition) rehearse() error {
	people, names := make([]events.Person, len(c.names)), map[events.PlayerID]string{}
	for i, name := range c.names {
		people[i].Player = events.PlayerID(club.KeyOf(name))
		names[people[i].Player] = name
	}
	state := bowling.New()
	decision, err := c.command(people).Decide(state, events.Caller{Organiser: true})
	if err != nil {
		return err
	}
	record, err := events.Chain{}.Next(bowling.Kind.Subject(c.ID), c.ID.String(), time.Time{}, decision)
	if err != nil {
		return err
	}
	c.Results = Results{Competition: state, Names: func(player events.PlayerID) string { return names[player] }}
	return state.Apply(record)
}

// NameFor names a competition after its file, and is empty if that would be no name.
func NameFor(file string) string {
	const longest = 80
	base := filepath.Base(file)
	name := fmt.Sprintf("%.*s", longest, events.Tidy(strings.ReplaceAll(strings.TrimSuffix(base, filepath.Ext(base)), "_", " ")))
	if name == "-" || events.CheckText("", name, longest) != nil {
		return ""
	}
	return name
}
