package bowling

import (
	"strings"
	"testing"
)

func TestRunningTotals(t *testing.T) {
	nine := strings.Repeat("0 ", 9)
	for _, c := range []struct {
		rules         Rules
		marks, totals string
	}{
		{Regulation, "3/ 34", "13 20 ..."},
		{Regulation, "X 34", "17 24 ..."},
		{Regulation, "F/ 5-", "15 20 ..."},
		{Regulation, "-/ 34", "13 20 ..."},
		{Regulation, "X F/ 7F", "20 37 44 ..."},
		{Regulation, "X X", "..."},
		{Regulation, "X X 3", "23 ..."},
		{Regulation, "72 4", "9 ..."},
		{Regulation, "X X X 72 (8)/ F9 X 7/ 9- XX8", "30 57 76 85 95 104 124 143 152 180"},
		{Regulation, "XXXXXXXXXXXX", "30 60 90 120 150 180 210 240 270 300"},
		{Regulation, empty(9) + "XX-", nine + "20"},
		{Regulation, empty(9) + "XXF", nine + "20"},
		{Regulation, empty(9) + "X--", nine + "10"},
		{Regulation, empty(9) + "X-/", nine + "20"},
		{Regulation, empty(9) + "9/X", nine + "20"},
		{Regulation, empty(9) + "9/", nine + "..."},
		{Regulation, empty(9) + "9-", nine + "9"},
		{Regulation, empty(8) + "X X9/", "0 0 0 0 0 0 0 0 29 49"},
		{Regulation, empty(8) + "X X9", "0 0 0 0 0 0 0 0 29 ..."},
		{House, "XXXXXXXXXX", "30 60 90 120 150 180 210 240 260 270"},
		{House, empty(8) + "X 7/", "0 0 0 0 0 0 0 0 20 30"},
		{House, empty(8) + "7/ X", "0 0 0 0 0 0 0 0 20 30"},
		{House, empty(8) + "X 7", "0 0 0 0 0 0 0 0 ..."},
		{CurrentFrame, "X 7/ 72 -/ F/", "30 47 56 66 76 ..."},
		{CurrentFrame, "XXXXXXXXXX", "30 60 90 120 150 180 210 240 270 300"},
		{CurrentFrame, empty(9) + "9/", nine + "19"},
		{NoTap, "9 34", "17 24 ..."},
		{NoTap, "-9 F9 8/ 9 --", "9 18 38 48 48 ..."},
		{NoTap, "X 9 9 --", "30 50 60 60 ..."},
		{NoTap, "999999999999", "30 60 90 120 150 180 210 240 270 300"},
		{NoTap, empty(9) + "8/9", nine + "20"},
		{NoTap, empty(9) + "9-9", nine + "19"},
	} {
		want(t, string(c.rules)+" "+c.marks, running(c.rules, read(t, c.rules, c.marks)), c.totals)
	}
}

func TestScoreSoFarAndBestPossible(t *testing.T) {
	for _, c := range []struct {
		rules       Rules
		marks       string
		soFar, best int
	}{
		{Regulation, "", 0, 300},
		{Regulation, "X X", 30, 300},
		{Regulation, "7", 7, 290},
		{Regulation, "X 7", 24, 280},
		{Regulation, empty(9) + "X7", 17, 20},
		{Regulation, empty(9) + "72", 9, 9},
		{House, "", 0, 270},
		{CurrentFrame, "7", 7, 287},
		{NoTap, "9", 10, 300},
	} {
		fs := read(t, c.rules, c.marks)
		want(t, "so far and best after "+c.marks, [2]int{c.rules.Score(fs).SoFar, c.rules.Best(fs)}, [2]int{c.soFar, c.best})
	}
}

func TestEachRackOfTheTenthHasItsOwnMarks(t *testing.T) {
	for counts, marks := range map[string]string{
		"9 1 10": "9/X", "10 9 1": "X9/", "10 0 10": "X-/", "0 10 10": "-/X", "10 10 0": "XX-", "5 5 5": "5/5", "10 F 10": "XF/",
	} {
		fs, err := Regulation.ReadPins(strings.Repeat("0 ", 18) + counts)
		want(t, "the error for "+counts, err, nil)
		want(t, counts, Regulation.Write(fs.Frame(LastFrame)), marks)
	}
}

func TestASplitHasTheHeadpinDownAndAGap(t *testing.T) {
	for split, leaves := range map[bool][][]int{
		true:  {{7, 10}, {2, 3}, {4, 5}, {5, 7}, {3, 10}, {4, 6, 7, 10}, {2, 8, 10}},
		false: {{}, {7}, {1, 7, 10}, {2, 8}, {3, 9}, {2, 4, 7}, {4, 5, 8}, {2, 3, 5}, {3, 6, 9, 10}},
	} {
		for _, pins := range leaves {
			leave, _ := LeaveOf(pins...)
			want(t, leave.String(), leave.isSplit(), split)
		}
	}
}
