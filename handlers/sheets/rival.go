package sheets

import (
	"cmp"
	"context"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	view "github.com/scorehall/scorehall/views/bowling"
)

// A Rival is a stored import, and what a sheet would make of it.
type Rival struct {
	// Before is a copy of it as it stands.
	Before projections.Snapshot[*bowling.Competition]
	// Differences are from that to the sheet, and Overwritten is what judges have changed since it was imported.
	Differences []view.Change
	Overwritten []string
	// Unlike says that most of its scores are others, as those of another squad or week would be.
	Unlike bool
	// Refusal is why the sheet can't replace it, if it can't.
	Refusal error

	stored  live
	replace bowling.Replace
}

// An entrantKey is the same for a bowler in two sheets. Vacancies are told apart by their teams.
type entrantKey struct{ name, team club.NameKey }

func (r Results) keyOf(e *bowling.Entry) entrantKey {
	if e.Vacant {
		return entrantKey{team: club.KeyOf(e.Team)}
	}
	return entrantKey{name: club.KeyOf(r.NameOf(e))}
}

// entrants go by the names that the club has for them now.
func (c *Competition) entrants(people *projections.Club) (keys []entrantKey) {
	for i, e := range c.Results.Entries {
		key := c.Results.keyOf(e)
		if c.sheet.Format != bowling.Baker && !e.Vacant {
			key.name = club.KeyOf(cmp.Or(people.Name(people.Find(c.names[i])), c.names[i]))
		}
		keys = append(keys, key)
	}
	return keys
}

// keeps has the stored entry of each entrant, or 0.
func keeps(stored Results, entrants []entrantKey) []int {
	numbers, kept := map[entrantKey][]int{}, make([]int, len(entrants))
	for _, e := range stored.Competitors() {
		numbers[stored.keyOf(e)] = append(numbers[stored.keyOf(e)], e.Number)
	}
	for i, key := range entrants {
		if free := numbers[key]; len(free) > 0 {
			kept[i], numbers[key] = free[0], free[1:]
		}
	}
	return kept
}

// resembles reports whether half of the bowlers are the same, or more. On another date, half of their games must be too.
func (c *Competition) resembles(stored *bowling.Competition, entrants []entrantKey, people *projections.Club) bool {
	kept := keeps(Results{stored, people.Name}, entrants)
	same, other := c.compareGames(stored, kept)
	shared := len(slices.DeleteFunc(kept, func(number int) bool { return number == 0 }))
	return 2*shared >= max(len(entrants), len(stored.Competitors())) && (stored.Format == bowling.Baker) == (c.sheet.Format == bowling.Baker) &&
		(stored.Date == c.sheet.Date || same > 0 && same >= other)
}

// compareGames counts the games of those in both that have the same score, and those that have another.
func (c *Competition) compareGames(stored *bowling.Competition, kept []int) (same, other int) {
	for i, number := range kept {
		for game, g := range c.sheet.Scores[i][:min(c.sheet.Games, stored.Games)] {
			switch {
			case number == 0 || !g.Begun() || !stored.Entries[number-1].Games[game].Begun():
			case g.Score(c.sheet.Rules) == stored.Entries[number-1].Games[game].Score():
				same++
			default:
				other++
			}
		}
	}
	return same, other
}

// rival tries the replacement on a copy, with each name standing in for its player.
func (c *Competition) rival(stored live, people *projections.Club, rename bool) *Rival {
	r := &Rival{Before: projections.Copy(stored), stored: stored}
	before := view.Reading{Competition: r.Before.State, Subject: r.Before.Subject, Names: people.Name}
	r.replace = bowling.Replace{
		Import: c.sheet, Keeps: keeps(Results{before.Competition, people.Name}, c.entrants(people)), Sheet: c.ID.String(), Reason: defaultReason,
	}
	same, other := c.compareGames(before.Competition, r.replace.Keeps)
	if r.Unlike = other > max(same, 1); c.undated {
		r.replace.Date = before.Date
	}
	if !rename {
		r.replace.Name = before.Terms.Name
	}
	players, newNames := castOf(c.names, people), map[events.PlayerID]string{}
	standIns := make([]events.Person, len(players.names))
	for i, name := range players.names {
		standIns[i].Player = cmp.Or(people.Find(name), events.PlayerID("new "+name))
		newNames[standIns[i].Player] = name
	}
	after := view.Reading{Competition: before.Clone(), Names: func(player events.PlayerID) string { return cmp.Or(people.Name(player), newNames[player]) }}
	if r.Refusal = try(r.command(c, players.spread(standIns)), after.Competition, r.Before.Chain, r.Before.Subject); r.Refusal == nil {
		r.Differences, r.Overwritten = after.Replacements(), before.ChangesSinceImport()
	}
	return r
}

const defaultReason = "Replaced by a mended score sheet"

// command keeps the person of an entry that stays, who may since have been merged or erased.
func (r *Rival) command(c *Competition, people []events.Person) bowling.Replace {
	replace := r.replace
	replace.Entrants = c.with(people).Entrants
	for i, number := range replace.Keeps {
		if number != 0 {
			replace.Entrants[i].Person = r.Before.State.Entries[number-1].Person
		}
	}
	return replace
}

// unchanged is a replacement that is refused if anything has happened since it was compared.
type unchanged struct {
	bowling.Replace
	since *bowling.Competition
}

func (cmd unchanged) Decide(c *bowling.Competition, from events.Caller) (events.Decision, error) {
	switch {
	case c.Source.N != cmd.since.Source.N && slices.Contains(c.Source.Replacements[len(cmd.since.Source.Replacements):], cmd.Sheet):
		return events.Decision{}, nil
	case c.Records() != cmd.since.Records():
		return events.Decision{}, events.Invalidf("The competition was changed a moment ago, so it was not replaced. Look at the differences again.")
	}
	return cmd.Replace.Decide(c, from)
}

// Carry stores the sheet, or replaces the competition that was chosen, or does nothing if the sheet is known.
// A copy that was stored beside the replaced one is abandoned, so that its games count once.
func (p Plan) Carry(ctx context.Context, service *commands.Service, from events.Caller, reason string) (*projections.Live[*bowling.Competition], error) {
	r := p.Replaces
	switch {
	case p.IsNew():
		return p.Store(ctx, service, from)
	case r == nil:
		return p.Known.stored, nil
	case r.Refusal != nil:
		return nil, r.Refusal
	}
	if len(r.Differences) > 0 {
		players := castOf(p.names, service.Hall.Club)
		r.replace.Reason = cmp.Or(events.Tidy(reason), defaultReason)
		if _, err := commands.RunNamed(ctx, service, r.stored, players.names, func(people []events.Person) command {
			return unchanged{r.command(p.Competition, players.spread(people)), r.Before.State}
		}, from); err != nil {
			return nil, err
		}
	}
	if copied := p.Copy(); copied != nil {
		for _, step := range []command{bowling.Reopen{Reason: "A copy of a score sheet that has replaced another competition"}, bowling.Abandon{}} {
			if _, err := commands.Run(ctx, service, copied.stored, step, from); err != nil {
				return nil, err
			}
		}
	}
	return r.stored, nil
}

// Copy is the competition that carrying out the plan would abandon, or nil.
func (p Plan) Copy() *Rival {
	if p.Replaces == nil || p.Replaces == p.Known {
		return nil
	}
	return p.Known
}
