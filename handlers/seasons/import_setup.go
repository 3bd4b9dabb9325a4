package seasons

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections/season"
)

// number gives the weeks of a file that has only dates the numbers of the league's weeks on those dates, or else the next ones.
func (t *trial) number() {
	if t.Sheet.Numbered || t.plan.Before == nil {
		return
	}
	weeks, next := t.plan.Before.Weeks, len(t.plan.Before.Weeks)+1
	t.Sheet.Weeks = slices.Clone(t.Sheet.Weeks)
	for i, week := range t.Sheet.Weeks {
		week = new(*week)
		if week.Number = 1 + slices.IndexFunc(weeks, func(w league.Week) bool { return w.Date == week.Date }); week.Number == 0 {
			week.Number, next = next, next+1
		}
		t.Sheet.Weeks[i] = week
	}
}

func (t *trial) lastWeek() (last int) {
	for _, week := range t.Sheet.Weeks {
		last = max(last, week.Number)
	}
	return last
}

// calendar has the weeks from one on, up to the file's last, without their matches. One that has no date is a week from its neighbour.
func (t *trial) calendar(before []league.Week) []league.Week {
	weeks := append(slices.Clone(before), make([]league.Week, max(t.lastWeek()-len(before), 0))...)
	for _, week := range t.Sheet.Weeks {
		if week.Number > len(before) {
			weeks[week.Number-1].Date = week.Date
		}
	}
	first := slices.IndexFunc(weeks, func(w league.Week) bool { return w.Date != "" })
	if first < 0 {
		first = t.Sheet.Weeks[0].Number - 1
		weeks[first].Date = cmp.Or(t.FirstDate, Later(t.Today, first+1-len(weeks)))
		t.plan.note("The file has no dates, so week %d is put on %s, and the others a week apart. They can be changed in the schedule.", first+1, weeks[first].Date)
	}
	for i := range weeks {
		if i < first {
			weeks[i].Date = Later(weeks[first].Date, i-first)
		} else if weeks[i].Date == "" {
			weeks[i].Date = Later(weeks[i-1].Date, 1)
			if next := slices.IndexFunc(weeks[i+1:], func(w league.Week) bool { return w.Date != "" }); next >= 0 {
				weeks[i].Date = min(weeks[i].Date, weeks[i+1+next].Date)
			}
		}
	}
	return weeks[len(before):]
}

// begin starts a new league.
func (t *trial) begin() error {
	start := league.Start{Name: events.Tidy(t.Name), Terms: t.Terms, Weeks: t.calendar(nil), OpenEnded: true}
	start.Terms.Games, start.Terms.LineUp = t.Sheet.Games(), t.Sheet.LineUp()
	start.Terms.Legal = league.UsualTerms(start.Terms.LineUp).Legal
	for team := range len(t.Sheet.Teams) + 1 {
		t.teams = append(t.teams, team)
	}
	members := t.members()
	for i, name := range t.Sheet.Teams {
		start.Teams = append(start.Teams, league.Roster{Name: name, Bowlers: rosterOf(members, i+1, start.Terms.LineUp)})
	}
	for _, week := range t.Sheet.Weeks {
		start.Weeks[week.Number-1].Matches = week.Matches
	}
	start.Substitutes, t.plan.start = rosterOf(members, 0, 0), &start
	_, err := rehearse[*league.League](&t.league, start)
	return err
}

// extend gives a league the file's new teams, weeks and bowlers.
func (t *trial) extend() error {
	l := t.league.State
	if err := league.CheckSize(0, t.lastWeek(), 0); err != nil {
		return err
	}
	if weeks := t.calendar(l.Weeks); len(weeks) > 0 {
		if _, err := t.amend(league.WeeksScheduled{From: len(l.Weeks) + 1, Weeks: weeks}); err != nil {
			return err
		}
	}
	var known []string
	for _, team := range l.Teams {
		known = append(known, team.Name)
	}
	t.teams = []int{0}
	for _, name := range t.Sheet.Teams {
		t.teams = append(t.teams, l.TeamCalled(name))
	}
	for i, near := range sheets.Near(t.Sheet.Teams, known) {
		if t.teams[i+1] != 0 {
			continue
		}
		if err := t.admit(i+1, near); err != nil {
			return err
		}
	}
	return t.relist()
}

