package bowling

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

var secretary = events.Caller{Browser: "secretary"}

var secretaryPass = UsePass{Pass: 9, Right: Right{Role: events.Judge, Judge: rehearse.Person("Secretary")}}

// slots reads places such as "Ana", "Ana=180", "Ana!" for an absence, and "-" for a vacancy.
func slots(text string) (all []Slot) {
	for place := range strings.FieldsSeq(text) {
		name, total, scored := strings.Cut(place, "=")
		slot := Slot{Absent: strings.HasSuffix(name, "!")}
		if name != "-" {
			slot.Person = rehearse.Person(strings.TrimSuffix(name, "!"))
		}
		if pins, _ := strconv.Atoi(total); scored {
			slot.Total = &pins
		}
		all = append(all, slot)
	}
	return all
}

func side(team int, games ...string) Side {
	s := Side{Team: team, Name: fmt.Sprint("Team ", team), Label: strconv.Itoa(team)}
	for _, game := range games {
		s.LineUps = append(s.LineUps, slots(game))
	}
	return s
}

// night has Ana and Ben on lane 1, and Cy and a vacancy on lane 2, for two games. The judge is the secretary.
func night(t rehearse.T) alley {
	t.Helper()
	a := alley{Stage: rehearse.New(t, New), t: t}
	a.Do(secretary, StartNight{
		Night: Night{League: "sample", Week: 1}, Name: "Sample League, week 1", Date: "2026-03-14", Games: 2, Secretary: &secretaryPass,
		Sides: []Side{side(1, "Ana Ben", "Ana Ben"), side(2, "Cy -", "Cy -")},
	})
	a.Do(judge, secretaryPass)
	return a
}

func (a alley) captain(lane int) events.Caller {
	a.t.Helper()
	from := events.Caller{Browser: events.Browser(fmt.Sprint("captain ", lane))}
	a.Do(from, UsePass{Pass: events.GrantID(lane), Right: Right{Role: events.Scorer, Lane: lane}})
	return from
}

func (a alley) wantLineUp(lane, game int, wanted string) {
	a.t.Helper()
	var places []string
	for _, e := range a.State.Lanes[lane-1].LineUp(game) {
		slot, place := e.Slot(game), string(e.Person.Player)
		if slot.Vacant() {
			place = "-"
		} else if slot.Absent {
			place += "!"
		}
		if e.Games[game-1].Begun() {
			place += fmt.Sprint("=", e.Games[game-1].Score())
		}
		places = append(places, place)
	}
	want(a.t, fmt.Sprintf("lane %d, game %d", lane, game), strings.Join(places, " "), wanted)
}

func (a alley) wantUpOn(lane int, wanted events.PlayerID) {
	a.t.Helper()
	turn, _ := a.State.Up(a.State.Lanes[lane-1])
	want(a.t, "who is up", a.State.Entries[turn.Entry-1].Person.Player, wanted)
}

func TestAScorerSetsTheOrderForOneGameAndTheRest(t *testing.T) {
	a := night(t)
	captain := a.captain(1)
	a.Do(captain, SetLineUp{Lane: 1, Game: 1, Slots: slots("Ben Sub")})
	a.wantLineUp(1, 2, "Ben Sub")
	a.wantUpOn(1, "Ben")
	a.Do(captain, SetLineUp{Lane: 1, Game: 2, Slots: slots("Sub Ben")})
	a.bowl(0, strings.Repeat("--", 20))
	a.wantUpOn(1, "Sub")
	want(t, "Ana is off the sheet", a.State.Entries[0].Removed, true)
}

func TestNobodyWaitsForAnAbsenceOrAVacancy(t *testing.T) {
	a := night(t)
	a.Do(judge, SetLineUp{Lane: 1, Game: 1, Slots: slots("Ana! Ben")})
	a.bowl(0, "X")
	a.wantUpOn(1, "Ben")
	want(t, "the unfinished", len(a.State.Unfinished()), 2)
	want(t, "an absence has a score of its own", a.State.Entries[0].Games[0].Begun(), false)
	a.Do(judge, SetLineUp{Lane: 1, Game: 2, Slots: slots("Ana Ben")})
	a.wantLineUp(1, 1, "Ana! Ben=10")
	a.wantLineUp(1, 2, "Ana Ben")
}

