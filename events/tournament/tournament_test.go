package tournament

import (
	"testing"

	"github.com/scorehall/scorehall/events"
)

func TestALevelGameIsPlayedAgainAndABestOfThreeNeedsTwoWins(t *testing.T) {
	s := started(t, Knockout, 2, bestOfThree)
	for _, winner := range []int{2, 0, 1} {
		s.play(1, winner)
		s.wantMatches("1v2")
	}
	s.results[s.start(1)] = Result{Stage: Abandoned}
	s.play(1, 2)
	s.wantMatches("1v2:2")
	s.Refused(host, s.starting(1), events.Invalid, "Match 1 is over")
}

func TestAMatchWaitsForItsSides(t *testing.T) {
	s := started(t, Stepladder, 3)
	s.Refused(host, s.starting(2), events.Invalid, "waits for an earlier match")
	s.Refused(host, s.deciding(2, 1), events.Invalid, "both of its sides are known")

	s = started(t, RoundRobin, 4, bestOfThree)
	game := s.start(1)
	s.wantNoRecord(host, s.starting(1))
	s.Refused(host, s.starting(3), events.Invalid, "still playing match 1")
	s.end(game, 1)
	s.Refused(host, s.starting(3), events.Invalid, "still playing match 1")
}

func TestOnlyTheHostAndOrganisersRunATournament(t *testing.T) {
	s := started(t, Knockout, 4)
	s.Do(phone(1), SignUp{member(1)})
	for _, command := range []command{
		ChangeSetUp{setupOf(Stepladder, 3)}, Rename{"Mine"}, s.starting(1), s.deciding(1, 1), TakeBack{Match: 1}, s.clearing(1, false),
		Withdraw{Player: player(2)}, Reinstate{Player: player(1)}, CallOff{},
	} {
		s.Refused(stranger, command, events.NotAllowed, "Only this tournament's host")
		s.Refused(phone(1), command, events.NotAllowed, "Only this tournament's host")
	}
	s.Refused(stranger, ReleasePhone{player(1)}, events.NotAllowed, "Only this tournament's host")
	s.Do(organiser, s.deciding(1, 1))

	// Where games count officially, its starter is no host once they are no organiser.
	s, official := blank(t), setupOf(Knockout, 2)
	official.Official = true
	s.Refused(host, Start{official}, events.NotAllowed, "Only an organiser")
	s.Do(organiser, Start{official})
	s.Refused(events.Caller{Browser: organiser.Browser}, s.starting(1), events.NotAllowed, "Only this tournament's host")
}

func TestPeopleSignUpUntilTheHostBegins(t *testing.T) {
	s := started(t, Knockout, 1, func(s *Setup) { s.SigningUp = true })
	for seed := 2; seed <= 4; seed++ {
		s.Do(phone(seed), SignUp{member(seed)})
	}
	s.wantNoRecord(phone(2), SignUp{member(2)})
	s.Refused(phone(2), SignUp{member(1)}, events.Invalid, "another entrant")
	s.Refused(stranger, SignUp{member(2)}, events.Invalid, "on another phone")
	s.Do(phone(4), Withdraw{Player: player(4)})
	s.wantNoRecord(phone(4), Withdraw{Player: player(4)})
	s.Refused(host, s.starting(1), events.Invalid, "closes the sign-up")

	s.Do(host, ChangeSetUp{setupOf(Knockout, 3)})
	s.wantNoRecord(host, ChangeSetUp{setupOf(Knockout, 3)})
	s.wantMatches("2v3 1v?")
	s.Refused(phone(4), SignUp{member(4)}, events.Invalid, "Sign-up is closed")
	s.Do(host, ReleasePhone{player(2)})
	s.Do(stranger, SignUp{member(2)})
	if s.State.EntrantAt(stranger.Browser) != 2 || s.State.EntrantAt(phone(3).Browser) != 3 {
		t.Fatalf("the phones are not their entrants': %+v", s.State.Entrants)
	}
	s.start(1)
	s.Refused(host, ChangeSetUp{setupOf(Knockout, 4)}, events.Invalid, "The first match has begun")
}

