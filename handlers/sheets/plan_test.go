package sheets_test

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/sheets"
)

var organiser = events.Caller{Organiser: true}

func openClub(t *testing.T) *commands.Service {
	t.Helper()
	service, err := commands.Open(t.Context(), store.Config{Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	t.Cleanup(func() { must(t, service.Close()) })
	return service
}

// replace has each date of a file replace its one candidate, if it has one.
func replace(t *testing.T, service *commands.Service, file string) {
	t.Helper()
	plans := read(t, file, sheets.Options{}).Plan(service.Hall, false)
	for i, p := range plans {
		if candidates := p.Candidates(); len(candidates) == 1 {
			plans[i].Replaces = candidates[0]
		}
	}
	for _, p := range plans {
		_, err := p.Carry(t.Context(), service, organiser, "")
		must(t, err)
	}
}

func tallies(service *commands.Service) string {
	byName := map[string]bowling.Tally{}
	for player, tally := range service.Hall.Officials.Tallies(bowling.Regulation) {
		if tally.Games > 0 {
			byName[service.Hall.Club.Name(player)] = tally
		}
	}
	return fmt.Sprint(byName)
}

func TestAfterAReplacementTheAveragesAreThoseOfTheMendedFileAlone(t *testing.T) {
	t.Parallel()
	service := openClub(t)
	for _, c := range []struct{ file, want string }{
		{"Name,G1,G2\nAna,150,160\nBen,99,98", "map[Ana:{310 2} Ben:{197 2}]"},
		{"Name,G1,G2\nAna,180,160\nBen,99,98", "map[Ana:{340 2} Ben:{197 2}]"},
		{"Name,G1\nAna,180\nCy,200", "map[Ana:{180 1} Cy:{200 1}]"},
		{"Name,Team,G1,G2,G3\nBen,Owls,99,98,97\nAna,Owls,b180,,170\nCy,Larks,200", "map[Ana:{170 1} Ben:{294 3} Cy:{200 1}]"},
		{"Name,G1,G2\nAna,150,160\nBen,99,98", "map[Ana:{310 2} Ben:{197 2}]"},
	} {
		replace(t, service, c.file)
		want(t, fmt.Sprint(len(service.Hall.Officials.Latest(9)), " ", tallies(service)), "1 "+c.want)
	}
}

func TestAFileThatTheFirstReleaseReadOtherwiseIsKnownAndOfferedAsAReplacement(t *testing.T) {
	t.Parallel()
	// Each id is the one that the first release gave the file, and misread is what it read.
	for _, c := range []struct{ id, file, misread, want string }{
		{"cb8f524c-4ce2-83fc-b179-751c8fee77c5", "Name,Date,Hdcp,G1\nAna,2026-03-14,20,150", "Name,Date,G1\nAna,2026-03-14,150", "1 map[Ana:{150 1}]"},
		{
			"f907399c-c725-8e1f-934b-b82b91f22ad3", "Name,Date,Team,Linea,Ciego,Score\nAna,2026-03-14,Owls,2,0,150\nBen,2026-03-14,Owls,1,1,99",
			"Name,Date,Team,G1\nAna,2026-03-14,Owls,150\nBen,2026-03-14,Owls,99", "1 map[Ana:{150 1}]",
		},
		{"a1e02711-5cee-8bc0-8cb2-c63879fb8a09", "Name,Tag,Score\nAna,2026-03-14,150\nAna,2026-03-21,160", "Name,G1,G2\nAna,150,160", "2 map[Ana:{310 2}]"},
		{"69ebe871-763a-826b-a5af-afae5b7a001d", "Name,Date,Games,1\nAna,2026-03-14,150 160,2", "Name,Date,G1\nAna,2026-03-14,2", "1 map[Ana:{310 2}]"},
	} {
		service := openClub(t)
		replace(t, service, c.misread)
		_, err := service.Hall.Bowling.Find(c.id)
		must(t, err)
		plans := read(t, c.file, sheets.Options{}).Plan(service.Hall, false)
		for _, p := range plans {
			if p.Stores() || len(p.Known.Differences) == 0 {
				t.Fatalf("%q is not known as a file that differs", c.file)
			}
		}
		replace(t, service, c.file)
		want(t, fmt.Sprint(len(service.Hall.Officials.Latest(9)), " ", tallies(service)), c.want)
	}
}
