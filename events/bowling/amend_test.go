package bowling

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func (a alley) amend(cmd Amend) {
	a.t.Helper()
	cmd.Reason = "Mistyped"
	a.Do(judge, cmd)
}

func paper(entry, game, total int) EnterScores {
	return EnterScores{Totals: []WholeChange{{Entry: entry, Game: game, Whole: Whole{Total: &total}}}}
}

// wantGames checks which games each bowler on lane 1 is in, written entry:games.
func (a alley) wantGames(games string) {
	a.t.Helper()
	var got []string
	for _, e := range a.State.Lanes[0].Entries {
		in := fmt.Sprint(e.Number, ":")
		for game := 1; game <= a.State.Games; game++ {
			if e.In(game) {
				in += fmt.Sprint(game)
			}
		}
		got = append(got, in)
	}
	want(a.t, "who is in which games", strings.Join(got, " "), games)
}

func teamNight(t rehearse.T) alley {
	return official(t, Terms{Format: Teams, Games: 3}, Entrant{Team: "Cats", Average: new(150)}, Entrant{Team: "Owls"})
}

func TestAMistypedTeamIsGoneOnceItsBowlerIsAmended(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, Enter{Entrant: Entrant{Person: rehearse.Person("Late"), Lane: 1, Team: "Cat"}, From: 1})
	a.Do(judge, paper(3, 1, 120))
	a.Do(judge, Substitute{Entry: 3, From: 2, Person: rehearse.Person("Sam")})
	a.Do(judge, paper(4, 2, 30))
	a.wantTeams("1:Cat=150 2:Cats=0 2:Owls=0")
	a.amend(Amend{Entry: 3, Team: new(" cats ")})
	a.wantTeams("1:Cats=150 2:Owls=0")
}

func TestARenamedTeamKeepsItsRollOffAndOneGivenAnothersNameJoinsIt(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, paper(1, 1, 100))
	a.Do(judge, paper(2, 1, 100))
	a.Do(judge, RecordRollOff{Teams: []string{"Owls", "Cats"}})
	for range 2 {
		a.amend(Amend{OfTeam: "owls", Team: new("Larks")})
	}
	a.wantTeams("1:Larks=100 2:Cats=100")
	want(t, "amendments", len(a.State.Amendments), 1)
	a.amend(Amend{OfTeam: "Larks", Team: new("CATS")})
	a.wantTeams("1:Cats=200")
}

func TestASubstituteWhoNeverBowledLeavesNoTrace(t *testing.T) {
	a, sam := teamNight(t), rehearse.Person("Sam")
	a.Do(judge, BringIn{Entry: 1, From: 2, Person: sam})
	a.Do(judge, BringIn{Entry: 3, From: 2, Person: rehearse.Person("Bowler 1")})
	a.wantGames("1:123 2:123")
	a.Do(judge, BringIn{Entry: 2, From: 2, Person: sam})
	a.wantGames("1:123 2:1 4:23")
	a.wantPlaces("1:1=0 1:2=0 1:4=0")
	a.Refused(judge, Move{Entry: 3, Lane: 2}, events.Invalid, "taken off the sheet")

	a.Do(judge, BringIn{Entry: 4, From: 3, Person: rehearse.Person("Bowler 2")})
	a.wantGames("1:123 2:13 4:2")
	a.amend(Amend{Entry: 4, Remove: true})
	a.wantGames("1:123 2:123")
}

func TestRemovingABowlerLeavesThePlaceToTheirSubstitute(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, Substitute{Entry: 1, From: 1, Person: rehearse.Person("Sam")})
	a.amend(Amend{Entry: 1, Remove: true})
	a.Do(judge, Move{Entry: 3, Lane: 1})
	a.wantGames("2:123 3:123")
}

func TestAnotherFirstGameTakesASubstitutesBallsAlong(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, paper(1, 2, 170))
	a.Do(judge, Substitute{Entry: 1, From: 3, Person: rehearse.Person("Sam")})
	a.amend(Amend{Entry: 3, From: new(2)})
	a.wantGames("1:1 3:23 2:123")
	a.wantPlaces("1:3=170 2:1=0 2:2=0")
	a.amend(Amend{Entry: 3, From: new(3)})
	a.wantPlaces("1:1=170 2:2=0 2:3=0")
}

func TestAGamePassesOnlyBetweenASubstituteAndWhomTheyReplace(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, Substitute{Entry: 1, From: 2, Person: rehearse.Person("Sam")})
	a.Do(judge, Substitute{Entry: 3, From: 3, Person: rehearse.Person("Tom")})
	a.Refused(judge, Amend{Entry: 4, From: new(1), Reason: "Why"}, events.Invalid, "not in game 1")
	a.amend(Amend{Entry: 4, From: new(2)})
	a.amend(Amend{Entry: 4, From: new(3)})
	a.wantGames("1:1 3:2 4:3 2:123")
}

