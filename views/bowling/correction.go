package bowling

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// A Draft is a correction as the judge has it so far.
type Draft struct {
	bowling.Correct
	// Seen is the record that the sheet had reached when the judge looked at it.
	Seen int
	// Since is the record that the judge had seen before someone else changed
	// one of the frames, or 0.
	Since   int
	Problem views.Problem
}

// A cell is one frame in the correction form.
type cell struct {
	bowling.Spot
	Label, Marks, Was, Fault string
	// Chosen cells are shown large, and not again in the grid.
	Chosen bool
}

func (c cell) id() string { return fmt.Sprintf("balls-%d-%d-%d", c.Entry, c.Game, c.Frame) }

type gridRow struct {
	Name  string
	Cells []cell
}

type correctionForm struct {
	Draft
	Address string
	Chosen  []cell
	Grid    []gridRow
	// Meanwhile is what other judges have changed since the judge looked.
	Meanwhile []correctionNote
	// Fault is a problem that belongs beside no field.
	Fault string
}

func (r Reading) correctionForm(d Draft) correctionForm {
	form := correctionForm{Draft: d, Address: r.address("")}
	if d.Since != 0 {
		form.Meanwhile = r.correctionNotes(d.Since, false)
	}
	placed := d.Problem.Field == "reason"
	for i, edit := range d.Edits {
		if c, exists := r.cell(edit.Spot); exists && !slices.ContainsFunc(form.Chosen, func(o cell) bool { return o.Spot == edit.Spot }) {
			c.Marks, c.Chosen = edit.Marks, true
			if d.Problem.Field == "balls" && d.Problem.Row == i+1 {
				c.Fault, placed = d.Problem.Message, true
			}
			form.Chosen = append(form.Chosen, c)
		}
	}
	if !placed {
		form.Fault = d.Problem.Message
	}
	lane, game := r.Lanes[0], 1
	if len(form.Chosen) > 0 {
		first := form.Chosen[0]
		lane, game = r.Lanes[r.Entries[first.Entry-1].Lane-1], first.Game
	}
	for _, e := range lane.Entries {
		row := gridRow{Name: r.Name(e.Number)}
		for frame := 1; frame <= bowling.LastFrame; frame++ {
			c, _ := r.cell(bowling.Spot{Entry: e.Number, Game: game, Frame: frame})
			c.Chosen = slices.ContainsFunc(form.Chosen, func(o cell) bool { return o.Spot == c.Spot })
			row.Cells = append(row.Cells, c)
		}
		form.Grid = append(form.Grid, row)
	}
	return form
}

func (r Reading) cell(spot bowling.Spot) (cell, bool) {
	_, g, err := r.Game(spot.Entry, spot.Game)
	if err != nil || spot.Frame < 1 || spot.Frame > bowling.LastFrame {
		return cell{}, false
	}
	marks := r.Rules.Write(g.Frames.Frame(spot.Frame))
	return cell{Spot: spot, Label: r.where(spot), Marks: marks, Was: marks}, true
}

// A change is one frame, before and after.
type change struct {
	Where, Before, After string
}

func (r Reading) changes(revisions []bowling.Revision) []change {
	changes := make([]change, len(revisions))
	for i, frame := range revisions {
		changes[i] = change{Where: r.where(frame.Spot), Before: r.written(frame.Before), After: r.written(frame.After)}
	}
	return changes
}

// A correctionNote is a correction in the game's list of them.
type correctionNote struct {
	N, Reverts  int
	Changes     []change
	Who, Reason string
	At          time.Time
	// Before is the address of the replay just before it, and Revert of the
	// form that takes it back, for a judge.
	Before, Revert string
}

// correctionNotes lists the corrections after record since, the newest first.
func (r Reading) correctionNotes(since int, judge bool) []correctionNote {
	var notes []correctionNote
	reverted := map[int]bool{}
	for _, c := range slices.Backward(r.Corrections) {
		if c.N <= since {
			break
		}
		note := correctionNote{
			N: c.N, Reverts: c.Reverts, Changes: r.changes(c.Frames), Who: r.who(c.By), Reason: c.Reason, At: c.At,
			Before: r.address("?at=" + strconv.Itoa(c.N-1)),
		}
		if judge && !reverted[c.N] {
			note.Revert = r.address("/corrections/new?reverts=" + strconv.Itoa(c.N))
		}
		reverted[c.Reverts] = true
		notes = append(notes, note)
	}
	return notes
}
