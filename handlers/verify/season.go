package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views"
	bowlingview "github.com/scorehall/scorehall/views/bowling"
	leagueview "github.com/scorehall/scorehall/views/league"
)

// A seasonCheck is a league's log and its nights' being verified together.
type seasonCheck struct {
	audit.Check
	log    audit.Log
	league *league.League
	report audit.Report
	// nights has each as it ends, and seen as each sheet had it.
	nights  []*season.Night
	seen    map[league.NightSeen]*season.Night
	records int
}

// verifySeason checks every chain in a season's file, and works each of its sheets out again.
func verifySeason(ctx context.Context, file []byte, check audit.Check) (audit.Report, error) {
	v := &seasonCheck{Check: check, seen: map[league.NightSeen]*season.Night{}}
	for log, err := range audit.Logs(file) {
		if err == nil && v.league == nil {
			err = v.checkLeague(ctx, log)
		} else if err == nil {
			err = v.checkNight(ctx, log)
		}
		if err != nil {
			return audit.Report{}, err
		}
	}
	for week := 1; week <= len(v.league.Weeks); week++ {
		if v.league.Night(week) != "" && !v.has(week) {
			return audit.Report{}, v.log.Fault("the league opened week %d, and the log of that night is missing", week)
		}
	}
	for _, sheet := range v.league.Sheets {
		if err := errors.Join(ctx.Err(), v.checkSheet(sheet)); err != nil {
			return audit.Report{}, err
		}
	}
	return v.finish(), nil
}

func (v *seasonCheck) has(week int) bool {
	return slices.ContainsFunc(v.nights, func(n *season.Night) bool { return n.Week == week })
}

func (v *seasonCheck) checkLeague(ctx context.Context, log audit.Log) (err error) {
	v.log = log
	v.report, err = leagueview.Account().VerifyLog(ctx, log, v.Check, func(l audit.Reading[*league.League], _ events.Record) error {
		v.league = l.State
		return nil
	})
	return err
}

func (v *seasonCheck) checkNight(ctx context.Context, log audit.Log) error {
	week := 1
	for week <= len(v.league.Weeks) && v.league.Night(week) != log.Subject.ID() {
		week++
	}
	if !log.Is(bowling.Kind) || week > len(v.league.Weeks) || v.has(week) {
		return log.Fault("%.60q is not one of this league's nights, or is in the file twice", log.Subject)
	}
	wanted := map[int]bool{}
	for _, sheet := range v.league.Sheets {
		for _, seen := range sheet.Nights {
			wanted[seen.Records] = wanted[seen.Records] || seen.Week == week
		}
	}
	var last audit.Reading[*bowling.Competition]
	report, err := bowlingview.Account().VerifyLog(ctx, log, audit.Check{MostLines: v.MostLines}, func(night audit.Reading[*bowling.Competition], r events.Record) error {
		if last = night; night.State.Night != (bowling.Night{League: v.log.Subject.ID(), Week: week}) {
			return fmt.Errorf("this competition does not name week %d of the league", week)
		}
		if wanted[r.N] {
			v.seen[league.NightSeen{Week: week, Records: r.N, Fingerprint: night.Chain.Fingerprint()}] = season.NightOf(night.State, night.Subject, night.Chain, nil)
		}
		return v.checkPass(r)
	})
	if err != nil {
		return err
	}
	v.nights, v.records = append(v.nights, season.NightOf(last.State, last.Subject, last.Chain, nil)), v.records+last.Chain.N
	adoptChanges(&v.report, report, fmt.Sprint("Week ", week), v.MostLines)
	return nil
}

// checkPass holds a right that a night took on trust against the league's own records.
func (v *seasonCheck) checkPass(r events.Record) error {
	used, uses := events.Holds[bowling.PassUsed](r)
	if start, _ := events.Holds[bowling.NightStarted](r); start.Secretary != nil {
		used, uses = bowling.PassUsed(*start.Secretary), true
	}
	if !uses {
		return nil
	}
	g, err := v.league.Grant(used.Pass)
	if err != nil || !slices.Contains(g.Holders, r.By.Browser) || (g.Role == events.Secretary) != (used.Role == events.Judge) || g.Secretary != used.Judge {
		return fmt.Errorf("record %d claims a right that the league never gave its browser", r.N)
	}
	return nil
}

func (v *seasonCheck) checkSheet(sheet league.Sheet) error {
	var nights []*season.Night
	for _, seen := range sheet.Nights {
		if v.seen[seen] == nil {
			return v.log.Fault("sheet %d was issued on week %d as it stood at the fingerprint %.40s, and the log of that night has been changed or cut short", sheet.Number, seen.Week, seen.Fingerprint)
		}
		nights = append(nights, v.seen[seen])
	}
	again := season.Of(sheet.Setup, nights, season.MergesOf(sheet)).Sheet(sheet.Week, sheet.Notice)
	if !slices.Equal(again.Standings, sheet.Standings) || again.Champion != sheet.Champion {
		return v.log.Fault("sheet %d announced other standings than its nights, books and terms give", sheet.Number)
	}
	return nil
}

func (v *seasonCheck) finish() audit.Report {
	var merges season.Merges
	if sheets := v.league.Sheets; len(sheets) > 0 {
		merges = season.MergesOf(sheets[len(sheets)-1])
	}
	s, report := season.Of(v.league.Setup, v.nights, merges), v.report
	if len(v.nights) > 0 {
		report.Findings = append(report.Findings,
			fmt.Sprintf("The same holds for the league's %s, with %s in all.", views.Count(len(v.nights), "night"), views.Count(v.records, "record")))
	}
	if issued := len(v.league.Sheets); issued > 0 {
		report.Findings = append(report.Findings, fmt.Sprintf("Its %s came out as announced when worked out again. "+
			"A fingerprint vouches for the nights only as far as the sheets before it had them.", views.Count(issued, "issued sheet")))
	}
	if week := s.Latest(); week > 0 {
		title := fmt.Sprintf("Standings after week %d, from this file", week)
		if first := s.PartSoFar(week).First; first > 1 {
			title = fmt.Sprintf("Standings of weeks %d to %d, from this file", first, week)
		}
		report.Rankings = append([]audit.Ranking{leagueview.Ranking(title, s.Setup, s.Sheet(week, "").Standings)}, report.Rankings...)
	}
	return report
}
