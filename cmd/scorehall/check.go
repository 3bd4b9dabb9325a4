package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/cmd/scorehall/internal/salvage"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/views"
)

type checkCommand struct {
	Salvage string `placeholder:"DIR" help:"Build a new data folder there from all that can be saved."`
	Backup  string `placeholder:"FILE" help:"The backup to fill gaps from, in place of the newest automatic one."`
	backupFlags
	dataFlags
}

func (checkCommand) Help() string {
	return "It only reads the data, so it is safe on a damaged folder and while the site runs.\n\n" +
		example("scorehall check --data club-scores --salvage rescued")
}

func (cmd checkCommand) Run(ctx context.Context) error {
	config := cmd.config(plainLog())
	config.BeforeNew = cmd.refuseBeside(cmd.backupDir(cmd.Data))
	if cmd.Salvage != "" {
		return cmd.rebuild(ctx, config)
	}
	remains, plan, err := cmd.examine(ctx, config)
	if err != nil {
		return err
	}
	if len(remains.Faults) == 0 && plan.Whole() {
		_, err := fmt.Printf("\nAll is whole: %s.\n", views.Count(remains.Length, "record"))
		return err
	}
	if len(remains.Faults) == 0 {
		printList("This version of Scorehall can't use:", plan.Losses())
		return errors.New("the files are undamaged, but some records can't be used. If a newer version wrote them, use that version")
	}
	printList("Without a backup, this would be lost:", plan.Losses())
	return errors.New("the data is damaged. Add --salvage NEW-FOLDER to save all that can be saved, with the gaps filled from the newest backup")
}

// examine prints how each game stands, and what is wrong.
func (cmd checkCommand) examine(ctx context.Context, config store.Config) (remains store.Remains, plan *salvage.Plan, err error) {
	if remains, err = config.Examine(ctx); err != nil {
		return remains, nil, err
	}
	var fallback *salvage.Fallback
	if cmd.Salvage != "" {
		if fallback, err = cmd.findFallback(remains); err != nil {
			return remains, nil, err
		}
	}
	if plan, err = salvage.Make(ctx, remains, fallback, config.Progress); err != nil {
		return remains, nil, err
	}
	fmt.Print(plan.Games())
	printList("What is wrong:", remains.Faults)
	return remains, plan, nil
}

// findFallback returns the fullest usable backup of this log, or nil if there is none.
func (cmd checkCommand) findFallback(remains store.Remains) (fallback *salvage.Fallback, err error) {
	dir := cmd.backupDir(cmd.Data)
	entries := backup.List(dir)
	if cmd.Backup != "" {
		entries = []backup.Entry{{Path: cmd.Backup}}
	}
	for _, entry := range entries {
		path := entry.Path
		switch fallback, err = salvage.ReadFallback(path, remains); {
		case err == nil:
			fmt.Printf("Gaps are filled from %s, made %s.\n\n", path, fallback.Made.Local().Format(dayAndTime))
			return fallback, nil
		case cmd.Backup != "":
			return nil, err
		default:
			fmt.Printf("Passed over: %v.\n", err)
		}
	}
	fmt.Printf("There is no backup in %s to fill gaps from. Name one with --backup or --backup-dir.\n\n", dir)
	return fallback, nil
}

func (cmd checkCommand) rebuild(ctx context.Context, config store.Config) error {
	var plan *salvage.Plan
	var contents store.Contents
	into := store.Config{Dir: cmd.Salvage, Log: config.Log, Progress: config.Progress}
	err := into.RebuildFrom(ctx, func() (_ store.Contents, err error) {
		if _, plan, err = cmd.examine(ctx, config); err == nil {
			contents = plan.Contents()
		}
		return contents, err
	})
	if err != nil {
		return fmt.Errorf("the salvage did not finish: %w", err)
	}
	printList("What could not be saved:", plan.Losses())
	if plan.Whole() {
		fmt.Println("\nNothing is lost.")
	}
	_, err = fmt.Printf("\nSaved %s in %s. Start with: scorehall --data %q\n", views.Count(contents.Count, "record"), cmd.Salvage, cmd.Salvage)
	return err
}

func printList(title string, items []string) {
	if len(items) > 0 {
		fmt.Printf("\n%s\n  - %s\n", title, strings.Join(items, "\n  - "))
	}
}
