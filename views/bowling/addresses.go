package bowling

import "github.com/scorehall/scorehall/views/address"

// onLane has an address choose a lane. A friendly game's only lane needs no choosing.
func (r Reading) onLane(page string, lane int) string {
	if !r.Official {
		return page
	}
	return address.With(page, "lane", lane)
}

// LaneAddress is a lane's page.
func (r Reading) LaneAddress(lane int) string { return r.onLane(address.Game(r.Subject), lane) }

// JudgesHome is where a judge works from.
func (r Reading) JudgesHome() string {
	if r.Official {
		return address.Desk.Of(r.Subject)
	}
	return address.Game(r.Subject)
}
