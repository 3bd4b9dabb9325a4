package bowling

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
)

const (
	csvType  = "text/csv; charset=utf-8"
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// mountSheets adds the routes that take score sheets in and give them out.
func (a *alley) mountSheets(routes fiber.Router) {
	routes.Get("/import", a.importForm)
	routes.Post("/import", a.importSheet)

	download := func(name, contentType string, table func(sheets.Results) sheets.Export, write func(sheets.Export) ([]byte, error)) {
		routes.Get("/:id/"+name, a.With(func(c *fiber.Ctx, game live) error {
			// The table is a copy, so no ball waits while the file is written.
			file, err := write(projections.Look(game, func(now snapshot) sheets.Export {
				return table(sheets.Results{Competition: now.State, Names: a.Site.Hall.Club.Name})
			}))
			if err != nil {
				return err
			}
			return web.Download(c, web.FileName(game.Subject(), name), contentType, file)
		}))
	}
	standings := func(r sheets.Results) sheets.Export { return sheets.Standings(r) }
	download("results.csv", csvType, standings, sheets.Export.CSV)
	download("results.xlsx", xlsxType, standings, sheets.Export.XLSX)
	download("frames.csv", csvType, sheets.Frames, sheets.Export.CSV)
	download("frames.xlsx", xlsxType, sheets.Frames, sheets.Export.XLSX)
}
