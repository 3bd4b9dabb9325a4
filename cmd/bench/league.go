package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
)

// The largest season that is measured, and how many of its teams bowl a game in the measurement.
const (
	leagueTeams, leagueWeeks = 48, 36
	teamsBowling             = 12
)

var leagueBallGoal = goal{
	row: 2, work: "A ball in the last week of a 48-team, 36-week league, with its standings open",
	baseline: "in a two-bowler game", unit: milliseconds, most: 2,
}

// A season is a data folder with a league whose last week is open.
type season struct {
	dir, address string
	// cards are the addresses of its teams' cards.
	cards []string
}

func (b *bench) leagueBall(ctx context.Context, results *table) error {
	s, err := b.season(ctx)
	if err == nil {
		err = b.settle(ctx, s.dir)
	}
	if err != nil {
		return err
	}
	return b.eachRound(ctx, func() error {
		return b.lateGame(ctx, results, leagueBallGoal, s.dir, s.address, func(site *process) (lanes []*scorer, err error) {
			luck := rand.New(rand.NewPCG(2, 3))
			for _, card := range s.cards[:min(len(s.cards), teamsBowling)] {
				lane := &scorer{browser: newBrowser(site), balls: laneBalls(luck, perLane)}
				if err := lane.post(card, ""); err != nil {
					return nil, err
				}
				lane.rolls = strings.Replace(lane.header("HX-Redirect"), "?", "/rolls?", 1)
				lanes = append(lanes, lane)
			}
			return lanes, nil
		})
	})
}

// season types each earlier week in as one recap, and issues its sheet.
func (b *bench) season(ctx context.Context) (s season, err error) {
	s.dir = b.folder()
	service, err := commands.Open(ctx, store.Config{Dir: s.dir, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return s, err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	teams, weeks := max(b.size(leagueTeams), 2), max(b.size(leagueWeeks), 2)
	desk := seasons.Desk{Service: service, From: organiser}
	if desk.League, err = startLeague(ctx, service, teams, weeks); err != nil {
		return s, err
	}
	for week := 1; week < weeks; week++ {
		if err := bowlWeek(ctx, desk, week); err != nil {
			return s, fmt.Errorf("week %d: %w", week, err)
		}
	}
	s.address = "/leagues/" + desk.League.Subject().ID()
	for team := 1; team <= teams; team++ {
		s.cards = append(s.cards, "/join/"+service.Token(commands.Link{Subject: desk.League.Subject(), Grant: events.GrantID(team)}))
	}
	return s, desk.Open(ctx, weeks)
}

func startLeague(ctx context.Context, service *commands.Service, teams, weeks int) (_ *projections.Live[*league.League], err error) {
	start := league.Start{Name: "Sample League", Terms: league.UsualTerms(perLane)}
	var numbers []int
	var names []string
	for team := 1; team <= teams; team++ {
		numbers = append(numbers, team)
		for place := 1; place <= perLane; place++ {
			names = append(names, fmt.Sprintf("Sample League Bowler %d-%d", team, place))
		}
	}
	calendar := seasons.Calendar{From: 1, Until: weeks, Date: seasons.Later(time.Now().Format(time.DateOnly), 1-weeks), FirstLane: 1}
	if start.Weeks, err = calendar.Weeks(numbers); err != nil {
		return nil, err
	}
	return commands.Start(ctx, service, service.Hall.Leagues.Shelf, uuid.New(), names, func(people []events.Person) events.Command[*league.League] {
		start.Teams = make([]league.Roster, teams)
		for i, person := range people {
			team := &start.Teams[i/perLane]
			team.Name, team.Bowlers = fmt.Sprint("Sample Team ", i/perLane+1), append(team.Bowlers, league.Listing{Person: person, Book: 150})
		}
		return start
	}, organiser)
}

func bowlWeek(ctx context.Context, desk seasons.Desk, week int) error {
	if err := desk.Open(ctx, week); err != nil {
		return err
	}
	live, err := desk.Night(week)
	if err != nil {
		return err
	}
	night, luck := projections.Copy(live).State, rand.New(rand.NewPCG(4, uint64(week)))
	var recap bowling.EnterRecap
	for _, lane := range night.Lanes {
		side := bowling.Side{Team: lane.Team, Name: lane.TeamName, Label: lane.Label}
		for game := 1; game <= night.Games; game++ {
			slots := lane.Slots(game)
			for place := range slots {
				slots[place].Total = new(110 + luck.IntN(110))
			}
			side.LineUps = append(side.LineUps, slots)
		}
		recap.Sides = append(recap.Sides, side)
	}
	if _, err := commands.Run(ctx, desk.Service, live, recap, organiser); err != nil {
		return err
	}
	_, err = desk.Issue(ctx, week, "")
	return err
}
