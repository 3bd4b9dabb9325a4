package rpsls

import (
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
)

func TestAnIdleMatchIsNotListedAsRunning(t *testing.T) {
	match := Reading{
		Match: &rpsls.Match{Terms: rpsls.Terms{Opponent: rpsls.Random}, Seats: events.Seats{{Browser: "ana"}}},
		Names: func(events.PlayerID) string { return "" },
	}
	now := time.Now()
	for quiet, want := range map[time.Duration]bool{9 * time.Minute: true, 11 * time.Minute: false} {
		match.Chain.At = now.Add(-quiet)
		if _, listed := Card(Listing{Reading: match, From: events.Caller{Browser: "ana", Now: now}}); listed != want {
			t.Errorf("after %s, listed is %t", quiet, listed)
		}
	}
}

func TestAnUnfinishedMatchStaysOnItsPlayersMenu(t *testing.T) {
	for terms, seats := range map[rpsls.Terms]events.Seats{
		{Opponent: rpsls.Random, FirstTo: 5}: {{Browser: "ana"}},
		{Opponent: rpsls.Person}:             {{Browser: "ben"}, {Browser: "ana"}},
	} {
		match := Reading{Match: &rpsls.Match{Terms: terms, Seats: seats}, Names: func(events.PlayerID) string { return "" }}
		for browser, want := range map[events.Browser]bool{"ana": true, "watcher": false} {
			if card, listed := Card(Listing{Reading: match, From: events.Caller{Browser: browser, Now: time.Now()}}); listed != want || card.Mine != want {
				t.Errorf("%+v, for %s: listed is %t, and mine %t", terms, browser, listed, card.Mine)
			}
		}
	}
}

func TestAnErasedPlayerIsNotTakenForAGuest(t *testing.T) {
	match := Reading{
		Match: &rpsls.Match{Seats: events.Seats{{Browser: "guest"}, {Browser: "ben", Person: events.Person{Player: "erased"}}}},
		Names: func(events.PlayerID) string { return "" },
	}
	if guest, erased := match.name(1), match.name(2); guest != "Guest" || erased != "Entry 2" {
		t.Errorf("they are called %q and %q", guest, erased)
	}
}

func TestARoundIsToldToAPlayerAndToAWatcher(t *testing.T) {
	player, watcher := [2]voice{{Name: you, Own: true}, {Name: "The computer"}}, [2]voice{{Name: "Ana"}, {Name: "Ben"}}
	for want, d := range map[string]roundView{
		"You chose Rock. The computer chose Spock. Spock vaporizes Rock. You lose!": {player, [2]rpsls.Throw{rpsls.Rock, rpsls.Spock}},
		"You chose Lizard. The computer chose Paper. Lizard eats Paper. You win!":   {player, [2]rpsls.Throw{rpsls.Lizard, rpsls.Paper}},
		"You chose Paper. The computer chose Paper. It's a tie!":                    {player, [2]rpsls.Throw{rpsls.Paper, rpsls.Paper}},
		"Ana chose Rock. Ben chose Lizard. Rock crushes Lizard. Ana wins!":          {watcher, [2]rpsls.Throw{rpsls.Rock, rpsls.Lizard}},
		"Ana chose Rock. Ben chose Paper. Paper covers Rock. Ben wins!":             {watcher, [2]rpsls.Throw{rpsls.Rock, rpsls.Paper}},
	} {
		if got := d.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHabitIsToldInWords(t *testing.T) {
	for want, habit := range map[string]rpsls.Habit{
		"After a loss you switch to Paper 48% of the time.":                {Cue: rpsls.AfterOutcome, Outcome: rpsls.Loss, Throw: rpsls.Paper},
		"After a win you keep the same throw 48% of the time.":             {Cue: rpsls.AfterOutcome, Outcome: rpsls.Win},
		"After throwing Rock you throw Spock 48% of the time.":             {Cue: rpsls.AfterOwn, After: rpsls.Rock, Throw: rpsls.Spock},
		"After your opponent throws Rock you throw Paper 48% of the time.": {Cue: rpsls.AfterOther, After: rpsls.Rock, Throw: rpsls.Paper},
	} {
		habit.Times, habit.Of = 12, 25
		if got := tellHabit(habit); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
