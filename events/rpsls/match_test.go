package rpsls

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func TestMain(m *testing.M) { rehearse.Seeded(m) }

var (
	ana      = events.Caller{Browser: "ana"}
	ben      = events.Caller{Browser: "ben"}
	stranger = events.Caller{Browser: "stranger"}
)

const salt = "ASAMPLESALTOFTWENTYSIXCHAR"

type match struct {
	*rehearse.Stage[*Match]
	t rehearse.T
}

func started(t rehearse.T, opponent Opponent, firstTo int, names ...string) match {
	t.Helper()
	start := Start{Terms: Terms{Opponent: opponent, FirstTo: firstTo}}
	for _, name := range names {
		start.Players = append(start.Players, rehearse.Person(name))
	}
	m := match{rehearse.New(t, New), t}
	m.Do(ana, start)
	return m
}

func joined(t rehearse.T) match {
	t.Helper()
	m := started(t, Person, 0, "Ana")
	m.Do(ben, Join{Person: rehearse.Person("Ben")})
	return m
}

// play plays the computer, with rounds written as "rock-spock": Ana's throw and then its own.
func (m match) play(rounds string) {
	m.t.Helper()
	for round := range strings.FieldsSeq(rounds) {
		words := strings.Split(round, "-")
		own, _ := ParseThrow(words[0])
		other, _ := ParseThrow(words[1])
		m.Do(ana, Commit{Throw: other, Salt: salt})
		m.Do(ana, Play{Throw: own})
	}
}

func (m match) public() int {
	n, _ := m.State.Public(len(m.Records))
	return n
}

func want[T comparable](t rehearse.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %+v, want %+v", what, got, wanted)
	}
}

func TestRoundsAreTalliedForBothSides(t *testing.T) {
	m := started(t, Random, 0, "Ana")
	m.play("rock-lizard rock-scissors spock-spock paper-rock paper-lizard lizard-spock")
	want(t, "Ana", m.State.Tally(1), Tally{Wins: 4, Losses: 1, Ties: 1, Streak: 1, Best: 2, used: [...]int{2, 2, 0, 1, 1}})
	want(t, "the computer", m.State.Tally(2), Tally{Wins: 1, Losses: 4, Ties: 1, Best: 1, used: [...]int{1, 0, 1, 2, 2}})
	want(t, "the last round", m.State.Rounds[5], Round{Throws: [2]Throw{Lizard, Spock}, At: m.Now})
	want(t, "running", m.State.Running(), true)
}

func TestAMatchToANumberOfWinsEndsThere(t *testing.T) {
	m := started(t, Adaptive, 2)
	m.play("rock-paper rock-rock rock-lizard rock-spock")
	want(t, "the winner", m.State.Winner(), 2)
	want(t, "a guest's people", len(m.State.People()), 0)
	m.Refused(ana, Play{Throw: Rock}, events.Invalid, "The match is over.")
	m.Refused(ana, Stop{}, events.Invalid, "over already")
	m.Do(ana, Commit{Throw: Rock, Salt: salt})
	want(t, "records", len(m.Records), 9)
}

func TestStoppingGivesAnOpenEndedMatchToTheLeaderAndAbandonsAnother(t *testing.T) {
	for _, c := range []struct {
		firstTo, winner int
		rounds          string
	}{{0, 1, "rock-lizard"}, {0, 0, "rock-lizard rock-paper"}, {3, 0, "rock-lizard"}} {
		m := started(t, Random, c.firstTo)
		m.play(c.rounds)
		m.Refused(stranger, Stop{}, events.NotAllowed, "does not hold")
		m.Do(ana, Stop{})
		m.Do(ana, Stop{})
		want(t, "the winner", m.State.Winner(), c.winner)
		want(t, "abandoned", m.State.Abandoned(), c.firstTo != 0)
		want(t, "records", len(m.Records), 2+2*len(m.State.Rounds))
	}
}

func TestTheComputerCommitsFirstAndOnlyOnce(t *testing.T) {
	m := started(t, Random, 0)
	m.Refused(ana, Play{Throw: Rock}, events.Stale, "had not sealed")
	m.Refused(stranger, Commit{Throw: Rock, Salt: salt}, events.NotAllowed, "does not hold")
	m.Refused(ana, Commit{Throw: Rock, Salt: "short"}, events.Invalid, "salt")
	m.Do(ana, Commit{Throw: Spock, Salt: salt})
	m.Do(ana, Commit{Throw: Paper, Salt: salt})
	shown := m.State.Commitment()
	_, opened := m.State.Opened()
	want(t, "opened early", opened, false)
	want(t, "public records", m.public(), 1)

	m.Refused(ana, Play{Seat: 2, Throw: Rock}, events.NotAllowed, "does not hold")
	m.Do(ana, Play{Throw: Rock})
	seal, _ := m.State.Opened()
	want(t, "the seal", seal, Seal{Throw: Spock, Salt: salt})
	want(t, "its commitment", seal.Commitment(), shown)
	want(t, "public records", m.public(), 3)
}

func TestStoppingRevealsTheThrowThatWaits(t *testing.T) {
	m := started(t, Random, 0)
	m.Do(ana, Commit{Throw: Lizard, Salt: salt})
	_, revealed := m.State.Unanswered()
	want(t, "revealed early", revealed, false)
	m.Do(ana, Stop{})
	seal, _ := m.State.Unanswered()
	want(t, "the throw", seal.Throw, Lizard)
	want(t, "public records", m.public(), 3)
}

