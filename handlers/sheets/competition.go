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

	// names are those of the entrants in order, or of each Baker team's members. A vacancy's is empty.
	names []string
	sheet bowling.Import
	// undated says that neither the file nor the options gave a date.
	undated bool
}

const defaultName = "Imported scores"

// competitions tries each day against the rules, so that nothing is stored unless all can be.
func (r *scoreReader) competitions(days []*day) ([]*Competition, error) {
	var all []*Competition
	for _, d := range days {
		c := &Competition{undated: d.date == "", sheet: bowling.Import{AsWritten: true}}
		c.sheet.Terms = bowling.Terms{
			Official: true, Name: cmp.Or(events.Tidy(r.options.Name), defaultName), Date: cmp.Or(d.date, r.options.Today),
			Rules: d.rules, Format: r.format(d), Handicap: r.handicapTerms(d),
		}
		r.enterAll(c, d)
		if !slices.ContainsFunc(slices.Concat(c.sheet.Scores...), bowling.ImportedGame.Begun) {
			r.note(grid.Row{}, noColumn, "Nobody has a score on %s, so that date is left out.", c.sheet.Date)
			continue
		}
		if err := c.sheet.Check(); err != nil {
			return nil, err
		}
		c.ID = d.id(r.options.Handicap)
		err := c.rehearse()
		if refusal, refused := errors.AsType[*events.Refusal](err); refused {
			at := d.bowlers[min(max(refusal.Row, 1), len(d.bowlers))-1]
			r.refuse(grid.Row{Number: at.row}, noColumn, "%s", refusal.Message)
		} else if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	if len(all) == 0 {
		r.refuse(r.header, noColumn, "There are no scores below this header.")
	}
	if len(r.problems) > 0 {
		return nil, r.err()
	}
	return all, nil
}

// format has teams only if everybody is in one.
func (t *table) format(d *day) bowling.Format {
	alone := slices.IndexFunc(d.bowlers, func(b *bowler) bool { return b.Team == "" && !b.vacant })
	switch {
	case t.has(lineupField):
		return bowling.Baker
	case alone < 0 && slices.ContainsFunc(d.bowlers, func(b *bowler) bool { return b.Team != "" }):
		return bowling.Teams
	case alone >= 0 && slices.ContainsFunc(d.bowlers, func(b *bowler) bool { return b.Team != "" }):
		b := d.bowlers[alone]
		t.note(grid.Row{Number: b.row}, t.column(teamField), "%s has no team, so this competition is ranked as singles, without teams.", b.Name)
	}
	return bowling.Singles
}

func (r *scoreReader) enterAll(c *Competition, d *day) {
	d.bowlers = slices.DeleteFunc(d.bowlers, func(b *bowler) bool {
		teamless := b.vacant && (b.Team == "" || c.sheet.Format != bowling.Teams)
		if teamless {
			r.note(grid.Row{Number: b.row}, noColumn, "This vacancy is left out, since it counts only for a team.")
		}
		return teamless
	})
	for _, b := range d.bowlers {
		c.sheet.Games = max(c.sheet.Games, len(b.games))
	}
	labels, lanes := lanesOf(d.bowlers)
	c.sheet.Lanes = labels
	for i, b := range d.bowlers {
		entrant := bowling.Entrant{Lane: lanes[i], Team: b.Team, Division: b.Division, Average: b.Average, Vacant: b.vacant}
		switch {
		case c.sheet.Format == bowling.Baker:
			entrant.Team, entrant.Members, c.names = b.Name, make([]events.Person, len(b.lineup)), append(c.names, b.lineup...)
		case b.vacant:
			c.names = append(c.names, "")
		default:
			c.names = append(c.names, b.Name)
		}
		games := make([]bowling.ImportedGame, c.sheet.Games)
		for number, g := range b.games {
			if g.Blind && c.sheet.Format != bowling.Teams {
				r.note(grid.Row{Number: g.row}, noColumn, "The blind score in game %d is left out, since it counts only for a team.", number+1)
				continue
			}
			games[number] = g.ImportedGame
		}
		r.handicap(c.sheet.Handicap, b, &entrant, games)
		c.sheet.Entrants, c.sheet.Scores = append(c.sheet.Entrants, entrant), append(c.sheet.Scores, games)
	}
}

// with is the import, given the people who have its names.
func (c *Competition) with(people []events.Person) bowling.Import {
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
func (c *Competition) rehearse() (err error) {
	people, names := make([]events.Person, len(c.names)), map[events.PlayerID]string{}
	for i, name := range c.names {
		people[i].Player = events.PlayerID(club.KeyOf(name))
		names[people[i].Player] = name
	}
	c.Results = Results{Competition: bowling.New(), Names: func(player events.PlayerID) string { return names[player] }}
	return try(c.with(people), c.Results.Competition, events.Chain{}, c.Subject())
}

// try decides an organiser's command, and folds its record into a state that is nobody else's.
func try(command events.Command[*bowling.Competition], state *bowling.Competition, after events.Chain, subject events.Subject) error {
	decision, err := command.Decide(state, events.Caller{Organiser: true})
	if err != nil {
		return err
	}
	record, err := after.Next(subject, subject.ID(), time.Time{}, decision)
	if err != nil {
		return err
	}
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
