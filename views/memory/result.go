package memory

import (
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

type resultView struct {
	Picture, Headline, Summary string
	Feats, Unranked            []string
	Rows                       []resultRow
	// Parade is the animals that were found.
	Parade []memory.Animal
	// Fresh says that the last match still shows, so the result makes an entrance.
	Fresh bool
}

type resultRow struct {
	Place              int
	Name, Moves, Score string
}

func (r Reading) result() resultView {
	results := r.Results()
	if len(results) == 0 {
		return resultView{Headline: "This game was abandoned", Summary: r.leftOver()}
	}
	first, decimals := results[0], r.decimals()
	name, took := r.name(first.Seat), minutesAndSeconds(first.Time, decimals)
	v := resultView{
		Picture: "trophy.svg", Headline: "Congratulations, " + name + " wins!",
		Summary: fmt.Sprintf("%s in %s, with %s.", views.Count(first.Pairs, "pair"), took, views.Count(first.Moves, "move")),
	}
	switch {
	case r.Mode == memory.Solo:
		v.Picture, v.Headline = "party-popper.svg", "Congratulations, "+name+"!"
	case !first.Won:
		v.Picture, v.Headline = "handshake.svg", "It's a draw! Well played."
		v.Summary = fmt.Sprintf("%s each, in %s.", views.Count(first.Pairs, "pair"), took)
	}
	for _, result := range results {
		if feat := r.feat(result.Seat); feat != "" {
			v.Feats = append(v.Feats, feat)
		}
		if r.Mode.Timed() && r.BoardOf(result.Seat).Cleared() && !result.Ranked {
			v.Unranked = append(v.Unranked, r.unranked(result.Seat))
		}
		if r.Mode != memory.Solo {
			v.Rows = append(v.Rows, resultRow{Place: result.Place, Name: r.name(result.Seat), Moves: views.Count(result.Moves, "move"), Score: r.score(result)})
		}
	}
	for _, pair := range r.BoardOf(first.Seat).Found {
		v.Parade = append(v.Parade, pair.Animal)
	}
	return v
}

func (r Reading) unranked(seat int) string {
	why := fmt.Sprintf("%s paused more than %d times", r.name(seat), memory.MaxPauses)
	if r.BoardOf(seat).Doubted() {
		why = fmt.Sprintf("The server's clock was wrong while %s played", r.name(seat))
	}
	return why + ", so that time stays off the best times and the Top 5."
}

// leftOver says what counts of an abandoned game.
func (r Reading) leftOver() string {
	cleared, _ := r.HalfRun()
	if cleared == nil || !cleared.Rankable() {
		return countsForNothing
	}
	return fmt.Sprintf("Nobody wins, but %s's time of %s counts for the best times.", r.name(cleared.Turn), stopwatch(cleared.Time(time.Time{}), 1))
}

const countsForNothing = "It counts for nothing."

// score is the figure that places a player.
func (r Reading) score(result memory.Result) string {
	if r.Mode.Timed() && r.BoardOf(result.Seat).Cleared() {
		return stopwatch(result.Time, r.decimals())
	}
	return views.Count(result.Pairs, "pair")
}

func (r Reading) feat(seat int) string {
	switch r.Bests.Feat(r.Subject, seat) {
	case projections.ClubBest:
		return fmt.Sprintf("A new best for %s, and the fastest ever with %d pairs!", r.name(seat), r.Pairs)
	case projections.OwnBest:
		return fmt.Sprintf("A new best for %s!", r.name(seat))
	default:
		return ""
	}
}
