package formats

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
)

const secretary = "sample-secretary"

// The teams' numbers. The first three are also those of their cards.
const (
	bye = iota
	owls
	larks
	wrens
	swifts
)

// leagues leaves a record of every type that a league and its nights have, with every optional key.
func (m *maker) leagues() {
	spring := m.season("spring", league.Start{
		Name: "Sampel Doubles", Terms: doubles(), OpenEnded: true,
		Teams: []league.Roster{
			{Name: "Owls", Bowlers: []league.Listing{m.listed("Ana", 180), m.listed("Ben", 150)}},
			{Name: "Lakrs", Bowlers: []league.Listing{m.listed("Cleo", 200), {Person: m.person("Dev Sample"), OpeningPins: 240, OpeningGames: 2}}},
			{Name: "Wrens", Bowlers: []league.Listing{m.listed("Elif", 160)}},
		},
		Substitutes: []league.Listing{m.listed("Finn", 0)},
		Weeks: []league.Week{
			{Date: "2026-02-07", Matches: []league.Match{{Lane: 1, Odd: owls, Even: larks}, {Lane: 3, Odd: wrens, Even: bye}}},
			{Date: "2026-02-14", Matches: []league.Match{{Lane: 1, Odd: wrens, Even: owls}, {Lane: 3, Odd: bye, Even: larks}}},
		},
	})
	spring.amend(league.Renamed{Name: "Sample Doubles"}, league.TeamRenamed{Team: larks, Name: "Larks", Why: league.Why{Reason: "A slip"}})
	spring.correctedWeek()
	spring.weekOfRulings()
	spring.positionRound()
	spring.secondPart()
	m.nextSeason(spring)
}

func doubles() league.Terms {
	terms := league.UsualTerms(2)
	terms.Games, terms.Basis, terms.Cap, terms.BookGames = 2, 200, 60, 4
	return terms
}

// correctedWeek has balls, a blind score and a vacancy. The Owls win 2 to 1, until a correction gives the Larks all 3.
func (s season) correctedWeek() {
	night := s.open(1)
	s.do(scorer, league.Claim{Grant: owls})
	_, lane, err := s.desk(scorer).KeepScore(s.t.Context(), 1, owls)
	must(s.t, err)
	night.do(scorer, bowling.SetLineUp{Lane: lane, Game: 1, Slots: []bowling.Slot{{Person: s.person("Ana Sample")}, {Person: s.person("Ben Sample"), Absent: true}}})
	night.bowl(scorer, 1, "X 7/ 9- X -8 8/ F6 X X X81")
	night.do(secretary, s.recap(night, bowled{owls: {"Ana 167 190", "Ben b 155"}, larks: {"Cleo 190 210", "Dev 125 130"}, wrens: {"Elif 150 130", "Vacant"}}))
	s.issue(1, "Fees are due next week.")

	correction := s.recap(night, bowled{larks: {"Cleo 190 210", "Dev 125 140"}})
	correction.Reason = "The recap was misread"
	night.do(secretary, bowling.AmendFinal{Change: correction})
	s.issue(1, "Dev’s second game was 140.")
	must(s.t, s.desk(secretary).Revoke(s.t.Context(), owls))

	s.post("a withdrawn card fails", "sample-other-phone", s.link(owls), http.StatusForbidden)
	s.look("an issued sheet opens", "", s.address()+"/sheets/1", "Fees are due next week.")
	s.look("with its pins from before a correction", "", s.address()+"/standings.csv?sheet=1", "775")
	s.look("which the next sheet has", "", s.address()+"/standings.csv?sheet=2", "785")
}

