package audit_test

import (
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	view "github.com/scorehall/scorehall/views/bowling"
)

type competition = *bowling.Competition

// eventful is a team competition with a record of most kinds.
func eventful(tb testing.TB) *sample[competition] {
	tb.Helper()
	s := newSample(tb, bowling.Kind, bowling.New())
	entrant := func(name, team string, lane int) bowling.Entrant {
		return bowling.Entrant{Person: s.person(name), Team: team, Lane: lane, Average: new(150)}
	}
	spot := bowling.Spot{Entry: 1, Game: 1, Frame: 1}
	s.do(organiser, bowling.Start{
		Terms: bowling.Terms{
			Official: true, Name: "Sample League", Date: "2026-03-14", Rules: bowling.Regulation, Games: 2,
			Format: bowling.Teams, Handicap: &bowling.HandicapTerms{Basis: 200, Percent: 90},
		},
		Lanes: []string{"1", "2"}, Entrants: []bowling.Entrant{entrant("Ana Sample", "Owls", 1), entrant("Ben Sample", "Bees", 1), entrant("Cy Sample", "Bees", 2)},
	})
	s.do(phone, bowling.Claim{Grant: 1})
	for _, command := range []events.Command[competition]{
		bowling.CallUp{Entry: 2}, bowling.Roll{Entry: 2, Ball: "7"}, bowling.Roll{Entry: 1, Ball: "7"}, bowling.RecordRollOff{Entries: []int{2, 1}},
		bowling.CallJudge{Spot: spot, Note: "Was it 8?"}, bowling.Answer{Call: 7, Text: "No"},
		bowling.AddLane{Label: "3"}, bowling.Move{Entry: 3, Lane: 3}, bowling.Withdraw{Entry: 3}, bowling.Reinstate{Entry: 3},
		bowling.ScoreBlind{Entry: 3, Games: []int{1}}, bowling.Revoke{Grant: 1}, bowling.Undo{Lane: 1},
		bowling.Finalise{Anyway: true}, bowling.Reopen{Reason: "Too soon"},
		bowling.Enter{Entrant: entrant("Di Sample", "Cats", 2), From: 1}, bowling.Substitute{Entry: 1, From: 2, Person: s.person("Ed Sample")},
		bowling.Correct{
			Edits: []bowling.Edit{{Spot: spot, Marks: "X"}}, Reason: "From the paper sheet",
			Wholes: []bowling.WholeChange{{Entry: 4, Game: 1, Whole: bowling.Whole{Total: new(120)}}}, Handicaps: []bowling.HandicapChange{{Entry: 2, Handicap: 9}},
		},
		bowling.Finalise{Anyway: true},
	} {
		s.do(organiser, command)
	}
	return s
}

// league is a competition of five to a lane, bowled to its end by chance, with one ball in a hundred taken back.
func league(tb testing.TB, lanes, games int) *sample[competition] {
	tb.Helper()
	s, chance := newSample(tb, bowling.Kind, bowling.New()), rand.New(rand.NewPCG(1, 1))
	start := bowling.Start{Terms: bowling.Terms{Official: true, Name: "Sample League", Date: "2026-03-14", Rules: bowling.Regulation, Games: games}}
	for lane := 1; lane <= lanes; lane++ {
		start.Lanes = append(start.Lanes, strconv.Itoa(lane))
		for range 5 {
			start.Entrants = append(start.Entrants, bowling.Entrant{Person: s.person(fmt.Sprint("Bowler ", len(start.Entrants)+1)), Lane: lane})
		}
	}
	s.do(organiser, start)
	for before := 0; before < s.chain.N; {
		before = s.chain.N
		for _, lane := range s.state.Lanes {
			if turn, up := s.state.Up(lane); up {
				s.do(organiser, bowling.Roll{Lane: lane.Number, Ball: strconv.Itoa(min(chance.IntN(14), turn.Rack.Standing))})
				if chance.IntN(100) == 0 {
					s.do(organiser, bowling.Undo{Lane: lane.Number})
				}
			}
		}
	}
	return s
}

// A shelved competition has some of a sample's records in a real log.
type shelved struct {
	*sample[competition]
	service  *commands.Service
	journals *audit.Journals[competition]
	game     *projections.Live[competition]
	stored   int
	seq      store.Seq
}

func shelve(tb testing.TB, s *sample[competition], n int) *shelved {
	tb.Helper()
	h := openShelf(tb, s, tb.TempDir())
	h.store(n)
	return h
}

func openShelf(tb testing.TB, s *sample[competition], dir string) *shelved {
	tb.Helper()
	service, err := commands.Open(tb.Context(), store.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)})
	must(tb, err)
	tb.Cleanup(func() { _ = service.Close() })
	return &shelved{sample: s, service: service, journals: &audit.Journals[competition]{Account: view.Account(), Club: service.Hall.Club, Shelf: service.Hall.Bowling}}
}

func (h *shelved) register() *shelved {
	h.t.Helper()
	_, err := commands.Run(h.t.Context(), h.service, &h.service.Hall.Club.Live, club.Register{Candidates: slices.Collect(maps.Values(h.names))}, phone)
	must(h.t, err)
	return h
}

// store appends the records up to n.
func (h *shelved) store(n int) {
	h.t.Helper()
	var err error
	for ; h.stored < n; h.stored++ {
		h.seq, err = h.service.Store.Append(h.t.Context(), h.records[h.stored], h.seq)
		must(h.t, err)
	}
	must(h.t, h.service.Hall.CatchUp(h.t.Context()))
	h.game, err = h.service.Hall.Bowling.Find(h.subject.ID())
	must(h.t, err)
}

func (h *shelved) read(read func(*audit.Journal[competition])) {
	h.t.Helper()
	must(h.t, h.journals.Read(h.t.Context(), h.game, func(j *audit.Journal[competition]) error { read(j); return nil }))
}

// after folds the first n records afresh.
func (s *sample[S]) after(n int, state S) S {
	s.t.Helper()
	for _, r := range s.records[:n] {
		must(s.t, state.Apply(r))
	}
	return state
}
