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
	parts       []outline
	// total adds up those sums, here and in all its parts, and size counts them. js/changes.js does the same sum.
	total uint64
	size  int
}

func (o *outline) addUp() {
	o.total, o.size = uint64(o.tag)+uint64(o.inside), 1
	for i := range o.parts {
		o.total, o.size = o.total+o.parts[i].total, o.size+o.parts[i].size
	}
}

// shown has the outlines of which a page shows one. It is empty if that is not known.
type shown []*outline

func (s shown) all(holds func(*outline) bool) bool {
	return len(s) > 0 && !slices.ContainsFunc(s, func(o *outline) bool { return !holds(o) })
}

func (s shown) hasInside(o *outline) bool {
	return s.all(func(was *outline) bool { return was.inside == o.inside && len(was.parts) == len(o.parts) })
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

// A draft is a part's own HTML, with a mark for each of its gaps. Its tag lacks the closing bracket.
type draft struct {
	tag, inside []byte
	gaps        []gap
}

// No user's text can hold the mark, since its bracket would be escaped.
const gapMark = "<\x00>"

var drafters = sync.Pool{New: func() any { return new(drafter) }}

// redraw writes a view. If the page needs only parts of it, that is
// the view's own element as a shell, and an hx-partial for each part that differs.
func redraw(ctx context.Context, w io.Writer, d Drawing, page shown) (*outline, error) {
	r := drafters.Get().(*drafter)
	defer drafters.Put(r)
	defer func() { clear(r.gaps[:cap(r.gaps)]) }()
	r.drafts.Reset()
	r.gaps, r.path, r.out = r.gaps[:0], r.path[:0], r.out[:0]

	ctx, o := site.Dividing(templ.InitializeContext(ctx), r.divide), new(outline)
	view, err := r.draft(ctx, gap{part: views.Versioned(d.Version, d.Say, d.Body)}, o)
	if err != nil {
		return nil, err
	}
	// The view's own tag has its version, and is always sent.
	o.tag = 0
	if !page.hasInside(o) {
		page = nil
	} else {
		r.out = appendShell(r.out, view)
	}
	if err := r.within(ctx, view, o, page); err != nil {
		return nil, err
	}
	// Its total is known only now, so its tag is put together behind the rest.
	rest := len(r.out)
	r.out = strconv.AppendUint(append(appendSums(append(r.out, view.tag...), o), ` data-total="`...), o.total, sumBase)
	if _, err = w.Write(append(r.out[rest:], '"')); err == nil {
		_, err = w.Write(r.out[:rest])
	}
	return o, err
}

func (r *drafter) divide(w io.Writer, key site.Key, part templ.Component) error {
	r.gaps = append(r.gaps, gap{key, part})
	_, err := io.WriteString(w, gapMark)
	return err
}

// draft draws a part without the parts within it, and begins its outline.
func (r *drafter) draft(ctx context.Context, g gap, o *outline) (draft, error) {
	start, firstGap := r.drafts.Len(), len(r.gaps)
	if err := g.part.Render(ctx, &r.drafts); err != nil {
		return draft{}, err
	}
	html := bytes.TrimSpace(r.drafts.Bytes()[start:])
	end := bytes.IndexByte(html, '>')
	if end < 0 || html[0] != '<' || bytes.HasPrefix(html, []byte(gapMark)) {
		return draft{}, errors.New("a part of a view must be an element")
	}
	d := draft{tag: bytes.TrimSuffix(html[:end], []byte("/")), inside: html[end:], gaps: r.gaps[firstGap:]}
	// An element with another id is another element, so htmx would not keep what is inside it.
	_, id, _ := bytes.Cut(d.tag, []byte(` id="`))
	id, _, _ = bytes.Cut(id, []byte(`"`))
	*o = outline{key: g.key, tag: r.sumOf(d.tag, nil), inside: r.sumOf(d.inside, id), parts: make([]outline, len(d.gaps))}
	return d, nil
}

// sumOf covers the part's place, or two rows could change places unseen.
func (r *drafter) sumOf(html, id []byte) uint32 {
	r.sum.Reset()
	for _, piece := range [...][]byte{r.path, id, html} {
		_, _ = r.sum.Write(piece) // It can't fail.
	}
	return uint32(r.sum.Sum64())
}

// within writes all that follows a part's start tag. For a page that has the part, it writes only the changes of the parts in it.
func (r *drafter) within(ctx context.Context, d draft, o *outline, page shown) error {
	rest, was := d.inside, make(shown, len(page), viewsKept)
	path, drafts, gaps := len(r.path), r.drafts.Len(), len(r.gaps)
	for n, g := range d.gaps {
		for i := range page {
			was[i] = &page[i].parts[n]
		}
		if g.key != 0 && was.all(func(was *outline) bool { return was.key == g.key }) {
			o.parts[n] = *was[0]
			continue
		}
		if len(page) == 0 {
			before, after, _ := bytes.Cut(rest, []byte(gapMark))
			r.out, rest = append(r.out, before...), after
		}
		if path > 0 {
			r.path = append(r.path, '.')
		}
		r.path = strconv.AppendInt(r.path, int64(n+1), 10)
		if err := r.write(ctx, g, &o.parts[n], was); err != nil {
			return err
		}
		r.path, r.gaps = r.path[:path], r.gaps[:gaps]
		r.drafts.Truncate(drafts)
	}
	if o.addUp(); len(page) == 0 {
		r.out = append(r.out, rest...)
	}
	return nil
}

// write writes as little of a part as will do: nothing, its start tag, some of its parts, or all of it.
func (r *drafter) write(ctx context.Context, g gap, o *outline, page shown) error {
	d, err := r.draft(ctx, g, o)
	switch {
	case err != nil:
		return err
	case len(page) == 0:
		r.open(d, o)
		return r.within(ctx, d, o, nil)
	case page.hasInside(o) && page.all(func(was *outline) bool { return was.tag == o.tag }):
		return r.within(ctx, d, o, page)
	}
	r.out = append(append(append(r.out, `<hx-partial hx-target="[data-part='`...), r.path...), `']" hx-swap="outerMorph">`...)
	if r.open(d, o); page.hasInside(o) && len(d.gaps) > 0 {
		r.out = append(appendShell(r.out, d), "</hx-partial>"...)
		return r.within(ctx, d, o, page)
	}
	err = r.within(ctx, d, o, nil)
	r.out = append(r.out, "</hx-partial>"...)
	return err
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
