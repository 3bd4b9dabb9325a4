package bowling

import (
	"slices"
)

// An order has a lane's places. Each is a bowler, and then their substitutes.
type order [][]*Entry

func (l *Lane) order() (places order) {
	for _, e := range l.Entries {
		if e.For == 0 {
			places = append(places, nil)
		}
		places[len(places)-1] = append(places[len(places)-1], e)
	}
	return places
}

// positionOf counts from 1, and is 0 for an entry on another lane.
func (o order) positionOf(e *Entry) int {
	return 1 + slices.IndexFunc(o, func(place []*Entry) bool { return slices.Contains(place, e) })
}

func (c *Competition) placeOf(e *Entry) []*Entry {
	places := c.laneOf(e).order()
	return places[places.positionOf(e)-1]
}

func (l *Lane) takePlace(e *Entry) []*Entry {
	places := l.order()
	i := places.positionOf(e) - 1
	taken := places[i]
	l.Entries = slices.Concat(slices.Delete(places, i, i+1)...)
	return taken
}

func (l *Lane) putPlace(place []*Entry, position int) {
	places := l.order()
	l.Entries = slices.Concat(slices.Insert(places, min(max(position-1, 0), len(places)), place)...)
	for _, e := range place {
		e.Lane = l.Number
	}
}
