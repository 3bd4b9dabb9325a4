package bowling

import (
	"io"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
)

const (
	csvType  = "text/csv; charset=utf-8"
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// mountSheets adds the routes that take score sheets in and give them out.
func (h *handler) mountSheets(routes fiber.Router) {
	routes.Get("/import", h.importForm)
	routes.Post("/import", h.importSheet)

	download := func(name, contentType string, table func(sheets.Results) sheets.Export, write func(sheets.Export) ([]byte, error)) {
		routes.Get("/:id/"+name, h.With(func(c *fiber.Ctx, game live) error {
			return h.Site.Download(c, games.FileName(game.Subject(), name), contentType, func(w io.Writer) error {
				file, err := write(table(sheets.Results{Competition: projections.Copy(game).State, Names: h.Site.Hall.Club.Name}))
				if err == nil {
					_, err = w.Write(file)
				}
				return err
			})
		}))
	}
	standings := func(r sheets.Results) sheets.Export { return sheets.Standings(r) }
	download("results.csv", csvType, standings, sheets.Export.CSV)
	download("results.xlsx", xlsxType, standings, sheets.Export.XLSX)
	download("frames.csv", csvType, sheets.Frames, sheets.Export.CSV)
	download("frames.xlsx", xlsxType, sheets.Frames, sheets.Export.XLSX)
}
