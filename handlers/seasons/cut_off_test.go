package seasons_test

import (
	"fmt"
	"log/slog"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/handlers/sheets"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var organiser = events.Caller{Organiser: true}

const (
	weekOne = `Week,Team,Name,Book,Lane,Game 1,Game 2
1,Owls,Ana Sample,170,1,181,166
1,Larks,Cy Sample,160,2,150,171
`
	// The later file mends week 1 and a book, and brings a team and a substitute.
	laterFile = `Week,Team,Name,Book,Lane,Game 1,Game 2
1,Owls,Ana Sample,170,1,118,166
1,Larks,Cy Sample,165,2,150,171
2,Owls,Ana Sample,170,1,200,b
2,Wrens,Ed Sample,,2,120,130
2,Larks,Sue Sample,130,3,140,150
`
)

// A work is something that takes several records.
type work func(t *testing.T, s *commands.Service)

func importing(file string) work {
	return func(t *testing.T, s *commands.Service) {
		t.Helper()
		sheet, err := sheets.ReadSeason([]byte(file), sheets.Options{})
		must(t, err)
		_, err = seasons.Import{Sheet: sheet, Name: "Sample League", Terms: league.UsualTerms(1), Replace: true, FirstDate: "2026-03-03"}.Carry(t.Context(), s, organiser)
		must(t, err)
	}
}

func deskOf(t *testing.T, s *commands.Service) seasons.Desk {
	t.Helper()
	l, err := s.Hall.Leagues.Find(s.Hall.Leagues.All()[0].Subject.ID())
	must(t, err)
	return seasons.Desk{Service: s, League: l, From: organiser}
}

func withAPositionRound(t *testing.T, s *commands.Service) {
	t.Helper()
	importing(weekOne)(t, s)
	next := league.WeeksScheduled{From: 2, Weeks: []league.Week{{Date: "2026-03-10", Position: true}}}
	must(t, deskOf(t, s).Amend(t.Context(), league.Amend{Change: next}, commands.Unseen))
}

func openingWeekTwo(t *testing.T, s *commands.Service) {
	t.Helper()
	must(t, deskOf(t, s).Open(t.Context(), 2))
}

// stored is every league's figures, and how many records it and its nights took.
func stored(t *testing.T, s *commands.Service) string {
	t.Helper()
	var text strings.Builder
	for _, l := range s.Hall.Leagues.All() {
		season := s.Hall.Leagues.Season(l)
		all := sheets.Season{Season: season, Week: len(season.Weeks), Names: s.Hall.Club.Name}
		for _, table := range []sheets.Export{all.Standings(false), all.Matches(), all.Averages()} {
			file, err := table.CSV()
			must(t, err)
			text.Write(file)
		}
		fmt.Fprintln(&text, "records:", l.Chain.N, "sheets:", len(l.State.Sheets))
		for _, night := range season.Nights() {
			fmt.Fprintln(&text, "week:", night.Week, "records:", night.Chain.N, "final:", night.Final)
		}
	}
	return text.String()
}

// cutOff stops a work dead as it reads the clock for the nth time, which it does before each record. It reports whether the work ended first.
func cutOff(t *testing.T, s *commands.Service, do work, n int) (ended bool) {
	t.Helper()
	over := make(chan struct{})
	s.Clock = func() time.Time {
		if n--; n == 0 {
			runtime.Goexit()
		}
		return time.Now()
	}
	go func() {
		defer close(over)
		do(t, s)
		ended = true
	}()
	<-over
	return ended
}

func TestWorkThatIsCutOffAtAnyStepIsFinishedByAskingAgain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		before, do work
		// least is how many records the work takes at least, and has is part of what it leaves.
		least int
		has   string
	}{
		"a first import": {func(*testing.T, *commands.Service) {}, importing(weekOne), 5, "week: 1 records: 2 final: true"},
		"a later import": {importing(weekOne), importing(laterFile), 8, "Sue Sample"},
		"opening a week": {withAPositionRound, openingWeekTwo, 3, "week: 2 records: 1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var outcomes []string
			for ended := false; !ended && !t.Failed(); {
				config := store.Config{Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler)}
				s, err := commands.Open(t.Context(), config)
				must(t, err)
				c.before(t, s)
				ended = cutOff(t, s, c.do, len(outcomes)+1)
				must(t, s.Close())

				s, err = commands.Open(t.Context(), config)
				must(t, err)
				stored(t, s) // What is half done can be shown.
				c.do(t, s)
				outcomes = append(outcomes, stored(t, s))
				must(t, s.Close())
			}
			whole := outcomes[len(outcomes)-1]
			if len(outcomes) <= c.least || !strings.Contains(whole, c.has) {
				t.Fatalf("it was cut off %d times, and left:\n%s", len(outcomes)-1, whole)
			}
			for step, outcome := range outcomes {
				if outcome != whole {
					t.Errorf("cut off at step %d, it left:\n%s\nand not:\n%s", step+1, outcome, whole)
				}
			}
		})
	}
}
