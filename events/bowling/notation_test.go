package bowling

import (
	"strings"
	"testing"
)

func TestEverySpellingOfAGameReadsTheSame(t *testing.T) {
	for _, text := range []string{
		"X (8)/ F9 -- 7-", "x s8/ f9 00 70", "X,S8/,F9,--,7-", "|X|(8)/|F9|--|7-|", "X(8)/F9--7-", " X ,\t(8)2, F9  — 7– ",
	} {
		want(t, text, Regulation.Write(read(t, Regulation, text)...), "X (8)/ F9 -- 7-")
	}
	want(t, "spaced strikes", running(Regulation, read(t, Regulation, empty(9)+"X X X")), "0 0 0 0 0 0 0 0 0 30")
	want(t, "a 1 and a 0 in two frames", Regulation.Write(read(t, Regulation, "8109")...), "81 -9")
	want(t, "a no-tap nine", NoTap.Write(read(t, NoTap, "9 X")...), "9 X")
}

func TestARefusalNamesTheFrameAndTheCause(t *testing.T) {
	for _, c := range []struct {
		rules       Rules
		text, words string
	}{
		{Regulation, "X 74", "Frame 2: Only 3 pins are standing."},
		{Regulation, "92", "Frame 1: Only 1 pin is standing."},
		{Regulation, "-X", "Frame 1: Only a rack's first ball can be a strike"},
		{Regulation, "X /", "Frame 2: A rack's first ball can't be a spare."},
		{Regulation, "X 10", "Frame 2: 10 is ambiguous"},
		{Regulation, "7 10", "--pins"},
		{Regulation, "X1073", "Frame 2: 10 is ambiguous"},
		{Regulation, "7 2 X", "Frame 1 has only one ball"},
		{Regulation, "X 7?", `Frame 2: "?" is not a ball`},
		{Regulation, "7(2)", "Frame 1: Only a rack's first ball, of 1 to 8 pins, can leave a split."},
		{Regulation, "S9", "can leave a split"},
		{Regulation, empty(9) + "725", "Frame 10 is over after 72. Only a strike or a spare earns a fill ball."},
		{Regulation, empty(9) + "X74", "Frame 10: Only 3 pins"},
		{Regulation, empty(9) + "7//", "Frame 10: A rack's first ball can't be a spare."},
		{Regulation, empty(9) + "XXX X", "Frame 10 is over"},
		{House, empty(9) + "XX", "no fill balls under house rules"},
		{NoTap, "9/", "spare"},
		{NoTap, "X 9-", "Frame 2 is over after 9. Under no-tap"},
	} {
		if _, err := c.rules.ReadGame(c.text); err == nil || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.words)
		}
	}
}
