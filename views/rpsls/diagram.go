package rpsls

import (
	"fmt"
	"math"

	"github.com/scorehall/scorehall/events/rpsls"
)

// The diagram is 100 units square. The style sheet lays a radio button over each point.
const (
	ringRadius = 36
	discRadius = 10
	headLength = 4
)

type point struct{ x, y float64 }

// pointOf puts the throws clockwise from the top in the order of the first five
// rules, so that those run round the edge and the other five make the star.
func pointOf(t rpsls.Throw) point {
	var angle float64
	for i, rule := range rpsls.Rules() {
		if rule.Winner == t {
			angle = 2 * math.Pi * float64(i) / 5
			break
		}
	}
	return point{50 + ringRadius*math.Sin(angle), 52 - ringRadius*math.Cos(angle)}
}

func (p point) String() string { return fmt.Sprintf("%.1f %.1f", p.x, p.y) }

// labelOffset puts a name on the outer side of its disc, clear of the arrows.
func labelOffset(t rpsls.Throw) point {
	p := pointOf(t)
	if p.y > 52 {
		return point{0, discRadius + 5.5}
	}
	return point{(p.x - 50) / 12, -discRadius - 2}
}

// arrowOf is the paths of the shaft and the head that lead from a rule's winner to its loser.
func arrowOf(rule rpsls.Rule) (shaft, head string) {
	from, to := pointOf(rule.Winner), pointOf(rule.Loser)
	length := math.Hypot(to.x-from.x, to.y-from.y)
	dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
	at := func(along, aside float64) point {
		return point{from.x + along*dx - aside*dy, from.y + along*dy + aside*dx}
	}
	const gap = discRadius + 1.5
	neck := length - gap - headLength
	return fmt.Sprintf("M%sL%s", at(gap, 0), at(neck, 0)),
		fmt.Sprintf("M%sL%sL%sz", at(length-gap, 0), at(neck, headLength/2), at(neck, -headLength/2))
}
