package bowling

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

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
	Since int
	// Recipe says how to deal the balls again, if that is how the edits were made.
	Recipe  string
	Problem views.Problem
}

// A Correcting is a competition and a draft for it.
type Correcting struct {
	Reading
	Draft Draft
	// Preview is what the draft would do, and is for CorrectionPreview alone.
	Preview bowling.Preview
	// InLeague takes the place of its effect on the standings, in a league's night.
	InLeague templ.Component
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
	Chosen []cell
	Grid   []gridRow
	// Meanwhile is what other judges have changed since the judge looked, but for so many Older corrections.
	Meanwhile []bowling.Correction
	Older     int
	// Fault is a problem that belongs beside no field.
	Fault string
}

func (r Reading) correctionForm(d Draft) correctionForm {
	form := correctionForm{Draft: d}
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
	form.Wholes = slices.DeleteFunc(slices.Clone(d.Wholes), func(w bowling.WholeChange) bool {
		_, _, err := r.Game(w.Entry, w.Game)
		return err != nil
	})
	form.Handicaps = slices.DeleteFunc(slices.Clone(d.Handicaps), func(h bowling.HandicapChange) bool {
		_, err := r.Entry(h.Entry)
		return err != nil
	})
	lane, game := &bowling.Lane{}, 1
	if len(form.Chosen) > 0 {
		first := form.Chosen[0]
		lane, game = r.Lanes[r.Entries[first.Entry-1].Lane-1], first.Game
	} else if !r.Official {
		lane = r.Lanes[0]
	}
	if d.Since != 0 {
		form.Meanwhile, form.Older = r.newestCorrections(d.Since, lane.Number)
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
