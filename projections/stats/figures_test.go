package stats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/stats"
)

func told(board stats.Leaderboard) string { return strings.Join(lines(board), ", ") }

func (s *season) form(player events.PlayerID) stats.Form {
	return s.Ledger.Profile(player).Bowling.Forms[0]
}

func TestCorrectingARecordHandsItToTheNextBest(t *testing.T) {
	s := newSeason(t, "Ana", "Ben")
	c := s.compete(s.cup(bowling.Regulation, 6), "Ana", "Ben")
	s.bowl(c, 1, strings.Repeat("X ", 12))
	s.bowl(c, 2, "9 / "+strings.Repeat("X ", 11))
	for game := 2; game <= 6; game++ {
		s.must(s.total(c, 1, game, 200))
		s.must(s.total(c, 2, game, 200))
	}
	wantBoards := func(game, series, average string) {
		t.Helper()
		for _, period := range []stats.Period{stats.AllTime, stats.ThisYear, stats.Last30Days} {
			boards := s.Ledger.Boards(period.At(s.now)).Bowling[bowling.Regulation]
			want(t, "high game", told(boards.HighGame), game)
			want(t, "high series", told(boards.HighSeries), series)
			want(t, "average", told(boards.Average), average)
		}
	}
	wantBoards("1 Ana 300, 2 Ben 290", "1 Ana 700, 2 Ben 690", "1 Ana 2166, 2 Ben 2150")
	s.must(try(s, c, bowling.Correct{Edits: []bowling.Edit{{Spot: bowling.Spot{Entry: 1, Game: 1, Frame: 5}, Marks: "9/"}}, Reason: "A pin stood"}))
	wantBoards("1 Ben 290, 2 Ana 279", "1 Ben 690, 2 Ana 679", "1 Ben 2150, 2 Ana 2131")
	want(t, "Ana's high game", s.form("Ana").HighGame.Value, 279)
	want(t, "Ana's strikes", s.form("Ana").Strikes, stats.Rate{Made: 11, Chances: 12})
	want(t, "the tally for a set-up", s.Officials.Tallies(bowling.Regulation)["Ana"], bowling.Tally{Pins: 1279, Games: 6})
	want(t, "head to head", s.Ledger.Rivalry("Ana", "Ben").Bowling, stats.WinLoss{Lost: 1, Tied: 5})
}

func TestEveryRackOfTheTenthCounts(t *testing.T) {
	for tenth, wanted := range map[string]string{
		"X X X": "strikes {3 3}, spares {0 0}, first balls 30",
		"X 7 /": "strikes {1 2}, spares {1 1}, first balls 17",
		"X 7 2": "strikes {1 2}, spares {0 1}, first balls 17",
		"X X 7": "strikes {2 3}, spares {0 0}, first balls 27",
		"7 / X": "strikes {1 2}, spares {1 1}, first balls 17",
		"F / 7": "strikes {0 2}, spares {1 1}, first balls 7",
		"7 2":   "strikes {0 1}, spares {0 1}, first balls 7",
	} {
		s := newSeason(t, "Ana")
		s.bowl(s.compete(s.cup(bowling.Regulation, 1), "Ana"), 1, strings.Repeat("- ", 18)+tenth)
		f := s.form("Ana")
		f.Strikes.Chances -= 9
		f.Spares.Chances -= 9
		want(t, tenth, fmt.Sprintf("strikes %v, spares %v, first balls %d", f.Strikes, f.Spares, f.FirstBallPins), wanted)
	}
}

func TestATotalCountsInTheAverageAloneAndAnUnfinishedOrBlindGameInNothing(t *testing.T) {
	s := newSeason(t, "Ana")
	terms := s.cup(bowling.Regulation, 4)
	terms.Format = bowling.Teams
	c := s.compete(terms, "Ana")
	s.bowl(c, 1, strings.Repeat("5 / ", 10)+"5")
	s.must(s.total(c, 1, 2, 201))
	s.must(try(s, c, bowling.ScoreBlind{Entry: 1, Games: []int{3}, Score: new(280)}))
	s.bowl(c, 1, "X X X")
	f := s.form("Ana")
	want(t, "the figures", fmt.Sprint(f.Tally, f.Tenths(), f.Strikes, f.Spares, f.Clean, f.HighSeries.Value), "{351 2} 1755 {0 11} {10 10} {1 1} 0")
	want(t, "the first ball", f.FirstBallHundredths(), 500)
	s.must(try(s, c, bowling.Abandon{}))
	want(t, "forms once it is abandoned", len(s.Ledger.Profile("Ana").Bowling.Forms), 0)
}