// weekOfRulings leaves the Larks on 4 points, the Owls on 3 and the Wrens on 1.5.
func (s season) weekOfRulings() {
	s.amend(
		league.NightCancelled{Week: 2, Date: "2026-02-14", Ends: "2026-02-21"},
		league.RosterSet{Team: wrens, From: 2, Bowlers: []league.Listing{s.listed("Elif", 160), s.listed("Finn", 0)}},
		league.MatchDated{Week: 2, Teams: []int{larks}, Date: "2026-02-19"},
		league.AveragesSet{Averages: []league.Average{{Week: 2, Player: s.person("Cleo Sample").Player, Average: 190}}},
	)
	// Another game takes the id that the week was given, so opening it needs a new one.
	s.do(secretary, league.OpenWeek{Week: 2, Night: idOf("stray").String()})
	start(s.maker, "stray", s.service.Hall.Bowling, ben, bowling.Friendly(bowling.Regulation, date, []events.Person{s.person("Ben Sample")}))
	night := s.open(2)
	night.do(secretary, s.recap(night, bowled{owls: {"Ana 200 180", "Ben 140 i145"}, larks: {"Cleo 185 170", "Dev 120 110"}, wrens: {"Elif 170 b", "Finny 150 b"}}))

	people := table[*club.Club]{maker: s.maker, live: &s.service.Hall.Club.Live}
	people.do(olga, club.Merge{Player: s.person("Finny Sample").Player, Into: s.person("Finn Sample").Player})
	s.do(secretary, league.TakeBack{Record: s.amend(league.ForfeitDeclared{Forfeit: league.Forfeit{Week: 2, Team: owls}})})
	s.amend(
		league.ForfeitDeclared{Forfeit: league.Forfeit{Week: 2, Team: wrens, Game: 2}},
		league.Adjusted{Week: 2, Team: wrens, Points: -0.5, Pins: -10, Why: league.Why{Reason: "They left early"}},
	)
	s.issue(2, "")
}

// positionRound adds duels, and awards a bye's points. The Larks win the first part with 7.5, from the Swifts' 6.5 and the Owls' 4.5.
func (s season) positionRound() {
	terms := doubles()
	terms.Stakes.DuelGame, terms.Awarded = 0.5, true
	s.amend(
		league.WeeksScheduled{From: 3, Last: true, Weeks: []league.Week{
			{Date: "2026-02-28", Position: true},
			{Date: "2026-03-07", NewPart: true, Matches: []league.Match{{Game: 1, Lane: 1, Odd: owls, Even: larks}, {Game: 2, Lane: 3, Odd: larks, Even: owls}}},
		}},
		league.TermsChanged{From: 3, Terms: terms},
		league.TeamAdded{Team: swifts, Name: "Swifts", From: 3, Replaces: wrens, Inherits: true},
		league.RosterSet{Team: swifts, From: 3, Bowlers: []league.Listing{s.listed("Elif", 160), s.listed("Gita", 0)}},
	)
	night := s.open(3)
	night.do(secretary, s.recap(night, bowled{owls: {"Ana 170 191", "Ben 150 135"}, larks: {"Cleo 200 195", "Dev 130 120"}, swifts: {"Elif 155 165", "Gita 100 111"}}))
	s.issue(3, "")
}

// secondPart is two matches of one game. The Owls win it 3.5 to 2.5, and then the roll-off for the title.
func (s season) secondPart() {
	s.amend(league.TeamWithdrawn{Team: swifts, From: 4})
	night := s.open(4)
	night.do(secretary, s.recap(night, bowled{owls: {"Ana 210 160", "Ben 160 150"}, larks: {"Cleo 180 200", "Dev 120 110"}}))
	s.amend(league.RollOffRecorded{Part: 0, Winner: owls})
	s.issue(4, "")
	s.look("the season keeps its champion", "", s.address(), "Champions Owls")
}