func TestASubstituteForTheWrongBowlerMovesWithTheirScores(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, paper(1, 1, 100))
	a.Do(judge, paper(2, 1, 110))
	a.Do(judge, Substitute{Entry: 1, From: 2, Person: rehearse.Person("Sam")})
	a.Do(judge, paper(3, 2, 150))
	a.Refused(judge, Amend{Entry: 3, Team: new("Owls"), Reason: "Why"}, events.Invalid, "Change whom they replace")
	a.Do(judge, paper(2, 3, 90))
	a.Refused(judge, Amend{Entry: 3, For: new(2), Reason: "Why"}, events.Invalid, "has a score in game 3")
	a.Do(judge, EnterScores{Totals: []WholeChange{{Entry: 2, Game: 3}}})
	a.amend(Amend{Entry: 3, For: new(2)})
	a.wantGames("1:123 2:1 3:23")
	a.wantTeams("1:Owls=260 2:Cats=100")
}

func TestASubstituteCanComeBackAfterTheBowlerDid(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, BringIn{Entry: 1, From: 2, Person: rehearse.Person("Sam")})
	a.Do(judge, BringIn{Entry: 3, From: 3, Person: a.State.Entries[0].Person})
	a.wantGames("1:13 3:2 2:123")
	a.Do(judge, BringIn{Entry: 1, From: 3, Person: rehearse.Person("Sam")})
	a.wantGames("1:1 3:23 2:123")
}

func TestARollOffCanBeTakenBack(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, paper(1, 1, 100))
	a.Do(judge, paper(2, 1, 100))
	a.Do(judge, RecordRollOff{Teams: []string{"Owls", "Cats"}})
	a.Do(judge, RecordRollOff{Teams: []string{"Owls", "Cats"}, Void: true})
	a.wantTeams("1:Cats=100 1:Owls=100")
}

func TestAnAmendmentKeepsTheWayThatFinalResultsWereRanked(t *testing.T) {
	for older, places := range map[bool]string{true: "1:1=250 2:2=100", false: "1:2=100 2:1=250"} {
		a := teamNight(t)
		a.Do(judge, paper(1, 1, 250))
		a.Do(judge, paper(2, 1, 100))
		a.Do(judge, Withdraw{Entry: 1})
		a.Do(judge, Finalise{Anyway: true, byPinsAlone: older})
		a.Do(organiser, AmendFinal{Amend{Name: new("Sample Shield"), Reason: "Why"}})
		a.wantPlaces(places)
		want(t, "the most pins", a.State.HighTotal().Score, 100)
	}
}

func TestALateArrivalCanHaveAnEarlierGameOrABlindForIt(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, Enter{Entrant: Entrant{Person: rehearse.Person("Late"), Lane: 1, Team: "Owls", Average: new(110)}, From: 3})
	a.Do(judge, GiveBlind{Entry: 3, Games: []int{1}})
	a.wantGames("1:123 2:123 3:13")
	a.wantTeams("1:Owls=100 2:Cats=0")
	a.Do(judge, Enter{Entrant: Entrant{Person: rehearse.Person("Later"), Lane: 1, Team: "Owls"}, From: 3})
	a.amend(Amend{Entry: 4, From: new(1)})
	a.wantGames("1:123 2:123 3:13 4:123")
}

func TestABlindStaysABlindWhenItsScoreIsChanged(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, GiveBlind{Entry: 1, Games: []int{1}})
	a.total(1, 1, 130)
	a.wantTeams("1:Cats=130 2:Owls=0")
	a.Do(judge, GiveBlind{Entry: 1, Games: []int{1}, Score: new(120)})
	a.wantTeams("1:Cats=120 2:Owls=0")
	a.wantPlaces("1:1=0 1:2=0")
}

