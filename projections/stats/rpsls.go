package stats

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/rpsls"
)

// LeastRounds is how many rounds a win rate needs to be ranked.
const LeastRounds = 20

type rpslsResults struct {
	results[round, rpslsSum, RPSLSBoards]
	ledger  *Ledger
	matches map[events.Subject]*match
}

func newRPSLSResults(l *Ledger) *rpslsResults {
	return &rpslsResults{newResults((*rpslsSum).add, (*rpslsSum).claims, rpslsBoards), l, map[events.Subject]*match{}}
}

// A match is one in which a round has been played.
type match struct {
	ref      club.GameRef
	opponent rpsls.Opponent
	day      Day
	// players has none for a guest or the computer.
	players [2]events.PlayerID
	records [2]WinLoss
}

// A round is one side of one. Each is a line of its own, because a streak runs
// through a player's matches in the order that their rounds were played.
type round struct {
	stamp
	in         *match
	side       uint8
	own, other rpsls.Throw
	// opens says that it is the match's first.
	opens bool
}

func (r round) ref() club.GameRef { return r.in.ref }

func (r round) lead() int { return int(r.own.Against(r.other)) }

func (r round) rival() events.PlayerID { return r.in.players[2-r.side] }

// take counts a match's new rounds, since the earlier ones never change.
func (t *rpslsResults) take(change events.OutcomeChange) {
	for _, played := range rpsls.NewRounds(change) {
		t.count(change.Subject, change.Now.(*rpsls.MatchOutcome), played)
	}
}

func (t *rpslsResults) label(game club.GameRef) (label Label, has bool) {
	if m := t.matches[game.Subject]; m != nil {
		return Label{Day: m.day, Players: slices.Clone(m.players[:])}, game == m.ref
	}
	return label, false
}

func (t *rpslsResults) count(subject events.Subject, m *rpsls.MatchOutcome, played rpsls.Round) {
	l, in, day := t.ledger, t.matches[subject], dayOf(played.At.Local())
	if in == nil {
		in = &match{ref: club.GameRef{Subject: subject}, opponent: m.Opponent, day: day}
		for i, seat := range m.Seats {
			in.players[i] = seat.Person.Player
		}
		t.matches[subject] = in
	}
	for i, player := range in.players {
		if player != "" {
			own, other := played.From(i + 1)
			r := round{stamp: l.stamp(day), in: in, side: uint8(i + 1), own: own, other: other, opens: in.records[i].Met() == 0}
			in.records[i].count(r.lead())
			t.write(player, r, l.rulings)
			r.addTo(l.careerOf(player))
		}
	}
}

// A Thrower is a player's rounds, in all and against each kind of opponent.
type Thrower struct {
	All     rpsls.Tally
	Against map[rpsls.Opponent]rpsls.Tally
}

type rpslsSum struct {
	Thrower
	// began is where in the log the current streak began, and best is where the longest began and ended.
	began int
	best  [2]int
}

func (sum *rpslsSum) add(r round, rulings *club.Rulings) {
	if struck(rulings, r.in.ref) {
		return
	}
	if sum.Against == nil {
		sum.Against = map[rpsls.Opponent]rpsls.Tally{}
	}
	against, longest := sum.Against[r.in.opponent], sum.All.Best
	against.Add(r.own, r.other)
	sum.Against[r.in.opponent] = against
	if sum.All.Add(r.own, r.other); sum.All.Streak == 1 {
		sum.began = r.order
	}
	if sum.All.Best > longest {
		sum.best = [2]int{sum.began, r.order}
	}
}

func (sum *rpslsSum) claims() (claims []claim) {
	all := sum.All
	if all.Wins > 0 {
		claims = append(claims,
			claim{contest{figure: wins}, LeaderboardRow{Value: all.Wins, Of: all.Rounds()}},
			claim{contest{figure: streak}, LeaderboardRow{Value: all.Best, order: sum.best[1]}},
		)
	}
	if rate := (Rate{Made: all.Wins, Chances: all.Rounds()}); rate.Chances >= LeastRounds {
		claims = append(claims, claim{contest{figure: winRate}, LeaderboardRow{Value: rate.Tenths(), Of: rate.Chances}})
	}
	return claims
}

// RPSLSBoards rank players by their rounds against any opponent.
type RPSLSBoards struct {
	Wins, Rate, Streak Leaderboard
}

func rpslsBoards(all rankings) RPSLSBoards {
	return RPSLSBoards{Wins: all.board(contest{figure: wins}), Rate: all.board(contest{figure: winRate}), Streak: all.board(contest{figure: streak})}
}

// Rounds counts all of a player's rounds.
func (l *Ledger) Rounds(player events.PlayerID) rpsls.Tally {
	defer l.lock()()
	return l.rpsls.sum(Span{}, l.rulings.Who(player), l.rulings).All
}
