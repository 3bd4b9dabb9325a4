package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

type organiserLinkCommand struct {
	BaseURL string `name:"base-url" default:"http://127.0.0.1:8080" help:"The site's address, to put in the link."`
	dataFlags
}

func (organiserLinkCommand) Help() string {
	return "The link works once, within a week. Giving an organiser's name there replaces their password. " +
		"The site may be running or not.\n\n" + example("scorehall organiser-link --data club-scores")
}

func (cmd organiserLinkCommand) Run(ctx context.Context) (err error) {
	base, err := parseBaseURL(cmp.Or(cmd.BaseURL, "http://127.0.0.1:8080"))
	if err != nil {
		return err
	}
	service, err := commands.Open(ctx, cmd.existing(plainLog()))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	link, err := organiserLink(ctx, service, base)
	if err != nil {
		return err
	}
	_, err = fmt.Println(link)
	return err
}

// organiserLink trusts its caller, who can read the data anyway.
func organiserLink(ctx context.Context, service *commands.Service, base *url.URL) (string, error) {
	link, err := service.InviteOrganiser(ctx, events.Caller{Organiser: true})
	if err != nil {
		return "", err
	}
	return joinAddress(service, base, link), nil
}

func joinAddress(service *commands.Service, base *url.URL, link commands.Link) string {
	return base.JoinPath("join", service.Token(link)).String()
}

// setupLink is an organiser's link while the club has no organiser, and otherwise empty.
func setupLink(ctx context.Context, service *commands.Service, base *url.URL) (string, error) {
	if projections.Look(&service.Hall.Club.Live, func(now projections.Snapshot[*club.Club]) bool { return len(now.State.Organisers()) > 0 }) {
		return "", nil
	}
	return organiserLink(ctx, service, base)
}
