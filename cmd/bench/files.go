package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"github.com/scorehall/scorehall/events/bowling"
)

// mostRows is the longest score sheet that import takes.
const mostRows = 50_000

// fileWork is what is done with files, at one size.
type fileWork struct{ importing, exportLog, exportSheet, verify step }

func (b *bench) files(ctx context.Context, results *table) (err error) {
	var sizes [2]fileWork
	for i, part := range []int{1, 10} {
		s, c := competitionOf(b.size(mostBowlers/part), mostGames)
		decide(s, c, organiser, bowling.Finalise{})
		data := b.folder()
		if err := s.store(ctx, data); err != nil {
			return err
		}
		if err := b.settle(ctx, data); err != nil {
			return err
		}
		site, failure := b.serve(ctx, data)
		if failure != nil {
			return failure
		}
		defer site.stop(&err)
		if sizes[i], err = b.fileWork(ctx, newBrowser(site), c.address(), b.size(mostRows/part)); err != nil {
			return err
		}
	}
	whole, tenth := sizes[0], sizes[1]
	return b.eachRound(ctx, func() error {
		for _, work := range []struct {
			name         string
			whole, tenth step
		}{
			{"Importing 50,000 games", whole.importing, tenth.importing},
			{"Exporting the log of 500 bowlers' twelve games", whole.exportLog, tenth.exportLog},
			{"Exporting their frames as XLSX", whole.exportSheet, tenth.exportSheet},
			{"Verifying that log", whole.verify, tenth.verify},
		} {
			wholes, tenths, err := inTurns(ctx, b.Spell/2, work.whole, work.tenth)
			if err != nil {
				return err
			}
			results.add(tenfold(work.name, seconds), figure{value: wholes.typical().p50.Seconds()}, figure{value: tenths.typical().p50.Seconds()})
		}
		return nil
	})
}

func (b *bench) fileWork(ctx context.Context, visitor *browser, game string, rows int) (fileWork, error) {
	log, err := visitor.fetch(game + "/log.jsonl")
	if err != nil {
		return fileWork{}, err
	}
	logFile, sheetFile := b.folder()+".jsonl", b.folder()+".csv"
	if err := os.WriteFile(logFile, log, 0o600); err != nil {
		return fileWork{}, err
	}
	return fileWork{
		importing:   b.command(ctx, func() []string { return []string{"import", sheetFile, "--data", b.folder()} }),
		exportLog:   timed(func() error { return visitor.get(game + "/log.jsonl") }),
		exportSheet: timed(func() error { return visitor.get(game + "/frames.xlsx") }),
		verify:      b.command(ctx, func() []string { return []string{"verify", logFile} }),
	}, os.WriteFile(sheetFile, scoreSheet(rows), 0o600)
}

// scoreSheet is a CSV file with a game in each row, from weekly nights on which 80 bowlers bowl three.
func scoreSheet(rows int) []byte {
	const bowlers, games = 80, 3
	luck, first := rand.New(rand.NewPCG(6, 6)), time.Date(2016, time.January, 5, 0, 0, 0, 0, time.UTC)
	sheet := bytes.NewBufferString("date,name,game")
	for frame := 1; frame <= bowling.LastFrame; frame++ {
		fmt.Fprint(sheet, ",frame ", frame)
	}
	// The heading is a row too.
	for row := range max(rows-1, 1) {
		night := first.AddDate(0, 0, 7*(row/(bowlers*games)))
		fmt.Fprintf(sheet, "\n%s,Sample Player %d,%d", night.Format(time.DateOnly), row/games%bowlers+1, row%games+1)
		for frame := 1; frame <= bowling.LastFrame; frame++ {
			var balls bowling.Frame
			for _, pins := range frameBalls(luck, frame) {
				balls = append(balls, bowling.Ball{Pins: int8(pins)})
			}
			sheet.WriteString("," + bowling.Regulation.Write(balls))
		}
	}
	return sheet.Bytes()
}
