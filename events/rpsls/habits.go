package rpsls

import (
	"math"
	"slices"
)

// Habits is what the adaptive opponent knows of one player: a few small tables
// that count what they threw in each situation, and how well each has predicted
// lately. It has a fixed size, and the zero Habits knows nothing.
type Habits struct {
	past   past
	counts [rowCount][throwCount]float32
	// merit is each table's log-likelihood of the recent throws, the older ones fading.
	merit [len(tables)]float32
	// lead is the player's wins less their losses against Answer, the older ones fading.
	lead float32
	// reactions is kept for Noticed. It is not weighted, so that what is told is plainly true.
	reactions reactions
}

// past is the last two rounds, the newest first.
type past struct {
	own, other [2]Throw
}

func (p past) outcome() int { return int(p.own[0].Against(p.other[0]) - Loss) }

// A table looks at the past in one way. It picks one of its rows, and the throw
// from which that row counts steps. A row that counts from Rock counts the throws themselves.
type table struct {
	rows int
	// fade is how much of a row is kept each time that it is added to.
	fade float32
	look func(p past) (row int, from Throw)
}

var tables = [...]table{
	// Favourite throws, for good and lately.
	{1, 1, func(past) (int, Throw) { return 0, Rock }},
	{1, 0.85, func(past) (int, Throw) { return 0, Rock }},
	// The throw that follows the last throws, or the last outcome.
	{5, 0.95, func(p past) (int, Throw) { return place(p.own[0]), Rock }},
	{5, 0.97, func(p past) (int, Throw) { return place(p.other[0]), Rock }},
	{25, 0.93, func(p past) (int, Throw) { return 5*place(p.own[0]) + place(p.own[1]), Rock }},
	{25, 0.97, func(p past) (int, Throw) { return 5*place(p.own[0]) + place(p.other[0]), Rock }},
	{3, 0.97, func(p past) (int, Throw) { return p.outcome(), Rock }},
	// The step from an earlier throw.
	{1, 0.85, func(p past) (int, Throw) { return 0, p.own[0] }},
	{3, 0.97, func(p past) (int, Throw) { return p.outcome(), p.own[0] }},
	{5, 0.93, func(p past) (int, Throw) { return step(p.own[1], p.own[0]), p.own[0] }},
	{1, 0.97, func(p past) (int, Throw) { return 0, p.other[0] }},
}

// rowCount is the sum of the tables' rows.
const rowCount = 75

const (
	// prior is added to every count, so that one sighting is not taken for a certainty.
	prior = 0.2
	// meritFade is how much of a table's merit is kept each round.
	meritFade = 0.97
	// keenness is how strongly the blend favours the table with most merit.
	keenness = 0.6
	// leadFade is how much of the player's lead is kept each round.
	leadFade = 0.99
	// outwitted is the lead past which the tables are set aside.
	outwitted = 6
)

// place is where a throw stands on the circle Rock, Spock, Paper, Lizard,
// Scissors. There each beats the two before it, so a step means the same from any throw.
func place(t Throw) int { return [...]int{Rock: 0, Spock: 1, Paper: 2, Lizard: 3, Scissors: 4}[t] }

func step(from, to Throw) int { return (place(to) - place(from) + throwCount) % throwCount }

// A guess is one table's row for the next throw.
type guess struct {
	row  *[throwCount]float32
	from Throw
}

func (h *Habits) guesses() (guesses [len(tables)]guess) {
	first := 0
	for i, t := range tables {
		row, from := t.look(h.past)
		guesses[i] = guess{row: &h.counts[first+row], from: from}
		first += t.rows
	}
	return guesses
}

func (g guess) chance(t Throw) float32 {
	total := float32(throwCount * prior)
	for _, count := range g.row {
		total += count
	}
	return (g.row[step(g.from, t)] + prior) / total
}

// Learn takes in a finished round: the player's throw and their opponent's.
func (h *Habits) Learn(opponent Opponent, own, other Throw) {
	for i, g := range h.guesses() {
		h.merit[i] = meritFade*h.merit[i] + float32(math.Log(float64(g.chance(own))))
		for j := range g.row {
			g.row[j] *= tables[i].fade
		}
		g.row[step(g.from, own)]++
	}
	if opponent == Adaptive {
		h.lead = leadFade*h.lead + float32(own.Against(other))
	}
	h.reactions.add(h.past, own)
	h.past = past{
		own:   [...]Throw{own, h.past.own[0]},
		other: [...]Throw{other, h.past.other[0]},
	}
}

// Answer is the throw that does best against what the player is expected to
// throw next. Luck is a uniform number that chooses among equally good throws.
func (h *Habits) Answer(luck uint64) Throw {
	// Whoever works out the tables can beat every answer, but nobody beats chance.
	if h.lead > outwitted {
		return Throws()[luck%throwCount]
	}
	var gain [throwCount]float32
	top := slices.Max(h.merit[:])
	for i, g := range h.guesses() {
		weight := float32(math.Exp(float64(keenness * (h.merit[i] - top))))
		for _, expected := range Throws() {
			share := weight * g.chance(expected)
			for j, answer := range Throws() {
				gain[j] += share * float32(answer.Against(expected))
			}
		}
	}
	const equal = 0.001
	best, most := make([]Throw, 0, throwCount), slices.Max(gain[:])
	for j, answer := range Throws() {
		if gain[j] > most-equal {
			best = append(best, answer)
		}
	}
	return best[luck%uint64(len(best))]
}
