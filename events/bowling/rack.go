package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// A Rack is what a bowler faces.
type Rack struct {
	// Standing is how many pins are up.
	Standing int
	// Fresh says that no ball has been bowled at this rack. Ten pins after a
	// gutter ball or a foul are not fresh, which is why they make a spare.
	Fresh bool
	// Up is which pins may be standing: all of them, unless the scorer said.
	Up Leave

	rules Rules
}

func (r Rules) freshRack() Rack {
	return Rack{Standing: AllPins, Fresh: true, Up: fullRack, rules: r}
}

func (k Rack) isStrike(b Ball) bool { return k.Fresh && int(b.Pins) >= k.rules.strikePins() }

func (k Rack) isSpare(b Ball) bool { return !k.Fresh && int(b.Pins) == k.Standing }

// value is what the ball scores: a no-tap nine counts ten.
func (k Rack) value(b Ball) int {
	if k.isStrike(b) {
		return AllPins
	}
	return int(b.Pins)
}

// after is the rack that the next ball meets. A foul counts as a ball but
// scores nothing, and its pins are set up again.
func (k Rack) after(b Ball) Rack {
	if !k.Fresh || k.isStrike(b) {
		return k.rules.freshRack()
	}
	k.Fresh = false
	k.Standing -= int(b.Pins)
	if b.Left != 0 {
		k.Up = b.Left
	}
	return k
}

// canSplit reports whether a ball of so many pins could leave a split: the
// headpin must fall, and two pins must stand.
func (k Rack) canSplit(pins int) bool { return k.Fresh && pins >= 1 && pins <= AllPins-2 }

// leaving is the ball that leaves just these pins standing.
func (k Rack) leaving(left Leave) (Ball, *events.Refusal) {
	if left.count() > k.Standing {
		return Ball{}, k.tooMany()
	}
	ball := Ball{Pins: int8(k.Standing - left.count()), Left: left, Split: k.Fresh && left.isSplit()}
	return ball, k.check(ball)
}

// check refuses a ball that cannot be bowled at this rack.
func (k Rack) check(b Ball) *events.Refusal {
	switch {
	case b.Pins < 0:
		return events.Invalidf("A ball can't knock down fewer than 0 pins.")
	case int(b.Pins) > k.Standing:
		return k.tooMany()
	case b.Foul && (b.Pins != 0 || b.Left != 0):
		return events.Invalidf("A foul scores no pins.")
	case b.Split && !k.canSplit(int(b.Pins)):
		return events.Invalidf("Only a rack's first ball, of 1 to 8 pins, can leave a split.")
	case b.Left == 0:
		return nil
	case b.Left&^k.Up != 0:
		return events.Invalidf("Pin %d was already down.", (b.Left &^ k.Up).pins()[0])
	case b.Left.count() != k.Standing-int(b.Pins):
		return events.Invalidf("A ball of %s can't leave %s.", countPins(int(b.Pins)), b.Left)
	case b.Split != (k.Fresh && b.Left.isSplit()):
		return events.Invalidf("The split mark does not agree with the pins left, %s.", b.Left)
	}
	return nil
}

func (k Rack) tooMany() *events.Refusal {
	if k.Standing == 1 {
		return events.Invalidf("Only 1 pin is standing.")
	}
	return events.Invalidf("Only %d pins are standing.", k.Standing)
}

func countPins(n int) string {
	if n == 1 {
		return "1 pin"
	}
	return fmt.Sprintf("%d pins", n)
}