func TestTheTermsCanBeAmendedAsFarAsTheScoresAllow(t *testing.T) {
	a := teamNight(t)
	a.Do(judge, Substitute{Entry: 2, From: 2, Person: rehearse.Person("Sam")})
	a.bowl(1, "X 9-")
	a.Do(judge, paper(3, 2, 280))
	a.amend(Amend{Games: new(4), Handicap: &HandicapTerms{Basis: 200, Percent: 100}, Rules: new(CurrentFrame)})
	a.wantGames("1:1234 2:1 3:234")
	a.wantPlaces("1:3=280 2:1=89 3:2=0")
	a.amend(Amend{Games: new(2), Handicap: &HandicapTerms{}})
	a.wantGames("1:12 2:1 3:2")
	a.wantPlaces("1:3=280 2:1=39 3:2=0")

	for words, cmd := range map[string]Amend{
		"starts in game 2": {Games: new(1)}, "does not fit those rules": {Rules: new(NoTap)}, "from 0 to 270": {Rules: new(House)},
		"Give the date": {Date: new("Monday")}, "A name is needed": {Name: new(" ")}, "no team called": {OfTeam: "Dogs", Team: new("Pups")},
		"lane 3–4 already": {Lane: 1, Label: new("3–4")}, "not both": {Entry: 1, Name: new("Cup")}, "which bowler": {Team: new("Owls")},
		"what should be different": {Entry: 1}, "has a ball or a score": {Entry: 1, Remove: true}, "Game 1 has a score": {Entry: 1, From: new(2)},
		"entered already": {Entry: 1, Person: rehearse.Person("Sam")}, "A reason is needed": {Entry: 1, Division: new("Open")},
	} {
		a.Refused(judge, cmd, events.Invalid, words)
	}
}

func TestABakerTeamsMemberCanBeSomebodyElse(t *testing.T) {
	members := []events.Person{rehearse.Person("Ana"), rehearse.Person("Ben")}
	a := official(t, Terms{Format: Baker, Games: 2}, Entrant{Team: "Cats", Members: members})
	a.Do(judge, Substitute{Entry: 1, Member: 1, From: 2, Person: rehearse.Person("Sam")})
	a.amend(Amend{Entry: 1, Member: 2, Person: rehearse.Person("Bea")})
	a.amend(Amend{Entry: 1, Member: 3, Person: rehearse.Person("Sue")})
	a.amend(Amend{Games: new(3)})
	e := a.State.Entries[0]
	want(t, "the line-ups", fmt.Sprint(e.Bowler(1, 1).Player, " ", e.Bowler(1, 2).Player, " ", e.Bowler(3, 1).Player), "Ana Bea Sue")
}

func TestAFirstScoreFromPaperIsNoCorrectionButAReplacementIs(t *testing.T) {
	a := teamNight(t)
	a.bowl(2, empty(9)+"71")
	a.Do(judge, paper(1, 1, 150))
	a.Do(judge, paper(2, 1, 8))
	want(t, "corrections, and frames that add up to their total", [2]int{len(a.State.Corrections), len(a.frames(2))}, [2]int{0, 10})
	a.Do(judge, paper(2, 1, 180))
	a.wantPlaces("1:2=180 2:1=150")
	a.confirm(a.State.Reversal(len(a.Records)))
	a.wantSheet(2, empty(9)+"71")
	a.Refused(judge, EnterScores{Totals: append(paper(1, 2, 100).Totals, paper(1, 3, 301).Totals...)}, events.Invalid, "from 0 to 300")
	a.wantPlaces("1:1=150 2:2=8")
}

func TestAnOrganiserAmendsFinalResultsInOneRecord(t *testing.T) {
	a := official(t, Terms{}, Entrant{Division: "Open"}, Entrant{Division: "Senior"})
	a.Do(judge, paper(1, 1, 150))
	a.Do(judge, paper(2, 1, 140))
	a.Do(judge, Finalise{})
	records, rescore := len(a.Records), paper(2, 1, 160)
	a.Refused(organiser, AmendFinal{rescore}, events.Invalid, "A reason is needed")
	rescore.Reason = "Misread"
	a.Refused(judge, AmendFinal{rescore}, events.Invalid, "The results are final")
	a.Refused(organiser, AmendFinal{Withdraw{Entry: 1}}, events.Invalid, "The results are final")
	a.Do(organiser, AmendFinal{rescore})
	a.Do(organiser, AmendFinal{Amend{Entry: 1, Division: new("senior"), Reason: "Sixty"}})
	a.wantPlaces("1:2=160 2:1=150")
	want(t, "new records, and whether it is open", fmt.Sprint(len(a.Records)-records, a.State.Open()), "2 false")
	want(t, "the first bowler's place in their division then, and now", [2]int{a.State.Finals[1].Divisions[0].Place, a.State.Finals[2].Divisions[1].Place}, [2]int{1, 2})
}

