package formats

import (
	"net/http"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
)

const (
	date = "2026-03-14"
	// sheet has frames, a total alone, a blind score and a game that was not bowled.
	sheet = `date,name,team,game,frames,total
2026-03-07,Ana Sample,Pins,1,X 7/ 9- X -8 8/ F6 X X X(8)1,167
2026-03-07,Ana Sample,Pins,2,,175
2026-03-07,Dev Sample,Pins,1,,blind 130
2026-03-07,Dev Sample,Pins,2,,141
2026-03-07,Hugo Sample,Splits,1,,0
`
)

type alley struct{ table[*bowling.Competition] }

func (m *maker) official(name string, terms bowling.Terms, entrants ...bowling.Entrant) alley {
	terms.Official, terms.Date = true, date
	return alley{start(m, name, m.service.Hall.Bowling, olga, bowling.Start{Terms: terms, Lanes: []string{"7", "9–10"}, Entrants: entrants})}
}

func (a alley) bowl(cookie string, entry int, marks string) {
	for _, mark := range strings.ReplaceAll(marks, " ", "") {
		a.do(cookie, bowling.Roll{Entry: entry, Ball: string(mark)})
	}
}

func total(entry, game, pins int) bowling.WholeChange {
	return bowling.WholeChange{Entry: entry, Game: game, Whole: bowling.Whole{Total: &pins}}
}

func fromPaper(totals ...bowling.WholeChange) bowling.Correct {
	return bowling.Correct{Wholes: totals, Reason: "From the paper sheet"}
}

func (m *maker) league() events.Subject {
	a := m.official("league",
		bowling.Terms{
			Name: `Sample League <"A" & B>`, Rules: bowling.Regulation, Games: 3, Format: bowling.Teams,
			Handicap: &bowling.HandicapTerms{Basis: 220, Percent: 90, Cap: 60},
		},
		bowling.Entrant{Person: m.person("Ana Sample"), Lane: 1, Team: "Pins", Division: "Open", Average: new(185)},
		bowling.Entrant{Person: m.person("Ben Sample"), Lane: 1, Team: "Pins", Division: "Senior", Average: new(140)},
		bowling.Entrant{Person: m.person("Cleo Sample"), Lane: 2, Team: "Splits", Division: "Open", Average: new(225)},
		bowling.Entrant{Person: m.person("Dev Sample"), Lane: 2, Team: "Splits", Division: "Open"},
	)
	a.do(olga, bowling.Issue{Right: bowling.Right{Role: events.Judge, Judge: m.person("Jo Sample")}})
	a.do(judge, bowling.Claim{Grant: 3})
	a.do(scorer, bowling.Claim{Grant: 1})

	// Ana's first game comes to 167, and Ben's stops in its first frame.
	a.do(scorer, bowling.CallUp{Entry: 2}, bowling.Roll{Lane: 1, Ball: "6"}, bowling.Roll{Lane: 1, Ball: "3"}, bowling.Undo{Lane: 1})
	a.bowl(scorer, 1, "X 7/ 9- X -8 8/ F6 X X X")
	split, err := bowling.LeaveOf(7, 10)
	must(m.t, err)
	a.do(scorer, bowling.Roll{Entry: 1, Left: &split}, bowling.Roll{Entry: 1, Ball: "1"})

	third := bowling.Spot{Entry: 1, Game: 1, Frame: 3}
	a.do(judge, bowling.Answer{Call: a.do(scorer, bowling.CallJudge{Spot: third, Note: "Was that a foul?"}), Text: "No"})
	call := a.do(scorer, bowling.CallJudge{Spot: third, Note: "The pin fell late"})
	mistake := a.do(judge, bowling.Correct{Edits: []bowling.Edit{{Spot: third, Marks: "9/"}}, Call: call, Reason: "It counts"})
	a.do(judge,
		bowling.Correct{Edits: []bowling.Edit{{Spot: third, Marks: "9-"}}, Reverts: mistake, Reason: "The sweep took it"},
		bowling.Correct{Edits: []bowling.Edit{{Spot: bowling.Spot{Entry: 2, Game: 1, Frame: 1}}}, Wholes: []bowling.WholeChange{total(2, 1, 150)}, Reason: "Scored on paper"},
		bowling.Correct{Handicaps: []bowling.HandicapChange{{Entry: 4, Average: new(200), Handicap: 18}}, Reason: "His average was found"},
		bowling.Substitute{Entry: 2, From: 2, Person: m.person("Elif Sample"), Average: new(170)},
		bowling.Substitute{Entry: 5, From: 3, Person: m.person("Ben Sample")},
		bowling.AddLane{Label: "11"}, bowling.Move{Entry: 2, Lane: 3},
		bowling.Enter{Entrant: bowling.Entrant{Person: m.person("Gita Sample"), Lane: 2, Team: "Splits", Average: new(0)}, From: 3},
		bowling.ScoreBlind{Entry: 4, Games: []int{1, 2}},
		bowling.Withdraw{Entry: 3}, bowling.Reinstate{Entry: 3}, bowling.Withdraw{Entry: 4},
		fromPaper(total(1, 2, 190), total(1, 3, 201), total(5, 2, 160), total(2, 3, 130), total(3, 1, 210), total(3, 2, 279), total(3, 3, 199), total(6, 3, 0)),
		bowling.Finalise{},
	)
	a.do(olga, bowling.Reopen{Reason: "A protest"}, fromPaper(total(3, 3, 150)), bowling.Finalise{}, bowling.Revoke{Grant: 3})
	m.post("final results stay closed", olga, a.address()+"/rolls", http.StatusUnprocessableEntity, "bowler", "4", "ball", "X")
	return a.live.Subject()
}

