package backups

import (
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

func TestTheCountOfRecordsStandsApartFromTheTime(t *testing.T) {
	var html strings.Builder
	if err := Summary(Status{Made: time.Date(2026, time.March, 14, 9, 5, 0, 0, time.Local), Records: 1}).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(strings.Fields(page.Find("p").First().Text()), " "); got != "Last backup: 14 Mar 2026, 09:05 (1 record)" {
		t.Errorf("got %q", got)
	}
}
