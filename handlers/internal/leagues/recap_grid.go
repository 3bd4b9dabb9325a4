package leagues

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections/season"
	view "github.com/scorehall/scorehall/views/league"
)

const (
	// notIn fills the cell of a game that the row's bowler is not in.
	notIn      = "-"
	vacantName = "Vacant"
	// mostRows lets every place have another bowler in every game.
	mostRows = league.MaxLineUp * league.MaxGames
)

func (p *recap) games() int { return len(p.Match.Sides[0].Games) }

// stored is a side's rows as the night has them: those of the first game in its order, and then any substitutes.
func (p *recap) stored(team int) view.RecapSide {
	side := view.RecapSide{Team: team}
	var entries []int
	lines := season.NightOf(p.night.State, p.night.Subject, p.night.Chain, p.scene.Night(p.Match.Week)).Side(team)
	for game := 0; lines != nil && game < p.games() && p.Match.First+game <= len(lines.Games); game++ {
		for _, line := range lines.Games[p.Match.First+game-1] {
			if !slices.Contains(entries, line.Entry) {
				row := view.RecapRow{Name: vacantName, Cells: slices.Repeat([]view.RecapCell{{Typed: notIn, Was: notIn, Saved: notIn}}, p.games())}
				if line.Player != "" {
					row.Name, row.Was = cmp.Or(p.scene.Names(line.Player), season.Nameless), string(line.Player)
				}
				row.Saved = row.Name
				entries, side.Rows = append(entries, line.Entry), append(side.Rows, row)
			}
			text := line.Written()
			side.Rows[slices.Index(entries, line.Entry)].Cells[game] = view.RecapCell{Typed: text, Was: text, Saved: text}
		}
	}
	for len(side.Rows) < p.size(team) {
		side.Rows = append(side.Rows, view.RecapRow{Cells: make([]view.RecapCell, p.games())})
	}
	return side
}

// size is how many places a side has.
func (p *recap) size(team int) int {
	if lane, has := p.night.State.LaneOf(team); has && p.Match.First <= p.night.State.Games && len(lane.LineUp(p.Match.First)) > 0 {
		return len(lane.LineUp(p.Match.First))
	}
	return p.scene.Terms(p.Match.Week).LineUp
}

// typed is the sides as the form has them.
func (p *recap) typed() []view.RecapSide {
	sides, teams := make([]view.RecapSide, len(p.Sides)), p.form.Ints("side")
	if len(p.form.Texts("total")) != len(teams)*p.games() || len(p.form.Texts("player")) != len(teams) || len(teams) > 2*mostRows {
		p.form.Fail(events.Invalidf("Each row needs its side, its player and a total for each of %d games.", p.games()))
		return p.Sides
	}
	for i, stored := range p.Sides {
		sides[i] = view.RecapSide{Team: stored.Team, Check: p.form.TextAt("check", i)}
	}
	for n, team := range teams {
		i := slices.IndexFunc(sides, func(side view.RecapSide) bool { return side.Team == team })
		if i < 0 {
			p.form.Fail(events.Invalidf("Team %d is not in this match.", team))
			continue
		}
		row := view.RecapRow{Name: p.form.TextAt("player", n), Was: p.form.TextAt("was_player", n)}
		for game := range p.games() {
			cell := view.RecapCell{Typed: p.form.TextAt("total", n*p.games()+game), Was: p.form.TextAt("was", n*p.games()+game)}
			if at := len(sides[i].Rows); at < len(p.Sides[i].Rows) {
				row.Saved, cell.Saved = p.Sides[i].Rows[at].Saved, p.Sides[i].Rows[at].Cells[game].Saved
			}
			row.Cells = append(row.Cells, cell)
		}
		sides[i].Rows = append(sides[i].Rows, row)
	}
	return sides
}

func (p *recap) addRow(team int) {
	for i, side := range p.Sides {
		if side.Team == team && len(side.Rows) < mostRows {
			p.Sides[i].Rows = append(p.Sides[i].Rows, view.RecapRow{Cells: make([]view.RecapCell, p.games()), Added: true})
		}
	}
}

// A typedSlot is a cell as it was read. Out says that its bowler is not in the game.
type typedSlot struct {
	bowling.Slot
	given, out bool
}

// readSides marks each name and cell that is refused. A game in which nothing was typed stays as the night has it.
func (h *Handler) readSides(p *recap, stored []view.RecapSide, people *cast) (sides []bowling.Side) {
	for i := range p.Sides {
		typed := &p.Sides[i]
		lane, has := p.night.State.LaneOf(typed.Team)
		if !has {
			teams := p.Match.Teams()
			lane = &bowling.Lane{TeamName: p.scene.TeamName(typed.Team), Label: strconv.Itoa(p.Match.Lane + slices.Index(teams[:], typed.Team))}
		}
		side := bowling.Side{Team: typed.Team, Name: lane.TeamName, Label: lane.Label, LineUps: make([][]bowling.Slot, p.Match.First-1+p.games())}
		games := make([][]typedSlot, p.games())
		for n := range typed.Rows {
			person := h.personOf(p, lane, &typed.Rows[n], people)
			for game := range games {
				games[game] = append(games[game], p.readCell(&typed.Rows[n], game, person))
			}
		}
		renamed := !slices.EqualFunc(typed.Rows[:min(len(typed.Rows), len(stored[i].Rows))], stored[i].Rows, func(a, b view.RecapRow) bool { return a.Name == b.Name })
		for game, cells := range games {
			if len(cells) == 0 || p.untouched(typed.Rows, game) {
				continue
			}
			slots, err := lineUpOf(cells, p.size(typed.Team))
			if number := p.Match.First + game; err != nil {
				p.form.Fail(events.Invalidf("%s, game %d: %s", lane.TeamName, number, err))
			} else if side.LineUps[number-1] = slots; !renamed && number <= p.night.State.Games {
				keepOrder(slots, lane.Slots(number))
			}
		}
		sides = append(sides, side)
	}
	return sides
}

