package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/purge"
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

type purgeCommand struct {
	Data   string `default:"scorehall-data" help:"The data folder."`
	DryRun bool   `help:"Say what would be removed, and change nothing. The site may be running."`
	backupFlags
}

func (purgeCommand) Help() string {
	return "Erase the player on the site first, and then stop the site. Games, fingerprints, links and sign-ins stay as they are. " +
		"The automatic backups are replaced by a new one, so give the site's --backup-dir if it has one.\n\n" +
		example("scorehall purge --data club-scores --dry-run")
}

func (cmd purgeCommand) Run(ctx context.Context) (err error) {
	if _, err := os.Stat(cmd.BackupDir); err != nil && cmd.BackupDir != "" {
		return fmt.Errorf("the folder of the backups can't be opened, so nothing was changed: %w", err)
	}
	data, err := filepath.Abs(cmd.Data)
	if err != nil {
		return err
	}
	backups, err := filepath.Abs(cmd.backupDir(data))
	if err != nil {
		return err
	}
	config := dataFlags{Data: data}.config(plainLog())
	var log store.Reader
	var held *store.Held
	if cmd.DryRun {
		log, err = config.OpenToRead(ctx)
	} else if held, err = config.Hold(ctx); err == nil {
		log = held
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, log.Close()) }()
	plan, err := purge.Make(ctx, log, config.Progress)
	if err != nil {
		return err
	}
	copies := plan.Copies(ctx, data, backups)
	if len(copies.Outdated)+len(copies.Clean)+len(copies.Ahead) == 0 {
		warn(fmt.Sprintf("None of this club's backups is in %s. If the site keeps them elsewhere, they still hold the names: run this with its --backup-dir.", backups))
	}
	if len(plan.Names) == 0 && len(copies.Outdated) == 0 {
		fmt.Printf("No erased player's name is in the log in %s, so nothing was changed. To erase one, choose Manage on their profile.\n", data)
		printList("A purge can't reach:", views.Each(copies.Ahead, aheadOfTheLog))
		return nil
	}
	describePurge(plan, copies)
	if cmd.DryRun {
		_, err := fmt.Println("\nThis was a dry run, so nothing was changed.")
		return err
	}
	if !agrees(ctx, "\nThis can't be undone. Type yes to go on: ") {
		return errors.New("nothing was changed")
	}
	if len(plan.Names) > 0 {
		if err := held.Replace(ctx, plan.Contents(ctx)); err != nil {
			return fmt.Errorf("the purge did not finish, and can be run again: %w", err)
		}
	}
	made, err := copies.Replace(ctx, held, backups, config.Progress)
	if err != nil {
		return fmt.Errorf("the log is purged, but old backups still hold the names. Run this again: %w", err)
	}
	_, err = fmt.Printf("\nPurged. The new backup is %s\n", made)
	return err
}

func describePurge(plan *purge.Plan, copies purge.Copies) {
	var removed []string
	remains := []string{"Copies that are kept elsewhere: downloaded backups, spreadsheets, logs and printouts. Delete or replace them."}
	for _, name := range plan.Names {
		removed = append(removed, fmt.Sprintf("The name %q, and its salt", name.Name))
		if plan.Namesake(name.Name) {
			remains = append(remains, fmt.Sprintf("Another player is called %q, and is not erased.", name.Name))
		}
	}
	if plan.Hashes > 0 {
		removed = append(removed, "The hash of "+views.Count(plan.Hashes, "password"))
	}
	if len(copies.Outdated) > 0 {
		removed = append(removed, views.Count(len(copies.Outdated), "automatic backup")+", for one new one")
	}
	remains = append(remains, views.Each(copies.Ahead, aheadOfTheLog)...)
	for _, path := range copies.Others {
		remains = append(remains, path+", which is not one of this club's automatic backups.")
	}
	for _, m := range plan.Mentions {
		place := "the club's own records"
		if m.Subject != events.Club {
			place = address.Game(m.Subject)
		}
		remains = append(remains, fmt.Sprintf("Typed text that may name them, in record %d of %s: %q", m.N, place, m.Text))
	}
	printList("A purge removes:", removed)
	printList("It can't reach:", remains)
}

func aheadOfTheLog(path string) string {
	return path + ", which holds the names, but may be the only copy of records that this log lacks. Delete it if those are not needed."
}

// agrees asks only on a terminal, since a script has said what it wants.
func agrees(ctx context.Context, question string) bool {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return true
	}
	fmt.Fprint(os.Stderr, question)
	typed := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		typed <- line
	}()
	select {
	case line := <-typed:
		return strings.EqualFold(strings.TrimSpace(line), "yes")
	case <-ctx.Done():
		return false
	}
}
