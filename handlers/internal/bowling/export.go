package bowling

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
)

// mountSheets adds the routes that take score sheets in and give them out.
func (h *handler) mountSheets(routes fiber.Router) {
	routes.Get("/import", h.importForm)
	routes.Post("/import", h.importSheet)

	download := func(name, contentType string, table func(sheets.Results) sheets.Export, write func(sheets.Export) ([]byte, error)) {
		routes.Get("/:id/"+name, h.With(func(c *fiber.Ctx, game live) error {
			return h.Site.DownloadWhole(c, games.FileName(game.Subject(), name), contentType, func() ([]byte, error) {
				return write(table(sheets.Results{Competition: projections.Copy(game).State, Names: h.Site.Hall.Club.Name}))
			})
		}))
	}
	standings := func(r sheets.Results) sheets.Export { return sheets.Standings(r) }
	download("results.csv", web.CSV, standings, sheets.Export.CSV)
	download("results.xlsx", web.XLSX, standings, sheets.Export.XLSX)
	download("frames.csv", web.CSV, sheets.Frames, sheets.Export.CSV)
	download("frames.xlsx", web.XLSX, sheets.Frames, sheets.Export.XLSX)
}
