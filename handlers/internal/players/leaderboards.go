package players

import (
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/players"
)

// boardsPace keeps a busy hall from ranking its players again for every round.
const boardsPace = 500 * time.Millisecond

// frames shares each drawing of the boards among all who look at it.
type frames struct {
	mu    sync.Mutex
	drawn map[view.Choice]drawing
}

type drawing struct {
	of    edition
	frame *web.Frame
}

// An edition is everything that the boards of one choice depend on.
type edition struct {
	span           stats.Span
	results, names int
}

func readChoice(c *fiber.Ctx) (view.Choice, error) {
	form := web.ReadForm(c)
	period, err := stats.ParsePeriod(form.Text("period"))
	return view.Choice{Period: period, Long: form.Ticked("long")}, err
}

func (l *lounge) leaderboards(c *fiber.Ctx) error {
	chosen, err := readChoice(c)
	if err != nil {
		return err
	}
	frame, err := l.boards(chosen)
	if err != nil {
		return err
	}
	return l.LivePage(c, views.Page{
		Title: "Leaderboards", Description: "The club's best averages, fastest times and longest streaks, as they stand now.",
		Body: view.Leaderboards(view.BoardsPage{Choice: chosen, Live: frame.Component()}),
	})
}

func (l *lounge) stream(c *fiber.Ctx) error {
	chosen, err := readChoice(c)
	if err != nil {
		return err
	}
	return l.Stream(c, web.Feed{Changed: l.Hall.Changed, Latest: func() (*web.Frame, error) { return l.boards(chosen) }, Pace: boardsPace})
}

func (l *lounge) boards(chosen view.Choice) (*web.Frame, error) {
	l.frames.mu.Lock()
	defer l.frames.mu.Unlock()
	now := l.Desk.Now()
	current := edition{span: chosen.Period.At(now), results: l.Hall.Ledger.Version(), names: l.Hall.Club.Revision()}
	if last, found := l.frames.drawn[chosen]; found && last.of == current {
		return last.frame, nil
	}
	standings := view.Standings{Choice: chosen, Boards: l.Hall.Ledger.Boards(current.span), Names: l.Hall.Club.Name}
	frame, err := web.NewFrame(views.View{Body: view.Boards(standings)}, views.Version{Drawn: now})
	if err == nil {
		l.frames.drawn[chosen] = drawing{of: current, frame: frame}
	}
	return frame, err
}
