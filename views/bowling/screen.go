package bowling

import (
	"slices"
	"time"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

const (
	slideTime = 8 * time.Second
	flashTime = 6 * time.Second

	rowsOnSlide  = 10
	linesOnSlide = 8
	// Where whole sheets would take more slides than this, lanes are shown in brief.
	mostSheetSlides = 3
	briefsOnSlide   = 8
	linesInBrief    = 6
)

// A slide is one page of the big screen: some of a ranking, or some lanes' sheets.
type slide struct {
	Ranking ranking
	Sheets  []slideSheet
	// Brief says that the sheets show only names and scores.
	Brief bool
}

type slideSheet struct {
	Lane  *bowling.Lane
	Turn  bowling.Spot
	Lines []sheetLine
}

// A Broadcast is a competition on the big screen, at one moment.
type Broadcast struct {
	Reading
	Now time.Time
	// Watch is where phones can follow, and Live is the view that ScreenPage goes around.
	Watch views.Link
	Live  templ.Component
}

// Screen is the big screen's live view. The server turns its pages by the
// clock, so the television needs no state, and a restart loses none.
func Screen(b Broadcast) views.View {
	turn := int(b.Now.UnixMilli() / slideTime.Milliseconds())
	view := views.View{Redraw: time.UnixMilli(int64(turn+1) * slideTime.Milliseconds())}
	flashes, expires := b.flashes(b.Now)
	if len(flashes) > 0 && expires.Before(view.Redraw) {
		view.Redraw = expires
	}
	view.Body = b.screen(b.slide(turn), flashes, b.Watch)
	return view
}

// ScreenPage is the page around the big screen.
func ScreenPage(b Broadcast) views.Page {
	return views.Page{Title: "Big screen · " + b.Title(), Class: "big-screen", Body: b.Live}
}

// slide takes standings and lanes in turn, and only standings once no lane is bowling.
func (r Reading) slide(turn int) slide {
	if lanes := r.laneSlides(); len(lanes) > 0 {
		if turn%2 == 1 {
			return lanes[turn/2%len(lanes)]
		}
		turn /= 2
	}
	var slides []slide
	for _, t := range r.rankings() {
		for rows := range slices.Chunk(t.Rows, rowsOnSlide) {
			t.Rows = rows
			slides = append(slides, slide{Ranking: t})
		}
	}
	return slides[turn%len(slides)]
}

func (r Reading) laneSlides() (slides []slide) {
	var sheets, briefs []slideSheet
	for _, lane := range r.Lanes {
		if turn, bowls := r.Up(lane); bowls {
			all := r.sheet(lane, turn.Game, Viewer{}, true)
			for lines := range slices.Chunk(all, linesOnSlide) {
				sheets = append(sheets, slideSheet{lane, turn.Spot, lines})
			}
			for lines := range slices.Chunk(all, linesInBrief) {
				briefs = append(briefs, slideSheet{lane, turn.Spot, lines})
			}
		}
	}
	room := 0
	for _, sheet := range sheets {
		// More than two headings would take a line's room.
		if len(sheet.Lines) > room || len(slides[len(slides)-1].Sheets) == 2 {
			slides, room = append(slides, slide{}), linesOnSlide
		}
		last := &slides[len(slides)-1]
		last.Sheets, room = append(last.Sheets, sheet), room-len(sheet.Lines)
	}
	if len(slides) > mostSheetSlides {
		return views.Each(slices.Collect(slices.Chunk(briefs, briefsOnSlide)), func(briefs []slideSheet) slide { return slide{Sheets: briefs, Brief: true} })
	}
	return slides
}

// A flash is something that has just happened.
type flash struct {
	Kind, Name string
	At         time.Time
}

// flashes are the newest few strikes and changes of leader, and when the first of them ends.
func (r Reading) flashes(now time.Time) (flashes []flash, expires time.Time) {
	for _, lane := range r.Lanes {
		if latest := lane.Latest; r.justBowled(lane) && r.lastMark(latest.Spot).Strike {
			flashes = append(flashes, flash{Kind: "Strike", Name: r.bowlerOf(latest.Spot), At: latest.At})
		}
	}
	slices.SortStableFunc(flashes, func(a, b flash) int { return b.At.Compare(a.At) })
	if r.Lead.Entry != 0 && r.Open() {
		flashes = slices.Insert(flashes, 0, flash{Kind: "New leader", Name: r.Name(r.Lead.Entry), At: r.Lead.Since})
	}
	flashes = slices.DeleteFunc(flashes, func(f flash) bool { return !now.Before(f.At.Add(flashTime)) })
	flashes = flashes[:min(len(flashes), 3)]
	if len(flashes) > 0 {
		expires = slices.MinFunc(flashes, func(a, b flash) int { return a.At.Compare(b.At) }).At.Add(flashTime)
	}
	return flashes, expires
}
