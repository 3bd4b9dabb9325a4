package bowling

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/address"
)

// The audit's filters.
const (
	byLane   = "lane"
	byBowler = "bowler"
	byGame   = "game"
	byFrame  = "frame"
	byJudge  = "judge"
)

// tags say what a record concerns. The reading is as of just after it.
func (r Reading) tags(record events.Record) (tags []audit.Option) {
	onLane := func(lane int) { tags = append(tags, audit.Numbered(byLane, lane, r.laneName(lane))) }
	event, _ := bowling.Decode(record)
	for _, spot := range r.spotsOf(event, record) {
		onLane(r.Entries[spot.Entry-1].Lane)
		tags = append(tags, audit.Numbered(byBowler, spot.Entry, r.Name(spot.Entry)))
		if spot.Game != 0 {
			tags = append(tags, audit.Numbered(byGame, spot.Game, "Game "+strconv.Itoa(spot.Game)))
		}
		if spot.Frame != 0 {
			tags = append(tags, audit.Numbered(byFrame, spot.Frame, "Frame "+strconv.Itoa(spot.Frame)))
		}
	}
	// This also finds the lane that a bowler left, and every lane for what concerns them all.
	for _, lane := range r.Lanes {
		if lane.Trail.Last() == record.N {
			onLane(lane.Number)
		}
	}
	if grant, err := r.Grant(grantOf(event)); err == nil && grant.Lane != 0 {
		onLane(grant.Lane)
	}
	if by := record.By; by.Role == events.Judge || by.Role == events.Organiser {
		// An organiser at the command line has neither a name nor a grant, and is number 0.
		judge := audit.Tag{Filter: byJudge, Value: cmp.Or(string(by.Player), strconv.Itoa(int(by.Grant)))}
		tags = append(tags, audit.Option{Tag: judge, Label: r.who(by)})
	}
	if len(r.Finals) > 0 && record.N > r.Finals[0].N {
		tags = append(tags, audit.Option{Tag: audit.Tag{Filter: audit.KindFilter, Value: "after-finalising"}, Label: "After finalising"})
	}
	return tags
}

// spotsOf lists the frames that an event is about. For a whole game the frame
// is 0, and for a whole entry the game is too.
func (r Reading) spotsOf(event events.Event, record events.Record) (spots []bowling.Spot) {
	about := func(entries ...int) {
		for _, entry := range entries {
			spots = append(spots, bowling.Spot{Entry: entry})
		}
	}
	switch e := event.(type) {
	case bowling.BallRolled:
		return []bowling.Spot{e.Spot}
	case bowling.BallUndone:
		return []bowling.Spot{e.Spot}
	case bowling.JudgeCalled:
		return []bowling.Spot{e.Spot}
	case bowling.CallAnswered:
		call, _ := r.Call(e.Call)
		return []bowling.Spot{call.Spot}
	case bowling.Corrected:
		for _, change := range e.Frames {
			spots = append(spots, change.Spot)
		}
		for _, change := range e.Wholes {
			spots = append(spots, bowling.Spot{Entry: change.Entry, Game: change.Game})
		}
		for _, change := range e.Handicaps {
			about(change.Entry)
		}
	case bowling.ScoresEntered:
		for _, total := range e.Totals {
			spots = append(spots, bowling.Spot{Entry: total.Entry, Game: total.Game})
		}
	case bowling.Amended:
		if e.Entry != 0 {
			about(e.Entry)
		}
	case bowling.FinalAmended:
		return r.spotsOf(e.Change(), record)
	case bowling.BlindScored:
		for _, game := range e.Games {
			spots = append(spots, bowling.Spot{Entry: e.Entry, Game: game})
		}
	case bowling.BowlerCalledUp:
		about(e.Entry)
	case bowling.Entered:
		about(len(r.Entries))
	case bowling.Withdrawn:
		about(e.Entry)
	case bowling.Reinstated:
		about(e.Entry)
	case bowling.Moved:
		about(e.Entry)
	case bowling.Substituted:
		if about(e.Entry); e.Member == 0 {
			about(cmp.Or(e.Returning, len(r.Entries)))
		}
	case bowling.RollOffRecorded:
		about(e.Entries...)
	}
	for i := 0; (record.N == 1 || record.N == r.Source.N) && i < len(r.Entries); i++ {
		about(i + 1)
	}
	return spots
}

func grantOf(event events.Event) events.GrantID {
	switch e := event.(type) {
	case bowling.RightIssued:
		return e.Grant
	case bowling.RightClaimed:
		return e.Grant
	case bowling.RightRevoked:
		return e.Grant
	}
	return 0
}

// viewOf chooses the score sheet that a record shows on. With none, a replay shows the standings.
func (r Reading) viewOf(record events.Record) string {
	event, _ := bowling.Decode(record)
	spots := r.spotsOf(event, record)
	if !r.Official || len(spots) == 0 || spots[0].Game == 0 {
		return ""
	}
	return fmt.Sprintf("lane=%d&game=%d", r.Entries[spots[0].Entry-1].Lane, spots[0].Game)
}

// frameAudit is the address of a frame's records, at its latest correction if it has one.
func (r Reading) frameAudit(spot bowling.Spot) string {
	n := max(r.lastCorrection(spot), 1)
	tag := func(filter string, number int) audit.Tag { return audit.Numbered(filter, number, "").Tag }
	return address.AuditLine(r.Subject, n, tag(byBowler, spot.Entry), tag(byGame, spot.Game), tag(byFrame, spot.Frame))
}

func (r Reading) lastCorrection(spot bowling.Spot) int {
	return r.Entries[spot.Entry-1].Games[spot.Game-1].LastCorrection(spot.Frame)
}