func TestAnAuditFindsAThrowThatIsNotTheOneCommitted(t *testing.T) {
	m := started(t, Random, 0)
	m.play("rock-spock")
	swap := func(n int, old, forged string) error {
		state := New()
		for _, r := range m.Records[:n-1] {
			want(t, "folding", state.Apply(r), nil)
		}
		r := m.Records[n-1]
		r.Data = bytes.Replace(r.Data, []byte(old), []byte(forged), 1)
		return state.Recheck(r)
	}
	want(t, "the record as it is", swap(2, "", ""), nil)
	want(t, "another throw passes", swap(2, "spock", "paper") == nil, false)
	want(t, "another salt passes", swap(2, "ASAMPLE", "ANOTHER") == nil, false)
	want(t, "another commitment passes", swap(3, `"commitment":"`, `"commitment":"0`) == nil, false)
	want(t, "another round passes", swap(3, `"round":1`, `"round":2`) == nil, false)
}

func TestTwoPeopleThrowInEitherOrderAndAThrowIsFinal(t *testing.T) {
	m := started(t, Person, 0, "Ana")
	m.Refused(ana, Play{Throw: Rock}, events.Invalid, "has not joined")
	m.Refused(ana, Join{}, events.Invalid, "already has a seat")
	m.Do(ben, Join{Person: rehearse.Person("Ben")})
	m.Refused(stranger, Join{}, events.NotAllowed, "has been taken")
	m.Refused(stranger, Play{Throw: Rock}, events.NotAllowed, "does not hold")
	m.Refused(ben, Play{Seat: 1, Throw: Rock}, events.NotAllowed, "does not hold")

	m.Do(ben, Play{Throw: Paper})
	m.Refused(ben, Play{Throw: Rock}, events.Invalid, "a throw is final")
	want(t, "public records", m.public(), 2)
	want(t, "Ben's tally before the round is settled", m.State.Tally(2), Tally{})
	want(t, "what overtook Ana's form", Play{Seat: 1}.Overtaken(m.State, 1), 0)
	want(t, "what overtook Ben's", Play{Seat: 2}.Overtaken(m.State, 1), 3)
	m.Do(ana, Play{Throw: Lizard})
	want(t, "the round", m.State.Rounds[0].Throws, [2]Throw{Lizard, Paper})
	want(t, "public records", m.public(), 4)
}

func TestOnOneDeviceTheFirstSeatThrowsFirst(t *testing.T) {
	m := started(t, Person, 0, "Ana", "Ben")
	m.Refused(ana, Play{Seat: 2, Throw: Rock}, events.Invalid, "throws first")
	m.Do(ana, Play{Throw: Rock})
	for _, guess := range Throws() {
		want(t, guess.String()+" is taken for the secret throw", Play{Seat: 1, Throw: guess}.Made(m.State, m.Records[1]), true)
	}
	m.Do(ana, Play{Throw: Spock})
	want(t, "the round", m.State.Rounds[0].Throws, [2]Throw{Rock, Spock})
	want(t, "who threw second", m.Records[2].By.Player, "Ben")
}

func TestAStartIsChecked(t *testing.T) {
	two := []events.Person{rehearse.Person("Ana"), rehearse.Person("Ben")}
	stage := rehearse.New(t, New)
	stage.Refused(ana, Start{Terms: Terms{Opponent: "oracle"}}, events.Invalid, "no opponent called")
	stage.Refused(ana, Start{Terms: Terms{FirstTo: maxFirstTo + 1}}, events.Invalid, "at most 1000 wins")
	stage.Refused(ana, Start{Players: two}, events.Invalid, "too many names")
	stage.Do(ana, Start{})
	want(t, "the default terms", stage.State.Terms, Terms{Opponent: Random})
	stage.Refused(ana, Start{}, events.Invalid, "already started")
	stage.Refused(ben, Join{}, events.NotAllowed, "has been taken")
}

func TestARecordThatMakesNoSenseIsAnError(t *testing.T) {
	for kind, data := range map[string]string{
		"rpsls.thrown": `{"seat":2,"throw":"rock"}`, "rpsls.computer-committed": `{"throw":"well"}`,
		"rpsls.seat-taken": `{"seat":2}`, "rpsls.stopped": `{"seat":3}`, "rpsls.started": `{}`, "rpsls.unheard-of": `{}`,
	} {
		if started(t, Random, 0).State.Apply(events.Record{N: 2, Type: kind, Data: []byte(data)}) == nil {
			t.Errorf("%s %s was folded", kind, data)
		}
	}
}

func TestWhateverIsSentNoUnansweredThrowIsPublic(t *testing.T) {
	all := Throws()
	rapid.Check(t, func(t *rapid.T) {
		m := joined(t)
		if rapid.Bool().Draw(t, "computer") {
			m = started(t, Random, rapid.IntRange(0, 3).Draw(t, "first to"))
		}
		for range rapid.IntRange(1, 40).Draw(t, "commands") {
			throw := rapid.SampledFrom(all[:]).Draw(t, "throw")
			commands := []command{Play{Throw: throw}, Commit{Throw: throw, Salt: salt}, Play{Seat: 2, Throw: throw}, Join{}}
			_ = m.Try(rapid.SampledFrom([]events.Caller{ana, ben, stranger}).Draw(t, "from"), rapid.SampledFrom(commands).Draw(t, "command"))
			throws := 0
			for _, r := range m.Records[:m.public()] {
				throws += bytes.Count(r.Data, []byte(`"throw":`))
			}
			want(t, "public throws", throws, 2*len(m.State.Rounds))
		}
		want(t, "the same after a restart", reflect.DeepEqual(m.Restarted(), m.State), true)
	})
}
