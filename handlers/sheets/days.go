package sheets

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A day is the rows of one date, which become one competition.
type day struct {
	// date is empty if neither the file nor the options give one.
	date    string
	rules   bowling.Rules
	bowlers []*bowler
	byName  map[bowlerKey]*bowler
	// labels has the first spelling of each team, lane and division.
	labels map[label]string
}

// A bowlerKey has more than the name where that is not enough: for two entries
// of an export whose players were merged, and for vacancies.
type bowlerKey struct {
	name, team club.NameKey
	number     int
}

type label struct {
	field field
	key   club.NameKey
}

type bowler struct {
	RosterRow
	// lineup is a Baker team's members. Its name is then the team's.
	lineup []string
	vacant bool
	// games are in the order of the rows, until they are arranged.
	games []game
}

// A game with no row was left out of the file.
type game struct {
	bowling.ImportedGame
	slot
	row int
	// handicap is the one that the sheet states, and gross its row's total with that.
	handicap, gross *int
}

// read sorts the rows into days, the earliest first.
func (r *scoreReader) read(rows []grid.Row, dates *calendar) []*day {
	days := map[string]*day{}
	grouped := r.namesOnlyOnce(rows)
	r.teams = r.teamDoubts(rows)
	var above RosterRow
	for _, row := range rows {
		if r.isNobodys(row) && (!grouped || row.Cell(r.column(gameNumber)) == "") {
			// A date may stand above its rows.
			if _, isDate := readDate(row.Cell(r.column(dateField))); isDate {
				dates.dateOf(row)
			} else {
				r.note(row, noColumn, "Left out, since it has no name and no score.")
			}
			continue
		}
		date, who := dates.dateOf(row), r.bowler(row)
		if r.nameColumn() == noColumn {
			who.Name = events.Tidy(r.options.Bowler)
		} else if who.Name == "" && grouped && row.Cell(r.column(gameNumber)) != "" {
			who.Name = above.Name
		}
		who.Team = r.teamMeant(who.Team)
		above = who
		if days[date] == nil {
			days[date] = &day{date: date, byName: map[bowlerKey]*bowler{}, labels: map[label]string{}}
		}
		d := days[date]
		r.settleRules(d, row)
		if b := r.enter(d, row, who); r.series {
			r.readSeries(d.rules, row, b)
		} else {
			r.readOneGame(d.rules, row, b)
		}
	}
	sorted := slices.SortedFunc(maps.Values(days), func(a, b *day) int { return cmp.Compare(a.date, b.date) })
	for _, d := range sorted {
		r.findLaps(d)
		for _, b := range d.bowlers {
			r.checkGross(d.rules, b)
		}
	}
	r.shareOut()
	r.arrange(sorted)
	return sorted
}

// isNobodys reports a row with neither a name nor a score, such as one of an app's own sums.
func (r *scoreReader) isNobodys(row grid.Row) bool {
	return row.Cell(r.nameColumn()) == "" && row.Cell(r.column(lastName)) == "" &&
		!slices.ContainsFunc(r.scored, func(column int) bool { return row.Cell(column) != "" })
}

// namesOnlyOnce reports a sheet that names each bowler beside their first game
// alone, as merged cells do. In any other, a missing name is a mistake.
func (r *scoreReader) namesOnlyOnce(rows []grid.Row) bool {
	return !slices.ContainsFunc(rows, func(row grid.Row) bool {
		number, _ := gameNumberIn(row.Cell(r.column(gameNumber)))
		return number > 1 && row.Cell(r.nameColumn()) != ""
	})
}

func (r *scoreReader) settleRules(d *day, row grid.Row) {
	column := r.column(rulesField)
	cell := strings.ReplaceAll(strings.ToLower(row.Cell(column)), " ", "-")
	rules, err := bowling.ParseRules(cmp.Or(cell, string(d.rules), string(r.options.Rules)))
	switch {
	case err != nil:
		r.refuse(row, column, "%s", err)
	case d.rules != "" && rules != d.rules:
		r.refuse(row, column, "The rows above with this date have %s rules, and a competition has one rule set.", d.rules)
	}
	d.rules = cmp.Or(d.rules, rules, bowling.Regulation)
}

// enter finds the row's bowler, or adds them. A row without a name gets a
// bowler too, so that its other problems are found.
func (r *scoreReader) enter(d *day, row grid.Row, who RosterRow) *bowler {
	if who.Name == "" {
		r.refuse(row, r.nameColumn(), "A name is needed.")
		return &bowler{RosterRow: who}
	}
	who.Team, who.Lane, who.Division = d.spelling(teamField, who.Team), d.spelling(laneField, who.Lane), d.spelling(divisionField, who.Division)
	key := r.keyOf(d, row, who)
	b, known := d.byName[key]
	if !known {
		if len(d.bowlers) == bowling.MaxEntries {
			r.refuse(row, r.nameColumn(), "A competition takes at most %d bowlers, and this is one more on the same date.", bowling.MaxEntries)
		}
		b = &bowler{RosterRow: who, lineup: r.lineup(row), vacant: r.isVacancy(who)}
		d.byName[key], d.bowlers = b, append(d.bowlers, b)
		return b
	}
	agree := func(f field, kept *string, given string) {
		if *kept = cmp.Or(*kept, given); given != "" && given != *kept {
			r.refuse(row, r.column(f), "A row above has %.40s in the %s %.40s. Add an initial if they are two people.", b.Name, f, *kept)
		}
	}
	agree(teamField, &b.Team, who.Team)
	agree(divisionField, &b.Division, who.Division)
	b.Lane, b.Average = cmp.Or(b.Lane, who.Lane), cmp.Or(b.Average, who.Average)
	if who.Average != nil && *who.Average != *b.Average {
		r.note(row, r.column(averageField), "%.40s keeps the average that was given first, %d.", b.Name, *b.Average)
	}
	return b
}

func (r *scoreReader) isVacancy(who RosterRow) bool {
	name := narrow(who.Name)
	return !r.first && (vacancy.MatchString(name) || who.Team != "" && blindName.MatchString(name)) && !r.has(lineupField)
}

// keyOf finds a vacancy's row the first of its team's vacancies that does not have that game.
func (r *scoreReader) keyOf(d *day, row grid.Row, who RosterRow) bowlerKey {
	key := bowlerKey{name: club.KeyOf(who.Name)}
	if key.number, _ = wholeNumber(row.Cell(r.column(entryField))); !r.isVacancy(who) {
		return key
	}
	number, numbered := gameNumberIn(row.Cell(r.column(gameNumber)))
	taken := func(g game) bool { return g.round == r.roundOf(row) && (r.series || numbered && g.number == number) }
	for key.team = club.KeyOf(who.Team); d.byName[key] != nil && slices.ContainsFunc(d.byName[key].games, taken) && len(d.bowlers) <= bowling.MaxEntries; {
		key.number++
	}
	return key
}

// lineupSeparator stands between the members of a Baker team.
const lineupSeparator = " | "

func (r *scoreReader) lineup(row grid.Row) []string {
	column := r.column(lineupField)
	if column == noColumn {
		return nil
	}
	members := strings.Split(unguard(row.Cell(column)), lineupSeparator)
	// Two members have one name once they are merged, so each is checked alone.
	for _, member := range members {
		if err := club.CheckNames([]string{member}); err != nil {
			r.refuse(row, column, "%s", err)
		}
	}
	return members
}

func (d *day) spelling(f field, text string) string {
	if text == "" {
		return ""
	}
	key := label{f, club.KeyOf(text)}
	d.labels[key] = cmp.Or(d.labels[key], text)
	return d.labels[key]
}
