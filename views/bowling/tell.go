package bowling

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// tell puts a record in plain words. The reading is as of just after it.
func (r Reading) tell(record events.Record) views.Line {
	// The record has been folded, so it can be read.
	event, _ := bowling.Decode(record)
	return r.tellEvent(event, record)
}

func (r Reading) tellEvent(event events.Event, record events.Record) views.Line {
	line := views.Line{Text: record.Type, By: r.who(record.By)}
	switch e := event.(type) {
	case bowling.Started:
		line.Text = r.tellStart()
	case bowling.RematchStarted:
		line.Text = fmt.Sprintf("%s. It is a rematch, with %s", r.tellStart(), views.Count(len(e.Judges), "judge"))
	case bowling.FixtureStarted:
		line.Text = fmt.Sprintf("%s began, with %s (%s)", r.Title(), views.List(r.bowlers(r.Entries)), r.terms())
	case bowling.CutSet:
		if line.Text = fmt.Sprintf("The top %d go through to the finals", e.Top); e.Top == 0 {
			line.Text = "The cut line was removed"
		}
	case bowling.NightStarted:
		line.Text = fmt.Sprintf("%s was opened, with %s", e.Name, views.Count(len(e.Sides), "team"))
	case bowling.LineUpSet:
		line.Text = r.tellLineUp(e)
	case bowling.RecapEntered:
		line.Text = r.tellRecap(e, record.N)
	case bowling.PassUsed:
		line.Text = fmt.Sprintf("The league's right number %d was used on a device, for %s", e.Pass, r.holder(record.By.Grant))
	case bowling.PassWithdrawn:
		line.Text = fmt.Sprintf("The league's right number %d was withdrawn", e.Pass)
	case bowling.Amended:
		line.Text, line.Marked = r.tellAmendment(r.Amendments[len(r.Amendments)-1], len(e.Handicaps)), true
	case bowling.ScoresEntered:
		line.Text = r.tellScores(e, record.N)
	case bowling.FinalAmended:
		line.Text, line.Marked = "The final results were amended. "+r.tellEvent(e.Change(), record).Text, true
	case bowling.Replaced:
		line.Text, line.Marked = r.tellReplacement(e), true
	case bowling.Imported:
		line.Text = fmt.Sprintf("%s was imported from a score sheet as final, with %s", e.Name, views.Count(len(e.Entrants), "bowler"))
	case bowling.BallRolled:
		line.Text = r.where(e.Spot) + ": " + spoken(r.lastMark(e.Spot))
	case bowling.BallUndone:
		line.Text, line.Marked = fmt.Sprintf("%s: the last ball (%s) was taken back", r.where(e.Spot), spoken(bowling.Mark{Ball: e.Ball})), true
	case bowling.BowlerCalledUp:
		line.Text = r.Name(e.Entry) + " goes next, out of turn"
	case bowling.Corrected:
		correction, _ := r.Correction(record.N)
		line.Text, line.Marked = r.tellCorrection(correction), true
	case bowling.Abandoned:
		line.Text, line.Marked = "The game was abandoned", true
	case bowling.RightIssued:
		line.Text = "A link was made for " + r.holder(e.Grant)
	case bowling.RightClaimed:
		line.Text = fmt.Sprintf("The link for %s was used on a device", r.holder(e.Grant))
	case bowling.RightRevoked:
		line.Text = "The link for " + r.holder(e.Grant) + " was withdrawn"
	case bowling.Entered:
		line.Text = fmt.Sprintf("%s joined on lane %s, from game %d", r.Name(len(r.Entries)), r.Lanes[e.Lane-1].Label, e.From)
	case bowling.Withdrawn:
		line.Text = r.Name(e.Entry) + " withdrew"
	case bowling.Reinstated:
		line.Text = r.Name(e.Entry) + " came back"
	case bowling.Substituted:
		line.Text = fmt.Sprintf("%s bowls for %s from game %d", r.person(e.Person, len(r.Entries)), r.Name(e.Entry), e.From)
	case bowling.Moved:
		line.Text = fmt.Sprintf("%s moved to lane %s, place %d in the order", r.Name(e.Entry), r.Lanes[r.Entries[e.Entry-1].Lane-1].Label, e.Position)
	case bowling.LaneAdded:
		line.Text = "Lane " + e.Label + " was opened"
	case bowling.BlindScored:
		line.Text = fmt.Sprintf("%s is absent, with a blind score of %s in game %s", r.Name(e.Entry), optional(e.Score), views.List(views.Each(e.Games, strconv.Itoa)))
	case bowling.JudgeCalled:
		line.Text = fmt.Sprintf("A judge was called to %s: %s", r.where(e.Spot), e.Note)
	case bowling.CallAnswered:
		line.Text = fmt.Sprintf("The call in record %d was answered: %s", e.Call, e.Text)
	case bowling.RollOffRecorded:
		names := strings.Join(append(e.Teams, views.Each(e.Entries, r.Name)...), ", ")
		if line.Text = "A roll-off gave the order " + names; e.Void {
			line.Text, line.Marked = "The roll-off was taken back, so the tie stands: "+names, true
		}
	case bowling.Finalised:
		line.Text = "The results were finalised. " + r.outcome()
	case bowling.Reopened:
		line.Text, line.Marked = "The final results were reopened. Reason: "+e.Reason, true
	}
	return line
}