// nextSeason is left with its first week open, and its cards handed out.
func (m *maker) nextSeason(previous season) {
	match := []league.Match{{Lane: 1, Odd: owls, Even: larks}}
	s := m.season("summer", league.Start{
		Name: "Sample Summer Doubles", Previous: previous.live.Subject().ID(), Terms: doubles(),
		Teams: []league.Roster{
			{Name: "Owls", Bowlers: []league.Listing{m.listed("Ana", 183), m.listed("Ben", 148)}},
			{Name: "Larks", Bowlers: []league.Listing{m.listed("Cleo", 191), m.listed("Dev", 121)}},
		},
		Weeks: []league.Week{{Date: date, Matches: match}, {Date: "2026-03-21", Matches: match}},
	})
	night := s.open(1)
	night.do(secretary, s.recap(night, bowled{larks: {"Cleo 201 188", "Dev 119 133"}}))

	m.post("a phone can't score without a card", "sample-phone", night.address()+"/rolls", http.StatusForbidden, "lane", "1", "ball", "7")
	m.post("a team's card works", "sample-phone", s.link(owls), http.StatusSeeOther)
	m.post("and leads to its lane", "sample-phone", night.address()+"/rolls", http.StatusSeeOther, "lane", "1", "ball", "7")
	m.post("a card opens no week", "sample-phone", s.address()+"/openings", http.StatusForbidden, "week", "2")
	m.post("the secretary still does", secretary, s.address()+"/openings", http.StatusSeeOther, "week", "2")
	m.post("and issues a sheet", secretary, s.address()+"/sheets", http.StatusSeeOther, "week", "1", "notice", "The Owls bowl late.")
	m.look("which opens", "", s.address()+"/sheets/1", "The Owls bowl late.")
}

// A season is a league being run by its secretary.
type season struct{ table[*league.League] }

func (m *maker) season(name string, command league.Start) season {
	s := season{start(m, name, m.service.Hall.Leagues.Shelf, olga, command)}
	s.do(olga, league.Issue{Right: league.Right{Role: events.Secretary, Secretary: m.person("Jo Sample")}})
	s.do(secretary, league.Claim{Grant: events.GrantID(len(command.Teams) + 1)})
	return s
}

func (m *maker) listed(firstName string, book int) league.Listing {
	return league.Listing{Person: m.person(firstName + " Sample"), Book: book}
}

func (s season) desk(cookie string) seasons.Desk {
	return seasons.Desk{Service: s.service, League: s.live, From: s.from(cookie)}
}

func (s season) link(grant events.GrantID) string {
	return "/join/" + s.service.Token(commands.Link{Subject: s.live.Subject(), Grant: grant})
}

// amend returns the number of the last change's record.
func (s season) amend(changes ...league.Change) int {
	s.t.Helper()
	for _, change := range changes {
		before := s.live.Chain().N
		if err := s.desk(secretary).Amend(s.t.Context(), league.Amend{Change: change}, before); err != nil || s.live.Chain().N != before+1 {
			s.t.Fatalf("%T%+[1]v left no record: %v", change, err)
		}
	}
	return s.live.Chain().N
}

func (s season) open(week int) alley {
	s.t.Helper()
	must(s.t, s.desk(secretary).Open(s.t.Context(), week))
	night, err := s.desk(secretary).Night(week)
	must(s.t, err)
	return alley{table[*bowling.Competition]{maker: s.maker, live: night}}
}

func (s season) issue(week int, notice string) {
	s.t.Helper()
	_, err := s.desk(secretary).Issue(s.t.Context(), week, notice)
	must(s.t, err)
}

// bowled has each team's rows of a recap: a first name and two games, or Vacant.
// A game is b for a blind, and starts with i if it counts for the team only.
type bowled map[int][]string

func (s season) recap(night alley, teams bowled) (recap bowling.EnterRecap) {
	for _, lane := range projections.Copy(night.live).State.Lanes {
		side := bowling.Side{Team: lane.Team, Name: lane.TeamName, Label: lane.Label, LineUps: make([][]bowling.Slot, 2)}
		for _, row := range teams[lane.Team] {
			for game := range side.LineUps {
				side.LineUps[game] = append(side.LineUps[game], s.slot(strings.Fields(row), game+1))
			}
		}
		recap.Sides = append(recap.Sides, side)
	}
	return recap
}

func (s season) slot(row []string, game int) bowling.Slot {
	if row[0] == "Vacant" {
		return bowling.Slot{}
	}
	slot := bowling.Slot{Person: s.person(row[0] + " Sample"), Absent: row[game] == "b"}
	if pins, teamOnly := strings.CutPrefix(row[game], "i"); !slot.Absent {
		total, err := strconv.Atoi(pins)
		must(s.t, err)
		slot.Total, slot.TeamOnly = &total, teamOnly
	}
	return slot
}
