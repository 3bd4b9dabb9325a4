package projections

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections/stats"
)

// An evening plays games of Memory through the rules, and hands each outcome to a ledger.
type evening struct {
	*MemoryBests
	t     *testing.T
	games int
	game  Snapshot[*memory.Game]
	now   time.Time
}

func newEvening(t *testing.T) *evening {
	t.Helper()
	return &evening{MemoryBests: &MemoryBests{ledger: stats.New()}, t: t, now: time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)}
}

func (s *evening) do(command events.Command[*memory.Game]) {
	s.t.Helper()
	decision, err := command.Decide(s.game.State, events.Caller{Browser: "shared", Now: s.now})
	var r events.Record
	if err == nil {
		r, err = s.game.Chain.Next(s.game.Subject, "record", s.now, decision)
	}
	if err == nil {
		s.game.Chain, err = s.game.Chain.Add(r)
	}
	if err == nil {
		err = s.game.State.Apply(r)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.ledger.Take(events.OutcomeChange{Subject: s.game.Subject, At: r.At, Now: s.game.State.Outcome(nil)})
}

// play starts a game of the players named, and clears one board in each of the times, given in milliseconds.
func (s *evening) play(mode memory.Mode, pairs int, players string, times ...time.Duration) events.Subject {
	s.t.Helper()
	s.games++
	s.game = Snapshot[*memory.Game]{Subject: events.Subject(fmt.Sprint("memory.", s.games)), State: memory.New()}
	start := memory.Start{Terms: memory.Terms{Mode: mode, Pairs: pairs, DelayMS: 1500}, Decks: make([]memory.Deck, mode.Boards())}
	for player := range strings.FieldsSeq(players) {
		start.Seats = append(start.Seats, events.Seat{Person: events.Person{Player: events.PlayerID(player)}, Browser: "shared"})
	}
	for i := range start.Decks {
		for _, animal := range memory.Animals()[:pairs] {
			start.Decks[i] = append(start.Decks[i], animal, animal)
		}
	}
	s.do(start)
	for i, took := range times {
		for card := 1; card <= 2*pairs; card++ {
			if card == 2*pairs {
				s.now = s.now.Add(took * time.Millisecond)
			}
			s.do(memory.Press{Spot: memory.Spot{Board: i + 1, Card: card}})
		}
	}
	return s.game.Subject
}

func (s *evening) wantTimes(what string, list []BestTime, wanted string) {
	s.t.Helper()
	var got []string
	for _, best := range list {
		got = append(got, fmt.Sprint(best.Player, " ", best.Time))
	}
	if strings.Join(got, ", ") != wanted {
		s.t.Fatalf("%s: got %q, want %q", what, got, wanted)
	}
}

func (s *evening) wantWins(player events.PlayerID, wanted int) {
	s.t.Helper()
	if got := s.Wins(player); got != wanted {
		s.t.Fatalf("%s has %d wins, want %d", player, got, wanted)
	}
}

func TestMemoryTimesRankAsNumbersWithinTheirSize(t *testing.T) {
	s := newEvening(t)
	s.play(memory.Solo, 5, "ana", 10_200)
	s.play(memory.Solo, 5, "ben", 9_800)
	s.wantTimes("fastest", s.Fastest(5), "ben 9.8s, ana 10.2s")
	s.play(memory.Solo, 5, "ana", 100_000)
	s.play(memory.Race, 5, "ana cho", 59_999, 9_800)
	s.play(memory.Solo, 5, "ana", 60_000)
	s.play(memory.Solo, 8, "ana", 5_000)
	s.play(memory.Turns, 5, "ana ben", 1_000)
	s.wantTimes("fastest", s.Fastest(5), "ben 9.8s, cho 9.8s, ana 10.2s")
	s.wantTimes("Ana's own", s.Own(5, "ana"), "ana 10.2s, ana 59.999s, ana 1m0s")
	s.wantTimes("fastest of 8", s.Fastest(8), "ana 5s")
}

func TestEqualTimesShareAPlaceOnEveryList(t *testing.T) {
	s := newEvening(t)
	s.play(memory.Race, 5, "ana slow", 7_000, 90_000)
	s.play(memory.Race, 5, "ana slow", 7_000, 90_000)
	s.play(memory.Race, 5, "ana slow", 9_000, 90_000)
	s.play(memory.Race, 8, "ben slow", 7_000, 90_000)
	s.play(memory.Race, 8, "cho slow", 8_000, 90_000)
	for what, list := range map[string][]BestTime{"fastest": s.Fastest(5), "own": s.Own(5, "ana"), "the Top 5": s.TopWinners()} {
		if got := [...]int{list[0].Place, list[1].Place, list[2].Place}; got != [...]int{1, 1, 3} {
			t.Errorf("%s: got the places %v, want 1, 1, 3", what, got)
		}
	}
}

func TestMemoryWinsComeFromFinishedGamesAgainstOthersOnce(t *testing.T) {
	s := newEvening(t)
	s.play(memory.Race, 5, "ana ben", 1_000)
	s.do(memory.Abandon{})
	s.wantTimes("fastest after an abandoned race", s.Fastest(5), "ana 1s")
	s.play(memory.Solo, 5, "ana", 5_000)
	s.play(memory.Race, 5, "ana ben", 7_000, 7_000)
	s.wantWins("ana", 0)
	s.play(memory.Turns, 5, "ana ben", 3_000)
	s.wantTimes("the Top 5 before any race is won", s.TopWinners(), "")
	s.play(memory.Race, 5, "ben ana", 9_000, 8_000)
	s.do(memory.CallRematch{Game: "00000000-0000-4000-8000-000000000001"})
	s.wantWins("ana", 2)
	s.wantWins("ben", 0)
}

func TestARacesFirstTimeCountsAtOnceAndItsWinOnceItIsClaimed(t *testing.T) {
	s := newEvening(t)
	s.play(memory.Solo, 5, "ana", 20_000)
	s.play(memory.Solo, 5, "ben", 30_000)
	// Whatever has been asked for is kept, and must follow too.
	wantProfile := func(player events.PlayerID, wanted string) {
		t.Helper()
		p := s.ledger.Profile(player)
		if got := fmt.Sprintf("%d games, %d boards, won %d of %d, %d rivals", p.Played, p.Memory.Sizes[0].Boards, p.Memory.Wins.Made, p.Memory.Wins.Chances, p.Met); got != wanted {
			t.Fatalf("%s has %s, want %s", player, got, wanted)
		}
	}
	wantProfile("ana", "1 games, 1 boards, won 0 of 0, 0 rivals")
	wantProfile("ben", "1 games, 1 boards, won 0 of 0, 0 rivals")

	race := s.play(memory.Race, 5, "ana ben", 9_000)
	s.wantTimes("fastest", s.Fastest(5), "ana 9s, ana 20s, ben 30s")
	s.wantTimes("the Top 5", s.TopWinners(), "")
	s.wantWins("ana", 0)
	wantProfile("ana", "2 games, 2 boards, won 0 of 0, 0 rivals")

	running := s.game
	s.play(memory.Solo, 5, "cho", 9_000)
	s.game = running
	s.do(memory.Press{Spot: memory.Spot{Board: 2, Card: 1}})
	s.now = s.now.Add(10 * time.Second)
	s.do(memory.Claim{})
	s.wantTimes("fastest", s.Fastest(5), "ana 9s, cho 9s, ana 20s")
	s.wantTimes("Ben's own", s.Own(5, "ben"), "ben 30s")
	s.wantTimes("the Top 5", s.TopWinners(), "ana 9s")
	s.wantWins("ana", 1)
	wantProfile("ana", "2 games, 2 boards, won 1 of 1, 1 rivals")
	wantProfile("ben", "2 games, 1 boards, won 0 of 1, 1 rivals")
	if got := [...]Feat{s.Feat(race, 1), s.Feat(race, 2)}; got != [...]Feat{ClubBest, NoFeat} {
		t.Fatalf("got the feats %v", got)
	}
}

func TestTheTop5HasEachWinnerOnceWithTheirFastestWin(t *testing.T) {
	s := newEvening(t)
	for i, winner := range []string{"ana", "ben", "cho", "dev", "eli", "fay"} {
		s.play(memory.Race, 5, winner+" slow", time.Duration(10_000+1000*i), 90_000)
	}
	s.wantTimes("the Top 5", s.TopWinners(), "ana 10s, ben 11s, cho 12s, dev 13s, eli 14s")
	s.play(memory.Race, 5, "ana slow", 10_500, 90_000)
	s.play(memory.Race, 5, "cho gus", 8_000, 9_000)
	s.play(memory.Race, 8, "fay slow", 9_800, 90_000)
	s.wantTimes("the Top 5", s.TopWinners(), "cho 8s, fay 9.8s, ana 10s, ben 11s, dev 13s")
}

func TestANewBestStaysWhatItWasOnTheDay(t *testing.T) {
	s := newEvening(t)
	first := s.play(memory.Solo, 5, "ana", 20_000)
	equal := s.play(memory.Solo, 5, "ana", 20_000)
	race := s.play(memory.Race, 5, "ana ben", 15_000, 12_000)
	got := [...]Feat{s.Feat(first, 1), s.Feat(equal, 1), s.Feat(race, 1), s.Feat(race, 2)}
	if wanted := [...]Feat{ClubBest, NoFeat, OwnBest, ClubBest}; got != wanted {
		t.Fatalf("got the feats %v, want %v", got, wanted)
	}
}

func TestATimeThatIsNotRankedIsOnNoListAndInNobodysWay(t *testing.T) {
	s := newEvening(t)
	race := s.play(memory.Race, 5, "ana ben")
	for board := 1; board <= 2; board++ {
		for card := 1; card <= 10; card++ {
			s.now = s.now.Add(time.Duration(board) * time.Second)
			s.do(memory.Press{Spot: memory.Spot{Board: board, Card: card}})
			if board == 1 && card < 10 {
				s.do(memory.Pause{Board: 1})
				s.do(memory.Resume{Board: 1})
			}
		}
	}
	later := s.play(memory.Solo, 5, "ana", 15_000)
	s.wantTimes("fastest", s.Fastest(5), "ana 15s, ben 18s")
	s.wantTimes("the Top 5", s.TopWinners(), "")
	s.wantWins("ana", 1)
	got := [...]Feat{s.Feat(race, 1), s.Feat(race, 2), s.Feat(later, 1)}
	if wanted := [...]Feat{NoFeat, ClubBest, ClubBest}; got != wanted {
		t.Fatalf("got the feats %v, want %v", got, wanted)
	}
}
