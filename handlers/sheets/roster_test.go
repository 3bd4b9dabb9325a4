package sheets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets"
)

func rosterOf(t *testing.T, file []byte) string {
	t.Helper()
	roster, err := sheets.ReadRoster(file)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, r := range roster {
		average := ""
		if r.Average != nil {
			average = fmt.Sprint(*r.Average)
		}
		lines = append(lines, strings.TrimRight(strings.Join([]string{r.Name, r.Team, average, r.Lane, r.Division}, "|"), "|"))
	}
	return strings.Join(lines, "; ")
}

func TestARosterIsReadAsItWasPastedOrTyped(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a name on each line", "Ana Sample\r\n\r\n  Ben  Sample \r\n", "Ana Sample; Ben Sample"},
		{"surnames first", "Sample, Ana\nSample, Ben", "Sample, Ana; Sample, Ben"},
		{"a nickname in quotes", "\"Ace\" Sample\tPals\nBen Sample\tPals", `"Ace" Sample|Pals; Ben Sample|Pals`},
		{"names that look like headings", "Ana Sample\nBowler\nPlayer 2\nLane", "Ana Sample; Bowler; Player 2; Lane"},
		{"numbered players", "Player 1\nPlayer 2\nBowler 3", "Player 1; Player 2; Bowler 3"},
		{"one heading", "Name\nSample, Ana", "Sample, Ana"},
		{"cells without a header", "Ana Sample\tPals\t182.9\t1\tOpen\nBen Sample\t\t\t3-4", "Ana Sample|Pals|182|1|Open; Ben Sample|||3-4"},
		{"commas without a header", "Ana Sample, Pals, 182\nBen Sample, Pals", "Ana Sample|Pals|182; Ben Sample|Pals"},
		{"names and teams", "Ann A, Reds\nBob B, Reds", "Ann A|Reds; Bob B|Reds"},
		{"double surnames first", "Sample Díaz, Ana\nSample Ruiz, Ben", "Sample Díaz, Ana; Sample Ruiz, Ben"},
		{"averages and lanes", "Ann, 180, 1\nBob, 95, 2", "Ann||180|1; Bob||95|2"},
		{"a low average and a lane", "Bob, 95, 2", "Bob||95|2"},
		{"low averages", "Ann, 90\nBob, 95", "Ann||90; Bob||95"},
		{"averages before teams", "Ann, 180, Reds", "Ann|Reds|180"},
		{"numbered teams", "Ann, 1, 180\nBob, 2, 95", "Ann|1|180; Bob|2|95"},
		{"names and averages", "Ana Sample\t182\nBen Sample\t95", "Ana Sample||182; Ben Sample||95"},
		{"a header in any order", "Autumn league\n\nAVG;Phone;player_name;Div\n182,6;555;Ana Sample;Open\n-;;Ben Sample;", "Ana Sample||182||Open; Ben Sample"},
		{"first and last names", "Last name,First name,Average\nSample,Ana,bk182", "Ana Sample||182"},
		{"a pair of lanes that became a date", "Name,Lanes\nAna Sample,04-Mar", "Ana Sample|||3–4"},
		{"Windows-1252", "Name,Team\nJ\xf6rg Sample,Caf\xe9", "Jörg Sample|Café"},
		{"UTF-16", "A\x00n\x00a\x00\n\x00B\x00e\x00n\x00", "Ana; Ben"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := rosterOf(t, []byte(c.text)); got != c.want {
				t.Errorf("read %q, want %q", got, c.want)
			}
		})
	}
}

func TestEveryProblemOfARosterIsListedByRowAndColumn(t *testing.T) {
	_, err := sheets.ReadRoster([]byte("Name,Team,Average\nAna Sample,Pals,high\n\n,Pals,150\nANA  sample,Pals,301\n"))
	want := `Row 2, column C (Average): "high" is not an average. Give a number from 0 to 300, or leave it empty.
Row 4, column A (Name): A name is needed.
Row 5, column C (Average): "301" is not an average. Give a number from 0 to 300, or leave it empty.
Row 5, column A (Name): ANA sample is in row 2 too. Add an initial if they are two people.`
	if err == nil || err.Error() != want || events.CauseOf(err) != events.Invalid {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
}

func TestARosterWithoutNamesIsRefused(t *testing.T) {
	for text, want := range map[string]string{"": "at least one name", "Name,Team\n": "at least one name", "Team,Avg\nPals,150": "No column holds the names"} {
		if _, err := sheets.ReadRoster([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