func (r Reading) tellStart() string {
	if r.Official {
		return fmt.Sprintf("%s was set up with %d entered on %s (%s)", r.Title(), len(r.Entries), views.Count(len(r.Lanes), "lane"), r.terms())
	}
	return fmt.Sprintf("The game began with %s, under %s rules", views.List(r.bowlers(r.Competitors())), r.Rules)
}

func (r Reading) tellCorrection(correction bowling.Correction) string {
	return fmt.Sprintf("%s. Reason: %s", tellChanges(r.changes(correction.Revisions), "corrected"), reasonFor(correction))
}

func tellChanges(changes []Change, verb string) string {
	return strings.Join(views.Each(changes, func(c Change) string { return fmt.Sprintf("%s %s from %s to %s", c.Where, verb, c.Before, c.After) }), "; ")
}

func (r Reading) tellAmendment(a bowling.Amendment, handicaps int) string {
	text := tellChanges(r.amended(a), "amended")
	switch {
	case a.After.Remove:
		text = r.Name(a.After.Entry) + " was entered by mistake, and was taken off the sheet"
	case handicaps > 0:
		text += ", which changed " + views.Count(handicaps, "handicap")
	}
	return fmt.Sprintf("%s. Reason: %s", text, a.After.Reason)
}

// tellScores has the first scores, and then those that are corrections.
func (r Reading) tellScores(e bowling.ScoresEntered, n int) string {
	var firsts, told []string
	for _, total := range e.Totals {
		if spot := (bowling.Spot{Entry: total.Entry, Game: total.Game}); r.lastCorrection(spot) != n {
			firsts = append(firsts, r.where(spot)+": "+wholeWords(total.Whole))
		}
	}
	if len(firsts) > 0 {
		told = append(told, "From paper: "+strings.Join(firsts, "; "))
	}
	if correction, corrects := r.Correction(n); corrects {
		told = append(told, r.tellCorrection(correction))
	} else if e.Reason != "" {
		told = append(told, "Reason: "+e.Reason)
	}
	return strings.Join(told, ". ")
}

// holder names whom a grant is for.
func (r Reading) holder(id events.GrantID) string {
	g := r.Grants[id-1]
	if g.Role == events.Scorer {
		return "lane " + r.Lanes[g.Lane-1].Label
	}
	return r.who(events.Actor{Role: g.Role, Player: g.Judge.Player, Grant: id})
}
