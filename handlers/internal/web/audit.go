package web

import (
	"context"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

const linesPerPage = 100

func (t *Table[S]) auditReport(c *fiber.Ctx, game *projections.Live[S]) Report {
	query := Query(c)
	return Report{
		Path: views.Address(game.Subject(), "/audit"), Query: query,
		Changed: game.Changed, Version: func() int { return game.Chain().N },
		Draw: func(events.Caller) (views.Page, error) { return t.audit(game, FormOf(query)) },
	}
}

// audit lists a game's records. The query's filters narrow them, and ?page=P
// or ?record=N chooses the page. A number past either end shows that end.
func (t *Table[S]) audit(game *projections.Live[S], query *Form) (views.Page, error) {
	page := views.Audit{Subject: game.Subject(), Page: query.Int("page", 1), Record: query.Int("record", 0)}
	err := t.journals.Read(context.Background(), game, func(j *audit.Journal[S]) error {
		page.Filters = j.Filters()
		for _, filter := range page.Filters {
			if value := query.Text(filter.Name); value != "" {
				page.Chosen = append(page.Chosen, audit.Tag{Filter: filter.Name, Value: value})
			}
		}
		found := j.Find(page.Chosen...)
		if page.Record != 0 {
			before, _ := slices.BinarySearch(found, page.Record)
			page.Page = before/linesPerPage + 1
		}
		page.Pages = max((len(found)+linesPerPage-1)/linesPerPage, 1)
		page.Page = min(max(page.Page, 1), page.Pages)
		for _, n := range found[(page.Page-1)*linesPerPage : min(page.Page*linesPerPage, len(found))] {
			page.Lines = append(page.Lines, j.Line(n))
		}
		page.Found, page.Last, page.Changes = len(found), j.Last(), len(j.Find(audit.Changes()))
		page.Title, page.Fingerprint = j.Results().Title, j.Fingerprint(j.Last())
		return query.Err()
	})
	return views.Page{
		Title: "Audit · " + page.Title, Description: "Every record of this game in plain words, with who made it and when.",
		Game: t.Game, Body: views.AuditPage(page),
	}, err
}
