package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// readSeries reads a row that has all of a bowler's games, or all of one round's.
func (r *scoreReader) readSeries(rules bowling.Rules, row grid.Row, b *bowler) {
	before, round := len(r.problems), r.roundOf(row)
	again := slices.ContainsFunc(b.games, func(g game) bool { return g.round == round })
	if again {
		r.refuse(row, r.nameColumn(), "%.40s is in row %d too. Add an initial if they are two people, or a Date column if these are two days.", b.Name, b.row)
	}
	games := r.gamesOf(rules, row)
	for i, blind := 0, r.isBlind(row, b); i < len(games) && blind; i++ {
		games[i].blind(rules)
	}
	if len(r.problems) == before {
		r.checkSeries(rules, row, games)
	}
	for i := 0; i < len(games) && !again; i++ {
		games[i].row, games[i].round = row.Number, round
		r.add(b, games[i], row, noColumn)
	}
}

func (r *scoreReader) gamesOf(rules bowling.Rules, row grid.Row) (games []game) {
	add := func(number int, g bowling.ImportedGame) {
		games = append(games, game{ImportedGame: g, slot: slot{number: number}})
	}
	for column, m := range r.meanings {
		switch cell := row.Cell(column); {
		case m.field == gamesField:
			scores := gamesIn(cell)
			if scores == nil {
				scores = []string{cell}
			}
			for i, score := range scores {
				add(i+1, bowling.ImportedGame{Whole: r.score(row, column, score, r.best[rules])})
			}
		case m.field != gameScore:
		case len(cell) >= bowling.LastFrame && looksLikeMarks.MatchString(cell):
			frames := r.marks(rules, row, column)
			r.checkFinished(rules, row, column, frames)
			add(m.number, bowling.ImportedGame{Frames: frames})
		default:
			add(m.number, bowling.ImportedGame{Whole: r.score(row, column, cell, r.best[rules])})
		}
	}
	return games
}

var (
	// betweenGames is a mark, or spaces, or a dash that is not itself a game.
	betweenGames = regexp.MustCompile(` ?[,;/|+] ?|\b-\b| `)
	listedScore  = whole(`(?i)b?\d{2,3}b?|0|-|dnb|`)
)

// gamesIn cuts a cell such as "170, 175, b140" into its games. It is nil for any other.
func gamesIn(cell string) []string {
	cell = strings.ReplaceAll(strings.ToLower(strings.Trim(narrow(cell), "[](){} ")), "blind ", "b")
	if !strings.ContainsAny(cell, ",;/|+") {
		cell = strings.ReplaceAll(cell, " - ", " ")
	}
	scores := betweenGames.Split(cell, bowling.MaxGames+2)
	if slices.ContainsFunc(scores, func(score string) bool { return !listedScore.MatchString(score) }) {
		return nil
	}
	return scores
}

// isGames reports a cell with several games. Ten frames such as "81 72 63" have no three digits together.
func isGames(cell string) bool {
	if _, isOne := wholeNumber(cell); isOne {
		return false
	}
	scores := gamesIn(cell)
	return len(scores) > 1 && (len(scores) < bowling.LastFrame-1 || len(scores[0]) == len("100") && len(scores[1]) == len("100"))
}

// A sum is the pins of some games.
type sum struct{ pins, games int }

// sumsOf adds up the games that were bowled, and then the blind scores too.
func sumsOf(rules bowling.Rules, games []game) (bowled, all sum) {
	for _, g := range games {
		if g.Begun() {
			all = sum{all.pins + g.Score(rules), all.games + 1}
		}
		if g.Begun() && !g.Blind {
			bowled = sum{bowled.pins + g.Score(rules), bowled.games + 1}
		}
	}
	return bowled, all
}

// checkSeries compares a row's games with its totals, which may leave out blind scores and may have
// the handicap in them. That shows whether the handicap is for each game, which the games are then given.
func (r *scoreReader) checkSeries(rules bowling.Rules, row grid.Row, games []game) {
	bowled, all := sumsOf(rules, games)
	cell, stated := r.spare(row, r.total), r.handicapIn(row)
	s := statement{row: row, games: games, handicap: *cmp.Or(stated, new(0)), over: all.games}
	total, hasTotal := wholeNumber(cell)
	shown, over, fits := spanOf(rules, games, s.handicap, total)
	complain := r.refuse
	if r.claims[r.total].loose {
		complain = r.note
	}
	switch isScratch := total == bowled.pins || total == all.pins; {
	case nothing.MatchString(cell) || isScratch && hasTotal:
		gross, hasGross := wholeNumber(row.Cell(r.column(grossField)))
		if shown, over, fits = spanOf(rules, games, s.handicap, gross); hasGross && fits {
			s.span, s.over = shown, over
		} else if hasGross && stated != nil {
			r.noteGross(row, gross, bowled.pins+s.handicap*bowled.games)
		}
	case !hasTotal:
		complain(row, r.total, "%.40q is not a total. The games add up to %d.", cell, bowled.pins)
	case fits && r.total != r.column(scratchField):
		s.span, s.over = shown, over
	case leavesGamesOut(rules, games, total):
		complain(row, r.total, "The total is given as %d, but the games add up to %d. If it leaves out blind scores, mark each as in b130, or mark the row in a column headed Blind.", total, bowled.pins)
	default:
		complain(row, r.total, "The total is given as %d, but the games add up to %d.", total, bowled.pins)
	}
	if stated == nil {
		return
	}
	ofBlinds, apart := wholeNumber(row.Cell(r.column(blindHandicap)))
	for i := range games {
		if games[i].handicap = new(s.handicap); apart && games[i].Blind {
			games[i].handicap = new(ofBlinds)
		}
	}
	if apart {
		s.games, s.over = slices.DeleteFunc(slices.Clone(games), func(g game) bool { return g.Blind }), bowled.games
	}
	r.statements = append(r.statements, s)
}

// leavesGamesOut reports whether a total is that of only some of the games.
func leavesGamesOut(rules bowling.Rules, games []game, total int) bool {
	sums := []int{0}
	for _, g := range games[:min(len(games), bowling.MaxGames)] {
		for _, pins := range sums {
			sums = append(sums, pins+g.Score(rules))
		}
	}
	return slices.Contains(sums, total)
}
