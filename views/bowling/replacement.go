package bowling

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// Replacements are all that the latest mended score sheet changed. The reading is as of just after it.
func (r Reading) Replacements() (changes []Change) {
	before := Reading{Competition: r.Source.Before, Names: r.Names}
	differs := func(where, was, now string) {
		if was != now {
			changes = append(changes, Change{Where: where, Before: cmp.Or(was, "none"), After: cmp.Or(now, "none")})
		}
	}
	scoring := func(c Reading) string { return scoringWords(*cmp.Or(c.Handicap, &bowling.HandicapTerms{})) }
	differs("Name", before.Terms.Name, r.Terms.Name)
	differs("Date", views.Day(before.Date), views.Day(r.Date))
	differs("Number of games", strconv.Itoa(before.Games), strconv.Itoa(r.Games))
	differs("Rules", RulesName(before.Rules), RulesName(r.Rules))
	differs("Scoring", scoring(before), scoring(r))
	for _, e := range r.Entries {
		name, was := r.Name(e.Number), &bowling.Entry{Removed: true}
		if e.Number <= len(before.Entries) {
			was = before.Entries[e.Number-1]
		}
		if e.Removed || was.Removed {
			differs(name, entryInBrief(was), entryInBrief(e))
			continue
		}
		for game := 1; game <= max(r.Games, before.Games); game++ {
			differs(fmt.Sprint(name, ", game ", game), before.gameInFull(was, game), r.gameInFull(e, game))
		}
		differs(name+", team", was.Team, e.Team)
		differs(name+", line-up", strings.Join(before.lineup(was, 1), ", "), strings.Join(r.lineup(e, 1), ", "))
		differs(name+", division", was.Division, e.Division)
		differs(name+", lane", before.Lanes[was.Lane-1].Label, r.Lanes[e.Lane-1].Label)
		differs(name+", average", optional(was.Average), optional(e.Average))
		differs(name+", handicap", handicapsOf(was), handicapsOf(e))
		if was.Withdrawn {
			differs(name, "withdrawn", "entered")
		}
	}
	return changes
}

func entryInBrief(e *bowling.Entry) string {
	if e.Removed {
		return "not entered"
	}
	return "entered (" + gamesInBrief(e) + ")"
}

// gameInFull is a game's score, with its marks if it has any.
func (r Reading) gameInFull(e *bowling.Entry, game int) string {
	if game > r.Games || !e.Games[game-1].Begun() {
		return "not bowled"
	}
	g := &e.Games[game-1]
	if len(g.Frames) > 0 {
		return fmt.Sprintf("%d (%s)", g.Score(), r.Rules.Write(g.Frames...))
	}
	return scoreInBrief(g)
}

// handicapsOf is one figure, unless a score sheet gave the games different ones.
func handicapsOf(e *bowling.Entry) string {
	figures := []string{strconv.Itoa(e.Handicap)}
	for i := range e.Games {
		if handicap := e.HandicapIn(i + 1); handicap != e.Handicap {
			figures = append(figures, fmt.Sprintf("%d in game %d", handicap, i+1))
		}
	}
	return strings.Join(figures, ", ")
}

// ChangesSinceImport are the corrections and amendments that a mended score sheet would overwrite, in words.
func (r Reading) ChangesSinceImport() (told []string) {
	for _, correction := range r.Corrections {
		told = append(told, r.tellCorrection(correction))
	}
	for _, a := range r.Amendments {
		// A replaced competition keeps its name.
		if a.N > r.Source.N && a.After != (bowling.Amend{Name: a.After.Name, Reason: a.After.Reason}) {
			told = append(told, r.tellAmendment(a, 0))
		}
	}
	return told
}

// mostTold bounds the line of a replacement, which may change every game of hundreds.
const mostTold = 40

func (r Reading) tellReplacement(e bowling.Replaced) string {
	changes := r.Replacements()
	told := "The score sheet was replaced. " + tellChanges(firstOf(changes, mostTold), "amended")
	if more := len(changes) - mostTold; more > 0 {
		told += fmt.Sprintf("; and %d more", more)
	}
	return fmt.Sprintf("%s. Reason: %s", told, e.Reason)
}
