package bowling

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func handicapped(games int, format Format) Terms {
	return Terms{Games: games, Format: format, Handicap: new(UsualHandicap())}
}

func TestAHandicapDropsItsFractionAndHasLimits(t *testing.T) {
	usual, capped := UsualHandicap(), HandicapTerms{Basis: 220, Percent: 90, Cap: 40}
	for average, handicaps := range map[int][2]int{167: {47, 40}, 219: {0, 0}, 230: {0, 0}, 182: {34, 34}, 0: {198, 40}} {
		want(t, fmt.Sprint("handicaps for ", average), [2]int{usual.For(&average), capped.For(&average)}, handicaps)
	}
	want(t, "without an average", usual.For(nil), 0)
	want(t, "an average", *Tally{Pins: 539, Games: 3}.Average(), 179)
}

func TestAHandicapIsAddedForEachGameBegunAndDecidesThePlaces(t *testing.T) {
	a := official(t, handicapped(3, Singles), Entrant{Average: new(200)}, Entrant{Average: new(150), Handicap: 999}, Entrant{})
	a.wantPlaces("1:1=0 1:2=0 1:3=0")
	a.total(1, 1, 190)
	a.total(2, 1, 150)
	a.total(3, 1, 200)
	a.wantPlaces("1:2=213 2:1=208 3:3=200")
	a.bowl(1, "-")
	a.wantPlaces("1:1=226 2:2=213 3:3=200")
	want(t, "the leader", a.State.Lead.Entry, 1)

	fix := Correct{Handicaps: []HandicapChange{{Entry: 3, Average: new(180), Handicap: 36}}}
	a.Refused(judge, fix, events.Invalid, "A reason is needed")
	a.confirm(fix, nil)
	a.wantPlaces("1:3=236 2:1=226 3:2=213")
	want(t, "the leader", a.State.Lead.Entry, 3)
}

func TestTheNextGameFollowsAndLanesGoAtTheirOwnPace(t *testing.T) {
	a := official(t, Terms{Games: 2}, Entrant{}, Entrant{}, Entrant{Lane: 2})
	seen := a.State.Lanes[1].Trail.Last()
	a.bowl(0, empty(20))
	a.wantUp("1/2/1/1")
	want(t, "what overtook the other lane", Roll{Lane: 2}.Overtaken(a.State, seen), 0)
	a.bowl(0, "X")
	a.correct(10, "-/")
	a.wantUp("1/1/10/3")
}

func TestABlindScoreCountsOnlyForTheTeam(t *testing.T) {
	a := official(t, handicapped(2, Teams),
		Entrant{Team: "Pins", Average: new(200)}, Entrant{Team: "pins", Average: new(150)}, Entrant{Team: "Gutters", Lane: 2})
	a.Refused(judge, ScoreBlind{Entry: 3, Games: []int{1}}, events.Invalid, "no average")
	a.Do(judge, ScoreBlind{Entry: 2, Games: []int{1}})
	a.Refused(judge, ScoreBlind{Entry: 2, Games: []int{1}}, events.Invalid, "has a score already")
	a.total(1, 1, 180)
	a.total(2, 2, 160)
	a.total(3, 1, 250)
	a.wantTeams(fmt.Sprintf("1:Pins=%d 2:Gutters=250", 180+18+140+63+160+63))
	a.wantPlaces("1:3=250 2:2=223 3:1=198")
}

func TestASubstituteUsesTheirOwnAverageAndTakesTheSamePlace(t *testing.T) {
	a := official(t, handicapped(2, Teams), Entrant{Team: "Pins", Average: new(200)}, Entrant{Team: "Pins", Average: new(220)})
	a.total(1, 1, 180)
	a.total(2, 1, 200)
	sub := Substitute{Entry: 1, From: 1, Person: rehearse.Person("Sub"), Average: new(120)}
	a.Refused(judge, sub, events.Invalid, "has a score already")
	sub.From = 2
	a.Do(judge, sub)
	a.wantUp("3/2/1/1")
	a.Refused(judge, Roll{Entry: 1, Ball: "X"}, events.Invalid, "no ball left")
	a.total(3, 2, 100)
	a.wantPlaces("1:2=200 2:1=198 3:3=190")
	a.wantTeams("1:Pins=588")
}

