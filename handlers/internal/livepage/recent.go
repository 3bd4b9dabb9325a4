package livepage

import (
	"slices"
	"sync"

	"github.com/scorehall/scorehall/views/site"
)

const (
	// viewsKept is how many of a page's latest views can be followed by their changes alone, for each audience.
	viewsKept = 8
	// partsKept bounds the memory. Once so many parts have been noted, pages that had none of them are forgotten.
	partsKept = 100_000
)

// recent has the outlines of what each audience of a page was lately drawn. It knows nothing of who got them.
type recent struct {
	mu           sync.Mutex
	newer, older map[site.Key][]viewAt
	parts        int
}

// A viewAt is how a page looked from one record to another.
type viewAt struct {
	from, until int
	*outline
}

// at is what a page may show that says it is at a record. Names and clocks change with no record, so there may be several.
func (r *recent) at(audience site.Key, n int) (page shown) {
	r.mu.Lock()
	defer r.mu.Unlock()
	views, known := r.newer[audience]
	if !known {
		views = r.older[audience]
	}
	for _, view := range views {
		if view.from <= n && n <= view.until {
			page = append(page, view.outline)
		}
	}
	return page
}

// note leaves out a page that has no record of its own to go by.
func (r *recent) note(audience site.Key, n int, o *outline) {
	if n == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer == nil || r.parts > partsKept {
		r.newer, r.older, r.parts = map[site.Key][]viewAt{}, r.newer, 0
	}
	views, known := r.newer[audience]
	if !known {
		views = r.older[audience]
		r.parts += len(views) * o.size
	}
	if last := len(views) - 1; last >= 0 && views[last].total == o.total {
		views[last].from, views[last].until = min(views[last].from, n), max(views[last].until, n)
	} else if views = append(views, viewAt{n, n, o}); len(views) > viewsKept {
		views = slices.Delete(views, 0, 1)
	} else {
		r.parts += o.size
	}
	r.newer[audience] = views
}
