package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/demo"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/views/address"
)

type demoCommand struct {
	addressFlags
	zoneFlags
	logFlags
}

func (demoCommand) Help() string {
	return "The club lives in a temporary folder, which is removed at the end. No real data is read or written.\n\n" +
		example("scorehall demo")
}

func (cmd demoCommand) Run(ctx context.Context) (err error) {
	if err := cmd.setZone(); err != nil {
		return err
	}
	log := cmd.logger()
	listener, at, err := cmd.listen(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	dir, err := os.MkdirTemp("", "scorehall-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	service, err := commands.Open(ctx, store.Config{Dir: dir, Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()

	fmt.Println("Making a sample club. Nothing in it is kept.")
	club, links, err := demo.Fill(ctx, service)
	if err != nil {
		return fmt.Errorf("make the sample club: %w", err)
	}
	var bowling sync.WaitGroup
	ctx, stop := context.WithCancel(ctx)
	defer bowling.Wait()
	defer stop()
	bowling.Go(func() { club.KeepBowling(ctx) })

	app, err := handlers.New(ctx, handlers.Config{Service: service, Log: log, BaseURL: at.shared, LoopbackOnly: at.loopbackOnly, Sample: true})
	if err != nil {
		return err
	}
	fmt.Println("Be an organiser:     ", joinAddress(service, at.shared, links.Organiser))
	fmt.Println("Judge tonight:       ", joinAddress(service, at.shared, links.Judge))
	fmt.Println("Keep score on lane 1:", joinAddress(service, at.shared, links.Scorer))
	fmt.Println("Watch the big screen:", at.shared.JoinPath(address.Screen.Of(links.Tonight)))
	fmt.Println("Be league secretary: ", joinAddress(service, at.shared, links.Secretary))
	fmt.Println("Use a team's card:   ", joinAddress(service, at.shared, links.Card))
	cmd.announceZone()
	cmd.announce(at)
	return serveUntil(ctx, app, listener, service, log)
}
