package seasons

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/season"
)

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

func rosterOf(members []*member, team, size int) []league.Listing {
	return inOrder(slices.DeleteFunc(slices.Clone(members), func(m *member) bool { return m.team() != team }), size)
}

// inOrder has those who bowled most first, as the regular line-up.
func inOrder(own []*member, size int) (roster []league.Listing) {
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

// relist brings the rosters into line with the file: its newcomers and books, and who bowled for whom.
func (t *trial) relist() error {
	l, from, members := t.league.State, t.Sheet.Weeks[0].Number, t.members()
	// Each member's team is settled before any roster changes.
	teams := map[*member]int{}
	for _, m := range members {
		teams[m] = t.place(m, from)
	}
	// The substitutes come last, so that they have left their teams by then.
	for i := range len(l.Teams) + 1 {
		team := (i + 1) % (len(l.Teams) + 1)
		own := slices.DeleteFunc(slices.Clone(members), func(m *member) bool { return teams[m] != team })
		var stored []league.Listing
		for _, b := range l.Roster(team, from) {
			stored = append(stored, b.Listing)
		}
		if roster := t.roster(team, stored, own, members); !slices.Equal(roster, stored) {
			if _, err := t.amend(league.RosterSet{Team: team, From: from, Bowlers: roster}); err != nil {
				return err
			}
		}
	}
	return nil
}

// place gives a member the listing that they are to have, and returns their team.
func (t *trial) place(m *member, from int) int {
	l := t.league.State
	i := slices.IndexFunc(l.Bowlers, func(b league.Bowler) bool { return b.Person.Player == m.Person.Player })
	if i < 0 {
		return m.team()
	}
	b, name := l.Bowlers[i], t.plan.Name(t.plan.Before.Who(m.Person.Player))
	switch {
	case m.Book != 0 && m.Book != b.Book && b.Book != 0 && !t.Replace:
		t.plan.note("%s has a book of %d in the league and %d in the file. The league's stays, unless the file replaces it.", name, b.Book, m.Book)
	case m.Book == 0 && b.Book != 0 && t.Replace && t.Sheet.HasBooks():
		t.plan.note("%s has no book in the file, and keeps that of %d. It can be cleared in the roster.", name, b.Book)
	case m.Book != 0:
		b.Book = m.Book
	}
	m.Listing = b.Listing
	team := b.Berth(from).Team
	for week, bowledFor := range m.teams {
		if team != 0 && m.team() == 0 && t.nights[week] == nil && slices.ContainsFunc(bowledFor, func(team int) bool { return team != b.Berth(week).Team }) {
			t.plan.note("%s bowled for several teams, and so leaves %s and becomes a substitute. That can be changed in the roster.", name, l.TeamName(team))
			return 0
		}
	}
	// Only a mistake that this file mends had them bowl for another team.
	if outings := t.outings(m.Person.Player); t.Replace && m.team() != 0 && t.covers(outings) && slices.ContainsFunc(outings, func(o *season.Outing) bool { return o.Team != m.team() }) {
		return m.team()
	}
	return team
}

// outings are a bowler's nights so far, apart from those in which they have yet to bowl.
func (t *trial) outings(player events.PlayerID) []*season.Outing {
	if b := t.plan.Before.Bowler(player); b != nil {
		return slices.DeleteFunc(slices.Clone(b.Outings), func(o *season.Outing) bool { return !hasBowled(t.nights[o.Week].Side(o.Team)) })
	}
	return nil
}

// covers reports whether there are outings, and the file has the week of each.
func (t *trial) covers(outings []*season.Outing) bool {
	return len(outings) > 0 && !slices.ContainsFunc(outings, func(o *season.Outing) bool { return t.weekOf(o.Week) == nil })
}

// roster is a team's stored one with its own members, and without those who are another's now. Those who join come last, unless the file mends the roster.
func (t *trial) roster(team int, stored []league.Listing, own, all []*member) (roster []league.Listing) {
	find := func(members []*member, l league.Listing) int {
		return slices.IndexFunc(members, func(m *member) bool { return m.Person.Player == l.Person.Player })
	}
	joining := slices.DeleteFunc(slices.Clone(own), func(m *member) bool {
		return slices.ContainsFunc(stored, func(l league.Listing) bool { return l.Person.Player == m.Person.Player })
	})
	mends := t.Replace && team != 0 && len(joining) > 0
	reorders := mends && slices.ContainsFunc(joining, func(m *member) bool { return len(t.outings(m.Person.Player)) > 0 })
	for _, l := range stored {
		switch i := find(own, l); {
		case i >= 0:
			roster = append(roster, own[i].Listing)
		case find(all, l) >= 0:
		case mends && t.covers(t.outings(l.Person.Player)):
			t.plan.note("%s has no game in this file, and so leaves %s.", t.plan.Name(t.plan.Before.Who(l.Person.Player)), t.league.State.TeamName(team))
			reorders = true
		default:
			roster = append(roster, l)
		}
	}
	size := t.league.State.Terms(t.Sheet.Weeks[0].Number).LineUp
	if !reorders {
		return append(roster, inOrder(joining, size)...)
	}
	return append(inOrder(own, size), slices.DeleteFunc(roster, func(l league.Listing) bool { return find(own, l) >= 0 })...)
}
