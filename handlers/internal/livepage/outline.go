package livepage

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/cespare/xxhash/v2"

	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/site"
)

// An outline is what is remembered of a drawing, or of a part of one: only sums, by which the next
// drawing can tell what has changed. It is never changed, so outlines share the parts that are equal.
type outline struct {
	key site.Key
	// tag is the sum of the element's start tag, and inside that of the rest, with a gap for each of its parts.
	tag, inside uint32
	parts       []*outline
	// total adds up those sums, here and in all its parts, and size counts them. js/changes.js does the same sum.
	total uint64
	size  int
}

func (o *outline) add(part *outline) {
	o.parts, o.total, o.size = append(o.parts, part), o.total+part.total, o.size+part.size
}

// shown has the outlines of which a page shows one. It is empty if that is not known.
type shown []*outline

func (s shown) all(holds func(*outline) bool) bool {
	return len(s) > 0 && !slices.ContainsFunc(s, func(o *outline) bool { return !holds(o) })
}

// A drafter draws one view, part by part.
type drafter struct {
	// drafts is a stack of the HTML of the parts that are being drawn, and gaps one of the parts within those.
	drafts bytes.Buffer
	gaps   []gap
	// path is the place of the part at hand, such as 2.5 for the fifth part of the second.
	path []byte
	out  []byte
	sum  xxhash.Digest
}

type gap struct {
	key  site.Key
	part templ.Component
}

// A draft is a part's own HTML, with a mark for each of its gaps.
type draft struct {
	tag, inside []byte
	gaps        []gap
}

// No user's text can hold the mark, since its bracket would be escaped.
const gapMark = "<\x00>"

var drafters = sync.Pool{New: func() any { return new(drafter) }}

// redraw draws a view. If the page that shows one of some outlines needs only parts of it,
// that is the view's own element, empty, and an hx-partial for each part that differs.
func redraw(ctx context.Context, d Drawing, page shown) ([]byte, *outline, error) {
	r := drafters.Get().(*drafter)
	defer drafters.Put(r)
	r.drafts.Reset()
	r.gaps, r.path, r.out = r.gaps[:0], r.path[:0], r.out[:0]
	defer func() { clear(r.gaps[:cap(r.gaps)]) }()

	ctx = site.Dividing(templ.InitializeContext(ctx), r.divide)
	view, o, err := r.draft(ctx, gap{part: views.Versioned(d.Version, d.Say, d.Body)})
	if err != nil {
		return nil, nil, err
	}
	// The view's own tag has its version, and is always sent.
	o.tag, o.total = 0, uint64(o.inside)
	onlyParts := page.all(func(was *outline) bool { return was.inside == o.inside && len(was.parts) == len(view.gaps) })
	if onlyParts {
		err = r.changesWithin(ctx, view, o, page)
	} else {
		err = r.fill(ctx, view, o)
	}
	const attributes = 64
	html := append(make([]byte, 0, len(view.tag)+attributes+len(r.out)), view.tag...)
	html = strconv.AppendUint(append(appendSums(html, o), ` data-total="`...), o.total, sumBase)
	if html = append(html, '"'); onlyParts {
		html = appendShell(html, view)
	}
	return append(html, r.out...), o, err
}

func (r *drafter) divide(w io.Writer, key site.Key, part templ.Component) error {
	r.gaps = append(r.gaps, gap{key, part})
	_, err := io.WriteString(w, gapMark)
	return err
}

// draft draws a part without the parts within it. Its place goes into its sums, or two rows could change places unseen.
func (r *drafter) draft(ctx context.Context, g gap) (draft, *outline, error) {
	start, firstGap := r.drafts.Len(), len(r.gaps)
	if err := g.part.Render(ctx, &r.drafts); err != nil {
		return draft{}, nil, err
	}
	html := bytes.TrimSpace(r.drafts.Bytes()[start:])
	end := bytes.IndexByte(html, '>')
	if end < 0 || html[0] != '<' || bytes.HasPrefix(html, []byte(gapMark)) {
		return draft{}, nil, errors.New("a part of a view must be an element")
	}
	d := draft{tag: bytes.TrimSuffix(html[:end], []byte("/")), inside: html[end:], gaps: r.gaps[firstGap:]}
	// An element with another id is another element, so htmx would not keep what is inside it.
	_, id, _ := bytes.Cut(d.tag, []byte(` id="`))
	id, _, _ = bytes.Cut(id, []byte(`"`))
	o := &outline{key: g.key, tag: r.sumOf(d.tag, nil), inside: r.sumOf(d.inside, id), parts: make([]*outline, 0, len(d.gaps)), size: 1}
	o.total = uint64(o.tag) + uint64(o.inside)
	return d, o, nil
}

