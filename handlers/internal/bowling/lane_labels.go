package bowling

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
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
		for label := range strings.SplitSeq(text, ",") {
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
