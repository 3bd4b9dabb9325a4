package audit_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/projections/audit"
)

func TestAnExportIsTheDescribedFormatAndMarksWhomTheClubCannotName(t *testing.T) {
	h := shelve(t, cup(t), 12)
	exported := func() []byte {
		file, err := audit.Export(t.Context(), h.service.Hall.Club, h.service.Hall.Bowling, h.game)
		must(t, err)
		return file
	}
	wantIn(t, printed(t, exported(), ""), "leaves out 4 names", "1 Entry 2 7")
	h.read(func(j *audit.Journal[competition]) {
		want(t, "a nameless line", j.Line(5).Text, "Entry 1, frame 1: strike")
	})

	h.register()
	want(t, "the export", string(exported()), string(h.export().file()))
	h.read(func(j *audit.Journal[competition]) {
		want(t, "the line once named", j.Line(5).Text, "Ana Sample, frame 1: strike")
	})
}

func TestFiltersFindWhatARecordConcerns(t *testing.T) {
	s := eventful(t)
	shelve(t, s, len(s.records)).register().read(func(j *audit.Journal[competition]) {
		for query, records := range map[string]string{
			"bowler=1":                  "[1 5 6 7 8 15 19 20]",
			"bowler=1 game=1 frame=1":   "[5 7 8 15 20]",
			"bowler=5":                  "[19]",
			"lane=2":                    "[1 10 16 17 18 20 21]",
			"lane=1 kind=right-revoked": "[14]",
			"kind=changes":              "[15 17 18 19 20 21]",
			"kind=after-finalising":     "[17 18 19 20 21]",
			"game=2":                    "[]",
			"kind=ball-rolled judge=" + string(organiser.Player): "[4 5]",
		} {
			var tags []audit.Tag
			for pair := range strings.FieldsSeq(query) {
				filter, value, _ := strings.Cut(pair, "=")
				tags = append(tags, audit.Tag{Filter: filter, Value: value})
			}
			want(t, query, fmt.Sprint(j.Find(tags...)), records)
		}
		want(t, "the late entry's effect", j.Line(18).Change.Shifts[0], audit.Shift{
			Name: "Cats", Total: audit.Pair{Before: "none", After: "0"}, Place: audit.Pair{Before: "none", After: "=2"},
		})
	})
}

func TestAChangeNamesWhoseTotalMovedAndCountsMostOfThoseWhoWerePassed(t *testing.T) {
	s := league(t, 3, 1)
	last := s.state.Standings()[14].Entry.Number
	correct := bowling.Correct{Reason: "A perfect game"}
	for i, marks := range strings.Fields("X X X X X X X X X XXX") {
		correct.Edits = append(correct.Edits, bowling.Edit{Spot: bowling.Spot{Entry: last, Game: 1, Frame: i + 1}, Marks: marks})
	}
	s.do(organiser, correct)
	report, err := check(t, s.export().file(), "")
	must(t, err)
	change := report.Changes.Lines[report.Changes.Count-1].Change
	want(t, "who is first", change.Shifts[0].Name+" "+change.Shifts[0].Total.After, fmt.Sprint("Bowler ", last, " 300"))
	want(t, "named and counted", [2]int{len(change.Shifts), change.Others}, [2]int{9, 6})
}

func TestACloneFoldsOnWithoutTouchingItsOriginal(t *testing.T) {
	s := eventful(t)
	for n := 1; n <= len(s.records); n++ {
		original := s.after(n, bowling.New())
		clone := original.Clone()
		for _, r := range s.records[n:] {
			must(t, clone.Apply(r))
		}
		want(t, fmt.Sprint("the original after ", n, " is as it was"), reflect.DeepEqual(original, s.after(n, bowling.New())), true)
		want(t, fmt.Sprint("the clone from ", n, " ends as the game did"), reflect.DeepEqual(clone, s.state), true)
	}
}

func TestAJournalKeptUpBitByBitIsLikeOneMadeAtOnceAndRewindsToAnyRecord(t *testing.T) {
	s := league(t, 2, 4)
	last := len(s.records)
	h := shelve(t, s, 1).register()
	for _, n := range []int{1, 2, 97, 257, 258, 600, last} {
		h.store(n)
		h.read(func(j *audit.Journal[competition]) { want(t, "the last line", j.Last(), n) })
	}
	h.read(func(kept *audit.Journal[competition]) {
		h.journals = &audit.Journals[competition]{Account: h.journals.Account, Club: h.journals.Club, Shelf: h.journals.Shelf}
		h.read(func(fresh *audit.Journal[competition]) {
			want(t, "the same lines", reflect.DeepEqual(kept.Lines(1, last), fresh.Lines(1, last)), true)
			want(t, "the same lead", reflect.DeepEqual(kept.Lead(), fresh.Lead()), true)
		})
		for _, n := range []int{last, 1, 256, 257, 300, 258, 513, last - 1} {
			past, err := kept.Rewind(n)(t.Context())
			must(t, err)
			want(t, fmt.Sprint("the game after ", n), reflect.DeepEqual(past.State, s.after(n, bowling.New())), true)
			want(t, "its fingerprint", past.Chain.Fingerprint(), s.records[n-1].Fingerprint())
		}
		lead, standings := kept.Lead(), s.state.Standings()
		end := len(lead.Records) - 1
		want(t, "the lead's size", fmt.Sprint(lead.Records[end], lead.Field, len(lead.Contenders), end <= 96), fmt.Sprint(last, 10, 5, true))
		want(t, "the winner's margin", lead.Contenders[0].Margins[end], standings[0].Total()-standings[1].Total())
		want(t, "the third's", lead.Contenders[2].Margins[end], standings[2].Total()-standings[0].Total())
	})
}

func TestTheLeadIsEachOnesMarginOverTheBestOfTheOthers(t *testing.T) {
	shelve(t, cup(t), 12).register().read(func(j *audit.Journal[competition]) {
		want(t, "the lead", fmt.Sprint(j.Lead().Contenders), "[{Bén:Sample [0 0 0 0 -10 -3 -1 -3 -3 -3 2 2]} {Ana Sample [0 0 0 0 10 3 1 3 3 3 -2 -2]}]")
	})
}

func TestATimeOfDayIsFoundOnTheDayOfPlay(t *testing.T) {
	s := newSample(t, bowling.Kind, bowling.New())
	s.now = evening.Add(4*time.Hour + 50*time.Minute)
	s.do(judge, bowling.Friendly(bowling.Regulation, "2026-03-14", []events.Person{s.person("Ana Sample")}))
	// At 23:55, 00:00 and 00:05, and a week later at 10:05.
	for _, wait := range []time.Duration{5 * time.Minute, 5 * time.Minute, 5 * time.Minute, 178 * time.Hour} {
		s.now = s.chain.At.Add(wait)
		s.do(judge, bowling.Roll{Ball: "X"})
	}
	shelve(t, s, 5).read(func(j *audit.Journal[competition]) {
		for clock, n := range map[string]int{"23:54:59Z": 1, "23:55:00Z": 2, "00:02:00Z": 3, "00:20:00Z": 4, "10:06:00Z": 5, "20:00:00Z": 1, "01:56:00+02:00": 2} {
			at, err := time.Parse("15:04:05Z07:00", clock)
			must(t, err)
			want(t, clock+" from the start", j.AtClock(at, 1), n)
			want(t, clock+" from the end", j.AtClock(at, 5), n)
		}
	})
}