func (r *drafter) sumOf(html, id []byte) uint32 {
	r.sum.Reset()
	for _, piece := range [...][]byte{r.path, id, html} {
		_, _ = r.sum.Write(piece) // It can't fail.
	}
	return uint32(r.sum.Sum64())
}

// within draws the nth part of the one at hand, and then lets go of its draft.
func (r *drafter) within(n int, draw func() (*outline, error)) (*outline, error) {
	path, drafts, gaps := len(r.path), r.drafts.Len(), len(r.gaps)
	if path > 0 {
		r.path = append(r.path, '.')
	}
	r.path = strconv.AppendInt(r.path, int64(n+1), 10)
	o, err := draw()
	r.path, r.gaps = r.path[:path], r.gaps[:gaps]
	r.drafts.Truncate(drafts)
	return o, err
}

// fill writes all that follows a part's start tag.
func (r *drafter) fill(ctx context.Context, d draft, o *outline) error {
	rest := d.inside
	for n, g := range d.gaps {
		before, after, _ := bytes.Cut(rest, []byte(gapMark))
		r.out, rest = append(r.out, before...), after
		part, err := r.within(n, func() (*outline, error) {
			d, o, err := r.draft(ctx, g)
			if err != nil {
				return nil, err
			}
			r.open(d, o)
			return o, r.fill(ctx, d, o)
		})
		if err != nil {
			return err
		}
		o.add(part)
	}
	r.out = append(r.out, rest...)
	return nil
}

// changesWithin writes the changes of the parts of one that is otherwise the same as in the page.
func (r *drafter) changesWithin(ctx context.Context, d draft, o *outline, page shown) error {
	was := make(shown, len(page))
	for n, g := range d.gaps {
		for i := range page {
			was[i] = page[i].parts[n]
		}
		part := was[0]
		if !was.all(func(was *outline) bool { return g.key != 0 && was.key == g.key }) {
			var err error
			if part, err = r.within(n, func() (*outline, error) { return r.changes(ctx, g, was) }); err != nil {
				return err
			}
		}
		o.add(part)
	}
	return nil
}

// changes writes as little of a part as will do: nothing, its start tag, some of its parts, or all of it.
func (r *drafter) changes(ctx context.Context, g gap, page shown) (*outline, error) {
	d, o, err := r.draft(ctx, g)
	if err != nil {
		return nil, err
	}
	sameTag := page.all(func(was *outline) bool { return was.tag == o.tag })
	sameInside := page.all(func(was *outline) bool { return was.inside == o.inside && len(was.parts) == len(d.gaps) })
	if sameTag && sameInside {
		return o, r.changesWithin(ctx, d, o, page)
	}
	r.out = append(append(append(r.out, `<hx-partial hx-target="[data-part='`...), r.path...), `']" hx-swap="outerMorph">`...)
	if r.open(d, o); !sameInside || len(d.gaps) == 0 {
		err = r.fill(ctx, d, o)
		r.out = append(r.out, "</hx-partial>"...)
		return o, err
	}
	r.out = append(appendShell(r.out, d), "</hx-partial>"...)
	return o, r.changesWithin(ctx, d, o, page)
}

// open writes a start tag as far as its closing bracket.
func (r *drafter) open(d draft, o *outline) {
	r.out = append(append(append(append(r.out, d.tag...), ` data-part="`...), r.path...), '"')
	r.out = appendSums(r.out, o)
}

const sumBase = 36

func appendSums(html []byte, o *outline) []byte {
	html = strconv.AppendUint(append(html, ` data-sums="`...), uint64(o.tag), sumBase)
	return append(strconv.AppendUint(append(html, ' '), uint64(o.inside), sumBase), '"')
}

// appendShell ends an element at once. htmx takes the attributes of such a shell, and keeps what the page has inside.
func appendShell(html []byte, d draft) []byte {
	return append(append(html, " data-shell>"...), d.inside[bytes.LastIndexByte(d.inside, '<'):]...)
}
