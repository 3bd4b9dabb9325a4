package parts

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Chart is a few lines over time. Up to five can be told apart, by colour and by dash.
type Chart struct {
	// ID starts the ids in the chart. Caption says how to read it.
	ID, Title, Caption string
	// Times are the moments, in order, at which every line has a value.
	Times []time.Time
	Lines []ChartLine
	// Places say where each moment stands from left to right, in any unit.
	Places []int
	// Days says that the times are dates, with no time of day. Minor puts the title one level down.
	Days, Minor bool
	// Cursor is a place to mark, or 0.
	Cursor int
}

// A ChartLine is one named line, with a value for each of the chart's times.
type ChartLine struct {
	Name   string
	Values []float64
}

// chartSize is the side of the square that is drawn in. The page stretches it,
// and every word is outside it, so that text keeps its size on a phone.
const chartSize = 1000

func (c Chart) x(place int) float64 {
	first, last := c.Places[0], c.Places[len(c.Places)-1]
	if first == last {
		return chartSize / 2
	}
	return math.Round(float64(place-first) / float64(last-first) * chartSize)
}

// A scale is the round values that the chart rules lines at, the highest first.
type scale []float64

func (c Chart) scale() (s scale) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, line := range c.Lines {
		low, high = min(low, slices.Min(line.Values)), max(high, slices.Max(line.Values))
	}
	const mostSteps = 5
	step := 1.0
	for i := 0; (high-low)/step > mostSteps; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	for tick := math.Ceil(high / step); len(s) < 2 || s[len(s)-1] > low; tick-- {
		s = append(s, float64(int64(tick))*step)
	}
	return s
}

func (s scale) y(value float64) float64 {
	return math.Round((s[0] - value) / (s[0] - s[len(s)-1]) * chartSize)
}

// path goes through a line's values. It starts with a step of no length, which
// draws a dot where there is only one.
func (c Chart) path(line ChartLine, s scale) string {
	points := make([]string, len(line.Values))
	for i, value := range line.Values {
		points[i] = fmt.Sprint(c.x(c.Places[i]), ",", s.y(value))
	}
	return "M" + points[0] + "L" + strings.Join(points, " ")
}

func chartFigure(value float64) string {
	return strings.Replace(strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64), "-", "−", 1)
}

// manyDays reports whether a time of day would not say which moment is meant.
func (c Chart) manyDays() bool { return c.Times[len(c.Times)-1].Sub(c.Times[0]) >= 24*time.Hour }

func strokeOf(line int) string { return fmt.Sprint("chart-line is-", line%5+1) }
