package parts

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

func TestAChartsScaleIsRoundAndHoldsEveryValue(t *testing.T) {
	for scale, values := range map[string][]float64{
		"[0 -1]": {0, 0}, "[7 6]": {7}, "[40 20 0 -20 -40]": {-23, 31}, "[190 180 170 160 150]": {152.5, 187}, "[3000 2000 1000 0]": {0, 2600},
	} {
		if got := fmt.Sprint(Chart{Lines: []ChartLine{{Values: values}}}.scale()); got != scale {
			t.Errorf("%v: got %s, want %s", values, got, scale)
		}
	}
}

func TestAChartPlacesItsValuesAndGivesThemAsText(t *testing.T) {
	start, name := time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC), `<b>"Ana" Sample`
	var html strings.Builder
	err := DrawChart(Chart{
		ID: "sample", Places: []int{1, 2, 5}, Times: []time.Time{start, start.Add(time.Minute), start.Add(4 * time.Minute)},
		Lines: []ChartLine{{Name: name, Values: []float64{0, 2, -2}}},
	}).Render(t.Context(), &html)
	if err != nil {
		t.Fatal(err)
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	if err != nil {
		t.Fatal(err)
	}
	for wanted, got := range map[string]string{
		"M0,500L0,500 250,0 1000,1000": page.Find(".chart-plot .chart-line").AttrOr("d", ""),
		name + name:                    page.Find("bdi").Text(),
		"02−2":                         page.Find("td").Text(),
	} {
		if got != wanted {
			t.Errorf("got %q, want %q", got, wanted)
		}
	}
}