func TestWhoeverDropsOutIsPlacedLastAndTheAbsentNotAtAll(t *testing.T) {
	a := official(t, Terms{Games: 2, Format: Teams}, Entrant{Team: "A"}, Entrant{Team: "A"}, Entrant{Team: "B", Average: new(200)}, Entrant{Team: "B"}, Entrant{Team: "B"})
	for _, scores := range []EnterScores{paper(1, 1, 250), paper(2, 1, 100), paper(2, 2, 100), paper(4, 1, 110), paper(4, 2, 110)} {
		a.Do(judge, scores)
	}
	a.Do(judge, Withdraw{Entry: 1})
	a.Do(judge, Withdraw{Entry: 4})
	a.Do(judge, ScoreBlind{Entry: 3, Games: []int{1, 2}})
	a.wantPlaces("1:4=220 2:2=200 3:5=0 4:1=250 0:3=0")
	a.Do(judge, Finalise{Anyway: true})
	a.wantPlaces("1:4=220 2:2=200 3:1=250 0:3=0 0:5=0")
	want(t, "those in the outcome", len(a.Outcome.Placings()), 3)

	game := friendly(t, Regulation, 2)
	game.bowl(1, "X X X")
	game.Do(judge, Withdraw{Entry: 1})
	game.bowl(2, empty(9)+"11")
	want(t, "the winner", game.State.Winners().Entries[0].Number, 2)
}

func TestARematchHasTheSameJudges(t *testing.T) {
	first, second := friendly(t, Regulation, 1), events.Caller{Browser: "second"}
	first.Do(judge, Issue{Right{Role: events.Judge, Judge: rehearse.Person("Jo")}})
	first.Do(second, Claim{Grant: 2})
	next := alley{rehearse.New(t, New), t}
	next.Do(second, Rematch{Start: Friendly(Regulation, "2026-03-14", []events.Person{rehearse.Person("Ana")}), After: "earlier", Judges: first.State.Judges()})
	next.Do(second, Roll{Ball: "X"})
	next.Do(judge, Revoke{Grant: 2})
	next.Refused(stranger, Roll{Ball: "X"}, events.NotAllowed, "only watch")
}

// The stage also checks that each record is audited as legal, and that every copy and outcome follows.
func TestAnyRunOfAmendmentsLeavesEachGameToOneBowlerOfAPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := teamNight(t)
		for range 60 {
			entry, game := rapid.IntRange(1, len(a.State.Entries)).Draw(t, "entry"), rapid.IntRange(1, 4).Draw(t, "game")
			person, label := rehearse.Person(fmt.Sprint("Bowler ", rapid.IntRange(1, 6).Draw(t, "person"))), rapid.SampledFrom([]string{"Cats", "Owls", "Dogs"}).Draw(t, "label")
			all := []command{
				Amend{Entry: entry, Remove: true, Reason: "Why"}, Amend{Entry: entry, From: &game, Reason: "Why"}, Amend{Games: &game, Reason: "Why"},
				Amend{Entry: entry, Person: person, Team: &label, Division: &label, Reason: "Why"}, Amend{OfTeam: label, Team: new("Cats"), Reason: "Why"},
				Amend{Entry: entry, For: &game, Reason: "Why"}, Substitute{Entry: entry, From: game, Person: person}, BringIn{Entry: entry, From: game, Person: person},
				Enter{Entrant: Entrant{Person: person, Lane: 1, Team: label}, From: game}, Move{Entry: entry, Lane: 1 + game%2}, Withdraw{Entry: entry},
				EnterScores{Totals: paper(entry, game, 100).Totals, Reason: "Why"}, EnterScores{Totals: []WholeChange{{Entry: entry, Game: game}}},
				GiveBlind{Entry: entry, Games: []int{game}, Score: new(90)}, Roll{Entry: entry, Ball: "X"}, Undo{Lane: 1}, Finalise{Anyway: true}, Reopen{Reason: "Why"},
			}
			cmd := all[rapid.IntRange(0, len(all)-1).Draw(t, "command")]
			if _, reopens := cmd.(Reopen); !reopens {
				cmd = AmendFinal{cmd}
			}
			_ = a.Try(organiser, cmd) // Many are refused.
			a.wantWhole()
		}
		want(t, "the state after a restart is the same", reflect.DeepEqual(a.Restarted(), a.State), true)
	})
}

func (a alley) wantWhole() {
	c := a.State
	for _, e := range c.Competitors() {
		for game := 1; game <= c.Games; game++ {
			want(a.t, "a score in a game that its bowler is not in", e.Games[game-1].Begun() && !e.In(game), false)
			for _, other := range c.placeOf(e) {
				want(a.t, "two of one place in a game, or in different teams", other != e && other.In(game) && e.In(game) || other.Team != e.Team, false)
			}
		}
	}
	want(a.t, "rows in the standings", len(c.Standings()), len(c.Lanes[0].Entries)+len(c.Lanes[1].Entries))
}
