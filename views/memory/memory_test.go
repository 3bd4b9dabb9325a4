package memory

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/static"
)

func TestTimesAreWrittenInMinutesAndSeconds(t *testing.T) {
	for _, c := range []struct {
		ms, decimals int
		short, words string
	}{
		{0, 0, "0:00", "0 minutes 0 seconds"},
		{9_800, 1, "0:09.8", "0 minutes 9.8 seconds"},
		{59_999, 1, "0:59.9", "0 minutes 59.9 seconds"},
		{60_050, 3, "1:00.050", "1 minute 0.050 seconds"},
		{3_730_000, 0, "62:10", "62 minutes 10 seconds"},
	} {
		took := time.Duration(c.ms) * time.Millisecond
		if short, words := stopwatch(took, c.decimals), minutesAndSeconds(took, c.decimals); short != c.short || words != c.words {
			t.Errorf("%v is written %q and %q, want %q and %q", took, short, words, c.short, c.words)
		}
	}
}

func TestEveryAnimalIsWhereTheStyleSheetLooksForIt(t *testing.T) {
	sheet, _, _ := static.Find(static.URL("css/memory.css"))
	picture, _, _ := static.Find(static.URL(emoji + "animals.svg"))
	for i, animal := range memory.Animals() {
		column, row := i%5, i/5
		rule := fmt.Sprintf(`[data-animal=%q] { background-position: %d%% %d%%; }`, animal, 25*column, 25*row)
		drawing := fmt.Sprintf(`<g id=%q transform="translate(%d %d)">`, animal, 36*column+2, 36*row+2)
		if !strings.Contains(string(sheet.Body), rule) || !strings.Contains(string(picture.Body), drawing) {
			t.Errorf("want %s in the style sheet, and %s in the picture", rule, drawing)
		}
	}
}