func TestAnAverageDropsWhatIsPastItsLastDigit(t *testing.T) {
	want(t, "the first ball", stats.Form{FirstBallPins: 26, Strikes: stats.Rate{Chances: 3}}.FirstBallHundredths(), 866)
	want(t, "the first ball of totals alone", stats.Form{}.FirstBallHundredths(), 0)
	want(t, "moves", fmt.Sprint(stats.Size{Boards: 3, Moves: 29, Perfect: 23}.MovesTenths()), "96 76")
}

func TestLeavesAndSplitsAreCountedWithTheirConversions(t *testing.T) {
	s := newSeason(t, "Ana")
	c := s.compete(s.cup(bowling.Regulation, 1), "Ana")
	leave := func(second string, pins ...int) {
		left, err := bowling.LeaveOf(pins...)
		s.must(err)
		s.must(try(s, c, bowling.Roll{Entry: 1, Left: &left}))
		s.bowl(c, 1, second)
	}
	leave("1", 7, 10)
	leave("/", 10)
	leave("-", 10)
	leave("/", 10)
	leave("/", 3, 10)
	s.bowl(c, 1, strings.Repeat("X ", 7))
	want(t, "splits", s.form("Ana").Splits, stats.Rate{Made: 1, Chances: 2})
	want(t, "leaves", fmt.Sprint(s.Ledger.Profile("Ana").Bowling.Leaves), "[{10 {2 3}} {3-10 {1 1}} {7-10 {0 1}}]")
}

func TestTheGamesOwnPanelsFollowMergesStrikesAndErasures(t *testing.T) {
	s := newSeason(t, "Ana", "Ann", "Ben")
	slow := s.clear(memory.Race, 5, []events.PlayerID{"Ana", "Ben"}, 12, 20)
	fast := s.clear(memory.Race, 5, []events.PlayerID{"Ann", "Ben"}, 8, 20)
	later := s.clear(memory.Solo, 5, []events.PlayerID{"Ana"}, 10)
	s.round(s.challenge("Ana"), rpsls.Paper, rpsls.Rock)
	won := s.challenge("Ann")
	s.round(won, rpsls.Paper, rpsls.Rock)
	s.must(s.total(s.compete(s.cup(bowling.Regulation, 1), "Ann"), 1, 1, 180))
	panels := func() string {
		var top []string
		for _, best := range s.MemoryBests.TopWinners() {
			top = append(top, fmt.Sprint(best.Player, " ", best.Time))
		}
		career := s.RPSLS.Career(events.Seat{Person: events.Person{Player: "Ana"}})
		return fmt.Sprintf("top %v, wins %d, trophy %t, feat %d, streak %d, pins %d", top, s.MemoryBests.Wins("Ana"), s.MemoryBests.OnTop("Ann"),
			s.MemoryBests.Feat(later.Subject(), 1), career.Tally.Streak, s.Officials.Tallies(bowling.Regulation)["Ana"].Pins)
	}
	apart := "top [Ann 8s Ana 12s], wins 1, trophy true, feat 1, streak 1, pins 0"
	want(t, "apart", panels(), apart)
	s.rule(club.Merge{Player: "Ann", Into: "Ana"})
	want(t, "merged", panels(), "top [Ana 8s], wins 2, trophy true, feat 0, streak 2, pins 180")
	for _, game := range []events.Subject{fast.Subject(), won.Subject()} {
		s.rule(club.Strike{GameRef: club.GameRef{Subject: game}, Reason: "A test"})
	}
	want(t, "struck", panels(), "top [Ana 12s], wins 1, trophy true, feat 2, streak 1, pins 180")
	s.rule(club.Restore{Subject: fast.Subject()})
	s.rule(club.Part{Player: "Ann"})
	want(t, "parted", panels(), apart)
	s.rule(club.Erase{Player: "Ana"})
	want(t, "erased", panels(), "top [Ann 8s], wins 0, trophy true, feat 0, streak 0, pins 0")
	want(t, "the erased player's first time", s.MemoryBests.Feat(slow.Subject(), 1), projections.NoFeat)
}

