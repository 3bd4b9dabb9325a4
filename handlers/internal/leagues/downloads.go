package leagues

import (
	"context"
	"io"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

func (h *Handler) mountDownloads(routes fiber.Router) {
	download := func(path address.GamePath, contentType string, write func(s sheets.Season, ofPart bool) ([]byte, error)) {
		routes.Get("/:id"+string(path), h.anyone(func(r request) error {
			s, ofPart := h.figures(r), r.form.Ticked("part") || r.form.Has("sheet")
			if err := r.form.Err(); err != nil {
				return err
			}
			return h.Site.DownloadWhole(r.Ctx, games.FileName(r.scene.Subject, string(path[1:])), contentType, func() ([]byte, error) { return write(s, ofPart) })
		}))
	}
	download(address.StandingsCSV, web.CSV, func(s sheets.Season, ofPart bool) ([]byte, error) { return s.Standings(ofPart).CSV() })
	download(address.MatchesCSV, web.CSV, func(s sheets.Season, _ bool) ([]byte, error) { return s.Matches().CSV() })
	download(address.AveragesCSV, web.CSV, func(s sheets.Season, _ bool) ([]byte, error) { return s.Averages().CSV() })
	download(address.SeasonXLSX, web.XLSX, func(s sheets.Season, ofPart bool) ([]byte, error) {
		return sheets.Workbook(s.Standings(ofPart), s.Matches(), s.Averages())
	})
	routes.Get("/:id"+string(address.Calendar), h.anyone(h.calendar))
}

// figures are the season after the week that a query names, or as one of its sheets had it.
func (h *Handler) figures(r request) sheets.Season {
	s := sheets.Season{Season: r.scene.Season, Names: r.scene.Names}
	if r.form.Has("sheet") {
		sheet, then, err := h.issued(r.scene, r.form.Int("sheet", 0))
		r.form.Fail(err)
		s.Season, s.Week = then, sheet.Week
	} else if s.Week = afterWeek(s.Season, r.form); r.form.Text("week") == "" {
		// A bowler's games count as they end, even if no match of that week is complete.
		for _, night := range s.Nights() {
			for _, m := range s.Season.Matches(night.Week) {
				if m.Begun() {
					s.Week = max(s.Week, night.Week)
				}
			}
		}
	}
	return s
}

func (h *Handler) calendar(r request) error {
	team, s, now := r.form.Int("team", 0), r.scene, h.Site.Commands.Now()
	if team != 0 {
		r.form.Fail(s.CheckTeam(team))
	}
	if err := r.form.Err(); err != nil {
		return err
	}
	return h.Site.Download(r.Ctx, games.FileName(s.Subject, "schedule.ics"), "text/calendar; charset=utf-8", func(w io.Writer) error {
		return view.WriteCalendar(w, s, team, now)
	})
}

// writeSeason writes the league's log, and then each night's. In that order, no sheet is ahead of its nights.
func (h *Handler) writeSeason(ctx context.Context, w io.Writer, l live) error {
	hall := h.Site.Hall
	nights, err := h.nightsOf(projections.Copy(l))
	if err == nil {
		err = audit.WriteLog(ctx, w, hall.Club, h.Shelf, l)
	}
	if now, _ := h.nightsOf(projections.Copy(l)); err == nil && len(now) != len(nights) {
		err = events.Refuse(events.Stale, "A week was opened during the download. Ask for it again.")
	}
	for i := 0; err == nil && i < len(nights); i++ {
		err = audit.WriteLog(ctx, w, hall.Club, hall.Bowling, nights[i])
	}
	return err
}

// nightsOf refuses a week whose opening was cut off, since a file without its night could not be told from one that has lost it.
func (h *Handler) nightsOf(l projections.Snapshot[state]) (nights []*projections.Live[*bowling.Competition], err error) {
	for week := 1; week <= len(l.State.Weeks); week++ {
		if night, open := h.Site.Hall.Leagues.Night(l, week); open {
			nights = append(nights, night)
		} else if l.State.Night(week) != "" {
			return nil, events.Refuse(events.Stale, "The opening of week %d was cut off. The season can be downloaded once the secretary has opened that week again.", week)
		}
	}
	return nights, nil
}
