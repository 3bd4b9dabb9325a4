package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

type audited = audit.Reading[*league.League]

// Account is how a league explains its records. Its nights have audits of their own.
func Account() audit.Account[*league.League] {
	return audit.Account[*league.League]{
		Kind: league.Kind, New: league.New, Tell: tellRecord, Watch: watch, Unit: "points",
		Tags:    func(audited, events.Record) []audit.Option { return nil },
		Scores:  func(audited) []audit.Score { return nil },
		Results: func(l audited) audit.Results { return announced(l.State) },
	}
}

// announced is how a league stands by its own records: as its latest sheet has it.
func announced(l *league.League) audit.Results {
	results := audit.Results{Title: l.Name, Terms: TermsInBrief(l.Terms(len(l.Weeks))), Outcome: "No sheet has been issued yet."}
	if len(l.Sheets) == 0 {
		return results
	}
	sheet := l.Sheets[len(l.Sheets)-1]
	if results.Outcome = fmt.Sprintf("The latest sheet is for week %d of %d.", sheet.Week, len(l.Weeks)); sheet.Champion != 0 {
		results.Outcome = sheet.Setup.TeamName(sheet.Champion) + " are the champions."
	}
	results.Rankings = []audit.Ranking{Ranking(fmt.Sprintf("As announced on sheet %d", sheet.Number), sheet.Setup, sheet.Standings)}
	return results
}

// Ranking is some standings in words.
func Ranking(title string, s *league.Setup, standings []league.Standing) audit.Ranking {
	return audit.Ranking{Title: title, Rows: views.Each(standings, func(st league.Standing) audit.Standing {
		return audit.Standing{
			Place: strconv.Itoa(st.Place), Name: s.TeamName(st.Team), Score: st.Points.String(),
			Detail: fmt.Sprintf("%d pins, %d scratch", st.Total, st.Scratch),
		}
	})}
}

func watch(_ *league.League, r events.Record) func(audited) *audit.Change {
	change := &audit.Change{Label: "Change", Elsewhere: true}
	switch event, _ := league.Decode(r); event.(type) {
	case league.Change:
	case league.TakenBack:
		change.Label = "Taken back"
	default:
		return nil
	}
	return func(audited) *audit.Change { return change }
}

func tellRecord(reading audited, r events.Record) audit.Line {
	l, line := reading.State, audit.Line{By: "An organiser"}
	holder := func(id events.GrantID) string {
		if g := l.Grants[id-1]; g.Role == events.Scorer {
			return "The card of " + l.TeamName(g.Team)
		}
		return "The secretary's link for " + cmp.Or(reading.Names(l.Grants[id-1].Secretary.Player), "someone whose name was erased")
	}
	if name := reading.Names(r.By.Player); name != "" {
		line.By = fmt.Sprintf("%s (%s)", name, r.By.Role)
	} else if r.By.Role != events.Organiser {
		line.By = "A " + string(r.By.Role)
	}
	// The record has been folded, so it can be read.
	switch event, _ := league.Decode(r); e := event.(type) {
	case league.Started:
		line.Text = fmt.Sprintf("%s was set up, with %s and %s (%s)", e.Name, views.Count(len(e.Teams), "team"), views.Count(len(e.Weeks), "week"), termsInFull(e.Terms))
	case league.Change:
		line.Text = Tell(l.Setup, reading.Names, e)
	case league.TakenBack:
		line.Text = fmt.Sprintf("The change in record %d was taken back.%s", e.Record, because(e.Reason))
	case league.WeekOpened:
		line.Text = fmt.Sprintf("Week %d was opened, as the competition %s", e.Week, e.Night)
	case league.SheetIssued:
		line.Text, line.Marked = fmt.Sprintf("Sheet %d was issued, for week %d.", len(l.Sheets), e.Week), true
		if e.Champion != 0 {
			line.Text += " " + l.TeamName(e.Champion) + " are the champions."
		}
	case league.RightIssued:
		line.Text = holder(e.Grant) + " was made"
	case league.RightClaimed:
		line.Text = holder(e.Grant) + " was used on a device"
	case league.RightRevoked:
		line.Text = holder(e.Grant) + " was withdrawn"
	}
	return line
}

func because(reason string) string {
	if reason == "" {
		return ""
	}
	return " Reason: " + reason
}

func termsInFull(t league.Terms) string {
	unopposed := fmt.Sprintf("earned within %d a bowler", t.EarnMargin)
	if t.Awarded {
		unopposed = "awarded"
	}
	return fmt.Sprintf("%s · points %s, %s, %s and %s for a team's game and series and a duel's · books for %s · blinds less %d · vacancies %d · legal with %d · unopposed points %s · awards for %s of the games",
		TermsInBrief(t), t.Stakes.TeamGame, t.Stakes.TeamSeries, t.Stakes.DuelGame, t.Stakes.DuelSeries, views.Count(t.BookGames, "game"),
		t.BlindPenalty, t.VacancyScore, t.Legal, unopposed, percentWords(t.AwardShare))
}