func TestTheGamesBehindAStreakAreItsRounds(t *testing.T) {
	s := newSeason(t, "Ana")
	first, second, third := s.challenge("Ana"), s.challenge("Ana"), s.challenge("Ana")
	s.round(third, rpsls.Paper, rpsls.Rock)
	s.round(first, rpsls.Rock, rpsls.Rock)
	s.round(first, rpsls.Paper, rpsls.Rock)
	s.round(second, rpsls.Paper, rpsls.Rock)
	s.round(first, rpsls.Paper, rpsls.Rock)
	s.round(third, rpsls.Lizard, rpsls.Rock)
	var got string
	for _, played := range s.Ledger.Games("Ana", stats.Filter{Streak: true}) {
		got += fmt.Sprintln(played.Game.Subject, played.RPSLS.Record)
	}
	want(t, "the streak", got, fmt.Sprintln(first.Subject(), "{2 0 0}")+fmt.Sprintln(second.Subject(), "{1 0 0}"))
}

func TestALongBoardKeepsItsBestAndSharesPlaces(t *testing.T) {
	players := crowd(120)
	s := newSeason(t, players...)
	c := s.compete(s.cup(bowling.Regulation, 1), players...)
	for i := range players {
		s.must(s.total(c, i+1, 1, 100+i/3))
	}
	board := s.Ledger.Boards(stats.Span{}).Bowling[bowling.Regulation].HighGame
	want(t, "the top four places", told(board.Top(4)), "1 P117 139, 1 P118 139, 1 P119 139, 4 P114 138, 4 P115 138, 4 P116 138")
	want(t, "the end", told(board[98:]), "97 P23 107, 100 P18 106")
}

func TestAProfileKeepsTheLatestGamesAndTheClosestRivals(t *testing.T) {
	players := crowd(12)
	s := newSeason(t, players...)
	var scores []int
	for night := range 40 {
		s.now = s.now.AddDate(0, 0, 1)
		c := s.compete(s.cup(bowling.Regulation, 1), "P0", players[1+night*night%11], players[1+(night*night+1+night/8)%11])
		for entry := range 3 {
			s.must(s.total(c, (night+entry)%3+1, 1, 100+night))
		}
		scores = append(scores, 100+night)
		wantShortListsToOpenTheLongOnes(t, s.Ledger, "P0")
	}
	old := s.cup(bowling.Regulation, 1)
	old.Date = "2020-01-01"
	s.must(s.total(s.compete(old, "P0"), 1, 1, 299))
	var trend []int
	for _, score := range s.form("P0").Trend {
		trend = append(trend, score.Pins)
	}
	wantEqual(t, "the trend", trend, scores[10:])
	want(t, "the average at its start, with the old game", s.form("P0").Trend[0].Tenths, 10*(299+11*105)/12)
	want(t, "those who were met", s.Ledger.Profile("P0").Met, 11)
	var rivals []events.PlayerID
	for _, r := range s.Ledger.Profile("P0").Rivals {
		rivals = append(rivals, r.Rival)
	}
	// The second bowler of each night is on the same pair, and a square has six remainders by 11.
	wantEqual(t, "the rivals", slices.Sorted(slices.Values(rivals)), []events.PlayerID{"P1", "P10", "P2", "P4", "P5", "P6"})
	wantEqual(t, "the rebuilt profile", s.rebuilt().Ledger.Profile("P0"), s.Ledger.Profile("P0"))
}

func crowd(n int) (players []events.PlayerID) {
	for i := range n {
		players = append(players, events.PlayerID(fmt.Sprint("P", i)))
	}
	return players
}
