package stats_test

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
)

var regulars = []events.PlayerID{"Ana", "Ben", "Cho", "Dev", "Eli"}

// A life is a season in which anything may happen next. What the rules refuse is left undone.
type life struct {
	*season
	naive
	matches []match
}

func pick[V any](t *rapid.T, from ...V) V {
	if len(from) == 0 {
		t.Skip()
	}
	return rapid.SampledFrom(from).Draw(t, "pick")
}

func some(t *rapid.T, n int) []events.PlayerID {
	return rapid.Permutation(regulars).Draw(t, "players")[:n]
}

func (l *life) compete(t *rapid.T) {
	terms := l.cup(pick(t, bowling.Regulation, bowling.Regulation, bowling.House), pick(t, 1, 3, 7))
	terms.Date, terms.Format = l.now.AddDate(0, 0, -pick(t, 0, 0, 29, 30, 400)).Format(time.DateOnly), bowling.Teams
	if pick(t, false, false, true) {
		terms = bowling.Terms{Date: terms.Date, Rules: terms.Rules, Games: 1}
	}
	c := l.season.compete(terms, some(t, pick(t, 1, 2, 3))...)
	l.competitions = append(l.competitions, c)
	for _, e := range state(c).Entries {
		for game := range pick(t, 0, terms.Games-1, terms.Games) {
			l.must(l.total(c, e.Number, game+1, pick(t, 100, 150, 151)))
		}
		l.roll(t, c, e.Number)
	}
}

func (l *life) roll(t *rapid.T, c competition, entry int) {
	balls := pick(t, []string{"X"}, []string{"X", "7", "/"}, []string{"8", "1", "-", "X", "/"})
	for i := range pick(t, 3, 22) {
		_ = try(l.season, c, bowling.Roll{Entry: entry, Ball: balls[i%len(balls)]})
	}
}

func (l *life) anyGame(t *rapid.T) (c competition, entry, game int) {
	c = pick(t, l.competitions...)
	return c, pick(t, state(c).Entries...).Number, rapid.IntRange(1, state(c).Games).Draw(t, "game")
}

func (l *life) mend(t *rapid.T) {
	c, entry, game := l.anyGame(t)
	switch pick(t, "frame", "frame", "total", "undo", "roll", "blind", "abandon") {
	case "frame":
		edit := bowling.Edit{Spot: bowling.Spot{Entry: entry, Game: game, Frame: pick(t, 1, 5, 10)}, Marks: pick(t, "X", "9/", "8/", "72", "")}
		_ = try(l.season, c, bowling.Correct{Edits: []bowling.Edit{edit}, Reason: "Checked"})
	case "total":
		_ = l.total(c, entry, game, pick(t, 100, 150, 270))
	case "undo":
		_ = try(l.season, c, bowling.Undo{Lane: state(c).Entries[entry-1].Lane})
	case "roll":
		l.roll(t, c, entry)
	case "blind":
		_ = try(l.season, c, bowling.ScoreBlind{Entry: entry, Games: []int{game}, Score: new(260)})
	default:
		_ = try(l.season, c, bowling.Abandon{})
	}
}

func (l *life) deal(t *rapid.T) {
	mode := pick(t, memory.Solo, memory.Race, memory.Turns)
	players, _ := mode.Players()
	l.deals = append(l.deals, l.clear(mode, pick(t, 5, 8), some(t, players), pick(t, 9, 10, 11), pick(t, 9, 10, 11)))
}

func (l *life) throw(t *rapid.T) {
	if len(l.matches) == 0 || pick(t, false, true) {
		l.matches = append(l.matches, l.challenge(some(t, pick(t, 1, 2))...))
	}
	m := pick(t, l.matches...)
	for range pick(t, 1, 3, 12) {
		l.round(m, pick(t, rpsls.Paper, rpsls.Paper, rpsls.Rock, rpsls.Lizard), rpsls.Rock)
		l.rounds = append(l.rounds, playedRound{m, state(m).Rounds[len(state(m).Rounds)-1]})
	}
}

func (l *life) manage(t *rapid.T) {
	two := some(t, 2)
	done := func(command events.Command[*club.Club]) bool { return try(l.season, &l.Club.Live, command) == nil }
	switch what := pick(t, "merge", "merge", "part", "part", "erase"); {
	case what == "merge" && done(club.Merge{Player: two[0], Into: two[1]}):
		l.into[two[0]] = two[1]
	case what == "part" && done(club.Part{Player: two[0]}):
		delete(l.into, two[0])
	case what == "erase" && done(club.Erase{Player: two[0]}):
		l.erased[two[0]] = true
	}
}

func (l *life) strike(t *rapid.T) {
	var game club.GameRef
	switch pick(t, "game", "competition", "deal", "match") {
	case "game":
		c, entry, number := l.anyGame(t)
		game = club.GameRef{Subject: c.Subject(), Entry: entry, Game: number}
	case "competition":
		game.Subject = pick(t, l.competitions...).Subject()
	case "deal":
		game.Subject = pick(t, l.deals...).Subject()
	default:
		game.Subject = pick(t, l.matches...).Subject()
	}
	if l.struck[game] = !l.struck[game]; l.struck[game] {
		l.rule(club.Strike{GameRef: game, Reason: "A test"})
	} else {
		l.rule(club.Restore(game))
	}
}

func TestLiveFiguresEqualARebuildAndANaiveCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := &life{season: newSeason(t, regulars...), naive: naive{
			into: map[events.PlayerID]events.PlayerID{}, erased: map[events.PlayerID]bool{}, struck: map[club.GameRef]bool{},
		}}
		t.Repeat(map[string]func(*rapid.T){
			"compete": l.compete, "mend": l.mend, "mend again": l.mend, "deal": l.deal, "throw": l.throw, "manage": l.manage, "strike": l.strike,
			"wait": func(t *rapid.T) { l.now = l.now.AddDate(0, 0, pick(t, 1, 29, 50)) },
			"":     l.check,
		})
		rebuilt := l.rebuilt().Ledger
		for period := range l.periods() {
			wantEqual(t, "the rebuilt boards", rebuilt.Boards(period.At(l.now)), l.Ledger.Boards(period.At(l.now)))
		}
		for _, player := range regulars {
			wantEqual(t, "the rebuilt profile", rebuilt.Profile(player), l.Ledger.Profile(player))
			wantEqual(t, "the rebuilt games", rebuilt.Games(player, stats.Filter{}), l.Ledger.Games(player, stats.Filter{}))
		}
	})
}

func wantEqual[V any](t T, what string, got, wanted V) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, wanted)
	}
}
