package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

func TestALargeFormIsRefusedButTheLargestRosterFits(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	organiser.Post("/bowling", "player", strings.Repeat("a", 2<<20)).Want(http.StatusRequestEntityTooLarge, "a form of 512 KB")
	organiser.Post("/bowling", "player", strings.Repeat("a", 100<<10)).Want(http.StatusUnprocessableEntity, "at most 40 characters")

	form := []string{"name", "Sample Cup", "date", "2026-03-01", "format", "teams", "lanes", "100"}
	for i := range 500 {
		long := func(n int) string { return strings.Repeat("見", 29) + string(rune('一'+n)) }
		form = append(form, "player", strings.Repeat("本", 10)+long(i), "team", long(i/5), "average", "180", "lane", "", "division", "見本")
	}
	organiser.Post("/bowling/competitions", form...).Next()
}
