package seasons

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/sheets"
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

// A member is one of the file's bowlers, with whom they bowled for in each week.
type member struct {
	league.Listing
	teams map[int][]int
	games int
}

// team is the only one that they bowled for, or 0.
func (m *member) team() (only int) {
	for _, teams := range m.teams {
		for _, team := range teams {
			if only != 0 && team != only {
				return 0
			}
			only = team
		}
	}
	return only
}

// members are in the order of the file. Two names of one player are one member.
func (t *trial) members() (members []*member) {
	byPlayer := map[events.PlayerID]*member{}
	for i, person := range t.people[1:] {
		if byPlayer[person.Player] == nil {
			byPlayer[person.Player] = &member{Listing: league.Listing{Person: person}, teams: map[int][]int{}}
			members = append(members, byPlayer[person.Player])
		}
		byPlayer[person.Player].Book = cmp.Or(byPlayer[person.Player].Book, t.Sheet.Bowlers[i].Book)
	}
	for _, week := range t.Sheet.Weeks {
		for _, side := range week.Sides {
			for _, score := range slices.Concat(side.Games...) {
				if m := byPlayer[t.people[score.Bowler].Player]; m != nil {
					m.teams[week.Number], m.games = append(m.teams[week.Number], t.teams[side.Team]), m.games+1
				}
			}
		}
	}
	return members
}

// rosterOf has those who bowled most for a team first, as its regular line-up.
func rosterOf(members []*member, team, size int) (roster []league.Listing) {
	own := slices.DeleteFunc(slices.Clone(members), func(m *member) bool { return m.team() != team })
	most := slices.SortedStableFunc(slices.Values(own), func(a, b *member) int { return b.games - a.games })
	regular := most[:min(size, len(most))]
	for _, regulars := range []bool{true, false} {
		for _, m := range own {
			if slices.Contains(regular, m) == regulars {
				roster = append(roster, m.Listing)
			}
		}
	}
	return roster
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
	for i, near := range sheets.Near(t.Sheet.Teams, known) {
		name := t.Sheet.Teams[i]
		if l.TeamCalled(name) == 0 {
			if _, err := t.amend(league.TeamAdded{Team: len(l.Teams) + 1, Name: name, From: t.firstWeekOf(i + 1)}); err != nil {
				return err
			}
			if t.plan.note("%s is a new team in this league.", name); near != "" {
				t.plan.note("The team %s is nearly %s, but counts as another team.", name, near)
			}
		}
		t.teams = append(t.teams, l.TeamCalled(name))
	}
	return t.relist()
}

func (t *trial) firstWeekOf(team int) int {
	for _, week := range t.Sheet.Weeks {
		if slices.ContainsFunc(week.Sides, func(side *sheets.SeasonSide) bool { return side.Team == team }) {
			return week.Number
		}
	}
	return t.lastWeek()
}

// relist adds the file's newcomers and books, and makes a substitute of anyone who has bowled for a team that is not theirs.
func (t *trial) relist() error {
	l, from := t.league.State, t.Sheet.Weeks[0].Number
	listings, teams := map[events.PlayerID]league.Listing{}, map[events.PlayerID]int{}
	var newcomers []*member
	for _, m := range t.members() {
		i := slices.IndexFunc(l.Bowlers, func(b league.Bowler) bool { return b.Person.Player == m.Person.Player })
		if i < 0 {
			newcomers = append(newcomers, m)
			continue
		}
		b := l.Bowlers[i]
		if m.Book != 0 && m.Book != b.Book && b.Book != 0 && !t.Replace {
			t.plan.note("%s has a book of %d in the league and %d in the file. The league's stays, unless the file replaces it.", t.plan.Name(t.plan.Before.Who(b.Person.Player)), b.Book, m.Book)
		} else if m.Book != 0 {
			b.Book = m.Book
		}
		listings[b.Person.Player], teams[b.Person.Player] = b.Listing, b.Berth(from).Team
		for week, bowledFor := range m.teams {
			if m.team() == 0 && slices.ContainsFunc(bowledFor, func(team int) bool { return team != b.Berth(week).Team }) && t.nights[week] == nil {
				teams[b.Person.Player] = 0
			}
		}
	}
	// The substitutes come last, so that they have left their teams by then.
	for i := range len(l.Teams) + 1 {
		set, changed := league.RosterSet{Team: (i + 1) % (len(l.Teams) + 1), From: from}, false
		for _, b := range l.Roster(set.Team, from) {
			listing, inFile := listings[b.Person.Player]
			stays := !inFile || set.Team == 0 || teams[b.Person.Player] == set.Team
			if changed = changed || !stays || inFile && listing != b.Listing; stays {
				set.Bowlers = append(set.Bowlers, cmp.Or(listing, b.Listing))
			}
		}
		joining := rosterOf(newcomers, set.Team, l.Terms(from).LineUp)
		if set.Bowlers = append(set.Bowlers, joining...); !changed && len(joining) == 0 {
			continue
		}
		if _, err := t.amend(set); err != nil {
			return err
		}
	}
	return nil
}