func TestAfterTheFirstBallAScorerCanOnlySayWhoHasLeft(t *testing.T) {
	a := night(t)
	captain := a.captain(1)
	a.bowl(0, "72")
	a.Refused(captain, SetLineUp{Lane: 1, Game: 1, Slots: slots("Ben Ana")}, events.Invalid, "only a judge or the secretary")
	a.Refused(captain, SetLineUp{Lane: 2, Game: 1, Slots: slots("Cy Di")}, events.NotAllowed, "another lane")
	a.Do(captain, SetLineUp{Lane: 1, Game: 1, Slots: slots("Ana! Ben")})
	a.wantLineUp(1, 1, "Ana!=9 Ben")
	a.wantLineUp(1, 2, "Ana! Ben")
}

func TestBallsGoToWhoeverReallyBowledThem(t *testing.T) {
	a := night(t)
	a.bowl(0, "72 X")
	a.Do(judge, SetLineUp{Lane: 1, Game: 1, Slots: slots("Ben Ana")})
	a.wantLineUp(1, 1, "Ben=10 Ana=9")
	a.Do(judge, SetLineUp{Lane: 1, Game: 1, Slots: slots("Sub Ana")})
	a.wantLineUp(1, 1, "Sub=10 Ana=9")
	a.Refused(judge, SetLineUp{Lane: 1, Game: 1, Slots: slots("Ana -")}, events.Invalid, "would drop a score")
	a.Refused(judge, SetLineUp{Lane: 1, Game: 2, Slots: slots("Ana Ana")}, events.Invalid, "twice")
}

func TestARecapKeepsFramesThatAgreeAndListsWhatItReplaces(t *testing.T) {
	a := night(t)
	a.bowl(1, strings.Repeat("9-", 10))
	a.bowl(2, "X")
	a.Do(judge, EnterRecap{Sides: []Side{side(1, "Ana=90 Ben", "Ana!=140 Sub=150")}})
	a.wantLineUp(1, 1, "Ana=90 Ben=10")
	a.wantLineUp(1, 2, "Ana!=140 Sub=150")
	want(t, "Ana's frames", len(a.State.Entries[0].Games[0].Frames), 10)
	want(t, "corrections", len(a.State.Corrections), 0)

	again := EnterRecap{Sides: []Side{side(1, "Ana=91 Ben")}}
	a.Do(judge, again)
	records := len(a.Records)
	a.Do(judge, again)
	want(t, "records after the same recap again", len(a.Records), records)
	want(t, "corrections", len(a.State.Corrections), 1)
	a.wantLineUp(1, 2, "Ana!=140 Sub=150")
	a.Refused(a.captain(1), again, events.NotAllowed, "Only a judge")
	a.Refused(judge, EnterRecap{Sides: []Side{side(1, "Ana=301 Ben")}}, events.Invalid, "0 to 300")
}

func TestASecretaryAmendsAFinalNightInOneRecord(t *testing.T) {
	a := night(t)
	a.Do(secretary, Finalise{Anyway: true})
	recap := EnterRecap{Sides: []Side{side(3, "Di=200")}}
	a.Refused(secretary, AmendFinal{recap}, events.Invalid, "A reason is needed")
	recap.Reason = "Left off the sheet"
	a.Do(secretary, AmendFinal{recap})
	a.wantLineUp(3, 1, "Di=200")
	want(t, "it is open", a.State.Open(), false)
	a.Do(secretary, Reopen{Reason: "A make-up"})
}

