package seasons

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
)

type nightNow = projections.Snapshot[*bowling.Competition]

// week adds a night that the league lacks, fills in sides that have no score, and replaces others only if it is told to.
func (t *trial) week(week *sheets.SeasonWeek) (Fate, error) {
	live, open := t.hall.Leagues.Night(t.league, week.Number)
	if own := t.league.State.Weeks[week.Number-1].Date; week.Date != "" && FarApart(week.Date, own) && (!open || !t.Replace) {
		return "", events.Invalidf("The file has it on %s, and %s on %s. If this is the right season, mend the file's dates or the schedule.", week.Date, t.league.State.Name, own)
	}
	moved, differs, err := t.schedule(week, !open || t.Replace)
	if err != nil || differs {
		return Differs, err
	}
	if !open {
		return Added, t.add(week)
	}
	night := projections.Copy(live)
	if night.State = night.State.Clone(); week.Games > night.State.Games {
		return "", events.Invalidf("The file has %d games, and the league's night has %d.", week.Games, night.State.Games)
	}
	recap := bowling.EnterRecap{}
	for _, side := range t.sides(week, night.State) {
		if lane, has := night.State.LaneOf(side.Team); has && !t.Replace && hasScores(lane, night.State.Games) {
			differs = differs || !agrees(lane, side)
		} else {
			recap.Sides = append(recap.Sides, side)
		}
	}
	for _, lane := range night.State.Lanes {
		if t.Replace && !slices.ContainsFunc(recap.Sides, func(side bowling.Side) bool { return side.Team == lane.Team }) {
			recap.Sides = append(recap.Sides, emptied(lane, night.State.Games))
		}
	}
	if t.Replace || !night.State.Open() {
		recap.Date, recap.Reason = t.league.State.Weeks[week.Number-1].Date, t.reason()
	}
	amend := bowling.AmendFinal{Change: recap}
	amended, err := rehearse[*bowling.Competition](&night, amend)
	if amended {
		t.step(func(ctx context.Context, d Desk) error { return d.inNight(ctx, live, amend) })
	}
	switch t.keep(night); {
	case differs:
		return Differs, err
	case amended || moved:
		return Amended, err
	}
	return Unchanged, err
}

func hasScores(lane *bowling.Lane, games int) bool {
	for game := 1; game <= games; game++ {
		if lane.Begun(game) {
			return true
		}
	}
	return false
}

func agrees(lane *bowling.Lane, side bowling.Side) bool {
	for i, slots := range side.LineUps {
		if slots != nil && !slices.EqualFunc(slots, lane.Slots(i+1), bowling.Slot.Same) {
			return false
		}
	}
	return true
}

// keep takes a night into the trial's season, and makes it final if it is complete.
func (t *trial) keep(night nightNow) {
	week := night.State.Night.Week
	t.nights[week] = season.NightOf(night.State, night.Subject, night.Chain, nil)
	s := season.Of(t.league.State.Setup, []*season.Night{t.nights[week]}, nil)
	if night.State.Open() && !slices.ContainsFunc(s.Matches(week), func(m *season.Match) bool { return !m.Complete }) {
		t.step(func(ctx context.Context, d Desk) error { return d.close(ctx, week) })
	}
}

// schedule gives a week the file's matches and dates, if it may. Otherwise it reports whether they differ.
func (t *trial) schedule(week *sheets.SeasonWeek, may bool) (moved, differs bool, err error) {
	l := t.league.State
	wanted := l.Weeks[week.Number-1]
	wanted.Date = cmp.Or(week.Date, wanted.Date)
	var matches []league.Match
	for _, m := range week.Matches {
		m.Odd, m.Even = t.teams[m.Odd], t.teams[m.Even]
		matches = append(matches, m)
	}
	if wanted.Matches = merged(l.Matches(week.Number), matches); len(wanted.Matches) == 0 {
		return false, false, events.Invalidf("The file does not say who met whom. Give it a column headed Opponent or Lane.")
	}
	// A team that an earlier file lacked was taken for a bye.
	may = may || wanted.Date == l.Weeks[week.Number-1].Date && fillsByes(l.Matches(week.Number), wanted.Matches)
	var changes []league.Change
	if wanted.Date != l.Weeks[week.Number-1].Date || !slices.Equal(wanted.Matches, l.Matches(week.Number)) {
		changes = append(changes, league.WeeksScheduled{From: week.Number, Weeks: []league.Week{wanted}})
	}
	for _, side := range week.Sides {
		team := t.teams[side.Team]
		if !l.Teams[team-1].In(week.Number) {
			return false, false, events.Invalidf("%s is not in the league in this week.", l.TeamName(team))
		}
		if side.Date != week.Date && side.Date != l.DateBowled(week.Number, team) {
			changes = append(changes, league.MatchDated{Week: week.Number, Teams: []int{team}, Date: side.Date})
		}
	}
	for i := 0; may && err == nil && i < len(changes); i++ {
		_, err = t.amend(changes[i])
	}
	return may && len(changes) > 0, !may && len(changes) > 0, err
}

