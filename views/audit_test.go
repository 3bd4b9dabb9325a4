package views

import (
	"fmt"
	"testing"

	"github.com/scorehall/scorehall/projections/audit"
)

func TestAFilterWithTooManyChoicesSaysSoAndKeepsTheChosenOne(t *testing.T) {
	judges := audit.Filter{Name: "judge", Legend: "Judge"}
	for n := 1; n <= 600; n++ {
		judges.Options = append(judges.Options, audit.Numbered("judge", n, fmt.Sprint("Judge ", n)))
	}
	for chosen, wanted := range map[string]string{"7": "Judge (500 of 600) ends with Judge 500", "550": "Judge (501 of 600) ends with Judge 550"} {
		pick := Audit{Filters: []audit.Filter{judges}, Chosen: []audit.Tag{{Filter: "judge", Value: chosen}}}.filterChoices()[0]
		if got := pick.Legend + " ends with " + pick.Options[len(pick.Options)-1].Label; got != wanted {
			t.Errorf("with judge %s chosen: got %q, want %q", chosen, got, wanted)
		}
	}
}
