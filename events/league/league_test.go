package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

var (
	organiser = events.Caller{Browser: "organiser", Organiser: true, Person: rehearse.Person("Organiser")}
	secretary = events.Caller{Browser: "secretary"}
	stranger  = events.Caller{Browser: "stranger"}
)

const sampleNight = "00000000-0000-4000-8000-000000000001"

type office struct {
	*rehearse.Stage[*League]
	t *testing.T
}

func listings(names string) (all []Listing) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, Listing{Person: rehearse.Person(name), Book: 150})
	}
	return all
}

// sampleStart has three teams, so that one has a bye each week.
func sampleStart() Start {
	return Start{
		Name: "Sample League", Terms: UsualTerms(2), Substitutes: listings("Sub"),
		Teams: []Roster{{"Owls", listings("Ana Ben")}, {"Larks", listings("Cy Di")}, {"Wrens", listings("Ed")}},
		Weeks: []Week{
			{Date: "2026-09-01", Matches: []Match{{Lane: 1, Odd: 1, Even: 2}, {Lane: 3, Odd: 3}}},
			{Date: "2026-09-08", Matches: []Match{{Lane: 1, Odd: 3, Even: 1}, {Lane: 3, Even: 2}}},
			{Date: "2026-09-22", Matches: []Match{{Lane: 1, Odd: 2, Even: 3}, {Lane: 3, Odd: 1}}},
		},
	}
}

func started(t *testing.T) office {
	t.Helper()
	o := office{rehearse.New(t, New), t}
	o.Do(organiser, sampleStart())
	o.Do(organiser, Issue{Right{Role: events.Secretary, Secretary: rehearse.Person("Secretary")}})
	o.Do(secretary, Claim{Grant: 4})
	return o
}

