package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/views"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write. It may replace an older backup of the same log, but no other file."`
	dataFlags
}

func (backupCommand) Help() string {
	return "It works while the site runs. The file holds the signing key and password hashes, so keep it private.\n\n" +
		example("scorehall backup club.backup --data club-scores")
}

func (cmd backupCommand) Run(ctx context.Context) (err error) {
	info, err := os.Stat(cmd.File)
	taken := err == nil && (info.Size() > 0 || !info.Mode().IsRegular())
	if taken {
		if info.IsDir() {
			return fmt.Errorf("%s is a folder. Name the file to write, such as club.backup", cmd.File)
		}
		if !info.Mode().IsRegular() || !backup.Is(cmd.File) {
			return fmt.Errorf("%s is there already and is not a backup, so it is left as it is. Choose another name", cmd.File)
		}
	}
	config := cmd.config(plainLog())
	log, err := config.OpenToRead(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, log.Close()) }()
	if taken {
		switch within, err := backup.Within(ctx, log, cmd.File); {
		case err != nil:
			return fmt.Errorf("no backup was made: %w. Remove that file, or choose another name", err)
		case !within:
			return fmt.Errorf("%s holds records that this log does not, so it is left as it is. It is another club's, or from before a restore. Choose another name", cmd.File)
		}
	}
	snapshot, err := backup.Take(ctx, log)
	if err == nil {
		err = snapshot.Save(ctx, cmd.File, config.Progress)
	}
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	_, err = fmt.Printf("Backed up %s to %s\n", views.Count(snapshot.Records, "record"), cmd.File)
	return err
}