func (m *maker) baker() {
	a := m.official("baker", bowling.Terms{Name: "Sample Baker", Rules: bowling.CurrentFrame, Games: 1, Format: bowling.Baker},
		bowling.Entrant{Members: []events.Person{m.person("Ana Sample"), m.person("Ben Sample")}, Lane: 1, Team: "Pins"},
		bowling.Entrant{Members: []events.Person{m.person("Cleo Sample"), m.person("Dev Sample")}, Lane: 2, Team: "Splits"},
	)
	a.do(olga, bowling.Substitute{Entry: 1, Member: 2, From: 1, Person: m.person("Finn Sample")})
	a.bowl(olga, 1, "X 7/ 81")
	a.do(olga, fromPaper(total(2, 1, 50)), bowling.Finalise{Anyway: true})
}

// slips is a night on which everything was typed wrongly.
func (m *maker) slips() {
	a := m.official("slips", bowling.Terms{Name: "Sampel Cup", Rules: bowling.NoTap, Games: 3, Format: bowling.Teams},
		bowling.Entrant{Person: m.person("Ana Sample"), Lane: 1, Team: "Pin", Division: "Opne", Average: new(150)},
		bowling.Entrant{Person: m.person("Ben Sample"), Lane: 2, Team: "Splits", Average: new(160)},
		bowling.Entrant{Person: m.person("Cleo Sample"), Lane: 2, Team: "Splits"},
	)
	const why = "A slip"
	scores := func(totals ...bowling.WholeChange) bowling.EnterScores {
		return bowling.EnterScores{Totals: totals, Reason: why}
	}
	a.do(olga,
		bowling.Amend{Name: new("Sample Cup"), Date: new("2026-03-15"), Games: new(2), Rules: new(bowling.Regulation), Handicap: new(bowling.UsualHandicap()), Reason: why},
		bowling.Amend{OfTeam: "Pin", Team: new("Pins"), OfDivision: "Opne", Division: new("Open"), Lane: 1, Label: new("8"), Reason: why},
		bowling.Enter{Entrant: bowling.Entrant{Person: m.person("Dev Sample"), Lane: 1, Team: "Strays"}, From: 2},
		bowling.Amend{Entry: 4, Person: m.person("Elif Sample"), Team: new("Pins"), From: new(1), Reason: why},
		bowling.Substitute{Entry: 1, From: 2, Person: m.person("Finn Sample")},
		bowling.Amend{Entry: 5, For: new(2), Reason: why}, bowling.Amend{Entry: 5, Remove: true, Reason: why},
		scores(total(1, 1, 100), total(1, 2, 110), total(2, 1, 290), total(4, 1, 120), total(4, 2, 130)), bowling.Withdraw{Entry: 2},
		bowling.Finalise{Anyway: true},
		bowling.AmendFinal{Change: fromPaper(total(1, 1, 101))}, bowling.AmendFinal{Change: scores(total(1, 2, 111))},
		bowling.AmendFinal{Change: bowling.Amend{Entry: 4, Division: new("Open"), Reason: why}},
	)
	absence := bowling.Import{Scores: [][]bowling.ImportedGame{{{Whole: bowling.Whole{Total: new(99)}}}, {{}}}}
	absence.Terms, absence.Lanes = bowling.Terms{Name: "Sample Absence", Date: date, Rules: bowling.Regulation, Games: 1}, []string{"1"}
	absence.Entrants = []bowling.Entrant{{Person: m.person("Elif Sample"), Lane: 1}, {Person: m.person("Finn Sample"), Lane: 1}}
	start(m, "absence", m.service.Hall.Bowling, olga, absence)
}

