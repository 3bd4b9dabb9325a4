package audit

import (
	"slices"
	"time"
)

const (
	mostMoments    = 96
	mostContenders = 5
)

// A Lead is how the contest went, at evenly spaced records.
type Lead struct {
	// Unit is what is counted, as in "pins".
	Unit string
	// Records and Times say where each figure was taken.
	Records []int
	Times   []time.Time
	// Contenders are the best at the end, with whoever led longest, best first.
	Contenders []Contender
	// Field is how many competed.
	Field int
}

// A Contender has a margin at each moment: how far they were ahead of the best
// of the others, or below zero how far behind. With no other, it is their score.
type Contender struct {
	Name    string
	Margins []int
}

// Lead is the contest from the first record to the last.
func (j *Journal[S]) Lead() Lead {
	moments, final := slices.Clip(j.scores.taken), j.account.Scores(j.end)
	if !j.scores.due(j.Last()) {
		moments = append(moments, sample[[]Score]{n: j.Last(), value: final})
	}
	lead := Lead{Unit: j.account.Unit, Field: len(slices.DeleteFunc(slices.Clone(final), Score.gone))}
	margins, led := make([][]int, len(moments)), make([]int, len(final))
	for i, moment := range moments {
		lead.Records, lead.Times = append(lead.Records, moment.n), append(lead.Times, j.Line(moment.n).At)
		margins[i] = marginsOf(moment.value, len(final))
		for who, margin := range margins[i] {
			if margin > 0 {
				led[who]++
			}
		}
	}
	for _, who := range contenders(final, led) {
		contender := Contender{Name: final[who].Name}
		for _, at := range margins {
			contender.Margins = append(contender.Margins, at[who])
		}
		lead.Contenders = append(lead.Contenders, contender)
	}
	return lead
}

func (s Score) gone() bool { return s.Name == "" }

// marginsOf has a margin for the whole field. Whoever has not entered yet has no points.
func marginsOf(scores []Score, field int) []int {
	margins, best, second := make([]int, field), 0, 0
	for i, score := range scores {
		margins[i] = score.Points
		best, second = max(best, score.Points), max(second, min(best, score.Points))
	}
	for i, points := range margins {
		if margins[i] = points - best; points == best {
			margins[i] = points - second
		}
	}
	return margins
}

func contenders(final []Score, led []int) []int {
	ranked := make([]int, len(final))
	for i := range ranked {
		ranked[i] = i
	}
	ranked = slices.DeleteFunc(ranked, func(who int) bool { return final[who].gone() })
	slices.SortStableFunc(ranked, func(a, b int) int { return final[b].Points - final[a].Points })
	if len(ranked) <= mostContenders {
		return ranked
	}
	// The last line goes to whoever led longest among the rest.
	last := slices.MaxFunc(ranked[mostContenders-1:], func(a, b int) int { return led[a] - led[b] })
	return append(ranked[:mostContenders-1], last)
}