func TestTheSetUpCanChangeAgainOnceEveryMatchIsRestarted(t *testing.T) {
	s := started(t, RoundRobin, 4)
	game := s.start(6)
	s.Do(host, s.clearing(6, false))
	s.Do(host, ChangeSetUp{setupOf(Knockout, 2)})
	s.wantMatches("1v2")
	if aside, strays := s.match(1).Aside, s.now().Strays(); len(aside) != 1 || len(strays) != 1 || !s.now().Overrules(game) {
		t.Fatalf("the earlier game is lost: %+v, %+v", aside, strays)
	}
}

func TestADecisionOverrulesNoResultThatItsFormDidNotShow(t *testing.T) {
	s := started(t, Knockout, 2)
	open := s.deciding(1, 2)
	open.ShownOpen = true
	s.play(1, 1)
	s.Refused(host, open, events.Stale, "has ended since")
	s.Do(host, s.deciding(1, 2))
	s.wantNoRecord(host, open)
}

func TestTakingBackALetItStandBringsBackTheDecisionUnderIt(t *testing.T) {
	s := started(t, Stepladder, 3)
	s.Do(host, s.deciding(1, 1))
	s.start(2)
	s.Do(host, s.deciding(1, 2))
	s.Do(host, s.standing(1))
	s.Do(host, TakeBack{1, s.results})
	s.Do(host, s.clearing(1, true))
	s.wantMatches("2v3:3 1v3")
}

func TestAGameStartsWhenBothAreReadyOrOnTheOnePhoneThatTheyHave(t *testing.T) {
	s := started(t, Knockout, 4)
	for seed := 1; seed <= 4; seed++ {
		s.Do(phone(seed), SignUp{member(seed)})
	}
	s.Do(phone(3), ReleasePhone{player(3)})
	s.Refused(phone(2), s.ready(1), events.NotAllowed, "not in match 1")
	s.Do(phone(1), s.ready(1))
	s.wantNoRecord(phone(1), s.ready(1))
	s.Do(phone(1), s.ready(0))
	s.Do(phone(4), s.ready(1))
	if len(s.State.Games) != 0 {
		t.Fatal("a game started for someone who was not ready after all")
	}
	s.Do(phone(1), s.ready(1))
	s.wantNoRecord(phone(4), s.ready(1))
	s.Do(phone(2), s.ready(2))
	for i, want := range [][2]int{{1, 4}, {2, 2}} {
		if f := s.State.Games[i].Fixture; f.Sides[0].Browser != phone(want[0]).Browser || f.Sides[1].Browser != phone(want[1]).Browser || f.Host != host.Browser {
			t.Fatalf("game %d has the fixture %+v", i+1, f)
		}
	}
}

func TestADecisionCanBeTakenBackUntilSomethingIsPlayedOnIt(t *testing.T) {
	s := started(t, Stepladder, 3)
	s.play(1, 1)
	s.Do(host, s.deciding(1, 2))
	s.wantNoRecord(host, s.deciding(1, 2))
	s.wantMatches("2v3:3 1v3")
	shown := s.deciding(2, 2)
	shown.Shown = [2]int{1, 3}
	s.Do(host, TakeBack{1, s.results})
	s.wantMatches("2v3:2 1v2")
	s.Refused(host, shown, events.Stale, "other sides")

	s.Do(host, s.deciding(1, 2))
	s.start(2)
	s.Refused(host, TakeBack{1, s.results}, events.Invalid, "match 2 has been played or decided on it")
	s.Do(host, s.clearing(2, false))
	s.Do(host, TakeBack{1, s.results})
	s.wantMatches("2v3:2 1v2")
}

