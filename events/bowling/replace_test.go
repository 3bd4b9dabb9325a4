package bowling_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func TestAReplacementKeepsTheNumbersOfThoseWhoStay(t *testing.T) {
	stage := rehearse.New(t, bowling.New)
	stage.Do(importer, paperSheet(t))
	mended := bowling.Replace{Import: paperSheet(t), Keeps: []int{0, 2}, Sheet: "mended", Reason: "It was Cy"}
	mended.Games, mended.Lanes, mended.Entrants[0].Person, mended.Entrants[1].Lane = 1, []string{"7", "8"}, rehearse.Person("Cy"), 2
	mended.Scores = [][]bowling.ImportedGame{mended.Scores[0][:1], mended.Scores[1][:1]}

	stage.Refused(events.Caller{Browser: "stranger"}, mended, events.NotAllowed, "Only an organiser")
	for _, keeps := range [][]int{{2, 2}, {0, 3}, {-1, 0}, {0}} {
		wrong := mended
		wrong.Keeps = keeps
		stage.Refused(importer, wrong, events.Invalid, "does not fit the competition")
	}
	stage.Do(importer, mended)
	c := stage.Restarted()
	got := fmt.Sprintf("%d announcements, open %t, lanes %v", len(c.Finals), c.Open(), c.LaneLabels())
	for _, s := range c.Standings() {
		got += fmt.Sprintf("; entry %d has %d", s.Entry.Number, s.Total())
	}
	if want := "2 announcements, open false, lanes [7 8]; entry 3 has 318; entry 2 has 190"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestOnlyAnImportCanBeReplaced(t *testing.T) {
	stage, sheet := rehearse.New(t, bowling.New), paperSheet(t)
	sheet.Official = true
	stage.Do(importer, sheet.Start)
	stage.Refused(importer, bowling.Replace{Import: sheet, Keeps: []int{1, 2}, Reason: "A sheet"}, events.Invalid, "was scored here")
}

func TestAGameThatAnImportHadNoScoreForIsNobodysTurn(t *testing.T) {
	stage := rehearse.New(t, bowling.New)
	stage.Do(importer, paperSheet(t))
	stage.Do(importer, bowling.Reopen{Reason: "To look"})
	stage.Refused(importer, bowling.Roll{Lane: 1, Ball: "7"}, events.Invalid, "The game is over")

	// The first release took a ball there, and its logs must verify.
	var chain events.Chain
	for _, r := range stage.Records {
		chain, _ = chain.Add(r)
	}
	ball := bowling.BallRolled{Spot: bowling.Spot{Entry: 1, Game: 2, Frame: 1}, Ball: bowling.Ball{Pins: 7}}
	older, err := chain.Next(stage.Records[0].Subject, "older", time.Now(), events.Decision{Event: ball, By: importer.As(events.Organiser)})
	if err == nil {
		err = stage.Restarted().Recheck(older)
	}
	if err != nil {
		t.Fatal(err)
	}
	stage.Do(importer, bowling.EnterScores{Totals: []bowling.WholeChange{{Entry: 1, Game: 2, Whole: bowling.Whole{Total: new(150)}}}})
	stage.Do(importer, bowling.Finalise{})
}
