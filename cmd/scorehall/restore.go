package main

import (
	"context"
	"fmt"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/views"
)

type restoreCommand struct {
	File string `arg:"" help:"The backup."`
	dataFlags
}

func (restoreCommand) Help() string {
	return "The file is checked first. The data folder, or the cluster, must be empty.\n\n" +
		example("scorehall restore club.backup --data restored")
}

func (cmd restoreCommand) Run(ctx context.Context) error {
	config, place := cmd.config(plainLog()), cmd.Data
	if cmd.NATSURL != "" {
		place = config.Cluster.String()
	}
	var file *backup.File
	err := config.RebuildFrom(ctx, func() (_ store.Contents, err error) {
		if file, err = backup.Open(cmd.File); err == nil {
			err = file.Check(ctx, config.Progress)
		}
		if err != nil {
			return store.Contents{}, fmt.Errorf("%w. Nothing was written", err)
		}
		return store.Contents{Secrets: file.Keys, Records: file.All(), Count: file.Records}, nil
	})
	if err != nil {
		return fmt.Errorf("the restore did not finish: %w", err)
	}
	_, err = fmt.Printf("Restored %s, as of %s, to %s\n", views.Count(file.Records, "record"), file.Made.Local().Format(dayAndTime), place)
	return err
}
