package bowling

import (
	"encoding/json"
	"math/bits"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// A Leave is a set of standing pins, numbered as a bowler sees them:
//
//	7 8 9 10
//	 4 5 6
//	  2 3
//	   1
type Leave uint16

const fullRack Leave = 1<<AllPins - 1

// LeaveOf is the set of the given pins.
func LeaveOf(pins ...int) (Leave, error) {
	var leave Leave
	for _, number := range pins {
		if number < 1 || number > AllPins {
			return 0, events.Invalidf("There is no pin %d. Pins are numbered 1 to 10.", number)
		}
		leave |= pin(number)
	}
	return leave, nil
}

func pin(number int) Leave { return 1 << (number - 1) }

// Has reports whether a pin is standing.
func (l Leave) Has(number int) bool { return l&pin(number) != 0 }

func (l Leave) count() int { return bits.OnesCount16(uint16(l)) }

func (l Leave) pins() []int {
	var pins []int
	for number := 1; number <= AllPins; number++ {
		if l.Has(number) {
			pins = append(pins, number)
		}
	}
	return pins
}

// String names a leave as bowlers do, such as "4-7-10".
func (l Leave) String() string {
	var names []string
	for _, number := range l.pins() {
		names = append(names, strconv.Itoa(number))
	}
	return strings.Join(names, "-")
}

// Two pins touch when they are diagonal neighbours, or one is directly behind
// the other. Pins side by side do not: a ball can pass between them.
var touching = [][2]int{
	{1, 2}, {1, 3}, {2, 4}, {2, 5}, {3, 5}, {3, 6},
	{4, 7}, {4, 8}, {5, 8}, {5, 9}, {6, 9}, {6, 10},
	{1, 5}, {2, 8}, {3, 9},
}

// isSplit reports whether the headpin is down and the rest are not one group.
func (l Leave) isSplit() bool {
	if l == 0 || l.Has(1) {
		return false
	}
	group := pin(l.pins()[0])
	for range l.count() {
		for _, pair := range touching {
			if both := pin(pair[0]) | pin(pair[1]); l&both == both && group&both != 0 {
				group |= both
			}
		}
	}
	return group != l
}

// MarshalJSON writes the pins' numbers, which a person can read in an export.
func (l Leave) MarshalJSON() ([]byte, error) { return json.Marshal(l.pins()) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (l *Leave) UnmarshalJSON(data []byte) (err error) {
	var pins []int
	if err := json.Unmarshal(data, &pins); err != nil {
		return err
	}
	*l, err = LeaveOf(pins...)
	return err
}
