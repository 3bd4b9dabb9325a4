package games

import (
	"context"
	"net/url"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

const linesPerPage = 100

// auditPace keeps an audit from being drawn for every ball of a hundred lanes.
const auditPace = 500 * time.Millisecond

func (r *Routes[S]) auditPage(game *projections.Live[S], query url.Values) livepage.Page {
	everyone := livepage.Audience{Key: site.KeyOf("query", query.Encode()), Draw: func(time.Time) (d livepage.Drawing, err error) {
		err = r.reading(game, func() error {
			page, err := r.audit(game, forms.Of(query))
			d = livepage.Whole(page, auditPace)
			return err
		})
		return d, err
	}}
	return livepage.Page{
		Path: address.Audit.Of(game.Subject()), Query: query, Sources: livepage.On(game),
		Place: func(events.Caller) (livepage.Audience, error) { return everyone, nil },
	}
}

// audit lists a game's records. The query's filters narrow them, and ?page=P
// or ?record=N chooses the page. A number past either end shows that end.
func (r *Routes[S]) audit(game *projections.Live[S], query *forms.Form) (views.Page, error) {
	page := views.Audit{Subject: game.Subject(), Page: query.Int("page", 1), Record: query.Int("record", 0)}
	err := r.journals.Read(context.Background(), game, func(j *audit.Journal[S]) error {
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
		Game: r.Game, Body: views.AuditPage(page),
	}, err
}
