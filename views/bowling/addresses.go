package bowling

import (
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

func (r Reading) address(path string) string { return views.Address(r.Subject, path) }

// laneQuery chooses a lane. A friendly game's only lane needs no choosing.
func (r Reading) laneQuery(lane int) string {
	if !r.Official {
		return ""
	}
	return "?lane=" + strconv.Itoa(lane)
}

// LaneAddress is a lane's page.
func (r Reading) LaneAddress(lane int) string { return r.address(r.laneQuery(lane)) }

// JudgesHome is where a judge works from.
func (r Reading) JudgesHome() string {
	if r.Official {
		return r.address("/desk")
	}
	return r.address("")
}

func (r Reading) toolsAddress(entry, game int) string { return toolsAddress(r.Subject, entry, game) }

func toolsAddress(of events.Subject, entry, game int) string {
	return fmt.Sprintf("%s?bowler=%d&game=%d", views.Address(of, "/tools"), entry, game)
}

func (r Reading) spotAddress(path string, spot bowling.Spot) string {
	return spotAddress(r.Subject, path, spot)
}

func spotAddress(of events.Subject, path string, spot bowling.Spot) string {
	return fmt.Sprintf("%s?bowler=%d&frame=%d&game=%d", views.Address(of, path), spot.Entry, spot.Frame, spot.Game)
}