func TestWalkoversCarryThroughAsManyRoundsAsTheyMust(t *testing.T) {
	s := started(t, Knockout, 8, withThird)
	s.withdraw(1, 8, 4, 5)
	s.play(3, 1)
	s.play(4, 1)
	s.play(6, 2)
	s.wantMatches("1v8:0 4v5:0 2v7:2 3v6:3 -v-:0 2v3:3 -v2:2 -v3:3")
	s.wantPlaces("3 2 1 3 3 3 3 3", 3)

	s = started(t, Knockout, 2)
	s.Do(phone(2), SignUp{member(2)})
	s.withdraw(1)
	s.Refused(phone(2), Withdraw{Player: player(2)}, events.Invalid, "no match left")
	s.withdraw(2)
	s.wantPlaces("1 1")
}

func TestAWithdrawalLeavesWhatWasPlayedAndSetsARunningGameAside(t *testing.T) {
	s := started(t, Stepladder, 4)
	s.Do(phone(3), SignUp{member(3)})
	s.play(1, 1)
	running := s.start(2)
	s.Do(phone(3), Withdraw{player(3), s.results})
	if strays := s.now().Strays(); len(strays) != 1 || strays[0].ID != running {
		t.Fatalf("the strays are %+v", strays)
	}
	s.end(running, 2)
	s.wantMatches("3v4:3 2v3:2 1v2")
	s.Do(host, Reinstate{player(3), s.results})
	s.wantMatches("3v4:3 2v3 1v?")

	// A walkover that was played on stands, even when its winner withdraws too.
	s.withdraw(3)
	s.play(3, 2)
	s.Refused(host, Reinstate{player(3), s.results}, events.Invalid, "match 3 has been played")
	s.withdraw(2)
	s.wantMatches("3v4:3 2v3:2 1v2:2")
}

func TestACorrectionMovesTheBracketUntilTheNextMatchHasBegun(t *testing.T) {
	s := started(t, Knockout, 4, withThird)
	first := s.play(1, 1)
	s.play(2, 1)
	s.end(first, 2)
	s.wantMatches("1v4:4 2v3:2 1v3 4v2")

	final := s.play(4, 1)
	s.end(first, 1)
	s.wantMatches("1v4:4! 2v3:2 1v3 4v2:4")
	s.Refused(host, s.starting(3), events.Invalid, "the correction to match 1")

	s.Do(host, s.standing(1))
	s.wantNoRecord(host, s.standing(1))
	s.wantMatches("1v4:4 2v3:2 1v3 4v2:4")
	s.Refused(host, s.clearing(1, true), events.Stale, "agrees with the later matches")

	s.Do(host, TakeBack{1, s.results})
	named := s.clearing(1, true)
	named.Shown = []int{3}
	s.Refused(host, named, events.Stale, "other matches than this page named")
	s.Do(host, s.clearing(1, true))
	s.wantMatches("1v4:1 2v3:2 4v3 1v2")
	if aside := s.match(4).Aside; len(aside) != 1 || aside[0].ID != final || !s.now().Overrules(final) || s.now().Overrules(first) {
		t.Fatalf("the final that was played is not kept aside: %+v", aside)
	}
}

func TestAGameThatIsOpenedAgainIsAConflictUntilItEndsAsBefore(t *testing.T) {
	s := started(t, Stepladder, 3)
	first := s.play(1, 2)
	s.start(2)
	s.results[first] = Result{Stage: Running}
	s.wantMatches("2v3:3! 1v3")
	if strays := s.now().Strays(); strays != nil {
		t.Fatalf("a game under correction would be ended: %+v", strays)
	}
	s.end(first, 2)
	s.wantMatches("2v3:3 1v3")
}

func TestATournamentThatIsCalledOffHasNoChampionAndTakesNothingMore(t *testing.T) {
	s := started(t, Knockout, 2)
	s.play(1, 1)
	s.Do(host, CallOff{s.results})
	s.wantNoRecord(host, CallOff{s.results})
	s.wantPlaces("1 2")
	s.Refused(host, s.deciding(1, 2), events.Invalid, "called off")
}
