package sitetest

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An UntidySheet is one of the reference sheets that the first release misread, with its right result.
type UntidySheet struct {
	Path string
	// Told is pairs of a flag or field, and its value.
	Told []string
	// Results has these Columns of each row, and is empty for a refusal. Said is among the messages.
	Columns, Results string
	Said             []string
}

// UntidySheets skips the test without the reference data.
func UntidySheets(t *testing.T) []UntidySheet {
	t.Helper()
	corpus := os.Getenv("SCOREHALL_CORPUS")
	if corpus == "" {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data")
	}
	const totals, byDate = "name,total", "date,total"
	sheets := []UntidySheet{
		{Path: "heading-nickname.csv", Columns: totals, Results: "Max Orrin,345 | Ida Quill,310"},
		{Path: "heading-spanish-points.csv", Columns: "name,lane,total", Results: `Raul Vega,="1-2",345 | Ines Prado,="1-2",310`},
		{Path: "heading-own-words.csv", Said: []string{"No column holds scores", "season", "win_points", "nickname"}},
		{Path: "heading-own-words.csv", Told: []string{"column", "win_points=Score"}, Columns: totals, Results: "Orrin,170 | Quill,150"},
		{Path: "personal-log-no-name.csv", Told: []string{"bowler", "Ana Sample"}, Columns: byDate, Results: "2026-03-14,450 | 2026-03-21,475"},
		{Path: "game-number-running.csv", Columns: "date,game 1,total", Results: "2026-03-14,150,310 | 2026-03-21,170,170"},
		{Path: "game-number-season-no-date.csv", Said: []string{"1 problem", "Add a Date column"}},
		{Path: "app-export-name-per-ball.csv", Columns: totals, Results: "Ida Quill,190 | Max Orrin,90"},
		{Path: "data-row-as-header-wide.csv", Said: []string{"Row 1: No column holds the names"}},
		{Path: "games-in-one-cell.csv", Columns: totals, Results: "Max Orrin,525 | Ida Quill,450"},
		{Path: "row-counter-as-game.csv", Columns: totals, Results: "Max Orrin,525 | Ida Quill,450", Said: []string{"D (1)"}},
		{Path: "linea-ciego-ignored.csv", Columns: "name,game 2", Results: "Raul Vega,blind 120 | Sol Marin,160 | Ines Prado,"},
		{Path: "handicap-dropped.csv", Columns: totals, Results: "Ida Quill,436 | Max Orrin,381"},
		{Path: "blind-week-series-zero.csv", Said: []string{"mark each as in b130"}},
		{Path: "vacant-in-two-teams.csv", Columns: "team,status,team total", Results: "Blues,finished,585 | Reds,finished,550 | Reds,absent,550 | Blues,absent,585"},
		{Path: "split-mark-after-count.csv", Columns: totals, Results: "Ida Quill,88"},
		{Path: "merged-cells.xlsx", Columns: "team,lane,team total", Results: "Reds,1,330 | Blues,2,290 | Reds,1,330 | Blues,2,290"},
		{Path: "formula-without-value.xlsx", Said: []string{"Row 2, column C (Game 2): This formula"}},
		{Path: "windows-1250.csv", Columns: "total", Results: "350 | 310", Said: []string{"read as windows-1252"}},
		{Path: "windows-1250.csv", Told: []string{"encoding", "windows-1250"}, Columns: totals, Results: "Łukasz Żółć,350 | Jiří Dvořák,310"},
	}
	for i := range sheets {
		sheets[i].Path = filepath.Join(corpus, "samples", "untidy", sheets[i].Path)
	}
	return sheets
}

// ResultsIn has the sheet's Columns of results that are written as CSV.
func (s UntidySheet) ResultsIn(t *testing.T, text string) string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	Must(t, err)
	var results []string
	for i := 1; i < len(rows); i++ {
		var cells []string
		for heading := range strings.SplitSeq(s.Columns, ",") {
			cells = append(cells, rows[i][slices.Index(rows[0], heading)])
		}
		results = append(results, strings.Join(cells, ","))
	}
	return strings.Join(results, " | ")
}
