package tournament

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/internal/parts"
)

type audited = audit.Reading[*tournament.Tournament]

// Account is how a tournament of one of these games explains its records. It goes by the results that they noted.
func Account(games []audit.Game) audit.Account[*tournament.Tournament] {
	noted := func(t audited) Scene { return SceneOf(t.State.Bracket(nil), t.Names, games) }
	return audit.Account[*tournament.Tournament]{
		Kind: tournament.Kind, New: tournament.New, Watch: watch, Unit: "wins",
		Tell:    func(t audited, r events.Record) audit.Line { return noted(t).tell(r) },
		Filters: []audit.Filter{{Name: "match", Legend: "Match", Sparse: true}},
		Tags:    tags,
		Scores:  func(audited) []audit.Score { return nil },
		Results: func(t audited) audit.Results { return Results(noted(t)) },
	}
}

// SceneOf is a bracket as an audit has it, with no site around it.
func SceneOf(b *tournament.Bracket, names views.Names, games []audit.Game) Scene {
	game := audit.TraitsOf(games, b.Game)
	return Scene{Bracket: b, Names: names, Playing: game.Name, Rules: game.Terms(b.Terms)}
}

// Results is how a tournament stands, in words.
func Results(s Scene) audit.Results {
	places, matches := audit.Ranking{Title: "Places"}, audit.Ranking{Title: "Matches"}
	standings := s.Standings()
	for i, standing := range standings {
		row := audit.Standing{Place: s.place(standings, i), Name: s.Entrant(standing.Entrant), Score: views.Count(standing.Won, "win"), Detail: fmt.Sprint("seed ", standing.Entrant)}
		if s.Withdrew(standing.Entrant) {
			row.Detail += ", withdrew"
		}
		places.Rows = append(places.Rows, row)
	}
	results := audit.Results{Title: s.Name, Terms: s.terms(), Outcome: cmp.Or(s.verdict(), "Not over: "+strings.ToLower(s.stage())+"."), Rankings: []audit.Ranking{places}}
	for _, m := range s.Where(match.Over) {
		if matches.Rows = append(matches.Rows, audit.Standing{Place: fmt.Sprint(m.Number), Name: s.roundName(m), Detail: s.inWords(m)}); m.Conflict != nil {
			results.Outcome += " " + s.conflictInWords(m)
		}
	}
	if matches.Rows != nil {
		results.Rankings = append(results.Rankings, matches)
	}
	return results
}

// watch marks what overrules play. Its effect on the places also depends on the games.
func watch(_ *tournament.Tournament, r events.Record) func(audited) *audit.Change {
	change := &audit.Change{Elsewhere: true}
	switch event, _ := tournament.Decode(r); event.(type) {
	case tournament.MatchDecided:
		change.Label = "Decision"
	case tournament.DecisionTakenBack, tournament.Reinstated:
		change.Label = "Taken back"
	case tournament.MatchesCleared:
		change.Label = "Restart"
	default:
		return nil
	}
	return func(audited) *audit.Change { return change }
}

func tags(_ audited, r events.Record) (tags []audit.Option) {
	var numbers []int
	switch event, _ := tournament.Decode(r); e := event.(type) {
	case tournament.GameStarted:
		numbers = []int{e.Match}
	case tournament.MatchDecided:
		numbers = []int{e.Match}
	case tournament.DecisionTakenBack:
		numbers = []int{e.Match}
	case tournament.MatchesCleared:
		numbers = append([]int{e.Match}, e.Cleared...)
	}
	return views.Each(numbers, func(n int) audit.Option { return audit.Numbered("match", n, fmt.Sprint("Match ", n)) })
}

// tell puts a record in plain words, after any results that it noted. The scene is as of just after it.
func (s Scene) tell(r events.Record) audit.Line {
	// The record has been folded, so it can be read.
	event, _ := tournament.Decode(r)
	line := audit.Line{By: cmp.Or(s.Names(r.By.Player), parts.FixtureActor(r.By), "An entrant"), Text: s.tellEvent(event, r.By)}
	if noting, notes := event.(interface{ Noted() []tournament.Note }); notes {
		for _, note := range noting.Noted() {
			g, _ := s.GameOf(note.Game)
			if g.Open() {
				line.Text += fmt.Sprintf(" By then a game of match %d was open again.", g.Fixture.Match)
			} else {
				line.Text += fmt.Sprintf(" By then, in match %d: %s", g.Fixture.Match, s.gameInWords(g))
			}
		}
	}
	return line
}

func (s Scene) tellEvent(event events.Event, by events.Actor) string {
	name := func(player events.PlayerID) string {
		if entrant := s.EntrantOf(player); entrant != 0 {
			return s.Entrant(entrant)
		}
		return cmp.Or(s.Names(player), "An entrant")
	}
	switch e := event.(type) {
	case tournament.Started:
		return s.Name + " was set up. " + s.tellSetUp()
	case tournament.SetUpChanged:
		return "The set-up of " + s.Name + " was changed. " + s.tellSetUp()
	case tournament.Renamed:
		return "The tournament was renamed " + e.Name + "."
	case tournament.SignedUp:
		return name(e.Person.Player) + " joined on a phone."
	case tournament.PhoneReleased:
		return name(e.Player) + " no longer plays on a phone of their own."
	case tournament.Readied:
		if e.Match == 0 {
			return name(by.Player) + " is not ready after all."
		}
		return fmt.Sprintf("%s is ready for match %d.", name(by.Player), e.Match)
	case tournament.GameStarted:
		return fmt.Sprintf("A game of match %d was started: %s.", e.Match, s.versus(&s.Matches[e.Match-1]))
	case tournament.MatchDecided:
		m := &s.Matches[e.Match-1]
		if e.Stands {
			return fmt.Sprintf("The result of match %d stands as it was played on. Reason: %s.", e.Match, e.Reason)
		}
		return fmt.Sprintf("Match %d, %s, was decided for %s. Reason: %s.", e.Match, s.versus(m), s.side(m, e.Winner-1), e.Reason)
	case tournament.DecisionTakenBack:
		return fmt.Sprintf("The decision of match %d was taken back.", e.Match)
	case tournament.MatchesCleared:
		return fmt.Sprintf("The host set %s back to unplayed. Reason: %s.", matchList(e.Cleared), e.Reason)
	case tournament.Withdrawn:
		return name(e.Player) + " withdrew."
	case tournament.Reinstated:
		return name(e.Player) + " was brought back."
	default:
		return "The tournament was called off."
	}
}

func (s Scene) tellSetUp() string {
	seeds := make([]string, len(s.Entrants))
	for i := range seeds {
		seeds[i] = strings.TrimSpace(fmt.Sprintf("%d %s %s", i+1, s.Entrant(i+1), s.detail(i+1)))
	}
	how := "Seeds"
	switch {
	case s.SigningUp && len(seeds) == 0:
		return s.terms() + ". Sign-up is open."
	case s.SigningUp:
		how = "Sign-up is open, with"
	case s.Drawn:
		how = "Seeds, drawn by lot"
	case s.Qualifier != nil:
		how = "Seeds, after qualifying at the fingerprint " + s.Qualifier.Fingerprint
	}
	return fmt.Sprintf("%s. %s: %s.", s.terms(), how, strings.Join(seeds, "; "))
}
