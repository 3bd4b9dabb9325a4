package bowling

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// A Viewer is what someone looks at, and what they may do there.
type Viewer struct {
	// Lane is 0 for a competition's standings. Game is 0 for the one being bowled.
	Lane, Game int
	// Own is a lane that the viewer keeps score on, or 0.
	Own   int
	Judge bool
	// Ended is the right that the viewer had here until it was withdrawn, if there was one.
	Ended events.Role
	// Amends says that the results are final, and that the viewer can amend them.
	Amends bool
	// Search narrows the standings to the names and teams that it finds.
	Search string
}

// mends reports whether the viewer has a judge's tools.
func (r Reading) mends(v Viewer) bool { return v.Judge && r.Open() || v.Amends }

// keepsScore says that the viewer is this lane's own scorer, who calls a judge and hears the answer.
func (v Viewer) keepsScore() bool { return v.scores() && !v.Judge }

func (v Viewer) scores() bool { return v.Judge || v.Lane != 0 && v.Own == v.Lane }

// A Scene is a competition in front of a viewer.
type Scene struct {
	Reading
	Seat Viewer
	// Deprecated: A rematch gets its id when it is started.
	NewID string
	// Live is the view that Page goes around.
	Live templ.Component
}

// laneView is one lane's sheet with what its pad needs.
type laneView struct {
	Viewer
	Seen   int
	Status string
	// Shown is the game whose sheet is in Lines.
	Shown int
	Lines []sheetLine
	// Turn is set while Bowling.
	Turn             bowling.Turn
	Bowling, CanUndo bool
}

func (r Reading) post(l laneView, path address.GamePath) string {
	return r.onLane(path.Of(r.Subject), l.Lane)
}

// hasPad leaves the pad off an earlier game's sheet, where its balls would not show.
func (l laneView) hasPad() bool { return l.Bowling && l.scores() && l.Game == 0 }

// Lane is the live view of a lane.
func Lane(s Scene) views.View {
	lane := s.Lanes[s.Seat.Lane-1]
	say := cmp.Or(s.latestCall(lane), s.latestBall(lane)) + s.status(lane) + "."
	if s.Seat.Ended != "" && s.Open() {
		say = events.RightEnded(s.Seat.Ended).Message + " " + say
	}
	heading := s.heading()
	if s.Fixture != nil {
		heading = s.fixtureHeading(lane.Number)
	} else if s.Official {
		heading = s.subheading(s.laneName(lane.Number))
	}
	return views.View{Body: templ.Join(heading, s.laneBody(s.laneView(s.Seat))), Say: say}
}

func (r Reading) laneView(viewer Viewer) laneView {
	lane := r.Lanes[viewer.Lane-1]
	view := laneView{Viewer: viewer, Seen: lane.Trail.Last(), Status: r.status(lane)}
	view.Turn, view.Bowling = r.Up(lane)
	view.Shown = cmp.Or(viewer.Game, view.Turn.Game, max(lane.Latest.Game, 1))
	view.Lines = r.sheet(lane, view.Shown, viewer, true)
	role := events.Scorer
	if viewer.Judge {
		role = events.Judge
	}
	view.CanUndo = viewer.scores() && viewer.Game == 0 && r.CanUndo(lane, role)
	return view
}

// gameAddress is a lane's sheet for one game. The game being bowled gets the
// address that follows the lane into the next.
func (r Reading) gameAddress(l laneView, game int) string {
	if l.Bowling && game == l.Turn.Game {
		return r.LaneAddress(l.Lane)
	}
	return address.Sheet(r.Subject, l.Lane, game)
}

// Page is the page around the live view of a lane or of the standings.
func Page(s Scene) views.Page {
	r, viewer := s.Reading, s.Seat
	page := views.Page{Title: r.Title(), Description: "Live standings of " + r.Title() + ".", Body: s.Live}
	if viewer.Lane != 0 {
		names := views.List(r.bowlers(r.Lanes[viewer.Lane-1].Entries))
		page.Title, page.Description = names, "The score sheet of "+names+", ball by ball."
	}
	if viewer.Lane != 0 && r.Official {
		page.Title = r.laneName(viewer.Lane) + " · " + r.Title()
	}
	return page
}
