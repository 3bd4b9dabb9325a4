package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views"
)

type importCommand struct {
	File      string   `arg:"" help:"A score sheet as CSV, TSV or XLSX, or - for standard input."`
	DryRun    bool     `help:"Print the results and store nothing. This needs no data folder, unless it is to show what would be replaced."`
	Rules     string   `placeholder:"R" help:"The rule set: regulation, house, current-frame or no-tap. Without it, the file's rules column, or else regulation."`
	Basis     *int     `placeholder:"220" help:"Give handicaps from this basis. Without --basis or --percent, they are the file's own, if it has any."`
	Percent   *string  `placeholder:"90" help:"Give handicaps at this percentage. A league's may be a fraction, such as 2/3."`
	Cap       int      `placeholder:"PINS" help:"The largest handicap for one game."`
	Date      string   `placeholder:"2026-03-14" help:"The date, if the file has none. Without it, today."`
	DateOrder string   `enum:",day-first,month-first" default:"" placeholder:"ORDER" help:"How a date such as 03/04/2026 is meant: day-first or month-first."`
	Name      string   `help:"What to call the competition. Without it, the file's name."`
	Sheet     string   `help:"Which sheet of a workbook to read. Without it, the first that has scores."`
	Scratch   bool     `help:"Leave out the file's own handicaps."`
	Column    []string `sep:"none" placeholder:"HEADING=MEANING" help:"Say what a column holds, by its heading or letter. A meaning is a heading such as Name, Score, Game or Game 2, or ignore. Repeat it for each column."`
	Bowler    string   `placeholder:"NAME" help:"Whose scores these are, if the file has no column of names."`
	Encoding  string   `placeholder:"windows-1250" help:"The encoding of a text file. Without it, Unicode or else windows-1252."`
	Replace   bool     `help:"Replace the earlier import that has the same date and mostly the same bowlers. With --league, amend the nights that differ."`
	Replacing []string `sep:"none" placeholder:"ADDRESS" help:"Replace this one, if several could be meant. Repeat it for each date."`
	Reason    string   `help:"Why it is replaced, for the audit."`
	leagueFlags
	zoneFlags
	backupFlags
	dataFlags
}

func (importCommand) Help() string {
	return example("scorehall import week-3.xlsx --basis 220 --percent 90 --dry-run")
}

func (cmd importCommand) Run(ctx context.Context) (err error) {
	if err := cmd.setZone(); err != nil {
		return err
	}
	if cmd.League != "" {
		return cmd.importSeason(ctx)
	}
	if cmd.leagueFlags != (leagueFlags{}) {
		return errors.New("--points and --book-games are a league's terms, so they need --league")
	}
	sheet, err := cmd.read(ctx)
	for _, note := range sheet.Notes {
		warn(advised(note))
	}
	if problems, ok := errors.AsType[sheets.Problems](err); ok {
		return cmd.refuseUnlessStored(ctx, sheet, problems)
	} else if err != nil {
		return err
	}
	if err := cmd.warnOfGuesses(sheet); err != nil {
		return err
	}
	if cmd.DryRun && !cmd.Replace && len(cmd.Replacing) == 0 {
		warnOfNamesakes(sheet, nil)
		return printSheet(sheet)
	}
	service, err := cmd.open(ctx, !cmd.DryRun)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	return cmd.store(ctx, service, sheet)
}

func (cmd importCommand) read(ctx context.Context) (sheets.ScoreSheet, error) {
	options := sheets.Options{
		Date: cmd.Date, DateOrder: sheets.DateOrder(cmd.DateOrder), Sheet: cmd.Sheet,
		Name: cmp.Or(cmd.Name, sheets.NameFor(cmd.File)), Today: time.Now().Format(time.DateOnly),
		Scratch: cmd.Scratch, Bowler: cmd.Bowler, Encoding: cmd.Encoding, Answers: &sheets.Answers{Columns: cmd.Column},
	}
	var err error
	if cmd.Rules != "" {
		if options.Rules, err = bowling.ParseRules(cmd.Rules); err != nil {
			return sheets.ScoreSheet{}, err
		}
	}
	if usual := bowling.UsualHandicap(); cmd.Basis != nil || cmd.Percent != nil {
		options.Handicap = &bowling.HandicapTerms{Basis: *cmp.Or(cmd.Basis, &usual.Basis), Percent: usual.Percent, Cap: cmd.Cap}
		if cmd.Percent != nil {
			if options.Handicap.Percent, err = strconv.Atoi(*cmd.Percent); err != nil {
				return sheets.ScoreSheet{}, fmt.Errorf("--percent is a whole number for a competition, and %q is not", *cmd.Percent)
			}
		}
	} else if cmd.Cap != 0 {
		return sheets.ScoreSheet{}, errors.New("--cap limits a handicap, so it needs --basis or --percent")
	}
	if cmd.Scratch && options.Handicap != nil {
		return sheets.ScoreSheet{}, errors.New("--scratch leaves handicaps out, so it can't go with --basis or --percent")
	}
	file, err := readInput(ctx, cmd.File, sheets.MaxFileSize)
	if err != nil {
		return sheets.ScoreSheet{}, err
	}
	return sheets.ReadScores(file, options)
}

func advised(p sheets.Problem) string {
	if p.Flag == "" {
		return p.String()
	}
	return fmt.Sprintf("%s Try %s", p, p.Flag)
}

// refusal lists the problems, and then the columns as they were understood.
func (cmd importCommand) refusal(sheet sheets.ScoreSheet, problems sheets.Problems) error {
	lines := []string{fmt.Sprintf("%s has %s, and nothing was stored:", cmd.File, views.Count(len(problems), "problem"))}
	for _, p := range problems {
		lines = append(lines, advised(p))
	}
	var columns []string
	for _, c := range sheet.Columns {
		columns = append(columns, fmt.Sprintf("%s %q (%s)", c.Letters, c.Heading, cmp.Or(c.Meaning, "ignored")))
	}
	lines = append(lines, "Its columns are "+strings.Join(columns, ", ")+". To say what one holds, use --column HEADING=MEANING.")
	return errors.New(strings.Join(lines, "\n"))
}

// warnOfGuesses warns of what had to be guessed, and refuses to store a date that was.
func (cmd importCommand) warnOfGuesses(sheet sheets.ScoreSheet) error {
	for _, team := range sheet.Teams {
		warn(fmt.Sprintf("The team %s is nearly %s, but counts as another team.", team.Team, team.Near))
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

func warnOfNamesakes(sheet sheets.ScoreSheet, players []string) {
	for _, n := range sheet.Newcomers(players) {
		if n.Near != "" {
			warn(fmt.Sprintf("%s is nearly %s, but counts as another player.", n.Name, n.Near))
		}
	}
}

func warn(text string) { fmt.Fprintln(os.Stderr, "Warning:", text) }

func printSheet(sheet sheets.ScoreSheet) error {
	results := make([]sheets.Results, len(sheet.Competitions))
	for i, c := range sheet.Competitions {
		results[i] = c.Results
	}
	return printResults(results)
}

func printResults(results []sheets.Results) error {
	file, err := sheets.Standings(results...).CSV()
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	return err
}