func TestAWithdrawalKeepsWhatWasBowledAndALateArrivalCatchesUp(t *testing.T) {
	a := official(t, Terms{Games: 2}, Entrant{}, Entrant{})
	a.total(1, 1, 150)
	a.total(2, 1, 140)
	a.bowl(0, "9- 8")
	a.Do(judge, Withdraw{Entry: 2})
	a.wantPlaces("1:1=159 2:2=148")

	late := Enter{Entrant: Entrant{Person: rehearse.Person("Late"), Lane: 1}, From: 2}
	a.Do(judge, late)
	a.Refused(judge, late, events.Invalid, "entered already")
	a.wantUp("3/2/1/1")
	a.Do(judge, Reinstate{Entry: 2})
	a.wantUp("2/2/1/2")
}

func TestAMoveTakesTheGamesToTheOtherLanesScorer(t *testing.T) {
	a := official(t, Terms{}, Entrant{}, Entrant{}, Entrant{Lane: 2})
	first, second := a.scorer(1), a.scorer(2)
	a.Do(first, Roll{Entry: 1, Ball: "7"})
	a.Do(judge, Move{Entry: 1, Lane: 2, Position: 1})
	a.Refused(first, Roll{Entry: 1, Ball: "2"}, events.NotAllowed, "another lane")
	a.Do(second, Roll{Lane: 2, Ball: "2"})
	a.wantSheet(1, "72")
	a.wantUp("2/1/1/1")
	a.Refused(judge, AddLane{Label: "1"}, events.Invalid, "already")
	a.Do(judge, AddLane{Label: "9"})
	a.Do(judge, Move{Entry: 2, Lane: 3})
	a.wantUp("0/0/0/0")
}

func TestABakerTeamTakesFramesInRotationAndCountsForNobody(t *testing.T) {
	var bowlers []Entrant
	for _, name := range []string{"A", "B", "C"} {
		bowlers = append(bowlers, Entrant{Person: rehearse.Person(name), Team: "Pins"})
	}
	teams, _ := BakerTeams(bowlers)
	a := official(t, Terms{Format: Baker, Games: 2}, teams...)
	a.Do(judge, Substitute{Entry: 1, Member: 2, From: 2, Person: rehearse.Person("S")})
	order, team := "", a.State.Entries[0]
	for game := 1; game <= 2; game++ {
		for frame := 1; frame <= LastFrame; frame++ {
			order += string(team.Bowler(game, frame).Player)
		}
	}
	want(t, "who bowls each frame", order, "ABCABCABCA"+"ASCASCASCA")
	a.bowl(0, "XXXXXXXXXXXX")
	a.wantPlaces("1:1=300")
}

func TestAScorerCanUndoUntilTheNextBowlerHasFinishedAFrame(t *testing.T) {
	a := official(t, Terms{}, Entrant{}, Entrant{})
	scorer, undo := a.scorer(1), Undo{Lane: 1}
	a.bowl(0, "72 3")
	a.Do(scorer, undo)
	a.Do(scorer, undo)
	a.bowl(0, "1 34")
	a.Do(scorer, undo)
	a.Do(scorer, undo)
	a.Refused(scorer, undo, events.NotAllowed, "Call a judge")
	a.bowl(0, "X")
	a.Do(judge, correction(edit(2, 1, "9-")))
	a.Refused(scorer, undo, events.NotAllowed, "A judge has corrected")
	a.Do(judge, undo)
}

func TestACallIsClosedByAnAnswerOrACorrection(t *testing.T) {
	a := official(t, Terms{}, Entrant{})
	scorer := a.scorer(1)
	a.bowl(0, "X X X")
	call := func(frame int) int {
		a.Do(scorer, CallJudge{Spot: Spot{Entry: 1, Game: 1, Frame: frame}, Note: "Please look"})
		return len(a.Records)
	}
	first, second := call(1), call(2)
	want(t, "the record of the same call again", call(2), second)
	third := call(3)
	a.Do(judge, Answer{Call: first, Text: "It stands"})
	a.Refused(judge, Answer{Call: first, Text: "It falls"}, events.Stale, "It stands")
	a.correct(2, "9/")
	want(t, "the call that is left", a.State.OpenCalls()[0].N, third)
	a.confirm(Correct{Edits: []Edit{edit(1, 1, "9-")}, Call: third}, nil)
	want(t, "open calls", len(a.State.OpenCalls()), 0)
}