// fillsByes reports whether some matches differ from the scheduled ones only in giving a team an opponent in place of its bye.
func fillsByes(scheduled, wanted []league.Match) (fills bool) {
	for _, m := range scheduled {
		i := slices.IndexFunc(wanted, func(other league.Match) bool { return holds(other, m) })
		if i < 0 {
			return false
		}
		fills = fills || !holds(m, wanted[i])
	}
	return fills
}

// holds reports whether a match has each team of another. A file that has only one side of a match so far takes it for a bye.
func holds(m, other league.Match) bool {
	return m.Game == other.Game && (other.Odd == 0 || m.Has(other.Odd)) && (other.Even == 0 || m.Has(other.Even))
}

// merged is the schedule itself if it has every match of a file's. Otherwise it is the file's, and those that they leave room for.
func merged(scheduled, given []league.Match) []league.Match {
	lacks := func(m league.Match) bool {
		return !slices.ContainsFunc(scheduled, func(other league.Match) bool { return holds(other, m) })
	}
	if !slices.ContainsFunc(given, lacks) {
		return scheduled
	}
	all := slices.Clone(given)
	for _, m := range scheduled {
		if !slices.ContainsFunc(given, func(other league.Match) bool {
			return (other.Game == 0) != (m.Game == 0) || other.Game == m.Game && (other.Has(m.Odd) || other.Has(m.Even) || max(other.Lane-m.Lane, m.Lane-other.Lane) < 2)
		}) {
			all = append(all, m)
		}
	}
	return all
}

// sides has the week's teams, with the line-ups that the file gives. Anyone whom a night has under an id that was merged since keeps that.
func (t *trial) sides(week *sheets.SeasonWeek, night *bowling.Competition) []bowling.Side {
	l, merges := t.league.State, t.hall.Club.Rulings().Merges()
	who := func(p events.Person) events.PlayerID { return cmp.Or(merges[p.Player], p.Player) }
	sides := sidesOf(l.Setup, week.Number)
	for _, given := range week.Sides {
		team := t.teams[given.Team]
		i := slices.IndexFunc(sides, func(side bowling.Side) bool { return side.Team == team })
		if i < 0 {
			i, sides = len(sides), append(sides, bowling.Side{Team: team, Name: l.TeamName(team), Label: "none"})
		}
		lane, has := night.LaneOf(team)
		if has && !t.Replace {
			sides[i].Name, sides[i].Label = lane.TeamName, lane.Label
		}
		for _, scores := range given.Games {
			var slots []bowling.Slot
			if scores != nil {
				slots = t.slots(scores, l.Terms(week.Number).LineUp)
			}
			for j := 0; has && j < len(slots); j++ {
				if at := slices.IndexFunc(lane.Entries, func(e *bowling.Entry) bool { return who(e.Person) == who(slots[j].Person) }); at >= 0 {
					slots[j].Person = lane.Entries[at].Person
				}
			}
			sides[i].LineUps = append(sides[i].LineUps, slots)
		}
	}
	return sides
}

func (t *trial) add(week *sheets.SeasonWeek) error {
	start := nightOf(t.league, week.Number, week.Games)
	start.Sides = t.sides(week, bowling.New())
	// A game that the file has nothing for is still to be bowled.
	s := season.Of(t.league.State.Setup, nil, t.hall.Club.Rulings().Merges())
	for i, side := range start.Sides {
		side.LineUps = append(side.LineUps, make([][]bowling.Slot, week.Games-len(side.LineUps))...)
		for game, slots := range side.LineUps {
			if slots == nil {
				side.LineUps[game] = regulars(s, week.Number, side.Team)[0]
			}
		}
		start.Sides[i] = side
	}
	night := nightNow{Subject: bowling.Kind.Subject(uuid.Nil), State: bowling.New()}
	if _, err := rehearse[*bowling.Competition](&night, start); err != nil {
		return err
	}
	t.step(func(ctx context.Context, d Desk) error { return d.start(ctx, start) })
	t.keep(night)
	return nil
}
