package leagues

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections/season"
	view "github.com/scorehall/scorehall/views/league"
)

// remarks point out what a change does that its words and figures do not show, or that looks like a slip.
func (d draft) remarks(amendment league.Amendment, next *league.Setup) []string {
	amend, _ := amendment.(league.Amend)
	switch e := amend.Change.(type) {
	case league.RosterSet:
		return d.transfers(e, next)
	case league.TermsChanged:
		remarks := []string{fmt.Sprintf("In week %d, that takes the place of: %s.", e.From, view.TermsNotIn(d.Terms(e.From), e.Terms))}
		for week := e.From + 1; week <= len(next.Weeks); week++ {
			if next.Terms(week) != e.Terms {
				return append(remarks, fmt.Sprintf("It lasts until week %d, which keeps its own terms: %s.", week, view.TermsNotIn(next.Terms(week), e.Terms)))
			}
		}
		return remarks
	case league.NightCancelled:
		if slices.ContainsFunc(d.Matches(e.Week), (*season.Match).Begun) {
			return []string{fmt.Sprintf("Week %d has scores already. They stay, and its matches go on from there on the new date.", e.Week)}
		}
	case league.MatchDated:
		if seasons.FarApart(e.Date, d.Weeks[e.Week-1].Date) {
			return []string{"That is more than half a year from the week's own date. Check the year."}
		}
	}
	return nil
}

// transfers say who leaves a team.
func (d draft) transfers(set league.RosterSet, next *league.Setup) (remarks []string) {
	for i, b := range d.Setup.Bowlers {
		was, now := b.Berth(set.From).Team, next.Bowlers[i].Berth(set.From).Team
		name := cmp.Or(d.Names(b.Person.Player), "A former bowler")
		if was != 0 && now == 0 {
			remarks = append(remarks, fmt.Sprintf("%s leaves %s, and becomes a substitute.", name, d.TeamName(was)))
		} else if was != 0 && now != was {
			remarks = append(remarks, fmt.Sprintf("%s moves from %s to %s.", name, d.TeamName(was), d.TeamName(now)))
		}
		if m, _ := d.MatchOf(set.From, was, 0); now != was && m != nil && m.Begun() {
			remarks = append(remarks, fmt.Sprintf("The match of %s in week %d has begun, and its line-up stays as it is.", d.TeamName(was), set.From))
		}
		if b.Book != next.Bowlers[i].Book && set.From > 1 {
			remarks = append(remarks, name+"'s book average changes for the whole season.")
		}
	}
	return remarks
}