func TestARollOffOrdersATieOnlyWhileItLasts(t *testing.T) {
	a := official(t, Terms{}, Entrant{Division: "Open"}, Entrant{Division: "Senior"}, Entrant{Division: "Senior"})
	for i, total := range []int{200, 200, 150} {
		a.total(i+1, 1, total)
	}
	a.Refused(judge, RecordRollOff{Entries: []int{3, 1}}, events.Invalid, "not equal")
	a.Refused(judge, RecordRollOff{Entries: []int{1, 1}}, events.Invalid, "once")
	a.Do(judge, RecordRollOff{Entries: []int{2, 1}})
	a.wantPlaces("1:2=200 2:1=200 3:3=150")
	want(t, "the seniors", placesOf(a.State.DivisionStandings("Senior")), "1:2=200 2:3=150")
	a.total(3, 1, 200)
	a.wantPlaces("1:1=200 1:2=200 1:3=200")

	house := official(t, Terms{Rules: House}, Entrant{}, Entrant{})
	house.Refused(judge, RecordRollOff{Entries: []int{2, 1}}, events.Invalid, "listed first")
}

func TestFinalisingClosesTheLanesUntilAnOrganiserReopens(t *testing.T) {
	a := official(t, Terms{}, Entrant{}, Entrant{})
	a.total(1, 1, 150)
	a.Refused(judge, Finalise{}, events.Invalid, "unfinished")
	a.Do(judge, Finalise{Anyway: true})
	a.Refused(judge, Roll{Entry: 2, Ball: "X"}, events.Invalid, "final")
	a.Refused(judge, Reopen{Reason: "Why not"}, events.NotAllowed, "Only an organiser")
	a.Refused(organiser, Reopen{}, events.Invalid, "A reason is needed")
	a.Do(organiser, Reopen{Reason: "A sheet was found"})
	a.total(2, 1, 160)
	a.Do(judge, Finalise{})
	a.wantPlaces("1:2=160 2:1=150")
	want(t, "the first announcement", placesOf(a.State.Announced(a.State.Finals[0])), "1:1=150 0:2=0")
}

func TestSetUpIsRefusedByRowAndCause(t *testing.T) {
	for words, start := range map[string]Start{
		"1 to 12 games":   officialStart(Terms{Games: 13}, Entrant{}),
		"bowled scratch":  officialStart(handicapped(1, Baker), Entrant{}),
		"A team is":       officialStart(Terms{Format: Teams}, Entrant{}),
		"An average is":   officialStart(Terms{}, Entrant{Average: new(301)}),
		"one of the lane": officialStart(Terms{}, Entrant{Lane: 3}),
		"at most 12":      officialStart(Terms{}, make([]Entrant, 13)...),
		"percentage":      officialStart(Terms{Handicap: &HandicapTerms{Basis: 200}}, Entrant{}),
	} {
		rehearse.New(t, New).Refused(organiser, start, events.Invalid, words)
	}
	rehearse.New(t, New).Refused(judge, officialStart(Terms{}, Entrant{}), events.NotAllowed, "Only an organiser")
}

func TestLanesAreFilledEvenlyWithTeamsTogether(t *testing.T) {
	for seed := range uint64(20) {
		entrants := []Entrant{{Team: "A"}, {Team: "B"}, {Team: "A", Lane: 3}, {}, {Team: "b"}, {}, {Team: "C"}, {Team: "C"}, {Team: "C"}}
		FillLanes(entrants, 3, rand.New(rand.NewPCG(seed, 0)).Shuffle)
		var taken [3]int
		for _, e := range entrants {
			taken[e.Lane-1]++
		}
		want(t, "bowlers on each lane", taken, [3]int{3, 3, 3})
		want(t, "the lanes of teams A, B and C", [3]int{entrants[0].Lane, entrants[4].Lane, entrants[8].Lane}, [3]int{3, entrants[1].Lane, entrants[6].Lane})
	}
}

