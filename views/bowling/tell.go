package bowling

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// Tell puts a record in plain words. The reading is as of just after it.
func (r Reading) Tell(record events.Record) views.Line {
	line := views.Line{Text: record.Type, By: r.who(record.By)}
	// The record has been folded, so it can be read.
	event, _ := bowling.Decode(record)
	switch e := event.(type) {
	case bowling.Started:
		line.Text = r.tellStart()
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
		line.Text = "A device took up the link for " + r.holder(e.Grant)
	case bowling.RightRevoked:
		line.Text = "The link for " + r.holder(e.Grant) + " was withdrawn"
	}
	return line
}

func (r Reading) tellStart() string {
	return fmt.Sprintf("The game began with %s, under %s rules", list(r.bowlers()), r.Rules)
}

func (r Reading) tellCorrection(correction bowling.Correction) string {
	var changes []string
	for _, frame := range correction.Frames {
		changes = append(changes, fmt.Sprintf("%s corrected from %s to %s", r.where(frame.Spot), r.written(frame.Before), r.written(frame.After)))
	}
	return fmt.Sprintf("%s. Reason: %s", strings.Join(changes, "; "), correction.Reason)
}

// holder names whom a grant is for.
func (r Reading) holder(id events.GrantID) string {
	g := r.Grants[id-1]
	if g.Role == events.Scorer {
		return "lane " + r.Lanes[g.Lane-1].Label
	}
	return r.who(events.Actor{Role: g.Role, Player: g.Judge.Player, Grant: id})
}

// say is what a screen reader hears after a change to the lane.
func (r Reading) say(lane *bowling.Lane) string {
	var said string
	switch latest := lane.Latest; {
	case latest.N != lane.Trail.Last():
	case latest.Undone:
		said = r.where(latest.Spot) + ": a ball was taken back. "
	case latest.Corrected:
		said = r.where(latest.Spot) + " was corrected. "
	default:
		said = r.where(latest.Spot) + ": " + spoken(r.lastMark(latest.Spot)) + ". "
	}
	return said + r.status(lane) + "."
}

// status says whose turn it is on the lane, or how its game ended.
func (r Reading) status(lane *bowling.Lane) string {
	if turn, bowling := r.Up(lane); bowling {
		return fmt.Sprintf("%s is up: frame %d, ball %d", r.Name(turn.Entry), turn.Frame, turn.Ball)
	}
	return r.outcome()
}

// outcome says how a game that is over ended.
func (r Reading) outcome() string {
	if r.Abandoned {
		return "The game was abandoned"
	}
	standings := r.Standings()
	var winners []string
	for _, s := range standings {
		if s.Place == 1 {
			winners = append(winners, r.Name(s.Entry.Number))
		}
	}
	switch total := standings[0].Total(); {
	case len(standings) == 1:
		return fmt.Sprintf("%s bowled %d", winners[0], total)
	case len(winners) > 1:
		return fmt.Sprintf("%s tie with %d", list(winners), total)
	case standings[1].Total() == total:
		return fmt.Sprintf("%s wins the tie at %d", winners[0], total)
	default:
		return fmt.Sprintf("%s wins with %d", winners[0], total)
	}
}
