package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

type importCommand struct {
	File      string `arg:"" help:"A score sheet as CSV, TSV or XLSX, or - for standard input."`
	DryRun    bool   `help:"Print the results and store nothing. This needs no data folder."`
	Rules     string `placeholder:"R" help:"The rule set: regulation, house, current-frame or no-tap. Without it, the file's rules column, or else regulation."`
	Basis     *int   `placeholder:"220" help:"Give handicaps from this basis. Without --basis or --percent, the competition is scratch."`
	Percent   *int   `placeholder:"90" help:"Give handicaps at this percentage."`
	Cap       int    `placeholder:"PINS" help:"The largest handicap for one game."`
	Date      string `placeholder:"2026-03-14" help:"The date, if the file has none. Without it, today."`
	DateOrder string `enum:",day-first,month-first" default:"" placeholder:"ORDER" help:"How a date such as 03/04/2026 is meant: day-first or month-first."`
	Name      string `help:"What to call the competition. Without it, the file's name."`
	Sheet     string `help:"Which sheet of a workbook to read. Without it, the first that has scores."`
	dataFlags
}

func (importCommand) Help() string {
	return example("scorehall import week-3.xlsx --basis 220 --percent 90 --dry-run")
}

func (cmd importCommand) Run(ctx context.Context) (err error) {
	sheet, err := cmd.read(ctx)
	if problems, ok := errors.AsType[sheets.Problems](err); ok {
		return fmt.Errorf("%s has %s, and nothing was stored:\n%w", cmd.File, views.Count(len(problems), "problem"), err)
	} else if err != nil {
		return err
	}
	if err := cmd.warnOfGuesses(sheet); err != nil {
		return err
	}
	if cmd.DryRun {
		warnOfNamesakes(sheet, nil)
		results := make([]sheets.Results, len(sheet.Competitions))
		for i, c := range sheet.Competitions {
			results[i] = c.Results
		}
		return printResults(results)
	}
	service, err := commands.Open(ctx, cmd.joining(logFlags{LogLevel: slog.LevelWarn}.logger()))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	return storeSheet(ctx, service, sheet)
}

func (cmd importCommand) read(ctx context.Context) (sheets.ScoreSheet, error) {
	options := sheets.Options{
		Date: cmd.Date, DateOrder: sheets.DateOrder(cmd.DateOrder), Sheet: cmd.Sheet,
		Name: cmp.Or(cmd.Name, sheets.NameFor(cmd.File)), Today: time.Now().Format(time.DateOnly),
	}
	var err error
	if cmd.Rules != "" {
		if options.Rules, err = bowling.ParseRules(cmd.Rules); err != nil {
			return sheets.ScoreSheet{}, err
		}
	}
	if usual := bowling.UsualHandicap(); cmd.Basis != nil || cmd.Percent != nil {
		options.Handicap = &bowling.HandicapTerms{Basis: *cmp.Or(cmd.Basis, &usual.Basis), Percent: *cmp.Or(cmd.Percent, &usual.Percent), Cap: cmd.Cap}
	} else if cmd.Cap != 0 {
		return sheets.ScoreSheet{}, errors.New("--cap limits a handicap, so it needs --basis or --percent")
	}
	file, err := readInput(ctx, cmd.File, sheets.MaxFileSize)
	if err != nil {
		return sheets.ScoreSheet{}, err
	}
	return sheets.ReadScores(file, options)
}

// warnOfGuesses warns of what had to be guessed, and refuses to store a date that was.
func (cmd importCommand) warnOfGuesses(sheet sheets.ScoreSheet) error {
	for _, note := range sheet.Notes {
		warn(note.String())
	}
	if len(sheet.Sheets) > 1 && cmd.Sheet == "" {
		warn("To read another sheet, give its name with --sheet.")
	}
	if doubt := sheet.Doubt; doubt != nil {
		question := fmt.Sprintf("%s: %q could be %s or %s. Settle it with --date-order day-first or --date-order month-first.",
			cmp.Or(doubt.Place, "--date"), doubt.Written, doubt.DayFirst, doubt.MonthFirst)
		if !cmd.DryRun {
			return errors.New(question + " Nothing was stored.")
		}
		warn(question + " This dry run reads the day first.")
	}
	return nil
}

// storeSheet prints what the log holds, which for a competition that was
// imported before includes any later amendment.
func storeSheet(ctx context.Context, service *commands.Service, sheet sheets.ScoreSheet) error {
	if err := sheet.CheckPlayers(service.Hall.Club); err != nil {
		return fmt.Errorf("nothing was stored:\n%w", err)
	}
	warnOfNamesakes(sheet, sheet.KnownNames(service.Hall.Club))
	results := make([]sheets.Results, len(sheet.Competitions))
	for i, c := range sheet.Competitions {
		outcome := "Stored"
		if c.StoredIn(service.Hall) {
			outcome = "Already stored"
		}
		stored, err := c.Store(ctx, service, events.Caller{Organiser: true})
		if err != nil {
			return fmt.Errorf("stopped after %d of %s; the same command will store the rest: %w", i, views.Count(len(results), "competition"), err)
		}
		fmt.Fprintf(os.Stderr, "%s: %s, %s, at %s\n", outcome, c.Results.Date, views.Count(len(c.Results.Entries), "bowler"), address.Game(c.Subject()))
		results[i] = projections.Look(stored, func(now projections.Snapshot[*bowling.Competition]) sheets.Results {
			return sheets.Results{Competition: now.State, Names: service.Hall.Club.Name}
		})
	}
	// With the reader stopped, nothing changes the competitions while they are written out.
	service.Hall.Close()
	return printResults(results)
}

func warnOfNamesakes(sheet sheets.ScoreSheet, players []string) {
	for _, n := range sheet.Newcomers(players) {
		if n.Near != "" {
			warn(fmt.Sprintf("%s is nearly %s, but counts as another player.", n.Name, n.Near))
		}
	}
}

func warn(text string) { fmt.Fprintln(os.Stderr, "Warning:", text) }

func printResults(results []sheets.Results) error {
	file, err := sheets.Standings(results...).CSV()
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	return err
}
