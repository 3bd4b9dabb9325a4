package main

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A unit is the format of a value.
type unit string

const (
	perSecond    unit = "%.0f/s"
	milliseconds unit = "%.2f ms"
	seconds      unit = "%.2f s"
	kilobytes    unit = "%.1f KB"
	megabytes    unit = "%.0f MB"
)

// A figure is one measurement. Where it was made of many waits, it has their p50 and p99 too.
type figure struct {
	value    float64
	p50, p99 time.Duration
}

// waits are how long each of many requests took.
type waits []time.Duration

// as gives the waits the value by which they are compared.
func (w waits) as(value float64) figure {
	slices.Sort(w)
	return figure{value: value, p50: w[len(w)/2], p99: w[len(w)*99/100]}
}

// typical compares waits by their median.
func (w waits) typical() figure {
	f := w.as(0)
	f.value = inMilliseconds(f.p50)
	return f
}

func inMilliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// A goal is a line of the table. Its target is a multiple of the baseline, or
// for a line without one a value in its unit.
type goal struct {
	row            int
	work, baseline string
	unit           unit
	atLeast, most  float64
}

// A table holds each goal's figures from every round.
type table struct{ lines []*line }

type line struct {
	goal
	works, baselines []figure
}

// add notes one round.
func (t *table) add(g goal, work, baseline figure) {
	i := slices.IndexFunc(t.lines, func(l *line) bool { return l.goal == g })
	if i < 0 {
		i, t.lines = len(t.lines), append(t.lines, &line{goal: g})
	}
	l := t.lines[i]
	l.works, l.baselines = append(l.works, work), append(l.baselines, baseline)
}

func (t *table) print(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s on %s/%s with %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	text.WriteString("| Work | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|\n")
	slices.SortStableFunc(t.lines, func(a, b *line) int { return a.row - b.row })
	for _, l := range t.lines {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(l.cells(), " | "))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (l *line) cells() []string {
	work := medians(l.works)
	result, resultUnit, baseline, ratio := work.value, l.unit, "", ""
	if l.baseline != "" {
		base := medians(l.baselines)
		result, resultUnit = work.value/base.value, "%.2f×"
		baseline, ratio = l.baseline+": "+l.unit.write(base), resultUnit.write(figure{value: result})
	}
	_, sign, _ := strings.Cut(string(resultUnit), "f")
	target, met := fmt.Sprintf("at most %g%s", l.most, sign), result <= l.most
	if l.atLeast > 0 {
		target, met = fmt.Sprintf("at least %g%s", l.atLeast, sign), result >= l.atLeast
	}
	if l.atLeast == 0 && l.most == 0 {
		target = "none"
	} else if !met {
		target += ": **missed**"
	}
	return []string{fmt.Sprintf("%d. %s", l.row, l.work), l.unit.write(work), baseline, ratio, target}
}

func (u unit) write(f figure) string {
	text := fmt.Sprintf(string(u), f.value)
	switch {
	case f.p99 == 0:
		return text
	case u == milliseconds:
		return fmt.Sprintf("p50 %s, p99 %.2f ms", text, inMilliseconds(f.p99))
	default:
		return fmt.Sprintf("%s (p50 %.2f ms, p99 %.2f ms)", text, inMilliseconds(f.p50), inMilliseconds(f.p99))
	}
}

func medians(rounds []figure) figure {
	return figure{
		value: median(rounds, func(f figure) float64 { return f.value }),
		p50:   median(rounds, func(f figure) time.Duration { return f.p50 }),
		p99:   median(rounds, func(f figure) time.Duration { return f.p99 }),
	}
}

func median[T cmp.Ordered](rounds []figure, part func(figure) T) T {
	parts := make([]T, len(rounds))
	for i, f := range rounds {
		parts[i] = part(f)
	}
	slices.Sort(parts)
	return parts[len(parts)/2]
}
