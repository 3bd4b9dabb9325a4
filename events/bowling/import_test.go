package bowling_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

var importer = events.Caller{Organiser: true}

// paperSheet has Ana's perfect game and one not bowled, and Ben's two totals.
func paperSheet(t *testing.T) bowling.Import {
	t.Helper()
	perfect, err := bowling.Regulation.ReadGame("XXXXXXXXXXXX")
	if err != nil {
		t.Fatal(err)
	}
	return bowling.Import{
		Start: bowling.Start{
			Terms: bowling.Terms{Name: "Cup", Date: "2026-03-14", Rules: bowling.Regulation, Games: 2, Handicap: new(bowling.UsualHandicap())},
			Lanes: []string{"1"},
			Entrants: []bowling.Entrant{
				{Person: rehearse.Person("Ana"), Lane: 1, Average: new(200)}, {Person: rehearse.Person("Ben"), Lane: 1, Average: new(120)},
			},
		},
		Scores: [][]bowling.ImportedGame{
			{{Frames: perfect}, {}},
			{{Whole: bowling.Whole{Total: new(100)}}, {Whole: bowling.Whole{Total: new(0)}}},
		},
	}
}

func TestAnImportIsOneRecordThatArrivesFinal(t *testing.T) {
	stage := rehearse.New(t, bowling.New)
	stage.Do(importer, paperSheet(t))
	c := stage.Restarted()
	got := fmt.Sprintf("%d record, official %t, open %t", len(stage.Records), c.Official, c.Open())
	for _, s := range c.Standings() {
		got += fmt.Sprintf("; entry %d has %d+%d, game 2 begun %t", s.Entry.Number, s.Scratch, s.Handicap, s.Entry.Games[1].Begun())
	}
	if want := "1 record, official true, open false; entry 1 has 300+18, game 2 begun false; entry 2 has 100+180, game 2 begun true"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	stage.Refused(importer, paperSheet(t), events.Invalid, "already started")

	stage.Do(importer, bowling.Reopen{Reason: "A game was missed out"})
	stage.Do(importer, bowling.Finalise{Anyway: true})
}

func TestAnImportIsHeldToTheRules(t *testing.T) {
	stage := rehearse.New(t, bowling.New)
	stage.Refused(events.Caller{Browser: "stranger"}, paperSheet(t), events.NotAllowed, "Only an organiser")
	for words, spoil := range map[string]func(*bowling.Import){
		"Only 3 pins":        func(s *bowling.Import) { s.Scores[0][0].Frames[0] = bowling.Frame{{Pins: 7}, {Pins: 4}} },
		"from 0 to 300":      func(s *bowling.Import) { s.Scores[1][0].Total = new(301) },
		"not both":           func(s *bowling.Import) { s.Scores[0][0].Total = new(300) },
		"only for a team":    func(s *bowling.Import) { s.Scores[1][0].Blind = true },
		"has 1 of 2 games":   func(s *bowling.Import) { s.Scores[0] = s.Scores[0][:1] },
		"for 1 of 2 entries": func(s *bowling.Import) { s.Scores = s.Scores[:1] },
		"is entered already": func(s *bowling.Import) { s.Entrants[1] = s.Entrants[0] },
		"Give the date":      func(s *bowling.Import) { s.Date = "14/03/2026" },
	} {
		sheet := paperSheet(t)
		spoil(&sheet)
		stage.Refused(importer, sheet, events.Invalid, words)
	}
}

func TestAnAuditRefusesImportedPlacesThatDoNotFollow(t *testing.T) {
	stage := rehearse.New(t, bowling.New)
	stage.Do(importer, paperSheet(t))
	forged := stage.Records[0]
	forged.Data = bytes.Replace(forged.Data, []byte(`"total":100`), []byte(`"total":200`), 1)
	if err := bowling.New().Recheck(forged); err == nil {
		t.Fatalf("the audit passed %s", forged.Data)
	}
}
