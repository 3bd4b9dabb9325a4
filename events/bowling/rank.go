package bowling

import (
	"cmp"
	"slices"
)

// A Rank is a place with the pins that earned it.
type Rank struct {
	// Place is 0 for a bowler who was absent throughout.
	Place int `json:"place"`
	// Tied says that another has the same place.
	Tied bool `json:"tied,omitempty"`
	// RolledOff says that a roll-off parted this place from an equal total.
	RolledOff bool `json:"rolled_off,omitempty"`
	Scratch   int  `json:"scratch"`
	// Handicap is summed over the games begun.
	Handicap int `json:"handicap"`
}

// Total is what places go by.
func (r Rank) Total() int { return r.Scratch + r.Handicap }

// rank sorts rows that are in the order of the list, and gives them places.
// Equal totals share a place (1, 1, 3), unless a roll-off took in all of them.
// Under house rules, whoever is listed first wins instead.
func rank[Row any](c *Competition, rows []Row, rankOf func(*Row) *Rank, finish func(RollOffRecorded, Row) int) {
	sortByTotal(rows, rankOf)
	for first, end := 0, 0; first < len(rows); first = end {
		for end < len(rows) && rankOf(&rows[end]).Total() == rankOf(&rows[first]).Total() {
			end++
		}
		equal := rows[first:end]
		tied, rolledOff := len(equal) > 1 && c.Rules.sharesTies(), false
		for _, rollOff := range slices.Backward(c.rollOffs) {
			if tied && rollOff.Total == rankOf(&equal[0]).Total() && !slices.ContainsFunc(equal, func(row Row) bool { return finish(rollOff, row) < 0 }) {
				if tied, rolledOff = rollOff.Void, !rollOff.Void; rolledOff {
					slices.SortFunc(equal, func(a, b Row) int { return cmp.Compare(finish(rollOff, a), finish(rollOff, b)) })
				}
				break
			}
		}
		for i := range equal {
			r := rankOf(&equal[i])
			r.Place, r.Tied, r.RolledOff = first+i+1, tied, rolledOff
			if tied {
				r.Place = first + 1
			}
		}
	}
}

// sortByTotal puts the highest first, and keeps the order of equals. An audit ranks
// hundreds twice for each change, so it sorts small keys and moves each row once.
func sortByTotal[Row any](rows []Row, rankOf func(*Row) *Rank) {
	type key struct{ total, listed int32 }
	keys := make([]key, len(rows))
	for i := range rows {
		keys[i] = key{int32(rankOf(&rows[i]).Total()), int32(i)}
	}
	slices.SortFunc(keys, func(a, b key) int { return int(cmp.Or(b.total-a.total, a.listed-b.listed)) })
	for i := range keys {
		for at := i; int(keys[at].listed) != at; {
			from := int(keys[at].listed)
			if keys[at].listed = int32(at); from != i {
				rows[at], rows[from], at = rows[from], rows[at], from
			}
		}
	}
}
