package bowling

import (
	"strconv"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// A Seat is what a viewer looks at, and what they may do there.
type Seat struct {
	Lane          int
	Scorer, Judge bool
}

// laneView is one lane's sheet with everything around it.
type laneView struct {
	Seat
	Address string
	Seen    int
	Status  string
	Lines   []sheetLine
	// Turn is set while Bowling.
	Turn             bowling.Turn
	Bowling, CanUndo bool
	Abandoned        bool
	Places           []placeRow
	Corrections      []correctionNote
	// Again starts another game with the same people, once this one is over.
	Again StartForm
}

type placeRow struct {
	Place, Name string
	Total       int
}

func (l laneView) post(path string) string { return l.Address + path }

// Lane is the live view of a lane. NewID is the id that "Bowl again" would use.
func (r Reading) Lane(seat Seat, newID string) views.View {
	view := r.laneView(seat)
	view.Again.ID = newID
	return views.View{Body: laneBody(view), Say: r.say(r.Lanes[seat.Lane-1])}
}

// Still is a lane's sheet with no controls, for a replay.
func (r Reading) Still(lane int) templ.Component { return still(r.laneView(Seat{Lane: lane})) }

func (r Reading) laneView(seat Seat) laneView {
	lane := r.Lanes[seat.Lane-1]
	view := laneView{
		Seat: seat, Address: r.address(""), Seen: lane.Trail.Last(), Status: r.status(lane),
		Lines: r.sheet(lane, 1, seat), Abandoned: r.Abandoned, Corrections: r.correctionNotes(0, seat.Judge && !r.Abandoned),
	}
	view.Turn, view.Bowling = r.Up(lane)
	view.CanUndo = seat.Scorer && r.CanUndo(lane, events.Judge)
	if view.Bowling {
		return view
	}
	view.Again.Rules = string(r.Rules)
	view.Again.Names = r.bowlers()
	if !r.Abandoned && len(r.Entries) > 1 {
		for _, s := range r.Standings() {
			view.Places = append(view.Places, placeRow{Place: place(s), Name: r.Name(s.Entry.Number), Total: s.Total()})
		}
	}
	return view
}

// place shows a tie as one, such as "=2".
func place(s bowling.Standing) string {
	if s.Tied {
		return "=" + strconv.Itoa(s.Place)
	}
	return strconv.Itoa(s.Place)
}

// LanePage is the page around a lane's live view.
func (r Reading) LanePage(live templ.Component) views.Page {
	names := r.bowlers()
	rules := rulesChoice(r.Rules)
	return views.Page{
		Title: list(names), Description: "The score sheet of " + list(names) + ", ball by ball.",
		Body: lanePage(rules, live),
	}
}