// TermsNotIn puts in words those of some terms that differ from some others.
func TermsNotIn(t, other league.Terms) string {
	others := strings.Split(termsInFull(other), " · ")
	return strings.Join(slices.DeleteFunc(strings.Split(termsInFull(t), " · "), func(term string) bool { return slices.Contains(others, term) }), " · ")
}

// Tell puts a change in words, given a set-up that has it. The preview and the audit both use it.
func Tell(s *league.Setup, names views.Names, change league.Change) string {
	name := func(player events.PlayerID) string { return cmp.Or(names(player), "a former bowler") }
	var text string
	switch e := change.(type) {
	case league.Renamed:
		text = fmt.Sprintf("The league is called %s.", e.Name)
	case league.TermsChanged:
		text = fmt.Sprintf("From week %d, the terms are: %s.", e.From, termsInFull(e.Terms))
	case league.WeeksScheduled:
		text = tellWeeks(s, e)
	case league.NightCancelled:
		text = fmt.Sprintf("The night of %s is cancelled. Week %d and every later one move along, and the season ends on %s.", day(e.Date), e.Week, day(e.Ends))
	case league.TeamAdded:
		text = fmt.Sprintf("%s join from week %d.", e.Name, e.From)
		if e.Inherits {
			text = fmt.Sprintf("%s take the place of %s from week %d, with their points and pins.", e.Name, s.TeamName(e.Replaces), e.From)
		} else if e.Replaces != 0 {
			text = fmt.Sprintf("%s take the place of %s from week %d, with no points.", e.Name, s.TeamName(e.Replaces), e.From)
		}
	case league.TeamRenamed:
		text = fmt.Sprintf("Team %d is called %s.", e.Team, e.Name)
	case league.TeamWithdrawn:
		text = fmt.Sprintf("%s withdraw, and are a bye from week %d.", s.TeamName(e.Team), e.From)
	case league.RosterSet:
		listed := cmp.Or(views.List(views.Each(e.Bowlers, func(l league.Listing) string { return name(l.Person.Player) + listingNote(l) })), "nobody")
		if text = fmt.Sprintf("From week %d, the roster of %s is %s.", e.From, s.TeamName(e.Team), listed); e.Team == 0 {
			text = fmt.Sprintf("From week %d, the substitutes include %s.", e.From, listed)
		}
	case league.MatchDated:
		text = fmt.Sprintf("%s bowl week %d on %s.", views.List(views.Each(e.Teams, s.TeamName)), e.Week, day(e.Date))
	case league.ForfeitDeclared:
		if text = fmt.Sprintf("%s forfeit week %d.", s.TeamName(e.Team), e.Week); e.Game != 0 {
			text = fmt.Sprintf("%s forfeit game %d of week %d.", s.TeamName(e.Team), e.Game, e.Week)
		}
	case league.AveragesSet:
		text = "Averages are set: " + strings.Join(views.Each(e.Averages, func(a league.Average) string {
			return fmt.Sprintf("%s %d in week %d", name(a.Player), a.Average, a.Week)
		}), "; ") + "."
	case league.Adjusted:
		text = fmt.Sprintf("In week %d, %s get %+g points and %+d pins.", e.Week, s.TeamName(e.Team), float64(e.Points), e.Pins)
	case league.RollOffRecorded:
		if text = fmt.Sprintf("%s won the roll-off for the championship.", s.TeamName(e.Winner)); e.Part != 0 && s.Parts() > 1 {
			text = fmt.Sprintf("%s won the roll-off for part %d.", s.TeamName(e.Winner), e.Part)
		}
	}
	return text + because(change.Because())
}

func listingNote(l league.Listing) string {
	var notes []string
	if l.Book != 0 {
		notes = append(notes, fmt.Sprint("book ", l.Book))
	}
	if l.OpeningGames != 0 {
		notes = append(notes, fmt.Sprintf("opening with %d pins in %s", l.OpeningPins, views.Count(l.OpeningGames, "game")))
	}
	if len(notes) == 0 {
		return ""
	}
	return " (" + strings.Join(notes, ", ") + ")"
}

func tellWeeks(s *league.Setup, e league.WeeksScheduled) string {
	switch last := e.From + len(e.Weeks) - 1; {
	case len(e.Weeks) == 0:
		return fmt.Sprintf("The season ends after week %d.", last)
	case len(e.Weeks) > 1:
		return fmt.Sprintf("Weeks %d to %d are scheduled afresh, from %s to %s.", e.From, last, day(e.Weeks[0].Date), day(e.Weeks[len(e.Weeks)-1].Date))
	}
	week := e.Weeks[0]
	text := fmt.Sprintf("Week %d is on %s.", e.From, day(week.Date))
	if week.Position {
		text += " It is a position round."
	}
	if week.NewPart {
		text += " It begins a new part."
	}
	if e.Last {
		text += " It is the last."
	}
	return text + strings.Join(views.Each(week.Matches, func(m league.Match) string {
		return fmt.Sprintf(" %s: %s v %s.", where(m), s.TeamName(m.Odd), s.TeamName(m.Even))
	}), "")
}
