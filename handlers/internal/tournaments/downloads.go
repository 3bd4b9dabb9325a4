package tournaments

import (
	"context"
	"io"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/address"
)

func (h *Handler) mountDownloads(routes fiber.Router) {
	download := func(path address.GamePath, table func(sheets.Tournament) sheets.Export) {
		routes.Get("/:id"+string(path), h.anyone(func(r request) error {
			s := h.sceneFor(r.t, events.Caller{})
			return h.Site.DownloadWhole(r.Ctx, games.FileName(s.Subject, string(path[1:])), web.CSV, table(sheets.Tournament{Bracket: s.Bracket, Entrant: s.Entrant}).CSV)
		}))
	}
	download(address.MatchesCSV, sheets.Tournament.Pairings)
	download(address.ResultsCSV, sheets.Tournament.Places)
}

// writeAll writes the tournament's log, and then its games'. Each is cut off before any is
// written, the tournament's first, so that no result which it notes is ahead of its game.
func (h *Handler) writeAll(ctx context.Context, w io.Writer, t live) error {
	own, err := audit.ExtractOf(ctx, h.Site.Hall.Club, h.Shelf, t)
	if err != nil {
		return err
	}
	b := h.Site.Hall.Tournaments.Bracket(projections.Copy(t))
	contests, err := h.contestsOf(b.Game)
	if err != nil {
		return err
	}
	var extracts []audit.Extract
	var leftOut []audit.Omission
	results := h.Site.Hall.Tournaments.Results(t.Subject())
	for _, game := range b.Games {
		if game.N > own.Records {
			break
		}
		omit := func(why audit.Excuse) {
			leftOut = append(leftOut, audit.Omission{Subject: events.Subject(string(b.Game) + "." + game.ID), Why: why})
		}
		if results[game.ID].Stage == tournament.Unstarted {
			omit(audit.NeverStarted)
			continue
		}
		switch extract, err := contests.Extract(ctx, game.ID); {
		case events.CauseOf(err) == events.NotAllowed:
			omit(audit.AllSecret)
		case err != nil:
			return err
		case extract.Short:
			omit(audit.EndSecret)
			fallthrough
		default:
			extracts = append(extracts, extract)
		}
	}
	err = own.Write(w, leftOut)
	for i := 0; err == nil && i < len(extracts); i++ {
		err = extracts[i].Write(w, nil)
	}
	return err
}
