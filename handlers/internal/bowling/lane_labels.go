package bowling

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// bowlersToALane is how full lanes are made when the organiser does not say how many there are.
const bowlersToALane = 4

// readLanes reads a number of lanes or a list of labels, and adds those that the rows name.
func readLanes(form *forms.Form, rows []view.RosterRow) (labels []string) {
	add := func(label string) {
		if label = events.Tidy(label); label != "" && laneNumber(labels, label) == 0 && len(labels) <= bowling.MaxLanes {
			labels = append(labels, label)
		}
	}
	text := strings.TrimSpace(form.Text("lanes"))
	count, err := strconv.Atoi(text)
	if err != nil {
		for _, label := range listedLanes(text) {
			add(label)
		}
	}
	for _, row := range rows {
		add(row.Lane)
	}
	if text == "" && (len(labels) == 0 || slices.ContainsFunc(rows, func(row view.RosterRow) bool { return row.Lane == "" })) {
		count = min((len(rows)+bowlersToALane-1)/bowlersToALane, bowling.MaxLanes)
	}
	for n := 1; len(labels) < min(max(count, 1), bowling.MaxLanes+1); n++ {
		add(strconv.Itoa(n))
	}
	if len(labels) > bowling.MaxLanes {
		form.Fail(events.Invalidf("A competition has at most %d lanes.", bowling.MaxLanes).In("lanes"))
	}
	slices.SortStableFunc(labels, func(a, b string) int { return leadingNumber(a) - leadingNumber(b) })
	return labels
}

var (
	// numberedLanes are lanes or pairs with only spaces, semicolons or stops between them, such as "5 6 7 - 8".
	numberedLanes = regexp.MustCompile(`^\s*(?:` + laneOrRange.String() + `(?:[\s;.]+|$))+$`)
	laneOrRange   = regexp.MustCompile(`(\d+)(?:\s*(?:[-–—/]|to)\s*(\d+))?`)
)

// listedLanes parts labels at commas, and numbers without them too.
func listedLanes(text string) (labels []string) {
	for part := range strings.SplitSeq(text, ",") {
		if numberedLanes.MatchString(part) {
			labels = append(labels, laneOrRange.FindAllString(part, -1)...)
		} else {
			labels = append(labels, part)
		}
	}
	return labels
}

// laneDoubts questions a range that is wider than a pair, since as it stands it is one sheet.
func laneDoubts(form *forms.Form) []view.Doubt {
	var wide, singly, paired []string
	for _, label := range listedLanes(form.Text("lanes")) {
		first, last := 0, 0
		if ends := laneOrRange.FindStringSubmatch(label); ends != nil && ends[0] == strings.TrimSpace(label) {
			first, last = leadingNumber(ends[1]), leadingNumber(ends[2])
		}
		if last-first < 2 || last-first >= bowling.MaxLanes {
			singly, paired = append(singly, label), append(paired, label)
			continue
		}
		wide = append(wide, label)
		for lane := first; lane <= last; lane++ {
			if singly = append(singly, strconv.Itoa(lane)); (lane-first)%2 == 1 {
				paired[len(paired)-1] += "–" + strconv.Itoa(lane)
			} else {
				paired = append(paired, strconv.Itoa(lane))
			}
		}
	}
	if len(wide) == 0 {
		return nil
	}
	return []view.Doubt{{
		Field: "lanes", Typed: events.Tidy(form.Text("lanes")),
		Question: fmt.Sprintf("As it stands, %s is one score sheet for everyone on it. Did you mean several?", wide[0]),
		Answers: []views.Choice{
			{Value: lanesText(singly), Label: "A sheet for each lane"},
			{Value: lanesText(paired), Label: "A sheet for each pair"},
		},
	}}
}

// unseat takes the bowlers off a range of lanes that has just been parted, so that they are spread again.
func unseat(form *forms.Form) {
	if !strings.HasPrefix(form.Text("use"), "lanes\t") {
		return
	}
	labels := listedLanes(form.Text("lanes"))
	for i, lane := range form.Texts("lane") {
		if laneNumber(labels, lane) == 0 {
			form.Texts("lane")[i] = ""
		}
	}
}

// lanesText writes labels so that readLanes gives them back. A lone number would be taken for a count.
func lanesText(labels []string) string {
	if len(labels) == 1 {
		return labels[0] + ","
	}
	return strings.Join(labels, ", ")
}

// laneNumber finds a label, whichever dash a pair was typed with. It is 0 if there is none.
func laneNumber(labels []string, label string) int {
	plain := strings.NewReplacer("–", "-", "—", "-", " ", "").Replace
	return slices.IndexFunc(labels, func(known string) bool { return strings.EqualFold(plain(known), plain(label)) }) + 1
}

func leadingNumber(label string) int {
	n, _ := strconv.Atoi(label[:len(label)-len(strings.TrimLeft(label, "0123456789"))])
	return n
}
