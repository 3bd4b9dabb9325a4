package livepage

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
	lanes "github.com/scorehall/scorehall/views/bowling"
	"github.com/scorehall/scorehall/views/site"
)

// A sampleList is written as "class: item item". Its items count their drawings.
type sampleList struct {
	*testing.T
	drawn int
}

func (l *sampleList) item(text string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		l.drawn++
		_, err := io.WriteString(w, "<li>"+templ.EscapeString(text)+"</li>")
		return err
	})
}

func (l *sampleList) list(text string) templ.Component {
	class, items, _ := strings.Cut(text, ":")
	parts := []templ.Component{templ.Raw(`<ol class="` + class + `">`)}
	for item := range strings.FieldsSeq(items) {
		parts = append(parts, site.PartOf("item", l.item, item))
	}
	return templ.Join(append(parts, templ.Raw("</ol>"))...)
}

var wrapping = regexp.MustCompile(` (data-(part|sums|total|n|drawn|say)|hx-swap)="[^"]*"|hx-target="\[data-part=|\]"|</hx-partial>`)

// draw leaves out of the HTML all that is the same for every part.
func (l *sampleList) draw(text string, page ...*outline) (string, *outline) {
	l.Helper()
	var html strings.Builder
	o, err := redraw(l.Context(), &html, Drawing{View: views.View{Body: site.PartOf("list", l.list, text)}}, page)
	if err != nil {
		l.Fatal(err)
	}
	return wrapping.ReplaceAllString(html.String(), ""), o
}

func TestAPageIsSentAsLittleAsWillDo(t *testing.T) {
	const view = `<div id="view" data-shell></div>`
	for _, c := range []struct {
		shown     []string
		now, want string
		drawn     int
	}{
		{nil, "a: 1 2", `<div id="view"><ol class="a"><li>1</li><li>2</li></ol></div>`, 2},
		{[]string{"a: 1 2"}, "a: 1 2", view, 0},
		{[]string{"a: 1 2"}, "a: 1 3", view + `<hx-partial '1.2'><li>3</li>`, 1},
		{[]string{"a: 1 2"}, "a: 2 1", view + `<hx-partial '1.1'><li>2</li><hx-partial '1.2'><li>1</li>`, 2},
		{[]string{"a: 1 2"}, "b: 1 3", view + `<hx-partial '1'><ol class="b" data-shell></ol><hx-partial '1.2'><li>3</li>`, 1},
		{[]string{"a: 1 2"}, "a: 1 2 3", view + `<hx-partial '1'><ol class="a"><li>1</li><li>2</li><li>3</li></ol>`, 3},
		{[]string{"a: 1 2 3", "a: 1 9 3"}, "a: 1 2 4", view + `<hx-partial '1.2'><li>2</li><hx-partial '1.3'><li>4</li>`, 2},
		{[]string{"a: 1 2"}, "a: " + gapMark + " 2", view + "<hx-partial '1.1'><li>&lt;\x00&gt;</li>", 1},
	} {
		l := &sampleList{T: t}
		var page shown
		for _, text := range c.shown {
			_, was := l.draw(text)
			page = append(page, was)
		}
		l.drawn = 0
		got, o := l.draw(c.now, page...)
		if got != c.want || l.drawn != c.drawn {
			t.Errorf("from %q to %q, %d items were drawn for\n%s\nwant %d for\n%s", c.shown, c.now, l.drawn, got, c.drawn, c.want)
		}
		if _, whole := l.draw(c.now); whole.total != o.total || len(page) > 0 && (page[0].total == o.total) != (c.shown[0] == c.now) {
			t.Errorf("from %q to %q, the total is %d, and %d for the whole view", c.shown, c.now, o.total, whole.total)
		}
	}
}

// A key may be made from a secret, such as an unrevealed throw.
func TestSumsTellNothingThatThePageDoesNot(t *testing.T) {
	draw := func(secret int) string {
		hand := site.PartOf("hand", func(int) templ.Component { return templ.Raw("<p>Chosen</p>") }, secret)
		var html strings.Builder
		_, err := redraw(t.Context(), &html, Drawing{View: views.View{Body: hand}}, nil)
		return fmt.Sprint(html.String(), err)
	}
	if one, other := draw(1), draw(2); one != other {
		t.Errorf("%s\ndiffers from\n%s", one, other)
	}
}

func TestOnlyAnAudiencesLatestViewsAreRemembered(t *testing.T) {
	var r recent
	const lane, desk, standings = 1, 2, 3
	// Records 1 to 3 change nothing here, and a name changes at record 4.
	for _, view := range [][2]int{{1, 10}, {3, 10}, {4, 11}, {4, 12}} {
		r.note(lane, view[0], &outline{total: uint64(view[1]), size: 1})
	}
	want := func(audience site.Key, n, views int) {
		if t.Helper(); len(r.at(audience, n)) != views {
			t.Errorf("audience %d has %d views at record %d, want %d", audience, len(r.at(audience, n)), n, views)
		}
	}
	for n, views := range []int{0, 1, 1, 1, 2, 0} {
		want(lane, n, views)
		want(desk, n, 0)
	}
	for n := 5; n < 3+viewsKept; n++ {
		r.note(lane, n, &outline{total: uint64(100 + n), size: 1})
	}
	want(lane, 3, 0)
	want(lane, 4, 2)
	for n := 1; n <= 3; n++ {
		r.note(standings, n, &outline{total: uint64(n), size: partsKept + 1})
	}
	want(lane, 4, 0)
	want(standings, 3, 1)
}

// BenchmarkBall draws what a judge is sent after each ball of a five-bowler game.
func BenchmarkBall(b *testing.B) {
	r := lanes.Reading{Competition: bowling.New(), Subject: bowling.Kind.Subject(uuid.New()), Names: func(id events.PlayerID) string { return string(id) }}
	var game []lanes.Reading
	do := func(command events.Command[*bowling.Competition]) {
		decision, err := command.Decide(r.Competition, events.Caller{Browser: "sample"})
		if err != nil {
			b.Fatal(err)
		}
		record, _ := r.Chain.Next(r.Subject, "id", time.Time{}, decision)
		r.Competition = r.Clone()
		if r.Chain, _ = r.Chain.Add(record); r.Apply(record) != nil {
			b.Fatal("the record was not folded")
		}
		game = append(game, r)
	}
	do(bowling.Friendly(bowling.Regulation, "2026-03-14", []events.Person{{Player: "Ana"}, {Player: "Ben"}, {Player: "Cleo"}, {Player: "Dev"}, {Player: "Elif"}}))
	for ball := range strings.FieldsSeq(strings.Repeat("X 7 / 8 1 ", 15)) {
		do(bowling.Roll{Ball: ball})
	}
	var page shown
	for i := 0; b.Loop(); i++ {
		view := lanes.Lane(lanes.Scene{Reading: game[i%len(game)], Seat: lanes.Viewer{Lane: 1, Own: 1, Judge: true}})
		o, err := redraw(b.Context(), io.Discard, Drawing{View: view}, page)
		if page = append(page[:0], o); err != nil {
			b.Fatal(err)
		}
	}
}
