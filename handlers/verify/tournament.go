package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/tournament"
)

// A tournamentCheck is a tournament's log and its games' being verified together.
type tournamentCheck struct {
	audit.Check
	log    audit.Log
	last   audit.Reading[*tournament.Tournament]
	report audit.Report
	// notes are the results that the tournament went by, for each game, until its log has borne them out.
	notes map[string][]tournament.Result
	// results has each game of the file as it ends.
	results tournament.Results
	records int
}

// verifyTournament checks every chain in a tournament's file, and that each game is the one that it named and came out as it noted.
func verifyTournament(ctx context.Context, file []byte, check audit.Check) (audit.Report, error) {
	v := &tournamentCheck{Check: check, notes: map[string][]tournament.Result{}, results: tournament.Results{}}
	for log, err := range audit.Logs(file) {
		if err == nil && v.last.State == nil {
			err = v.checkTournament(ctx, log)
		} else if err == nil {
			err = v.checkGame(ctx, log)
		}
		if err != nil {
			return audit.Report{}, err
		}
	}
	return v.finish()
}

func (v *tournamentCheck) checkTournament(ctx context.Context, log audit.Log) (err error) {
	v.log = log
	v.report, err = view.Account(v.Games).VerifyLog(ctx, log, v.Check, func(t audit.Reading[*tournament.Tournament], r events.Record) error {
		v.last = t
		event, err := tournament.Decode(r)
		if noting, notes := event.(interface{ Noted() []tournament.Note }); notes {
			for _, note := range noting.Noted() {
				// A game that was open again has no fingerprint to be held to.
				if !note.Open() {
					v.notes[note.Game] = append(v.notes[note.Game], note.Result)
				}
			}
		}
		return err
	})
	return err
}

func (v *tournamentCheck) checkGame(ctx context.Context, log audit.Log) error {
	t, id := v.last.State, log.Subject.ID()
	game, named := t.GameOf(id)
	if _, twice := v.results[id]; !log.Is(t.Game) || !named || twice {
		return log.Fault("%.60q is not one of this tournament's games, or is in the file twice", log.Subject)
	}
	report, err := audit.Check{Games: v.Games, MostLines: v.MostLines}.VerifyLog(ctx, log, func(state events.Game, chain events.Chain, r events.Record) error {
		if r.N == 1 && !startsAs(state, r, game) {
			return fmt.Errorf("this game does not have the sides, judge and terms that the tournament gave match %d", game.Fixture.Match)
		}
		contest := state.(events.Contest)
		result := tournament.ResultOf(contest, contest.Outcome(nil), chain)
		result.Wanted = ""
		for v.results[id] = result; len(v.notes[id]) > 0 && v.notes[id][0] == result; {
			v.notes[id] = v.notes[id][1:]
		}
		return nil
	})
	v.records += report.Chain.N
	adoptChanges(&v.report, report, fmt.Sprint("Match ", game.Fixture.Match), v.MostLines)
	return err
}

func startsAs(state events.Game, first events.Record, game tournament.Game) bool {
	var start struct {
		Terms json.RawMessage `json:"terms"`
	}
	return json.Unmarshal(first.Data, &start) == nil && bytes.Equal(start.Terms, game.Terms) && reflect.DeepEqual(events.FixtureOf(state), game.Fixture)
}

func (v *tournamentCheck) finish() (audit.Report, error) {
	t, report, excused := v.last.State, v.report, map[string]bool{}
	if len(v.results) > 0 {
		report.Findings = append(report.Findings, fmt.Sprintf("The same holds for its %s, with %s in all. They bear out every result that the tournament noted. "+
			"Its fingerprint vouches for them only that far.",
			views.Count(len(v.results), "game"), views.Count(v.records, "record")))
	}
	for _, omission := range report.LeftOut {
		finding, fits := v.excuse(omission)
		if !fits || excused[omission.Subject.ID()] {
			return audit.Report{}, v.log.Fault("the closing line's entry for %.60q does not fit the file", omission.Subject)
		}
		report.Findings, excused[omission.Subject.ID()] = append(report.Findings, finding), true
	}
	for _, game := range t.Games {
		if _, has := v.results[game.ID]; !has && !excused[game.ID] {
			return audit.Report{}, v.log.Fault("the tournament started a game of match %d, and its log is missing", game.Fixture.Match)
		}
		if len(v.notes[game.ID]) > 0 {
			return audit.Report{}, v.log.Fault("the tournament went by a game of match %d as it stood at the fingerprint %.40s, and the log of that game is missing, changed or cut short",
				game.Fixture.Match, v.notes[game.ID][0].Fingerprint)
		}
		if now := v.results[game.ID]; now.Stage == tournament.Finished && !game.Aside && (game.Stage != now.Stage || game.Winner != now.Winner) {
			report.Findings = append(report.Findings, fmt.Sprintf(
				"The tournament has not noted how a game of match %d came out. Compare that game's own fingerprint, %s, with one that was kept elsewhere.", game.Fixture.Match, now.Fingerprint))
		}
	}
	report.Results = view.Results(view.SceneOf(t.Bracket(v.results), v.last.Names, v.Games))
	return report, nil
}

// excuse puts an omission in words, if it is true of the file.
func (v *tournamentCheck) excuse(omission audit.Omission) (words string, fits bool) {
	game, named := v.last.State.GameOf(omission.Subject.ID())
	result, has := v.results[game.ID]
	switch {
	case !named || omission.Subject.Kind() != v.last.State.Game:
	case omission.Why == audit.NeverStarted && !has:
		// If another game had taken its id, that was noted so.
		v.notes[game.ID] = slices.DeleteFunc(v.notes[game.ID], func(noted tournament.Result) bool { return noted == tournament.Result{Stage: tournament.Abandoned} })
		return fmt.Sprintf("Left out: a game of match %d that was never started.", game.Fixture.Match), true
	case omission.Why == audit.AllSecret && !has && audit.TraitsOf(v.Games, v.last.State.Game).Secret:
		return fmt.Sprintf("Left out: a game of match %d that was still being played, since its log would give it away.", game.Fixture.Match), true
	case omission.Why == audit.EndSecret && result.Stage == tournament.Running:
		return fmt.Sprintf("Left out: a move in match %d that was still a secret.", game.Fixture.Match), true
	}
	return "", false
}
