package seasons

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
)

// An Import brings a file's weeks into a league, which it starts if there is none of that name.
type Import struct {
	Sheet sheets.SeasonSheet
	Name  string
	// League is the one to add to. If it is nil, the league is found by its name.
	League *projections.Live[*league.League]
	// Terms are for a new league. The file gives the number of games and the size of a line-up.
	Terms league.Terms
	// Replace takes the file's word where a night, a match or a book is stored otherwise.
	Replace bool
	Reason  string
	// FirstDate is that of the first week of a file without dates. If it is empty, the last is Today.
	FirstDate, Today string
}

// A Plan is an import that has been tried out on copies, so that a bad file stores nothing.
type Plan struct {
	Subject events.Subject
	// Before is nil for a new league.
	Before, After *season.Season
	// Weeks say what becomes of each of the file's.
	Weeks []PlannedWeek
	Notes []string
	// newNames are those that no player has.
	newNames []string

	id    uuid.UUID
	start *league.Start
	steps []func(context.Context, Desk) error
	names map[events.PlayerID]string
}

// A PlannedWeek is a week's number, and what becomes of it.
type PlannedWeek struct {
	Number int
	Fate   Fate
}

// A Fate is what an import does with a week, as a heading for such weeks.
type Fate string

// The fates.
const (
	Added     Fate = "Weeks added"
	Amended   Fate = "Weeks amended"
	Unchanged Fate = "Weeks that are stored already"
	// Differs is a week that is stored otherwise, and stays so.
	Differs Fate = "Weeks that differ from the file, and stay as they are unless it replaces them"
)

// Stores reports whether there is anything to store.
func (p *Plan) Stores() bool { return p.start != nil || len(p.steps) > 0 }

// Summary says in a sentence for each fate which weeks have it.
func (p *Plan) Summary() (sentences []string) {
	for _, fate := range []Fate{Added, Amended, Unchanged, Differs} {
		var weeks []string
		for _, week := range p.Weeks {
			if week.Fate == fate {
				weeks = append(weeks, strconv.Itoa(week.Number))
			}
		}
		if len(weeks) > 0 {
			sentences = append(sentences, fmt.Sprintf("%s: %s.", fate, strings.Join(weeks, ", ")))
		}
	}
	return sentences
}

// Name is a bowler's, whether the club has it yet or not.
func (p *Plan) Name(player events.PlayerID) string { return p.names[player] }

// importedLeagues is the namespace of the ids of leagues that an import starts. Two imports at once then start one.
var importedLeagues = uuid.MustParse("b0c1e7de-5a41-4f0b-8d57-3c9e2a6f1d84")

// find is the league of the import's name: the one that is running, if there are several.
func (im Import) find(hall *projections.Hall) (found leagueNow, err error) {
	if im.League != nil {
		return projections.Copy(im.League), nil
	}
	named := slices.DeleteFunc(hall.Leagues.All(), func(l leagueNow) bool { return club.KeyOf(l.State.Name) != club.KeyOf(im.Name) })
	switch {
	case len(named) > 1 && named[1].State.Running():
		return found, events.Invalidf("Several running leagues are called %s. Rename one of them, or upload the file on its own page.", im.Name).In("name")
	case len(named) > 0:
		return named[0], nil
	}
	id := uuid.NewSHA1(importedLeagues, []byte(club.KeyOf(im.Name)))
	for _, err := hall.Leagues.Find(id.String()); err == nil; _, err = hall.Leagues.Find(id.String()) {
		id = uuid.NewSHA1(importedLeagues, id[:])
	}
	return leagueNow{Subject: league.Kind.Subject(id), State: league.New()}, nil
}

// Plan tries the import out, and stores nothing.
func (im Import) Plan(hall *projections.Hall) (*Plan, error) {
	l, err := im.find(hall)
	if err != nil {
		return nil, err
	}
	p := &Plan{Subject: l.Subject, id: uuid.MustParse(l.Subject.ID()), names: map[events.PlayerID]string{}}
	t := &trial{Import: im, plan: p, hall: hall, league: l, nights: map[int]*season.Night{}}
	if l.State.Setup != nil {
		p.Before, t.league.State = hall.Leagues.Season(l), l.State.Copy(nil)
		for _, night := range p.Before.Nights() {
			t.nights[night.Week] = night
		}
		for _, b := range p.Before.Bowlers() {
			p.names[b.Player] = hall.Club.Name(b.Player)
		}
	}
	t.findPeople()
	if err := t.run(); err != nil {
		return nil, err
	}
	p.After = t.season()
	for _, week := range p.Weeks {
		for _, q := range p.After.Checklist(week.Number) {
			if q.Oddity == season.Twice && week.Fate != Unchanged && week.Fate != Differs {
				p.note("%s bowls the same game for two teams in week %d, on one date. Both count.", p.Name(q.Player), week.Number)
			}
		}
	}
	return p, league.CheckSize(0, 0, len(p.After.Bowlers()))
}

func (p *Plan) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