// admit finds or makes the league's team for one of the file's that it does not know by name. near is a name that it nearly has.
func (t *trial) admit(team int, near string) error {
	l, name, week := t.league.State, t.Sheet.Teams[team-1], t.firstWeekOf(team)
	if t.teams[team] = t.byItsBowlers(team); t.teams[team] != 0 {
		t.plan.note("%s has the bowlers of %s, and so counts as that team. To rename a team, use its page.", name, l.TeamName(t.teams[team]))
		return nil
	}
	if t.nights[week] != nil && !t.Replace && t.lacksATeam(week) {
		return events.Invalidf("%s is not a team of this league, and week %d is stored with one that the file lacks. Mend the name, or have the file replace what differs.", name, week)
	}
	if t.plan.note("%s is a new team in this league.", name); near != "" {
		t.plan.note("The team %s is nearly %s, but counts as another team.", name, near)
	}
	t.teams[team] = len(l.Teams) + 1
	_, err := t.amend(league.TeamAdded{Team: t.teams[team], Name: name, From: week})
	return err
}

// byItsBowlers is the league's team that one of the file's is under another name, or 0. It has most of that one's bowlers, and is in none of its weeks.
func (t *trial) byItsBowlers(team int) int {
	l, games, total, beside := t.league.State, map[int]int{}, 0, map[int]bool{}
	for _, week := range t.Sheet.Weeks {
		at := slices.IndexFunc(week.Sides, func(side *sheets.SeasonSide) bool { return side.Team == team })
		if at < 0 {
			continue
		}
		for _, side := range week.Sides {
			beside[t.teams[side.Team]] = true
		}
		for _, score := range slices.Concat(week.Sides[at].Games...) {
			if b := t.plan.Before.Bowler(t.people[score.Bowler].Player); b != nil {
				games[b.Berth(week.Number).Team]++
			}
			total += min(score.Bowler, 1)
		}
	}
	for known := 1; known <= len(l.Teams); known++ {
		if 2*games[known] > total && !beside[known] {
			return known
		}
	}
	return 0
}

// lacksATeam reports whether a stored week has the scores of a team that the file's does not have.
func (t *trial) lacksATeam(week int) bool {
	return slices.ContainsFunc(t.nights[week].Sides, func(stored *season.Side) bool {
		return hasBowled(stored) && !slices.ContainsFunc(t.weekOf(week).Sides, func(side *sheets.SeasonSide) bool { return t.teams[side.Team] == stored.Team })
	})
}

// dropStrays withdraws each team that a mended file has left with empty line-ups and no score, as it does one whose name was a slip.
func (t *trial) dropStrays() error {
	for i, team := range t.league.State.Teams {
		emptied, bowled := false, slices.Contains(t.teams, i+1)
		for week, night := range t.nights {
			side := night.Side(i + 1)
			emptied, bowled = emptied || side != nil && len(side.Games[0]) == 0 && t.weekOf(week) != nil, bowled || hasBowled(side)
		}
		if emptied && !bowled && team.In(team.From) && team.Heir == 0 {
			t.plan.note("%s is not in this file and has no score left, so it is withdrawn.", team.Name)
			if _, err := t.amend(league.TeamWithdrawn{Team: i + 1, From: team.From, Why: league.Why{Reason: t.reason()}}); err != nil {
				return err
			}
		}
	}
	return nil
}

// weekOf is the file's week of a number, or nil.
func (t *trial) weekOf(number int) *sheets.SeasonWeek {
	if i := slices.IndexFunc(t.Sheet.Weeks, func(week *sheets.SeasonWeek) bool { return week.Number == number }); i >= 0 {
		return t.Sheet.Weeks[i]
	}
	return nil
}

func (t *trial) firstWeekOf(team int) int {
	for _, week := range t.Sheet.Weeks {
		if slices.ContainsFunc(week.Sides, func(side *sheets.SeasonSide) bool { return side.Team == team }) {
			return week.Number
		}
	}
	return t.lastWeek()
}
