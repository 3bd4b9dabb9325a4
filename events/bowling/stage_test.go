package bowling

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func TestMain(m *testing.M) { rehearse.Seeded(m) }

var (
	judge     = events.Caller{Browser: "judge"}
	stranger  = events.Caller{Browser: "stranger"}
	organiser = events.Caller{Browser: "organiser", Organiser: true, Person: rehearse.Person("Organiser")}
)

// alley is a competition under test, with someone who judges it.
type alley struct {
	*rehearse.Stage[*Competition]
	t rehearse.T
}

// friendly starts a game for so many bowlers.
func friendly(t rehearse.T, rules Rules, bowlers int) alley {
	t.Helper()
	var people []events.Person
	for i := range bowlers {
		people = append(people, rehearse.Person(fmt.Sprint("Bowler ", i+1)))
	}
	a := alley{Stage: rehearse.New(t, New), t: t}
	a.Do(judge, Friendly(rules, "2026-03-14", people))
	return a
}

// bowled is one bowler's regulation game so far.
func bowled(t rehearse.T, marks string) alley {
	t.Helper()
	a := friendly(t, Regulation, 1)
	a.bowl(1, marks)
	return a
}

// official starts a competition on two lanes, and appoints the judge.
func official(t rehearse.T, terms Terms, entrants ...Entrant) alley {
	t.Helper()
	a := alley{Stage: rehearse.New(t, New), t: t}
	a.Do(organiser, officialStart(terms, entrants...))
	a.Do(organiser, Issue{Right{Role: events.Judge, Judge: rehearse.Person("Judge")}})
	a.Do(judge, Claim{Grant: 3})
	return a
}

func officialStart(terms Terms, entrants ...Entrant) Start {
	terms.Official, terms.Name, terms.Date = true, "Sample Cup", "2026-03-14"
	terms.Rules, terms.Games = cmp.Or(terms.Rules, Regulation), cmp.Or(terms.Games, 1)
	for i := range entrants {
		entrants[i].Lane = cmp.Or(entrants[i].Lane, 1)
		if entrants[i].Members == nil {
			entrants[i].Person = rehearse.Person(fmt.Sprint("Bowler ", i+1))
		}
	}
	return Start{Terms: terms, Lanes: []string{"1", "3–4"}, Entrants: entrants}
}

// scorer claims a lane's card.
func (a alley) scorer(lane int) events.Caller {
	a.t.Helper()
	from := events.Caller{Browser: events.Browser(fmt.Sprint("scorer ", lane))}
	a.Do(from, Claim{Grant: events.GrantID(lane)})
	return from
}

// bowl enters one-character marks for an entry, or with entry 0 for whoever is up on lane 1.
func (a alley) bowl(entry int, marks string) {
	a.t.Helper()
	for _, mark := range strings.ReplaceAll(marks, " ", "") {
		roll := Roll{Entry: entry, Ball: string(mark)}
		if entry == 0 {
			roll.Lane = 1
		}
		a.Do(judge, roll)
	}
}

// leave enters balls for whoever is up, each by the pins that it left, such as "4 7".
func (a alley) leave(balls ...string) {
	a.t.Helper()
	for _, standing := range balls {
		var left Leave
		for number := range strings.FieldsSeq(standing) {
			n, err := strconv.Atoi(number)
			want(a.t, "the error", err, nil)
			left |= pin(n)
		}
		a.Do(judge, Roll{Left: &left})
	}
}

// total enters a game from a paper sheet.
func (a alley) total(entry, game, total int) {
	a.t.Helper()
	a.confirm(a.State.TotalAlone(entry, game, &total))
}

// confirm carries out a drafted correction.
func (a alley) confirm(draft Correct, err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatalf("draft: %v", err)
	}
	draft.Reason = "Checked"
	a.Do(judge, draft)
}

func edit(entry, frame int, marks string) Edit {
	return Edit{Spot: Spot{Entry: entry, Game: 1, Frame: frame}, Marks: marks}
}

func correction(edits ...Edit) Correct { return Correct{Edits: edits, Reason: "Miscounted"} }

func (a alley) correct(frame int, marks string) {
	a.t.Helper()
	a.Do(judge, correction(edit(1, frame, marks)))
}

func (a alley) frames(entry int) Frames { return a.State.Entries[entry-1].Games[0].Frames }

func (a alley) wantTotals(totals string) {
	a.t.Helper()
	want(a.t, "running totals", running(a.State.Rules, a.frames(1)), totals)
}

func (a alley) wantSheet(entry int, marks string) {
	a.t.Helper()
	want(a.t, "the sheet", a.State.Rules.Write(a.frames(entry)...), marks)
}

// wantLeaves checks what each of the first bowler's balls left, as far as that is known.
func (a alley) wantLeaves(leaves string) {
	a.t.Helper()
	var got []string
	for _, ball := range a.frames(1).Balls() {
		got = append(got, ball.Left.String())
	}
	want(a.t, "the pins left", strings.Join(got, ", "), leaves)
}

// wantUp checks whose turn it is on lane 1, written entry/game/frame/ball.
func (a alley) wantUp(turn string) {
	a.t.Helper()
	up, _ := a.State.Up(a.State.Lanes[0])
	want(a.t, "the turn", fmt.Sprintf("%d/%d/%d/%d", up.Entry, up.Game, up.Frame, up.Ball), turn)
}

// wantPlaces checks the standings, each written place:entry=total.
func (a alley) wantPlaces(places string) {
	a.t.Helper()
	want(a.t, "places", placesOf(a.State.Standings()), places)
}

func placesOf(standings []Standing) string {
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprintf("%d:%d=%d", s.Place, s.Entry.Number, s.Total()))
	}
	return strings.Join(got, " ")
}

func (a alley) wantTeams(places string) {
	a.t.Helper()
	var got []string
	for _, s := range a.State.TeamStandings() {
		got = append(got, fmt.Sprintf("%d:%s=%d", s.Place, s.Team, s.Total()))
	}
	want(a.t, "teams", strings.Join(got, " "), places)
}

// running is a game's known totals, ending in "..." if it is not over.
func running(rules Rules, fs Frames) string {
	var totals []string
	for _, total := range rules.Score(fs).Totals {
		totals = append(totals, strconv.Itoa(total))
	}
	if !rules.Over(fs) {
		totals = append(totals, "...")
	}
	return strings.Join(totals, " ")
}

func read(t rehearse.T, rules Rules, marks string) Frames {
	t.Helper()
	fs, err := rules.ReadGame(marks)
	if err != nil {
		t.Fatalf("%s: %v", marks, err)
	}
	return fs
}

func empty(frames int) string { return strings.Repeat("-- ", frames) }

func want[T comparable](t rehearse.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}
