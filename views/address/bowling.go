package address

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// Bowling's pages and forms.
const (
	Rolls             GamePath = "/rolls"
	Undos             GamePath = "/undos"
	Turns             GamePath = "/turns"
	Desk              GamePath = "/desk"
	Screen            GamePath = "/screen"
	Print             GamePath = "/print"
	Cards             GamePath = "/cards"
	Judges            GamePath = "/judges"
	Revocations       GamePath = "/revocations"
	NewCall           GamePath = "/calls/new"
	Calls             GamePath = "/calls"
	NewAnswer         GamePath = "/answers/new"
	Answers           GamePath = "/answers"
	NewCorrection     GamePath = "/corrections/new"
	CorrectionDraft   GamePath = "/corrections/draft"
	CorrectionPreview GamePath = "/corrections/preview"
	Corrections       GamePath = "/corrections"
	NewEntry          GamePath = "/entries/new"
	Entries           GamePath = "/entries"
	NewLane           GamePath = "/lanes/new"
	Lanes             GamePath = "/lanes"
	NewRollOff        GamePath = "/roll-offs/new"
	RollOffs          GamePath = "/roll-offs"
	Finalise          GamePath = "/finalise"
	Finals            GamePath = "/finals"
	Reopen            GamePath = "/reopen"
	ResultsXLSX       GamePath = "/results.xlsx"
	ResultsCSV        GamePath = "/results.csv"
	FramesXLSX        GamePath = "/frames.xlsx"
	FramesCSV         GamePath = "/frames.csv"
	Scores            GamePath = "/scores"
	NewAmendment      GamePath = "/amendments/new"
	AmendmentDraft    GamePath = "/amendments/draft"
	AmendmentPreview  GamePath = "/amendments/preview"
	Amendments        GamePath = "/amendments"
	Tools             GamePath = "/tools"
	Swaps             GamePath = "/swaps"
	Insertions        GamePath = "/insertions"
	Removals          GamePath = "/removals"
	Totals            GamePath = "/totals"
	Handicaps         GamePath = "/handicaps"
	Blinds            GamePath = "/blinds"
	Substitutions     GamePath = "/substitutions"
	Moves             GamePath = "/moves"
	Withdrawals       GamePath = "/withdrawals"
	Reinstatements    GamePath = "/reinstatements"
)

// Sheet is a lane's score sheet for one game, or with game 0 for the one being bowled.
func Sheet(competition events.Subject, lane, game int) string {
	return With(With(Game(competition), "lane", lane), "game", game)
}

// At is the address of a form about one frame, or with frame 0 about a bowler's game.
func (p GamePath) At(competition events.Subject, spot bowling.Spot) string {
	return With(With(With(p.Of(competition), "bowler", spot.Entry), "frame", spot.Frame), "game", spot.Game)
}