// mendedSheet has stated handicaps and a vacancy, and is replaced by one in which Finn takes the vacancy's place.
func (m *maker) mendedSheet(people table[*club.Club]) {
	sheet := bowling.Import{AsWritten: true, Scores: [][]bowling.ImportedGame{
		{{Whole: bowling.Whole{Total: new(150)}, ExtraHandicap: 1}}, {{Whole: bowling.Whole{Total: new(120), Blind: true}}},
	}}
	sheet.Terms = bowling.Terms{Name: "Sample Mending", Date: date, Rules: bowling.Regulation, Games: 1, Format: bowling.Teams, Handicap: &bowling.HandicapTerms{Stated: true}}
	sheet.Lanes, sheet.Entrants = []string{"1"}, []bowling.Entrant{{Person: m.person("Elif Sample"), Lane: 1, Team: "Pins", Handicap: 20}, {Vacant: true, Lane: 1, Team: "Splits"}}
	game := start(m, "mended", m.service.Hall.Bowling, olga, sheet)
	sheet.Entrants[1] = bowling.Entrant{Person: m.person("Finn Sample"), Lane: 1, Team: "Splits", Handicap: 30}
	sheet.Scores[1][0].Whole = bowling.Whole{Total: new(145)}
	game.do(olga, bowling.Replace{Import: sheet, Keeps: []int{1, 0}, Sheet: idOf("the mended sheet").String(), Reason: "Finn bowled after all"})
	people.do(olga, club.ChooseColumns{Headings: "sample", Choices: []string{"$B=Score"}})
}

// noTap has one tie that is rolled off, and one that stands.
func (m *maker) noTap() {
	var entrants []bowling.Entrant
	for _, name := range []string{"Ana Sample", "Benny Sample", "Finn Sample", "Dev Sample"} {
		entrants = append(entrants, bowling.Entrant{Person: m.person(name), Lane: 1})
	}
	a := m.official("no-tap", bowling.Terms{Name: "Sample No-Tap", Rules: bowling.NoTap, Games: 1}, entrants...)
	a.bowl(olga, 1, "9 9 9 X X X X X X X98")
	a.do(olga, fromPaper(total(2, 1, 298), total(3, 1, 120), total(4, 1, 120)), bowling.RecordRollOff{Entries: []int{2, 1}})
	a.do(olga, bowling.RecordRollOff{Entries: []int{4, 3}}, bowling.RecordRollOff{Entries: []int{4, 3}, Void: true}, bowling.Finalise{})
}

// tonight is left running, with its links and codes handed out.
func (m *maker) tonight() {
	a := m.official("tonight", bowling.Terms{Name: "Sample Night", Rules: bowling.Regulation, Games: 2, Format: bowling.Teams},
		bowling.Entrant{Person: m.person("Elif Sample"), Lane: 1, Team: "Pins"},
		bowling.Entrant{Person: m.person("Finn Sample"), Lane: 2, Team: "Splits"},
	)
	a.do(olga,
		fromPaper(total(1, 1, 140), total(2, 1, 140)), bowling.RecordRollOff{Teams: []string{"Splits", "Pins"}},
		bowling.Revoke{Grant: 2}, bowling.Issue{Right: bowling.Right{Role: events.Scorer, Lane: 2}},
	)
	card := func(grant events.GrantID) commands.Link {
		return commands.Link{Subject: a.live.Subject(), Grant: grant}
	}
	m.post("a lane's link works", "sample-phone", "/join/"+m.service.Token(card(1)), http.StatusSeeOther)
	m.post("and lets a ball in", "sample-phone", a.address()+"/rolls", http.StatusSeeOther, "bowler", "1", "ball", "7")
	m.post("a withdrawn link fails", "sample-other-phone", "/join/"+m.service.Token(card(2)), http.StatusForbidden)
	m.post("a lane's code works", "sample-other-phone", "/bowling/codes", http.StatusSeeOther, "code", m.service.Code(card(3)))
	m.post("and lets a ball in", "sample-other-phone", a.address()+"/rolls", http.StatusSeeOther, "bowler", "2", "ball", "X")
	m.look("the ball adds to the old game", "", a.address()+"/results.csv", "147")
}

func (m *maker) friendlies() {
	friendly := func(name string, rules bowling.Rules) alley {
		return alley{start(m, name, m.service.Hall.Bowling, ben, bowling.Friendly(rules, date, []events.Person{m.person("Ben Sample")}))}
	}
	house := friendly("house", bowling.House)
	house.bowl(ben, 1, "X X X X X X X X X 7")
	m.post("a friendly game goes on", ben, house.address()+"/rolls", http.StatusSeeOther, "ball", "/")
	m.look("to its end", "", house.address()+"/results.csv", "267")

	abandoned := friendly("abandoned", bowling.Regulation)
	abandoned.bowl(ben, 1, "8")
	abandoned.do(ben, bowling.Issue{Right: bowling.Right{Role: events.Judge}}, bowling.Abandon{})

	judges := events.Seats{{Browser: browser(ben)}, {Person: m.person("Jo Sample"), Browser: browser(judge)}}
	rematch := bowling.Rematch{Start: bowling.Friendly(bowling.Regulation, date, []events.Person{m.person("Ben Sample")}), After: abandoned.live.Subject().ID(), Judges: judges}
	again := alley{start(m, "again", m.service.Hall.Bowling, ben, rematch)}
	m.post("a rematch has the same judges", judge, again.address()+"/rolls", http.StatusSeeOther, "ball", "7")
}