func TestARollOffDoesNotDecideALaterTie(t *testing.T) {
	a := official(t, Terms{}, Entrant{}, Entrant{})
	a.bowl(0, "72 81")
	a.Do(judge, RecordRollOff{Entries: []int{2, 1}})
	a.bowl(0, "72 81")
	a.wantPlaces("1:1=18 1:2=18")
}

func TestTheTurnIsHeldOnlyForTheFrameThatWasBegun(t *testing.T) {
	a := official(t, Terms{Games: 2, Format: Teams}, Entrant{Team: "Pins"}, Entrant{Team: "Pins"})
	a.bowl(0, "7")
	a.Do(judge, Undo{Lane: 1})
	a.Do(judge, ScoreBlind{Entry: 1, Games: []int{1}, Score: new(100)})
	a.wantUp("2/1/1/1")
}

func TestTheLastBowlerLeftOnALaneCannotUndoTheWholeGame(t *testing.T) {
	a := official(t, Terms{}, Entrant{}, Entrant{})
	scorer := a.scorer(1)
	a.Do(judge, Withdraw{Entry: 2})
	a.bowl(0, "X X X")
	a.Do(scorer, Undo{Lane: 1})
	a.Refused(scorer, Undo{Lane: 1}, events.NotAllowed, "Call a judge")
}

func TestAReplacedBowlerCanComeBack(t *testing.T) {
	a := official(t, handicapped(3, Singles), Entrant{Average: new(200)})
	a.total(1, 1, 100)
	a.Do(judge, Substitute{Entry: 1, From: 2, Person: rehearse.Person("Sub")})
	a.Do(judge, Substitute{Entry: 2, From: 3, Person: rehearse.Person("Bowler 1"), Average: new(50)})
	a.wantUp("2/2/1/1")
	a.total(2, 2, 100)
	a.wantUp("1/3/1/1")
	a.total(1, 3, 100)
	a.wantPlaces("1:1=236 2:2=100")
}

func TestAPhoneGoesBackToTheLaneThatItClaimedLast(t *testing.T) {
	a := official(t, Terms{}, Entrant{})
	a.Do(stranger, Claim{Grant: 2})
	a.Do(stranger, Claim{Grant: 1})
	want(t, "the lane", a.State.ScoredBy(stranger.Browser), 1)
}

func TestABowlerAndTheirSubstituteMoveAsOnePlace(t *testing.T) {
	a := official(t, Terms{Games: 3}, Entrant{}, Entrant{}, Entrant{}, Entrant{Lane: 2})
	wantLanes := func(lanes string) {
		t.Helper()
		entries := make([][]int, len(a.State.Lanes))
		for i, lane := range a.State.Lanes {
			for _, e := range lane.Entries {
				want(t, "the entry's own lane", e.Lane, lane.Number)
				entries[i] = append(entries[i], e.Number)
			}
		}
		want(t, "the lanes", fmt.Sprint(entries), lanes)
	}
	a.Do(judge, Substitute{Entry: 1, From: 2, Person: rehearse.Person("Sub")})
	a.Do(judge, Move{Entry: 3, Lane: 1, Position: 2})
	wantLanes("[[1 5 3 2] [4]]")
	a.Do(judge, Move{Entry: 1, Lane: 2, Position: 1})
	wantLanes("[[3 2] [1 5 4]]")
	a.Do(judge, Move{Entry: 5, Lane: 1})
	wantLanes("[[3 2 1 5] [4]]")
}

func TestALaterVersionsRuleSetOrFormatIsNotScoredAsAnother(t *testing.T) {
	for _, later := range [][2]string{{`"regulation"`, `"candlepin"`}, {`"teams"`, `"scotch-doubles"`}} {
		first := official(t, Terms{Format: Teams}, Entrant{Team: "Pins"}).Records[0]
		first.Data = []byte(strings.Replace(string(first.Data), later[0], later[1], 1))
		want(t, later[1]+" is refused", strings.Contains(fmt.Sprint(New().Apply(first)), "newer version"), true)
	}
}
