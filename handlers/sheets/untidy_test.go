package sheets_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// untidy are the ways that clubs' sheets differ from a clean one. Those that
// combine are also made all together, in this order.
var untidy = []struct {
	name     string
	combines bool
	change   func(rows) rows
}{
	{"clean", false, func(r rows) rows { return r }},
	{"a dash after a strike", false, afterStrike("-")},
	{"a zero after a strike", true, afterStrike("0")},
	{"marks among the counts", true, marksAmongCounts},
	{"some rows with only a total", true, someTotalsAlone},
	{"names only beside the first game", false, namesOnce},
	{"no totals", false, func(r rows) rows { return r.each(func(row []string) []string { return row[:len(row)-1] }) }},
	{"a date", true, func(r rows) rows { return r.withColumn("Date", "14 March 2026") }},
	{"columns of no use", true, func(r rows) rows { return r.withColumn("Shoe size", "42").withColumn("", "paid; thanks, all") }},
	{"headings from a database", true, respelled(
		`^(Name|Bowler|Player)$`, "player_name", `^Game$`, "game_num", `^(Total|Score)$`, "final_score", `^Game (\d)$`, "game_$1",
		`^Frame (\d+)$`, "frame_$1", `^Frame(\d+)Ball(\d)$`, "f${1}_b$2")},
	{"short headings", false, respelled(
		`^(Name|Player)$`, "BOWLER", `^Average$`, "Avg.", `^Game$`, "Game #", `^Total$`, "Score", `^Game (\d)$`, "G$1", `^Series$`, "Total",
		`^Frame (\d+)$`, "F$1", `^Frame(\d+)Ball(\d)$`, "f${1}_t$2")},
	{"headings in words", false, respelled(
		`^(Name|Player|Bowler)$`, "Bowler's name", `^Average$`, "Average (last season)", `^Game$`, "Game No.", `^Frames$`, "Marks",
		`^(?:Frame|Game) (\d+)$`, "$1", `^Frame(\d+)Ball(\d)$`, "Frame $1 Ball $2")},
	{"a ruled line", false, func(r rows) rows { return slices.Insert(r, 1, []string{"", "-", "---", "==="}) }},
	{"a header of two rows", false, twoHeaderRows},
	{"the header again, and sums", false, func(r rows) rows { return slices.Concat(r[:2], r[:1], r[2:], rows{{"Total", "", "", "1,204"}}) }},
	{"columns in reverse", true, func(r rows) rows { return r.each(func(row []string) []string { slices.Reverse(row); return row }) }},
	{"rows in reverse", true, func(r rows) rows { slices.Reverse(r[1:]); return r }},
	{"stray spaces", true, func(r rows) rows {
		return r.each(func(row []string) []string {
			for i, cell := range row {
				row[i] = " " + strings.ReplaceAll(cell, " ", " \u00a0") + "  "
			}
			return row
		})
	}},
	{"empty rows", true, func(r rows) rows {
		return slices.Concat(r[:1], rows{{}}, r[1:3], rows{{"", " ", ""}}, r[3:], rows{{"", ""}})
	}},
	{"title rows and a footnote", true, func(r rows) rows {
		return slices.Concat(rows{{"Autumn league, week 3: scores"}, {"Date", "to follow"}, {}}, r, rows{{"Printed at the front desk"}})
	}},
}

func (r rows) whollyUntidy() rows {
	for _, form := range untidy {
		if form.combines {
			r = form.change(r)
		}
	}
	return r
}

func (r rows) each(change func([]string) []string) rows {
	for i := range r {
		r[i] = change(r[i])
	}
	return r
}

func (r rows) withColumn(heading, cell string) rows {
	r.each(func(row []string) []string { return slices.Insert(row, 1, cell) })[0][1] = heading
	return r
}

func respelled(pairs ...string) func(rows) rows {
	return func(r rows) rows {
		for i := 0; i < len(pairs); i += 2 {
			spelling := regexp.MustCompile(pairs[i])
			for j, heading := range r[0] {
				r[0][j] = spelling.ReplaceAllString(heading, pairs[i+1])
			}
		}
		return r
	}
}

// eachFrame edits the cells of each frame of a sheet that has a column for each ball.
func eachFrame(r rows, edit func(balls []string)) rows {
	for i, heading := range r[0] {
		for _, row := range r[1:] {
			if heading == "Frame10Ball1" {
				edit(row[i : i+3])
			} else if strings.HasSuffix(heading, "Ball1") {
				edit(row[i : i+2])
			}
		}
	}
	return r
}

func afterStrike(filler string) func(rows) rows {
	return func(r rows) rows {
		return eachFrame(r, func(balls []string) {
			if last := len(balls) - 1; balls[last] == "" {
				balls[last] = filler
			}
		})
	}
}

func marksAmongCounts(r rows) rows {
	return eachFrame(r, func(balls []string) {
		first, _ := strconv.Atoi(balls[0])
		second, _ := strconv.Atoi(balls[1])
		switch {
		case first == 10:
			balls[0] = "x"
		case first+second == 10:
			balls[1] = "/"
		case second == 0:
			balls[1] = "F"
		}
	})
}

func someTotalsAlone(r rows) rows {
	for i, heading := range r[0] {
		if strings.HasPrefix(heading, "Frame") {
			r[1][i], r[len(r)-1][i] = "", ""
		}
	}
	return r
}

func namesOnce(r rows) rows {
	if game := slices.Index(r[0], "Game"); game >= 0 {
		for _, row := range r[1:] {
			if row[game] != "1" {
				clear(row[:game])
			}
		}
	}
	return r
}

func twoHeaderRows(r rows) rows {
	lower := make([]string, len(r[0]))
	for i, heading := range r[0] {
		if frame, ball, found := strings.Cut(heading, "Ball"); found {
			if r[0][i], lower[i] = "", "Ball "+ball; ball == "1" {
				r[0][i] = frame
			}
		}
	}
	return slices.Insert(r, 1, lower)
}
