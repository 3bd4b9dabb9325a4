package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

// leagueFlags make an import one of a league's season.
type leagueFlags struct {
	League    string `placeholder:"NAME" help:"Read the file as a league's season so far, and add its weeks to the league of this name. If there is none, it is started."`
	Points    string `placeholder:"1,1,0,0" help:"A new league's points for a team's game, a team's series, a duel's game and a duel's series."`
	BookGames *int   `placeholder:"9" help:"How many games a new league's book averages last."`
}

func (cmd importCommand) importSeason(ctx context.Context) (err error) {
	im, err := cmd.readSeason(ctx)
	if err != nil {
		return err
	}
	var plan *seasons.Plan
	// Without a data folder there is no league to add to, and a refusal leaves no folder behind.
	if _, noData := os.Stat(cmd.Data); noData != nil && cmd.NATSURL == "" {
		hall, _ := projections.Detached()
		if plan, err = im.Plan(hall); err != nil || cmd.DryRun {
			return cmd.reportSeason(im, plan, err)
		}
	}
	service, err := cmd.open(ctx, !cmd.DryRun)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	if cmd.DryRun {
		plan, err = im.Plan(service.Hall)
	} else {
		plan, err = im.Carry(ctx, service, events.Caller{Organiser: true})
	}
	return cmd.reportSeason(im, plan, err)
}

func (cmd importCommand) readSeason(ctx context.Context) (im seasons.Import, err error) {
	if cmd.Rules != "" && cmd.Rules != "regulation" || cmd.Name != "" || cmd.Bowler != "" || len(cmd.Replacing) > 0 {
		return im, errors.New("--rules, --name, --bowler and --replacing are for a competition, so they can't go with --league")
	}
	im = seasons.Import{Name: cmd.League, Replace: cmd.Replace, Reason: cmd.Reason, Today: time.Now().Format(time.DateOnly)}
	if date, ok := sheets.ReadDay(cmd.Date); ok {
		im.FirstDate = date
	} else if cmd.Date != "" {
		return im, fmt.Errorf("--date %q is not a date that can be read in one way only; write it as 2026-03-14", cmd.Date)
	}
	file, err := readInput(ctx, cmd.File, sheets.MaxFileSize)
	if err != nil {
		return im, err
	}
	options := sheets.Options{DateOrder: sheets.DateOrder(cmd.DateOrder), Sheet: cmd.Sheet, Encoding: cmd.Encoding, Answers: &sheets.Answers{Columns: cmd.Column}}
	im.Sheet, err = sheets.ReadSeason(file, options)
	for _, note := range im.Sheet.Notes {
		warn(advised(note))
	}
	if problems, ok := errors.AsType[sheets.Problems](err); ok {
		return im, cmd.refusal(im.Sheet.ScoreSheet, problems)
	} else if err != nil {
		return im, err
	}
	if err := cmd.warnOfGuesses(im.Sheet.ScoreSheet); err != nil {
		return im, err
	}
	im.Terms, err = cmd.terms(league.UsualTerms(im.Sheet.LineUp()), im.Sheet.Handicapped)
	return im, err
}

// terms are some that the flags have changed. Unless they say otherwise, a league that is not handicapped is scratch.
func (cmd importCommand) terms(t league.Terms, handicapped bool) (_ league.Terms, err error) {
	asked := cmd.Basis != nil || cmd.Percent != nil || cmd.Cap != 0
	t.Basis, t.BookGames, t.Cap = *cmp.Or(cmd.Basis, &t.Basis), *cmp.Or(cmd.BookGames, &t.BookGames), cmp.Or(cmd.Cap, t.Cap)
	switch {
	case cmd.Scratch && asked:
		return t, errors.New("--scratch leaves handicaps out, so it can't go with --basis, --percent or --cap")
	case cmd.Percent != nil:
		if t.Percent, err = league.ParseShare(*cmd.Percent); err != nil {
			return t, fmt.Errorf("--percent: %w", err)
		}
	case cmd.Scratch || !asked && !handicapped:
		t.Percent = league.Share{Of: 100}
	}
	stakes := []*league.Points{&t.Stakes.TeamGame, &t.Stakes.TeamSeries, &t.Stakes.DuelGame, &t.Stakes.DuelSeries}
	if given := strings.Split(cmd.Points, ","); len(given) == len(stakes) {
		for i := 0; i < len(given) && err == nil; i++ {
			*stakes[i], err = league.ParsePoints(given[i])
		}
	} else if cmd.Points != "" {
		err = errors.New("give four numbers, for a team's game and series and a duel's, such as 1,1,0,0")
	}
	if err != nil {
		return t, fmt.Errorf("--points: %w", err)
	}
	return t, t.Check()
}

// reportSeason prints the standings, and on standard error what became of the weeks, and the league's address.
func (cmd importCommand) reportSeason(im seasons.Import, plan *seasons.Plan, refusal error) error {
	if refusal != nil {
		return refusal
	}
	for _, note := range plan.Notes {
		warn(note)
	}
	s := plan.After
	own := s.Terms(im.Sheet.Weeks[0].Number)
	if asked, _ := cmd.terms(own, true); plan.Before != nil && asked != own {
		warn("The league keeps its own terms, and not those of the flags. Its secretary can change them on the site.")
	}
	for _, sentence := range plan.Summary() {
		fmt.Fprintln(os.Stderr, sentence)
	}
	if cmd.DryRun {
		fmt.Fprintf(os.Stderr, "%s (%s). Nothing was stored.\n", s.Name, view.TermsInBrief(own))
	} else {
		fmt.Fprintf(os.Stderr, "%s (%s) is at %s\n", s.Name, view.TermsInBrief(own), address.Game(plan.Subject))
	}
	file, err := sheets.Season{Season: s, Week: s.Latest(), Names: plan.Name}.Standings(false).CSV()
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	return err
}
