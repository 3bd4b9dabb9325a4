package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// store prints what the log holds, which for a competition that was imported before includes any later amendment.
func (cmd importCommand) store(ctx context.Context, service *commands.Service, sheet sheets.ScoreSheet) error {
	hall, organiser := service.Hall, events.Caller{Organiser: true}
	for _, note := range sheet.PlayerNotes(hall.Club) {
		warn(note.String())
	}
	warnOfNamesakes(sheet, sheet.KnownNames(hall.Club))
	plans := sheet.Plan(hall, cmd.Name != "")
	if err := cmd.choose(plans); err != nil {
		return err
	}
	for _, p := range plans {
		explain(p)
	}
	if cmd.Replace && !slices.ContainsFunc(plans, func(p sheets.Plan) bool { return p.Replaces != nil }) {
		warn("No import has a date of this file and mostly the same bowlers, so nothing is replaced.")
	}
	if cmd.DryRun {
		return printSheet(sheet)
	}
	results := make([]sheets.Results, len(plans))
	for i, p := range plans {
		stored, err := p.Carry(ctx, service, organiser, cmd.Reason)
		if err != nil {
			return fmt.Errorf("stopped after %d of %s; the same command will store the rest: %w", i, views.Count(len(results), "competition"), err)
		}
		results[i] = report(outcomeOf(p), stored, hall.Club)
	}
	if len(cmd.Column) > 0 {
		if err := sheet.Remember(ctx, service, organiser); err != nil {
			return err
		}
	}
	return printResults(results)
}

func report(outcome string, stored *projections.Live[*bowling.Competition], people *projections.Club) sheets.Results {
	now := projections.Copy(stored)
	fmt.Fprintf(os.Stderr, "%s: %s, %s, at %s\n", outcome, now.State.Date, views.Count(len(now.State.Competitors()), "bowler"), address.Game(now.Subject))
	return sheets.Results{Competition: now.State, Names: people.Name}
}

// refuseUnlessStored lets a file pass that the first release imported, when less of it was read.
func (cmd importCommand) refuseUnlessStored(ctx context.Context, sheet sheets.ScoreSheet, problems sheets.Problems) (err error) {
	if _, err := os.Stat(cmd.Data); err != nil && cmd.NATSURL == "" || cmd.DryRun || cmd.Replace || len(cmd.Replacing) > 0 {
		return cmd.refusal(sheet, problems)
	}
	service, err := cmd.open(ctx, false)
	if err != nil {
		return errors.Join(cmd.refusal(sheet, problems), err)
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	var results []sheets.Results
	for _, stored := range sheet.FirstImports(service.Hall) {
		results = append(results, report("Already stored", stored, service.Hall.Club))
	}
	if len(results) == 0 {
		return cmd.refusal(sheet, problems)
	}
	for _, p := range problems {
		warn(advised(p))
	}
	warn("Less of this file was read when it was stored. Mend it, and import it with --replace.")
	return printResults(results)
}

// open makes a new club only for an import that may store something.
func (cmd importCommand) open(ctx context.Context, stores bool) (*commands.Service, error) {
	config := cmd.joining(logFlags{LogLevel: slog.LevelWarn}.logger())
	config.Existing, config.BeforeNew = !stores, cmd.refuseBeside(cmd.backupDir(cmd.Data))
	return commands.Open(ctx, config)
}

func outcomeOf(p sheets.Plan) string {
	switch {
	case p.IsNew():
		return "Stored"
	case p.Stores():
		return "Replaced"
	}
	return "Already stored"
}

func addressOf(r *sheets.Rival) string { return address.Game(r.Before.Subject) }

// choose says what each date replaces, and refuses unless that is certain for them all.
func (cmd importCommand) choose(plans []sheets.Plan) error {
	unused := slices.Clone(cmd.Replacing)
	for i, p := range plans {
		candidates := p.Candidates()
		for _, r := range candidates {
			if at := slices.IndexFunc(unused, func(given string) bool { return strings.Contains(given, r.Before.Subject.ID()) }); at >= 0 && plans[i].Replaces == nil {
				plans[i].Replaces, unused = r, slices.Delete(unused, at, at+1)
			}
		}
		switch {
		case !cmd.Replace || plans[i].Replaces != nil || len(candidates) == 0:
		case len(candidates) == 1:
			plans[i].Replaces = candidates[0]
		default:
			var listed []string
			for _, r := range candidates {
				listed = append(listed, fmt.Sprintf("\n  --replacing %s  (%s, %s, %s from the file)", addressOf(r), r.Before.State.Name, r.Before.State.Date, views.Count(len(r.Differences), "difference")))
			}
			return fmt.Errorf("several competitions could be meant for %s, so nothing was stored. Say which to replace:%s", p.Results.Date, strings.Join(listed, ""))
		}
		if r := plans[i].Replaces; r != nil && r.Refusal != nil {
			return fmt.Errorf("%s can't be replaced, so nothing was stored: %w", addressOf(r), r.Refusal)
		}
	}
	if len(unused) > 0 {
		return fmt.Errorf("%s is not an import with a date of this file and mostly the same bowlers, so nothing was stored", unused[0])
	}
	return nil
}

// explain shows what a replacement changes before it is made, and warns of games that may count twice.
func explain(p sheets.Plan) {
	for _, bowled := range p.Bowled {
		warn(fmt.Sprintf("%s was scored here on %s, with mostly the same bowlers. If these are its games, they count twice.", address.Game(bowled), p.Results.Date))
	}
	if r := p.Replaces; r != nil {
		for _, change := range r.Differences {
			fmt.Fprintf(os.Stderr, "Change to %s: %s, from %s to %s\n", addressOf(r), change.Where, change.Before, change.After)
		}
		for i := 0; i < len(r.Overwritten) && len(r.Differences) > 0; i++ {
			warn("This overwrites a correction: " + r.Overwritten[i])
		}
		if copied := p.Copy(); copied != nil {
			warn(fmt.Sprintf("%s is a copy of this file, and is abandoned so that its games count once.", addressOf(copied)))
		}
		return
	}
	for _, r := range p.Candidates() {
		if r != p.Known {
			warn(fmt.Sprintf("%s has mostly the same bowlers on %s, and the games of both count. If this file is a mended copy, --replace takes the place of that one. Once both are stored, use --replacing %[1]s", addressOf(r), r.Before.State.Date))
		} else if len(r.Differences) > 0 {
			warn(fmt.Sprintf("This file was imported as %s, which has %s from what is read now. To take the file's, use --replace.", addressOf(r), views.Count(len(r.Differences), "difference")))
		}
	}
}
