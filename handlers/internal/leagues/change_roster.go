package leagues

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections/season"
)

// spareRows is how many empty rows a roster's form has.
const spareRows = 3

func (d draft) shownName(player events.PlayerID) string {
	if name := d.Names(player); name != "" {
		return name
	}
	return season.Nameless
}

func fillRoster(d draft) {
	week, values := d.week(), d.form.Values()
	if fill(d.form, "week", strconv.Itoa(week), "team", "0"); d.team() != 0 {
		d.form.Fail(d.CheckTeam(d.team()))
	}
	rows := 0
	for _, b := range d.Roster(d.team(), week) {
		listing, _ := b.Listed()
		values.Add("was", string(b.Player))
		values.Add("player", d.shownName(b.Player))
		values.Add("book", blankIfZero(listing.Book))
		values.Add("opening_pins", blankIfZero(listing.OpeningPins))
		values.Add("opening_games", blankIfZero(listing.OpeningGames))
		rows++
	}
	for range max(spareRows, d.Terms(week).LineUp-rows) {
		values.Add("player", "")
	}
}

func readRoster(d draft) league.Change {
	set := league.RosterSet{Team: d.team(), From: d.week(), Why: d.why()}
	if d.form.Fail(league.CheckSize(0, 0, len(d.form.Filled("player")))); d.form.Err() != nil {
		return nil
	}
	for i, name := range d.form.Texts("player") {
		if strings.TrimSpace(name) == "" || sheets.IsVacancy(name) {
			continue
		}
		listing := d.listing(name, i)
		if slices.ContainsFunc(set.Bowlers, func(other league.Listing) bool { return other.Person == listing.Person }) {
			d.form.Fail(events.Invalidf("%s is given twice. Add an initial if they are two people.", events.Tidy(name)).InRow("player", i+1))
		}
		set.Bowlers = append(set.Bowlers, listing)
	}
	return set
}

// listing reads a row. A bowler whom the league has already, and who is new to the row, keeps their figures unless others were typed.
func (d draft) listing(name string, row int) (listing league.Listing) {
	var was league.Listing
	if b := d.Bowler(events.PlayerID(d.form.TextAt("was", row))); b != nil {
		if was, _ = b.Listed(); events.Tidy(name) == season.Nameless && d.Names(b.Player) == "" {
			listing.Person = events.Person{Player: b.FirstID(), NameHash: was.Person.NameHash}
		}
	}
	if listing.Person.Player == "" {
		person, err := d.people.person(name, row+1)
		d.form.Fail(err)
		listing.Person = seasons.AsListed(d.Season, person)
	}
	stays, own := listing.Person.Player == was.Person.Player, league.Listing{}
	if b := d.Bowler(listing.Person.Player); b != nil {
		own, _ = b.Listed()
	}
	figure := func(field string, shown, own int) int {
		typed := d.form.OptionalAt(field, row)
		switch {
		case !stays && (typed == nil || *typed == shown):
			return own
		case typed == nil:
			return 0
		}
		return *typed
	}
	listing.Book = figure("book", was.Book, own.Book)
	listing.OpeningPins, listing.OpeningGames = figure("opening_pins", was.OpeningPins, own.OpeningPins), figure("opening_games", was.OpeningGames, own.OpeningGames)
	return listing
}
