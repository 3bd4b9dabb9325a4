package bowling

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

// contested starts a tournament's match that the stage's judge hosts.
func contested(t *testing.T, fixture events.Fixture, terms FixtureTerms) alley {
	t.Helper()
	fixture.Host, terms.Rules, terms.Games = judge.Browser, Regulation, 1
	a := alley{Stage: rehearse.New(t, New), t: t}
	a.Do(judge, StartFixture{Fixture: fixture, Terms: terms, Date: "2026-03-14"})
	return a
}

// wantSides takes each side's number, total and place, the better first, or nothing for a match that is not settled.
func (a alley) wantSides(sides string) {
	a.t.Helper()
	var got []string
	for _, p := range a.Outcome.Placings() {
		if a.Outcome.Settled() {
			got = append(got, fmt.Sprintf("%d: %d (%d)", p.Entry, p.Score, p.Place))
		}
	}
	want(a.t, "the sides", strings.Join(got, ", "), sides)
}

func TestATournamentsMatchEndsWithItsLastBallUnlessItNeedsARollOff(t *testing.T) {
	fixture := rehearse.Fixture()
	fixture.Sides[1].Members[0].Handicap = 9
	a := contested(t, fixture, FixtureTerms{Handicap: &HandicapTerms{Stated: true}})
	a.bowl(1, "9-"+empty(9))
	a.bowl(2, empty(10))
	a.wantSides("")
	want(t, "what the judge is wanted for", a.State.JudgeWanted(), "Roll-off needed")
	a.Do(judge, RecordRollOff{Entries: []int{2, 1}})
	a.wantSides("2: 9 (1), 1: 9 (2)")
	a.Refused(events.Caller{Browser: "ana"}, Undo{}, events.NotAllowed, "The match is over")
	a.correct(2, "1-")
	a.wantSides("1: 10 (1), 2: 9 (2)")

	fixture.Decisive = false
	a = contested(t, fixture, FixtureTerms{})
	a.total(1, 1, 150)
	a.total(2, 1, 150)
	a.wantSides("1: 150 (1), 2: 150 (1)")
}

func TestAMatchOfTeamsGoesByTheirSums(t *testing.T) {
	fixture := rehearse.Fixture()
	for i, team := range []string{"Owls", "Larks"} {
		side := &fixture.Sides[i]
		side.Team, side.Members = team, append(side.Members, events.Member{Person: rehearse.Person(team)})
	}
	a := contested(t, fixture, FixtureTerms{Format: Teams})
	for entry, total := range []int{200, 100, 150, 150} {
		a.total(entry+1, 1, total)
	}
	a.Do(judge, RecordRollOff{Teams: []string{"Larks", "Owls"}})
	a.wantSides("2: 300 (1), 1: 300 (2)")

	a = contested(t, fixture, FixtureTerms{Format: Baker})
	a.total(1, 1, 120)
	a.total(2, 1, 130)
	a.wantSides("2: 130 (1), 1: 120 (2)")
}

func TestAMatchsSidesKeepScoreButOnlyItsTournamentSaysWhoBowls(t *testing.T) {
	a, ben := contested(t, rehearse.Fixture(), FixtureTerms{}), events.Caller{Browser: "ben"}
	a.Do(ben, Roll{Ball: "7"})
	a.Refused(stranger, Roll{Ball: "1"}, events.NotAllowed, "only watch")
	a.Refused(ben, Abandon{}, events.NotAllowed, "Only the tournament's host")
	cy := rehearse.Person("Cy")
	for _, command := range []command{
		Enter{Entrant: Entrant{Person: cy, Lane: 1}, From: 1}, Substitute{Entry: 2, From: 1, Person: cy}, Amend{Entry: 2, Person: cy, Reason: "No"},
		AddLane{"2"}, Finalise{Anyway: true}, SetCut{2},
	} {
		a.Refused(organiser, command, events.Invalid, "a tournament's match")
	}
	want(t, "whether a host vouches for a locked name", a.State.Vouches(events.Actor{Role: events.Judge}), false)
	want(t, "whether its games are official", a.Outcome.(*Outcome).Official, false)
	a.total(2, 1, 200)
	a.Do(judge, Abandon{})
	a.wantSides("")
	want(t, "the game that was finished", a.Outcome.(*Outcome).Entries[1].Games[0].Score, 200)
}

func TestTheCutWaitsForTheLastBallAndForTiesThatMatter(t *testing.T) {
	a := official(t, Terms{}, make([]Entrant, 6)...)
	wantCut := func(top int, words string) {
		t.Helper()
		if got := fmt.Sprint(a.State.CheckCut(top)); !strings.Contains(got, words) {
			t.Fatalf("the top %d: got %s, want %s", top, got, words)
		}
	}
	for entry, total := range []int{150, 200, 190, 180, 150} {
		a.total(entry+1, 1, total)
	}
	wantCut(2, "Qualifying is not over")
	a.Do(judge, Withdraw{6})
	wantCut(3, "<nil>")
	wantCut(4, "a tie for place 4, on 150")
	wantCut(5, "a tie for place 4, on 150")
	wantCut(6, "has 5 who can")
	a.Do(judge, RecordRollOff{Entries: []int{5, 1}})
	wantCut(4, "<nil>")
	want(t, "the fourth", a.State.Qualifiers()[3].Entry, 5)
}