// Carry stores an import. If it is cut off, the same import stores the rest.
func (im Import) Carry(ctx context.Context, service *commands.Service, from events.Caller) (*Plan, error) {
	tried, err := im.Plan(service.Hall)
	if err != nil {
		return nil, err
	}
	d := Desk{Service: service, From: from}
	if tried.start != nil {
		_, err = commands.Try(service, service.Hall.Leagues.Blank(tried.id), *tried.start, from)
	} else if d.League, err = service.Hall.Leagues.Find(tried.id.String()); err == nil {
		_, err = d.pass()
	}
	if err == nil && len(tried.newNames) > 0 {
		err = service.Register(ctx, tried.newNames, from)
	}
	if err != nil {
		return nil, err
	}
	// The new names now have their players.
	p, err := im.Plan(service.Hall)
	if err == nil && p.start != nil {
		d.League, err = commands.Start(ctx, service, service.Hall.Leagues.Shelf, p.id, nil, func([]events.Person) events.Command[*league.League] { return *p.start }, from)
	} else if err == nil {
		d.League, err = service.Hall.Leagues.Find(p.id.String())
	}
	for i := 0; err == nil && i < len(p.steps); i++ {
		err = p.steps[i](ctx, d)
	}
	const advice = "What was stored is whole. Import the same file again to store the rest."
	if cause := events.CauseOf(err); cause != 0 {
		return nil, events.Refuse(cause, "%s %s", err, advice)
	} else if err != nil {
		return nil, fmt.Errorf("%w. %s", err, advice)
	}
	return p, nil
}

// A trial carries an import out on copies, and notes each step for the real thing.
type trial struct {
	Import
	plan   *Plan
	hall   *projections.Hall
	league leagueNow
	nights map[int]*season.Night
	// people and teams have the league's for each of the file's numbers, from 1.
	people []events.Person
	teams  []int
}

// rehearse folds a command's event into a copy, and reports whether there was one.
func rehearse[S events.State](on *projections.Snapshot[S], command events.Command[S]) (bool, error) {
	decision, err := command.Decide(on.State, Trying)
	if err != nil || decision.Event == nil {
		return false, err
	}
	r, err := on.Chain.Next(on.Subject, "", on.Chain.At, decision)
	if err == nil {
		on.Chain, err = on.Chain.Add(r)
	}
	if err == nil {
		err = on.State.Apply(r)
	}
	return true, err
}

func (t *trial) amend(change league.Change) (changed bool, err error) {
	amend := league.Amend{Change: change}
	if changed, err = rehearse[*league.League](&t.league, amend); changed {
		t.step(func(ctx context.Context, d Desk) error { return d.run(ctx, amend) })
	}
	return changed, err
}

func (t *trial) step(step func(context.Context, Desk) error) {
	t.plan.steps = append(t.plan.steps, step)
}

func (t *trial) season() *season.Season {
	var nights []*season.Night
	for _, night := range t.nights {
		nights = append(nights, night)
	}
	return season.Of(t.league.State.Setup, nights, t.hall.Club.Rulings().Merges())
}

// findPeople gives each name its player. One whom the league has under an id that was merged since keeps that.
func (t *trial) findPeople() {
	t.people = []events.Person{{}}
	for _, b := range t.Sheet.Bowlers {
		person := projections.Look(&t.hall.Club.Live, func(now projections.Snapshot[*club.Club]) events.Person {
			person, _ := now.State.Find(b.Name)
			return person
		})
		if person.Player == "" {
			person.Player, t.plan.newNames = events.PlayerID("new "+b.Name), append(t.plan.newNames, b.Name)
		}
		t.plan.names[person.Player] = b.Name
		t.people = append(t.people, AsListed(t.plan.Before, person))
	}
	const mostCompared = 2000
	for i, near := range sheets.Near(t.plan.newNames, t.hall.Club.Names(mostCompared)) {
		if near != "" {
			t.plan.note("%s is nearly %s, but counts as another player.", t.plan.newNames[i], near)
		}
	}
}

// AsListed is a person as a league's list has them, which after a merge is under another id.
func AsListed(s *season.Season, person events.Person) events.Person {
	if s != nil && s.Bowler(person.Player) != nil {
		if listing, listed := s.Bowler(person.Player).Listed(); listed {
			return listing.Person
		}
	}
	return person
}

func (t *trial) run() error {
	t.number()
	if t.plan.Before == nil {
		if err := t.begin(); err != nil {
			return err
		}
	} else if err := t.extend(); err != nil {
		return err
	}
	for _, week := range t.Sheet.Weeks {
		fate, err := t.week(week)
		if err != nil {
			return events.Refuse(max(events.CauseOf(err), events.Invalid), "Week %d: %s", week.Number, err)
		}
		t.plan.Weeks = append(t.plan.Weeks, PlannedWeek{week.Number, fate})
	}
	if t.Replace {
		return t.dropStrays()
	}
	return nil
}

func (t *trial) reason() string {
	if strings.TrimSpace(t.Reason) == "" {
		return "Taken from a mended file"
	}
	return events.Tidy(t.Reason)
}

func (t *trial) slots(scores []sheets.SeasonScore, size int) (slots []bowling.Slot) {
	for _, score := range scores {
		slots = append(slots, bowling.Slot{Person: t.people[score.Bowler], Absent: score.Absent, Total: score.Total, TeamOnly: score.TeamOnly && !score.Absent})
	}
	return append(slots, make([]bowling.Slot, max(size-len(slots), 0))...)
}