func TestWithdrawingAPassEndsOnlyItsOwnGrants(t *testing.T) {
	a := night(t)
	first, second := a.captain(1), a.captain(2)
	a.Do(first, UsePass{Pass: 1, Right: Right{Role: events.Scorer, Lane: 2}})
	a.Refused(second, WithdrawPass{Pass: 1}, events.NotAllowed, "secretary")
	a.Do(secretary, WithdrawPass{Pass: 1})
	a.Refused(first, Roll{Lane: 2, Ball: "7"}, events.NotAllowed, "has ended")
	a.Do(second, Roll{Lane: 2, Ball: "7"})
	a.Refused(stranger, Claim{Grant: events.GrantID(len(a.State.Grants) - 1)}, events.NotAllowed, "withdrawn")
}

func TestANightsFieldAndTermsAreTheLeagues(t *testing.T) {
	a := night(t)
	for _, cmd := range []command{
		Enter{Entrant: Entrant{Person: rehearse.Person("Late"), Lane: 1, Team: "Team 1"}, From: 1}, Withdraw{Entry: 1}, Move{Entry: 1, Lane: 2}, Abandon{},
		Substitute{Entry: 1, From: 1, Person: rehearse.Person("Sub")}, GiveBlind{Entry: 1, Games: []int{1}, Score: new(100)}, AddLane{Label: "9"}, Amend{Games: new(3), Reason: "More"},
	} {
		a.Refused(organiser, cmd, events.Invalid, "league's night")
	}
	other := friendly(t, Regulation, 1)
	other.Refused(stranger, secretaryPass, events.Invalid, "not a league's night")
	rehearse.New(t, New).Refused(stranger, StartNight{Night: Night{League: "sample", Week: 1}}, events.NotAllowed, "secretary")
}

// The stage checks each record's audit, copy and outcome.
func TestAnyNightOfLineUpsRecapsAndBallsFoldsSoundly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := night(t)
		lineUp := func(marks ...string) string {
			names := rapid.Permutation([]string{"Ana", "Ben", "Cy", "-", "-"}).Draw(t, "names")[:2]
			return names[0] + rapid.SampledFrom(marks).Draw(t, "mark") + " " + names[1] + rapid.SampledFrom(marks).Draw(t, "mark")
		}
		for range 25 {
			lane, game := rapid.IntRange(1, 2).Draw(t, "lane"), rapid.IntRange(1, 2).Draw(t, "game")
			switch rapid.IntRange(0, 4).Draw(t, "step") {
			case 0:
				_ = a.Try(judge, SetLineUp{Lane: lane, Game: game, Slots: slots(strings.ReplaceAll(lineUp("", "!"), "-!", "-"))})
			case 1:
				recap := side(lane, make([]string, game)...)
				recap.LineUps[game-1] = slots(strings.ReplaceAll(lineUp("", "!", "=100", "!=90"), "-!", "-"))
				a.Do(judge, EnterRecap{Sides: []Side{recap}})
				if news := a.State.news([]Side{recap}); news != nil {
					t.Fatalf("the night does not say what its recap did: %+v, and not %+v", a.State.Lanes[lane-1].Slots(game), news)
				}
			case 2:
				_ = a.Try(judge, Undo{Lane: lane})
			default:
				_ = a.Try(judge, Roll{Lane: lane, Ball: "4"})
			}
			want(t, "places", len(a.State.Lanes[lane-1].LineUp(game)), 2)
		}
	})
}

func TestALaterGameTakesOnlyWhatALineUpChanges(t *testing.T) {
	for _, c := range []struct{ first, second, changed, wanted string }{
		{"Ana Ben", "Ana Ben", "Sue Ana!", "Sue Ana!"},
		{"Ana! Ben", "Ana Ben", "Ana! Ben!", "Ana Ben!"},
		{"Ana Ben", "Ana Ben!", "Ben Ana", "Ben! Ana"},
		{"Ana Ben", "Ana -", "Ben Ana!", "Ana! -"},
	} {
		a := night(t)
		for i, lineUp := range []string{c.first, c.second, c.changed} {
			a.Do(secretary, SetLineUp{Lane: 1, Game: 1 + i%2, Slots: slots(lineUp)})
		}
		a.wantLineUp(1, 2, c.wanted)
	}
}
