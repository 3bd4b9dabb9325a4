package bowling

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// A plan is a competition as the set-up forms have it so far.
type plan struct {
	terms bowling.Terms
	lanes []string
	// rows, bowlers and tallies have one item for each bowler.
	rows    []view.RosterRow
	bowlers []bowling.Entrant
	tallies []bowling.Tally
}

// plan reads the terms and the lanes, and gives a lane to each row that has none.
func (h *handler) plan(form *forms.Form, rows []view.RosterRow) *plan {
	p := &plan{terms: readTerms(form), rows: rows}
	if len(rows) == 0 || len(rows) > bowling.MaxEntries {
		form.Fail(events.Invalidf("A competition takes 1 to %d bowlers, and this has %d.", bowling.MaxEntries, len(rows)).In("roster"))
		p.rows = rows[:min(len(rows), bowling.MaxEntries)]
	}
	p.lanes = readLanes(form, p.rows)
	official := h.Site.Hall.Officials.Tallies(p.terms.Rules)
	for i, row := range p.rows {
		bowler := bowling.Entrant{Lane: laneNumber(p.lanes, row.Lane), Division: row.Division}
		if p.terms.Format != bowling.Singles {
			bowler.Team = row.Team
		}
		bowler.Average = average(form, row.Average, i+1)
		p.bowlers, p.tallies = append(p.bowlers, bowler), append(p.tallies, official[h.Site.Hall.Club.Find(row.Name)])
	}
	if form.Text("fill") == "random" {
		bowling.FillLanes(p.bowlers, len(p.lanes), rand.Shuffle)
	} else {
		bowling.FillLanes(p.bowlers, len(p.lanes), nil)
	}
	return p
}

// offerAverages gives each bowler without a typed average that of their official games.
func (p *plan) offerAverages() {
	for i, tally := range p.tallies {
		if average := tally.Average(); p.bowlers[i].Average == nil && average != nil {
			p.bowlers[i].Average, p.rows[i].Average = average, strconv.Itoa(*average)
		}
	}
}

func (p *plan) names() []string {
	names := make([]string, len(p.rows))
	for i, row := range p.rows {
		names[i] = row.Name
	}
	return names
}

// start is the command for the plan, given the people who have its names.
func (p *plan) start(people []events.Person) command {
	for i, person := range people {
		p.bowlers[i].Person = person
	}
	start := bowling.Start{Terms: p.terms, Lanes: p.lanes, Entrants: p.bowlers}
	if p.terms.Format != bowling.Baker {
		return start
	}
	teams, rows := bowling.BakerTeams(p.bowlers)
	start.Entrants = teams
	return byBowler{start, rows}
}

// byBowler points a refusal about a Baker team at the row of its first member.
type byBowler struct {
	bowling.Start
	rows []int
}

func (b byBowler) Decide(c state, from events.Caller) (events.Decision, error) {
	decision, err := b.Start.Decide(c, from)
	if problem := views.ProblemOf(err); problem.Row != 0 {
		err = events.Invalidf("%s", err).InRow(problem.Field, b.rows[problem.Row-1])
	}
	return decision, err
}

func (p *plan) reviewRows() []view.RosterRow {
	for i, bowler := range p.bowlers {
		row, tally := &p.rows[i], p.tallies[i]
		row.Lane = p.lanes[bowler.Lane-1]
		if p.terms.Handicap != nil {
			row.Flagged = bowler.Average == nil
			row.Note = fmt.Sprintf("Handicap %d. ", p.terms.Handicap.For(bowler.Average))
		}
		if row.Flagged {
			row.Note = "No average, so no handicap. "
		}
		if average := tally.Average(); average != nil {
			row.Note += fmt.Sprintf("Averages %d over %s here.", *average, views.Count(tally.Games, "official game"))
		}
	}
	return p.rows
}
