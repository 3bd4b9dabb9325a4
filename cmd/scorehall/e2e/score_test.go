package e2e

import "testing"

func TestScorePrintsRunningTotals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   []string
		totals string
	}{
		{[]string{"X X X 72 (8)/ F9 X 7/ 9- XX8"}, exampleTotals},
		{[]string{"3/", "34"}, "13 20 ..."},
		{[]string{"-/ 34"}, "13 20 ..."},
		{[]string{"-9", "--", "X", "--rules", "current-frame"}, "9 9 39 ..."},
		{[]string{"--", "--", "34"}, "0 7 ..."},
		{[]string{"--------------------"}, "0 0 0 0 0 0 0 0 0 0"},
		{[]string{"--pins", "10 7 3"}, "20 ..."},
		{[]string{"--rules=house", "XXXXXXXXXX"}, "30 60 90 120 150 180 210 240 260 270"},
		{[]string{"X"}, "..."},
	} {
		want(t, "score "+c.args[0], run(t, "", append([]string{"score"}, c.args...)...), outcome{stdout: c.totals + "\n"})
	}
	run(t, "", "score", "X 10 7").wantFailure(t, "Frame 2", "ambiguous", "--pins")
	run(t, "", "score", "--rules", "candlepin", "X").wantFailure(t, "no rule set")
}

func TestScoreReadsAGameALineHoweverTheFileWasSaved(t *testing.T) {
	t.Parallel()
	for name, file := range map[string]string{
		"plain":   "3/ 34\nX 34\n",
		"Windows": "\xEF\xBB\xBF3/ 34\r\n\r\nX 34\r\n\x1a",
		"old Mac": "3/ 34\rX 34",
		"UTF-16":  "\xFF\xFE3\x00/\x003\x004\x00\n\x00X\x003\x004\x00",
		"typeset": " 3/\u00a034 \n×\t34\n",
	} {
		want(t, name, run(t, file, "score"), outcome{stdout: "13 20 ...\n17 24 ...\n"})
	}
	mixed := run(t, "X 34\r\n\r\n72 84\r\n81\r\n", "score")
	mixed.wantFailure(t, "line 3: Frame 2: Only 2 pins are standing.")
	want(t, "the other lines", mixed.stdout, "17 24 ...\n9 ...\n")
}
