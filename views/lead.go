package views

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views/internal/parts"
)

// leadChart runs by record and not by the clock, as the slider does. Otherwise a
// correction on the next day would squeeze all of the play into a corner.
func leadChart(lead audit.Lead, at int) templ.Component {
	chart := parts.Chart{
		ID: "lead", Title: "The lead", Times: lead.Times, Places: lead.Records, Cursor: at,
		Caption: fmt.Sprintf("How many %s each was ahead of the best of the others, record by record. Whoever is above zero leads.", lead.Unit),
	}
	switch {
	case len(lead.Times) < 2:
		return templ.NopComponent
	case lead.Field == 1:
		chart.Title, chart.Caption = "The score", fmt.Sprintf("The %s so far, record by record.", lead.Unit)
	case lead.Field > len(lead.Contenders):
		chart.Caption += fmt.Sprintf(" It shows %d of the %d who competed.", len(lead.Contenders), lead.Field)
	}
	for _, contender := range lead.Contenders {
		line := parts.ChartLine{Name: contender.Name}
		for _, margin := range contender.Margins {
			line.Values = append(line.Values, float64(margin))
		}
		chart.Lines = append(chart.Lines, line)
	}
	return parts.DrawChart(chart)
}