// untouched reports whether a game's cells and all the names are as the page showed them.
func (p *recap) untouched(rows []view.RecapRow, game int) bool {
	return p.form.Has("was") && !slices.ContainsFunc(rows, func(row view.RecapRow) bool {
		shown := cmp.Or(p.scene.Names(events.PlayerID(row.Was)), season.Nameless)
		return row.Cells[game].Typed != row.Cells[game].Was || row.Was != "" && row.Name != shown || row.Was == "" && !sheets.IsVacancy(row.Name) && row.Cells[game].Was != ""
	})
}

// personOf is zero for a vacancy.
func (h *Handler) personOf(p *recap, lane *bowling.Lane, row *view.RecapRow, people *cast) (person events.Person) {
	var err error
	switch name := events.Tidy(row.Name); {
	case name == "" && slices.ContainsFunc(row.Cells, func(c view.RecapCell) bool { m, _ := sheets.ReadMark(c.Typed); return m.Given() && !m.Vacant }):
		err = events.Invalidf("Give this bowler's name, or write Vacant.")
	case name == "" || sheets.IsVacancy(name):
	case name == season.Nameless && row.Was != "":
		person, err = h.personIn(p.scene, lane, events.PlayerID(row.Was))
	default:
		if person, err = people.person(name, 0); p.scene.Bowler(person.Player) != nil {
			person, err = h.personIn(p.scene, lane, person.Player)
		}
	}
	if err != nil {
		row.Fault = err.Error()
		p.form.Fail(events.Invalidf("Nothing was saved, because of a marked name. %s", err))
	}
	return person
}

func (p *recap) readCell(row *view.RecapRow, game int, person events.Person) typedSlot {
	cell := &row.Cells[game]
	mark, err := sheets.ReadMark(cell.Typed)
	if err != nil {
		cell.Fault = err.Error()
		p.form.Fail(events.Invalidf("Nothing was saved, because of a marked cell. %s", err))
	}
	// A name that was typed over a vacancy's has yet to get its scores.
	if mark.Vacant && person.Player != "" && row.Was == "" && cell.Typed == cell.Was {
		mark = sheets.Mark{}
	}
	slot := typedSlot{Slot: bowling.Slot{Person: person, Absent: mark.Absent, Total: mark.Total, TeamOnly: mark.TeamOnly}, given: mark.Given(), out: events.Tidy(cell.Typed) == notIn}
	if mark.Vacant || person.Player == "" {
		slot.Slot = bowling.Slot{Total: mark.Total}
	}
	return slot
}

// lineUpOf goes by the order of the rows. One past the line-up's size takes the place of a row that is out of the game, or else of one without a score.
func lineUpOf(cells []typedSlot, size int) ([]bowling.Slot, error) {
	places := append(slices.Clone(cells[:min(size, len(cells))]), make([]typedSlot, max(size-len(cells), 0))...)
	extras := slices.Clone(cells[min(size, len(cells)):])
	slices.SortStableFunc(extras, func(a, b typedSlot) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	for _, extra := range extras {
		open := slices.IndexFunc(places, func(s typedSlot) bool { return s.out })
		if open < 0 && extra.given {
			open = slices.IndexFunc(places, func(s typedSlot) bool { return !s.given })
		}
		switch {
		case extra.out || !extra.given && (open < 0 || extra.Vacant()):
		case open < 0:
			return nil, events.Invalidf("There are more scores than the %d places. Clear the cell of whoever the substitute replaced.", size)
		default:
			places[open] = extra
		}
	}
	slots := make([]bowling.Slot, size)
	for i, place := range places {
		if !place.out {
			slots[i] = place.Slot
		}
	}
	return slots, nil
}

// rankOf puts the rows that have a score first.
func rankOf(s typedSlot) int {
	if s.given {
		return 0
	}
	return 1
}

// keepOrder sorts slots into the order that was bowled, if they are the same people. A grid has one order for all its games.
func keepOrder(slots, bowled []bowling.Slot) {
	rest, sorted := slices.Clone(slots), make([]bowling.Slot, 0, len(slots))
	for _, was := range bowled {
		i := slices.IndexFunc(rest, func(s bowling.Slot) bool { return s.Person.Player == was.Person.Player })
		if i < 0 {
			return
		}
		sorted = append(sorted, rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
	if len(rest) == 0 {
		copy(slots, sorted)
	}
}