func (o office) amend(change Change) (record int) {
	o.t.Helper()
	o.Do(secretary, Amend{change})
	return len(o.Records)
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func (o office) wantMatches(week int, wanted string) {
	o.t.Helper()
	var matches []string
	for _, m := range o.State.Matches(week) {
		matches = append(matches, fmt.Sprintf("%d %s-%s", m.Lane, o.State.TeamName(m.Odd), o.State.TeamName(m.Even)))
	}
	want(o.t, fmt.Sprint("week ", week), strings.Join(matches, ", "), wanted)
}

func (o office) wantRoster(team, week int, wanted string) {
	o.t.Helper()
	var names []string
	for _, b := range o.State.Roster(team, week) {
		names = append(names, string(b.Person.Player))
	}
	want(o.t, fmt.Sprintf("team %d in week %d", team, week), strings.Join(names, " "), wanted)
}

func TestAHandicapDropsItsFractionAndIsNeverBelowZero(t *testing.T) {
	for _, c := range []struct {
		percent                string
		cap, average, handicap int
	}{{"90", 0, 157, 56}, {"90", 0, 230, 0}, {"90%", 50, 100, 50}, {"2/3", 0, 157, 42}, {"66 2/3", 0, 157, 42}, {"66,66", 0, 157, 41}, {"87.5", 0, 140, 70}, {"0", 0, 100, 0}} {
		terms := UsualTerms(4)
		share, err := ParseShare(c.percent)
		want(t, "the error", err, nil)
		terms.Percent, terms.Cap = share, c.cap
		want(t, fmt.Sprint(c), terms.Handicap(c.average), c.handicap)
	}
	for _, text := range []string{"", "101", "3/2", "1/0", "-5", "ninety", "1e1"} {
		_, err := ParseShare(text)
		want(t, "the cause for "+text, events.CauseOf(err), events.Invalid)
	}
}

func TestALegalLineUpIsThreeOfFiveTwoOfFourOrThreeAndOneOfTwo(t *testing.T) {
	for size, legal := range map[int]int{5: 3, 4: 2, 3: 2, 2: 1, 1: 1} {
		want(t, fmt.Sprint("of ", size), UsualTerms(size).Legal, legal)
	}
}

func TestAnUnsoundLeagueIsRefused(t *testing.T) {
	for words, spoil := range map[string]func(*Start){
		"A name is needed":         func(s *Start) { s.Name = "" },
		"at most 64 teams":         func(s *Start) { s.Teams = make([]Roster, 65) },
		"at most 52 weeks":         func(s *Start) { s.Weeks = make([]Week, 53) },
		"at least two teams":       func(s *Start) { s.Teams = s.Teams[:1] },
		"called owls already":      func(s *Start) { s.Teams[1].Name = "owls" },
		"on one roster":            func(s *Start) { s.Substitutes = listings("Ana") },
		"from 1 to 6":              func(s *Start) { s.Terms.LineUp = 7 },
		"whole or half":            func(s *Start) { s.Terms.Stakes.DuelGame = 0.3 },
		"before week 1":            func(s *Start) { s.Weeks[1].Date = "2026-08-01" },
		"Owls would be in two":     func(s *Start) { s.Weeks[0].Matches[1].Even = 1 },
		"would share lane 2":       func(s *Start) { s.Weeks[0].Matches[1].Lane = 2 },
		"There is no team 9":       func(s *Start) { s.Weeks[0].Matches[1].Even = 9 },
		"Opening pins go with":     func(s *Start) { s.Substitutes[0].OpeningPins = 500 },
		"at most 1,000 bowlers":    func(s *Start) { s.Substitutes = crowd(996) },
		"last the night, or all":   func(s *Start) { s.Weeks[0].Matches[1].Game = 1 },
		"book average is from 1 t": func(s *Start) { s.Substitutes[0].Book = 301 },
	} {
		start := sampleStart()
		spoil(&start)
		if err := rehearse.New(t, New).Try(organiser, start); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
	rehearse.New(t, New).Refused(stranger, sampleStart(), events.NotAllowed, "organiser")
}

func crowd(n int) (all []Listing) {
	for i := range n {
		all = append(all, Listing{Person: rehearse.Person(fmt.Sprint("Bowler ", i))})
	}
	return all
}

func TestTermsAndRostersHoldFromAGivenWeek(t *testing.T) {
	o, higher := started(t), UsualTerms(2)
	higher.Basis = 230
	o.amend(TermsChanged{From: 2, Terms: higher})
	want(t, "the bases", fmt.Sprint(o.State.Terms(1).Basis, o.State.Terms(2).Basis, o.State.Terms(3).Basis), "220 230 230")
	o.amend(RosterSet{Team: 3, From: 2, Bowlers: listings("Ben Flo")})
	o.wantRoster(1, 1, "Ana Ben")
	o.wantRoster(1, 2, "Ana")
	o.wantRoster(3, 3, "Ben Flo")
	o.wantRoster(0, 2, "Ed Sub")
}

func TestATeamThatLeavesIsAByeUntilAnotherTakesItsPlace(t *testing.T) {
	o := started(t)
	o.amend(TeamWithdrawn{Team: 2, From: 2})
	o.wantMatches(1, "1 Owls-Larks, 3 Wrens-Bye")
	o.wantMatches(2, "1 Wrens-Owls")
	o.amend(TeamAdded{Team: 4, Name: "Jays", From: 3, Replaces: 2})
	o.wantMatches(2, "1 Wrens-Owls")
	o.wantMatches(3, "1 Jays-Wrens, 3 Owls-Bye")
	o.amend(TeamAdded{Team: 5, Name: "Tits", From: 2})
	o.wantMatches(2, "1 Wrens-Owls, 3 Tits-Bye")
	o.wantMatches(3, "1 Jays-Wrens, 3 Owls-Tits")
}

func TestACancelledNightShiftsTheDatesPastTheWeeksOff(t *testing.T) {
	o := started(t)
	o.amend(NightCancelled{Week: 2, Date: "2026-09-08", Ends: "2026-09-29"})
	want(t, "the dates", fmt.Sprint(o.State.Weeks[0].Date, " ", o.State.Weeks[1].Date, " ", o.State.Weeks[2].Date), "2026-09-01 2026-09-22 2026-09-29")
}

func everyChange() []Change {
	terms, why := UsualTerms(3), Why{"As agreed"}
	return []Change{
		Renamed{"Another League", why}, TermsChanged{2, terms, why}, WeeksScheduled{From: 4, Weeks: []Week{{Date: "2026-10-06", Position: true}}},
		NightCancelled{2, "2026-09-08", "2026-09-29", why}, TeamAdded{Team: 4, Name: "Jays", From: 2}, TeamRenamed{1, "Hawks", why}, TeamWithdrawn{1, 2, why},
		RosterSet{Team: 1, From: 1, Bowlers: listings("Flo")}, MatchDated{1, []int{1}, "2026-09-03", why}, ForfeitDeclared{Forfeit{1, 2, 0}, why},
		AveragesSet{[]Average{{1, "Ana", 170}}, why}, Adjusted{1, 1, -0.5, 30, why}, RollOffRecorded{1, 2, why},
	}
}

func TestEveryChangeCountsOnceNeedsTheRightAndCanBeTakenBack(t *testing.T) {
	for _, change := range everyChange() {
		o := started(t)
		before := o.State.spelled()
		o.Refused(stranger, Amend{change}, events.NotAllowed, "secretary")
		record := o.amend(change)
		want(t, change.Type()+" changed something", o.State.spelled() != before, true)
		want(t, change.Type()+", sent again, is in record", o.amend(change), record)
		o.Refused(stranger, TakeBack{Record: record}, events.NotAllowed, "secretary")
		o.Do(secretary, TakeBack{Record: record})
		want(t, "the set-up without "+change.Type(), o.State.spelled(), before)
	}
}

func TestTakingBackKeepsLaterChangesAndRefusesIfOneRestsOnIt(t *testing.T) {
	o := started(t)
	renamed, added := o.amend(TeamRenamed{Team: 1, Name: "Hawks"}), o.amend(TeamAdded{Team: 4, Name: "Jays", From: 1})
	o.amend(RosterSet{Team: 4, From: 1, Bowlers: listings("Flo")})
	o.Do(secretary, TakeBack{Record: renamed})
	o.wantMatches(1, "1 Owls-Larks, 3 Wrens-Jays")
	o.Refused(secretary, TakeBack{Record: added}, events.Invalid, "something later rests on it")
	o.Refused(secretary, TakeBack{Record: 1}, events.Invalid, "not a change")
	o.Refused(secretary, Amend{Adjusted{Week: 1, Team: 1, Points: 1}}, events.Invalid, "A reason is needed")
}

func TestAChangeThatALaterOneRestatesIsTakenBackOnlyAfterIt(t *testing.T) {
	weeks, terms := started(t).State.Weeks, started(t).State.Terms(1)
	capped, moved := terms, Week{Date: weeks[2].Date, Matches: []Match{{Lane: 9, Odd: 1, Even: 2}}}
	capped.Basis, capped.Cap, terms.Basis = 200, 50, 200
	cancelled := NightCancelled{Week: 1, Date: weeks[0].Date, Ends: "2099-01-06"}
	for name, pair := range map[string][2]Change{
		"terms":                         {TermsChanged{From: 1, Terms: terms}, TermsChanged{From: 2, Terms: capped}},
		"a roster":                      {RosterSet{Team: 1, From: 1, Bowlers: listings("Flo")}, RosterSet{Team: 1, From: 2, Bowlers: listings("Flo Gil")}},
		"two cancellations":             {cancelled, NightCancelled{Week: 2, Date: weeks[2].Date, Ends: "2099-01-13"}},
		"a cancellation and then lanes": {cancelled, WeeksScheduled{From: 2, Weeks: []Week{moved}}},
		"a withdrawal and then lanes":   {TeamWithdrawn{Team: 3, From: 2}, WeeksScheduled{From: 3, Weeks: []Week{moved}}},
	} {
		o := started(t)
		before, first, second := o.State.spelled(), o.amend(pair[0]), o.amend(pair[1])
		o.Refused(secretary, TakeBack{Record: first}, events.Invalid, "Take that one back first")
		o.Do(secretary, TakeBack{Record: second})
		o.Do(secretary, TakeBack{Record: first})
		want(t, "the set-up without "+name, o.State.spelled(), before)
	}
}

func TestAWeekIsOpenedOnceAndThenKeepsItsPlace(t *testing.T) {
	o := started(t)
	o.Do(secretary, OpenWeek{Week: 3, Night: sampleNight})
	other := strings.Replace(sampleNight, "1", "2", 1)
	o.Do(secretary, OpenWeek{Week: 3, Night: other})
	want(t, "the night", o.State.Night(3), sampleNight)
	o.Do(secretary, OpenWeek{Week: 3, Night: other, Instead: sampleNight})
	want(t, "the night, once its id was taken", o.State.Night(3), other)
	o.Refused(secretary, Amend{WeeksScheduled{From: 3, Last: true}}, events.Invalid, "Week 3 has been opened")
}

func TestASheetKeepsTheSetupThatItWasIssuedUnder(t *testing.T) {
	o := started(t)
	sheet := IssueSheet{Week: 1, Nights: []NightSeen{{Week: 1, Records: 1, Fingerprint: "1-sample"}}}
	o.Refused(secretary, sheet, events.Invalid, "opened")
	o.Do(secretary, OpenWeek{Week: 1, Night: sampleNight})
	o.Do(secretary, sheet)
	o.Do(secretary, sheet)
	o.amend(TeamRenamed{Team: 1, Name: "Hawks"})
	want(t, "sheets", len(o.State.Sheets), 1)
	want(t, "its first team", o.State.Sheets[0].Setup.TeamName(1), "Owls")
	sheet.Champion = 1
	o.Refused(secretary, sheet, events.Invalid, "last week")
}

func TestASecretarysLinkWorksOnceAndACardOnEveryPhone(t *testing.T) {
	o := started(t)
	o.Refused(stranger, Claim{Grant: 4}, events.NotAllowed, "works once")
	o.Refused(secretary, Issue{Right{Role: events.Secretary, Secretary: rehearse.Person("Friend")}}, events.NotAllowed, "Only an organiser")
	o.Refused(secretary, Revoke{Grant: 4}, events.NotAllowed, "Only an organiser")
	for _, browser := range []events.Browser{"one", "two"} {
		o.Do(events.Caller{Browser: browser}, Claim{Grant: 2})
		want(t, "it holds the Larks' card", slices.ContainsFunc(o.State.Cards(browser), func(g Grant) bool { return g.Team == 2 }), true)
	}
	o.Do(secretary, Revoke{Grant: 2})
	want(t, "cards", len(o.State.Cards("one")), 0)
	o.Do(organiser, Revoke{Grant: 4})
	o.Refused(secretary, Amend{Renamed{Name: "Mine"}}, events.NotAllowed, "has ended")
}
