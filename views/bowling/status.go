package bowling

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// latestBall says what last happened on the sheet, unless the turn has been changed since.
func (r Reading) latestBall(lane *bowling.Lane) string {
	switch latest := lane.Latest; {
	case r.justBowled(lane):
		return r.where(latest.Spot) + ": " + spoken(r.lastMark(latest.Spot)) + ". "
	case latest.N != lane.Trail.Last():
		return ""
	case latest.Undone:
		return r.where(latest.Spot) + ": a ball was taken back. "
	default:
		return r.where(latest.Spot) + " was corrected. "
	}
}

// latestCall tells of a call or its answer, if that came after the lane's last ball.
func (r Reading) latestCall(lane *bowling.Lane) string {
	if calls, _ := r.callsOn(lane.Number, 1); len(calls) > 0 && lastRecord(calls[0]) >= lane.Trail.Last() {
		return r.callInWords(calls[0]) + " "
	}
	return ""
}

// recap is the lane's last ball, its scores and whose turn it is.
func (r Reading) recap(l laneView) string {
	lane, scores := r.Lanes[l.Lane-1], make([]string, len(l.Lines))
	for i, line := range l.Lines {
		scores[i] = line.Name + " " + strconv.Itoa(line.Score)
	}
	return fmt.Sprintf("%s%sScore: %s. %s.", r.latestBall(lane), r.latestCall(lane), strings.Join(scores, ", "), l.Status)
}

// justBowled reports whether the last thing to happen on the lane was a ball.
func (Reading) justBowled(lane *bowling.Lane) bool {
	return lane.Latest.N == lane.Trail.Last() && !lane.Latest.Undone && !lane.Latest.Corrected
}

// status says whose turn it is on the lane, or why it is nobody's.
func (r Reading) status(lane *bowling.Lane) string {
	turn, bowling := r.Up(lane)
	switch {
	case bowling:
		return fmt.Sprintf("%s is up: %s, ball %d", r.bowlerOf(turn.Spot), r.progress(turn.Spot), turn.Ball)
	case !r.Official || r.Abandoned || r.Fixture != nil && len(r.Unfinished()) == 0:
		return r.outcome()
	case !r.Open():
		return "The results are final"
	case len(lane.Entries) == 0:
		return "Nobody is on this lane"
	default:
		return "This lane has finished"
	}
}

// progress says how far along a frame is, as in "game 2, frame 5".
func (r Reading) progress(spot bowling.Spot) string {
	if r.Games > 1 {
		return fmt.Sprintf("game %d, frame %d", spot.Game, spot.Frame)
	}
	return fmt.Sprint("frame ", spot.Frame)
}

// outcome says how a competition that is over ended.
func (r Reading) outcome() string {
	if r.Abandoned {
		return "The game was abandoned"
	}
	if r.IsNight() {
		return "The night's scores are final, and its points are the league's"
	}
	w := r.Winners()
	switch names := append(r.bowlers(w.Entries), w.Teams...); {
	case len(names) == 0:
		return "Nobody bowled"
	case w.Unopposed:
		return fmt.Sprintf("%s bowled %d", names[0], w.Total)
	case r.NeedsRollOff():
		return fmt.Sprintf("%s tie with %d, so a roll-off decides", views.List(names), w.Total)
	case len(names) > 3:
		return fmt.Sprintf("%d tie with %d", len(names), w.Total)
	case len(names) > 1:
		return fmt.Sprintf("%s tie with %d", views.List(names), w.Total)
	case w.TieBroken:
		return fmt.Sprintf("%s wins the tie at %d", names[0], w.Total)
	default:
		return fmt.Sprintf("%s wins with %d", names[0], w.Total)
	}
}

// stage says in a few words how far along the whole competition is.
func (r Reading) stage() string {
	switch _, finalised := r.Final(); {
	case r.Abandoned:
		return "Abandoned"
	case finalised && len(r.Finals) > 1:
		return "Final, amended"
	case finalised:
		return "Final"
	case len(r.Finals) > 0:
		return "Reopened"
	}
	var slowest bowling.Spot
	for _, lane := range r.Lanes {
		if turn, bowling := r.Up(lane); bowling && (slowest.Game == 0 || turn.Before(slowest)) {
			slowest = turn.Spot
		}
	}
	switch {
	case r.NeedsRollOff():
		return "Roll-off"
	case slowest.Game == 0 && r.Official && r.Fixture == nil:
		return "All bowled"
	case slowest.Game == 0:
		return "Finished"
	case r.Games > 1:
		return fmt.Sprintf("Game %d of %d", slowest.Game, r.Games)
	default:
		return fmt.Sprint("Frame ", slowest.Frame)
	}
}
