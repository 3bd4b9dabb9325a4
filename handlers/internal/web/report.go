package web

import (
	"net/url"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// reportPace keeps a busy hall from drawing a report for every move.
const reportPace = 500 * time.Millisecond

// A Report is a live page that takes no moves, such as a profile. Its stream is
// at its own address, followed by /live.
type Report struct {
	// Path and Query are its address.
	Path  string
	Query url.Values
	// Changed is closed when Version may have gone up. The report is drawn again
	// when it has, and when the club has changed.
	Changed func() <-chan struct{}
	Version func() int
	// Draw makes the page, whose body is the part that is live. It outlives its request.
	Draw func(from events.Caller) (views.Page, error)
	// Around puts the live part among any others.
	Around func(live templ.Component) templ.Component
}

// ShowReport answers with a report's page.
func (s *Site) ShowReport(c *fiber.Ctx, r Report) error {
	page, err := r.Draw(s.Caller(c))
	if err != nil {
		return err
	}
	page.Body = views.Live(views.WithQuery(r.Path+"/live", r.Query), views.Versioned(views.Version{Drawn: s.Desk.Now()}, "", page.Body))
	if r.Around != nil {
		page.Body = r.Around(page.Body)
	}
	return s.LivePage(c, page)
}

// StreamReport answers with a report's stream.
func (s *Site) StreamReport(c *fiber.Ctx, r Report) error {
	browser := s.Caller(c).Browser
	var frame *Frame
	var drawnAt [2]int
	latest := func() (*Frame, error) {
		now := [2]int{r.Version(), s.Hall.Club.Chain().N}
		if frame != nil && now == drawnAt {
			return frame, nil
		}
		page, err := r.Draw(s.callerOf(browser))
		if err != nil {
			return nil, err
		}
		frame, err = NewFrame(views.View{Body: page.Body}, views.Version{Drawn: s.Desk.Now()})
		frame.title, drawnAt = views.Retitle(page), now
		return frame, err
	}
	if _, err := latest(); err != nil {
		return err
	}
	return s.Stream(c, Feed{Changed: r.Changed, Latest: latest, Pace: reportPace})
}
