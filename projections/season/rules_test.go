package season

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
)

const steady = "Cy 150 150; Di 150 150"

func TestABookLastsItsGamesAndHoldsForTheWholeNight(t *testing.T) {
	c := newClub(t, terms(2, func(t *league.Terms) { t.BookGames = 3 }), 3, "Ana=180 Ben=200", "Cy Di")
	for week := 1; week <= 3; week++ {
		c.bowl(week, "Ana 100 101; Ben 200 200", steady)
	}
	c.wantAverages("Ana", "180 180 100")
	c.wantGames(2, 1, "300+54 301+54")
	c.wantGames(3, 1, "300+126 301+126")
}

func TestWithoutABookTheFirstNightsOwnAverageAppliesBackAndIsProvisional(t *testing.T) {
	c := newClub(t, terms(2), 2, "Ana Ben=220", "Cy=220 Di=220")
	c.bowl(1, "Ana 100 ?; Ben 100 100", steady)
	m, _ := c.match(1, 1)
	want(t, "provisional", m.Provisional, true)
	c.wantGames(1, 1, "200+108 100+108")
	c.bowl(1, "Ana 100 141; Ben 100 100")
	m, _ = c.match(1, 1)
	want(t, "provisional", m.Provisional, false)
	c.wantGames(1, 1, "200+90 241+90")
	c.bowl(2, "Ana 200 200; Ben 100 100", steady)
	c.wantAverages("Ana", "120 120")
}

func TestASubstituteHasTheirOwnAverageWhomeverTheyBowlFor(t *testing.T) {
	c := newClub(t, terms(2), 2, "Ana=220 Ben=220", "Cy=220 Di=220")
	c.bowl(1, "Ana 200 -; Sub - 120; Ben 200 200", steady)
	c.bowl(2, "Ana 200 200; Ben 200 200", "Sub 200 200; Di 150 150")
	c.wantGames(1, 1, "400+0 320+90")
	c.wantGames(2, 2, "350+90 350+90")
}

func TestASecretarySetsANightsAverageKeepsAGameOutAndGivesOpeningPins(t *testing.T) {
	c := newClub(t, terms(2), 3, "Ana Ben=220", "Cy Di")
	c.amend(league.RosterSet{Team: 1, From: 1, Bowlers: []league.Listing{{Person: person("Ana"), Book: 200, OpeningPins: 1350, OpeningGames: 9}, {Person: person("Ben"), Book: 220}}})
	c.amend(league.AveragesSet{Averages: []league.Average{{Week: 2, Player: "Ana", Average: 210}}})
	c.bowl(1, "Ana 250 i20; Ben 200 200", steady)
	c.bowl(2, "Ana 160 160; Ben 200 200", steady)
	c.bowl(3, "Ana 160 160; Ben 200 200", steady)
	c.wantAverages("Ana", "150 210 160")
	c.wantGames(1, 1, "450+63 220+63")
}

func TestANightCountsAtTheLaterOfItsScheduledAndBowledDates(t *testing.T) {
	c := newClub(t, terms(1), 4, "Ana Ben", "Cy Di")
	c.amend(league.MatchDated{Week: 2, Teams: []int{1}, Date: dateOf(3, 2)})
	c.amend(league.MatchDated{Week: 4, Teams: []int{1}, Date: dateOf(1, 2)})
	for week, pins := range []string{"100", "130", "200", "300"} {
		c.bowl(week+1, "Ana "+pins+"; Ben 100", "Cy 100; Di 100")
	}
	// The nights count in the order 1, 3, 2, 4.
	c.wantAverages("Ana", "100 100 150 143")
	c.wantGames(2, 1, "230+171")
}

func TestAMatchIsPendingUntilBothSidesAreIn(t *testing.T) {
	c := newClub(t, terms(2, scratchLeague), 2, "Ana Ben", "Cy Di")
	c.bowl(1, "Ana 200 200; Ben 200 200", "Cy ? ?; Di ? ?")
	c.bowl(2, "Ana 100 100; Ben 100 100", steady)
	c.wantStandings(2, "B 3-0, A 0-3")
	want(t, "what is owed", c.season().Checklist(2)[0].Oddity, Owed)
	c.bowl(1, "", steady)
	c.wantStandings(1, "A 3-0, B 0-3")
}

func TestABlindAndAVacancyCountOnlyForTheTeam(t *testing.T) {
	c := newClub(t, terms(2), 2, "Ana=180", "Cy=200 Di")
	c.bowl(1, "Ana b 150; Vacant v v100", "Cy b140 b; Di b b")
	c.wantGames(1, 1, "290+126 250+144")
	// Di has no average, and so scores as a vacancy does.
	c.wantGames(1, 2, "260+108 310+108")
	s := c.season()
	want(t, "Ana's figures", s.Figures(s.Bowler("Ana"), 1, 1).Tally, bowling.Tally{Pins: 150, Games: 1})
	want(t, "Cy's games", s.Figures(s.Bowler("Cy"), 1, 1).Games, 0)
	want(t, "bowlers", len(s.Bowlers()), 3)
}

func TestOneWhoStopsGetsATenthOfTheirBlindForEachFrameLeft(t *testing.T) {
	c := newClub(t, terms(2), 1, "Ana=165", "Cy Di")
	c.bowl(1, "Ana ? ?; Vacant v v", steady)
	c.roll(1, 1, "9- 9- 9-")
	c.in(1, bowling.SetLineUp{Lane: 1, Game: 1, Slots: []bowling.Slot{{Person: person("Ana"), Absent: true}, {}}})
	c.wantGames(1, 1, fmt.Sprintf("%d+139 275+139", 27+108+120))
	s := c.season()
	want(t, "Ana's games", s.Figures(s.Bowler("Ana"), 1, 1).Games, 0)
}

func TestEachSystemOfPointsAndATieHalvesThem(t *testing.T) {
	for stakes, standings := range map[league.Stakes]string{
		{TeamGame: 1, TeamSeries: 1}:                             "A 2.5-1.5, B 1.5-2.5",
		{TeamGame: 2, TeamSeries: 1}:                             "A 4-3, B 3-4",
		{TeamGame: 1, TeamSeries: 1, DuelGame: 1, DuelSeries: 1}: "A 6-6, B 6-6",
		{TeamGame: 2, DuelGame: 1}:                               "B 6.5-5.5, A 5.5-6.5",
	} {
		c := newClub(t, terms(3, func(t *league.Terms) { t.Stakes = stakes }), 1, "Ana=210 Ben=220", "Cy=220 Di=220")
		// With Ana's 9 pins, A wins the first game, ties the second and loses the third.
		c.bowl(1, "Ana 200 150 191; Ben 150 141 100", "Cy 150 150 200; Di 160 150 110")
		c.wantStandings(1, standings)
	}
}

func TestADuelIsOnePlaceAgainstTheSamePlaceOpposite(t *testing.T) {
	c := newClub(t, terms(1, scratchLeague, func(t *league.Terms) { t.Stakes = league.Stakes{DuelGame: 1} }), 1, "Ana Ben", "Cy Di")
	c.bowl(1, "Ana 200; Ben 120", "Cy 190; Di 110")
	c.wantStandings(1, "A 2-0, B 0-2")
	c.bowl(1, "Ben 120; Ana 200")
	c.wantStandings(1, "A 1-1, B 1-1")
}

func TestAgainstAForfeitOrAByePointsMustBeEarned(t *testing.T) {
	c := newClub(t, terms(2), 1, "Ana=150 Ben=170", "Cy=150 Di=150", "Ed=100 Flo=100")
	// A needs 300 a game, and C 180.
	c.bowl(1, "Ana 150 150; Ben 150 149", "Cy 300 300; Di b b", "Ed 100 100; Flo 79 200")
	c.amend(league.ForfeitDeclared{Forfeit: league.Forfeit{Week: 1, Team: 2}})
	c.wantStandings(1, "C 2-0 (1), A 1-0 (2), B 0-3")
	s := c.season()
	want(t, "the games of one who came", s.Figures(s.Bowler("Cy"), 1, 1).Games, 2)
	want(t, "the forfeit's pins", s.Standings(s.PartSoFar(1))[2].Total, 0)

	c.amend(league.TermsChanged{From: 1, Terms: terms(2, func(t *league.Terms) { t.Awarded = true })})
	c.wantStandings(1, "C 3-0, A 3-0, B 0-3")
	c.amend(league.ForfeitDeclared{Forfeit: league.Forfeit{Week: 1, Team: 1}})
	c.wantStandings(1, "C 3-0, A 0-0 (3), B 0-0 (3)")
}

func TestForfeitingOneGameLeavesTheOthersToBeBowled(t *testing.T) {
	c := newClub(t, terms(2, scratchLeague), 1, "Ana=150 Ben=150", "Cy Di")
	c.bowl(1, "Ana 150 100; Ben 150 100", "Cy b 250; Di b 260")
	c.amend(league.ForfeitDeclared{Forfeit: league.Forfeit{Week: 1, Team: 2, Game: 1}})
	c.wantStandings(1, "B 2-1, A 1-2")
}

func TestATeamThatLeavesIsAByeAndItsHeirMayHaveItsPoints(t *testing.T) {
	c := newClub(t, terms(2, scratchLeague), 3, "Ana=150 Ben=150", "Cy Di")
	c.bowl(1, "Ana 100 100; Ben 100 100", steady)
	c.amend(league.TeamWithdrawn{Team: 2, From: 2})
	c.bowl(2, "Ana 100 200; Ben 100 100")
	c.wantStandings(2, "B 3-0, A 1-3 (2)")
	c.amend(league.TeamAdded{Team: 3, Name: "C", From: 3, Replaces: 2, Inherits: true})
	c.bowl(3, "Ana 100 100; Ben 100 100", "", steady)
	c.wantStandings(2, "B 3-0, A 1-3 (2)")
	c.wantStandings(3, "C 6-0, A 1-6 (2)")
}

func TestEachGameAgainstANewOpponentIsAMatchOfItsOwn(t *testing.T) {
	c := newClub(t, terms(2, scratchLeague), 1, "Ana", "Ben", "Cy", "Di")
	c.amend(league.WeeksScheduled{From: 1, Weeks: []league.Week{{Date: dateOf(1, 0), Matches: []league.Match{
		{Game: 1, Lane: 1, Odd: 1, Even: 2}, {Game: 1, Lane: 3, Odd: 3, Even: 4}, {Game: 2, Lane: 1, Odd: 1, Even: 3}, {Game: 2, Lane: 3, Odd: 2, Even: 4},
	}}}})
	c.bowl(1, "Ana 200 200", "Ben 190 110", "Cy 120 190", "Di 110 100")
	c.wantStandings(1, "A 4-0, C 2-2, B 2-2, D 0-4")
}

func fourTeams(t *testing.T, weeks int) *club {
	t.Helper()
	return newClub(t, terms(1, scratchLeague), weeks, "Ana", "Ben", "Cy", "Di")
}

func TestPinsOrderLevelTeamsButATitleNeedsARollOff(t *testing.T) {
	c := fourTeams(t, 1)
	c.bowl(1, "Ana 150", "Ben 100", "Cy 200", "Di ?")
	want(t, "the title while a match is owed", fmt.Sprint(c.season().Champion()), "{1 0 []}")
	c.bowl(1, "", "", "", "Di 100")
	c.wantStandings(1, "C 2-0, A 2-0, B 0-2, D 0-2")
	want(t, "the last two share a place", c.season().Standings(Span{First: 1, Last: 1})[3].Place, 3)
	want(t, "the title", fmt.Sprint(c.season().Champion()), "{1 0 [3 1]}")
	c.amend(league.RollOffRecorded{Part: 1, Winner: 1})
	c.wantStandings(1, "A 2-0, C 2-0, B 0-2, D 0-2")
	want(t, "the sheet's champion", c.season().Sheet(1, "").Champion, 1)
	c.amend(league.Adjusted{Week: 1, Team: 3, Points: 0.5, Pins: -30, Why: league.Why{Reason: "A ruling"}})
	want(t, "the champion once they are not level", c.season().Champion().Winner, 3)
	want(t, "the adjusted pins", c.season().Standings(Span{First: 1, Last: 1})[0].Total, 170)
	c.amend(league.Adjusted{Week: 1, Team: 4, Points: 2, Pins: 100, Why: league.Why{Reason: "Another ruling"}})
	want(t, "who is second, by pins and not by the outdated roll-off", c.season().Standings(Span{First: 1, Last: 1})[1].Team, 4)
}

func TestInASplitSeasonPointsAndPinsStartAgainAndAveragesRunOn(t *testing.T) {
	c := newClub(t, terms(1, scratchLeague), 2, "Ana", "Ben")
	second := c.league.state.Weeks[1]
	second.NewPart = true
	c.amend(league.WeeksScheduled{From: 2, Weeks: []league.Week{second}})
	c.bowl(1, "Ana 150", "Ben 100")
	c.bowl(2, "Ana 100", "Ben 120")
	c.wantStandings(2, "B 2-0, A 0-2")
	c.wantAverages("Ana", "150 150")
	s := c.season()
	want(t, "the second part's pins", s.Standings(s.PartSoFar(2))[0].Total, 120)
	want(t, "the titles", fmt.Sprint(s.Titles()), "[{1 1 []} {2 2 []} {0 0 [1 2]}]")
	c.amend(league.RollOffRecorded{Winner: 2})
	want(t, "the champion", c.season().Champion().Winner, 2)
}

func TestAPositionRoundPairsTheTeamsByTheirPlaces(t *testing.T) {
	c := newClub(t, terms(1, scratchLeague), 2, "Ana", "Ben", "Cy", "Di", "Ed=300")
	c.bowl(1, "Ana 100", "Ben 150", "Cy 200", "Di 120", "Ed 90")
	want(t, "the matches", fmt.Sprint(c.season().PositionRound(2, 7)), "[{0 7 3 2} {0 9 4 1} {0 11 5 0}]")
}

func holders(awards []Award, title string) string {
	var names []string
	for _, h := range awards[slices.IndexFunc(awards, func(a Award) bool { return a.Title == title })].Holders {
		names = append(names, fmt.Sprint(h.Player, " ", h.Value))
	}
	return strings.Join(names, ", ")
}

func TestAwardsGoToRosteredBowlersWithTwoThirdsOfTheGames(t *testing.T) {
	c := newClub(t, terms(2, func(t *league.Terms) { t.BookGames = 2 }), 3, "Ana=150 Ben=200", "Cy Di=150")
	c.bowl(1, "Ana 160 160; Ben 290 290", "Cy 100 100; Sub 280 280")
	c.bowl(2, "Ana 170 170; Ben 290 b", "Cy 160 160; Sub 280 280")
	c.bowl(3, "Ana b b; Ben b b", "Cy 160 160; Sub 280 280")
	s := c.season()
	want(t, "the least games", s.LeastGames(3), 4)
	want(t, "high average", holders(s.Awards(3), "High average"), "Ana 165, Cy 140")
	want(t, "most improved", holders(s.Awards(3), "Most improved"), "Cy 40, Ana 15")
	want(t, "high series with handicap", holders(s.Awards(3), "High series with handicap"), "Cy 536, Ana 448")
	want(t, "high average after two weeks", holders(s.Awards(2), "High average"), "Ben 290, Ana 165, Cy 130")
	want(t, "the week's high game", holders(s.WeekHighs(3), "High game"), "Cy 160")
}

func TestMergedPlayersAreOneBowlerAndTheEarlierBookWins(t *testing.T) {
	c := newClub(t, terms(1, func(t *league.Terms) { t.BookGames = 2 }), 3, "Ana=180 Ben", "Anna=120 Di")
	c.bowl(1, "Ana 100; Ben 100", "Cy 100; Di 100")
	c.bowl(2, "Anna 200; Ben 100", "Cy 100; Di 100")
	c.bowl(3, "Ana 100; Ben 100", "Cy 100; Di 100")
	c.wantAverages("Ana", "180 180")
	c.merges = Merges{"Ana": "Anna"}
	c.wantAverages("Ana", "180 180 150")
	want(t, "the sheet's merges", fmt.Sprint(c.season().Sheet(3, "").Merges), "[{Ana Anna}]")
}

func TestTheChecklistNamesWhatIsMissingOrOdd(t *testing.T) {
	c := newClub(t, terms(2), 1, "Ana=150 Ben", "Cy=150 Di=150", "Ed=150 Flo=150", "Gil=150 Hal=150")
	c.bowl(1, "Ana 51 150; Ben 100 ?", "Cy b b; Di b 150", "Ed 150 150; New 150 150", "Gil 150 150; Ed 150 -; Hal - 150")
	var found []string
	for _, q := range c.season().Checklist(1) {
		found = append(found, fmt.Sprint(q.Oddity, " ", q.Team, " ", q.Player))
	}
	want(t, "the checklist", strings.Join(found, ", "), fmt.Sprintf("%d 0 , %d 1 Ben, %d 2 , %d 1 Ana, %d 3 New, %d 4 Ed", NotIn, Provisional, Illegal, FarFromAverage, Unlisted, Twice))
	c.amend(league.MatchDated{Week: 1, Teams: []int{4}, Date: dateOf(1, -2)})
	want(t, "bowling twice on two dates is odd", slices.ContainsFunc(c.season().Checklist(1), func(q Query) bool { return q.Oddity == Twice }), false)
}

func TestPointsAsTheyStandAndThePinsNeeded(t *testing.T) {
	c := newClub(t, terms(2), 1, "Ana=200", "Cy=220")
	c.bowl(1, "Ana 100 ?", "Cy 150 ?")
	c.roll(1, 1, "X 72")
	c.roll(1, 2, "9-")
	m, own := c.match(1, 1)
	want(t, "decided, and as it stands", fmt.Sprint(own.Decided.Won, " ", own.Standing.Won), "0 2")
	want(t, "the pins that B needs for the game", Needs(m.Sides[1].Games[1], own.Games[1]), 38)
	want(t, "the pins that A needs for it", Needs(own.Games[1], m.Sides[1].Games[1]), 0)
	c.wantStandings(1, "A 0-0, B 0-0")
	want(t, "if it ended now", table(c.season(), Span{First: 1, Last: 1, Live: true}), "A 2-1, B 1-2")
}

func TestACorrectionMovesLaterWeeksUnlessTheirHandicapsAreKept(t *testing.T) {
	c := newClub(t, terms(1), 3, "Ana", "Cy=220")
	c.bowl(1, "Ana 100", "Cy 100")
	c.bowl(2, "Ana 100", "Cy 200")
	c.bowl(3, "Ana ?", "Cy ?")
	before := c.season()
	c.bowl(1, "Ana 200")
	d := Compare(before, c.season(), 2)
	want(t, "the scores", fmt.Sprint(d.Scores), "[{Ana 1 game 1 1 100 200}]")
	want(t, "the points", fmt.Sprint(d.Points), "[{ 1 points 2 2 0} { 2 points 2 0 2}]")
	want(t, "Ana's handicap in week 2 moves", slices.Contains(d.Bowlers, Move{"Ana", 1, "handicap", 2, "108", "18"}), true)

	kept := KeptAverages(before, c.season(), 1)
	want(t, "the kept averages", fmt.Sprint(kept), fmt.Sprint([]league.Average{{Week: 2, Player: events.PlayerID("Ana"), Average: 100}}))
	c.amend(league.AveragesSet{Averages: kept})
	c.wantStandings(2, "A 4-0, B 0-4")
	c.wantAverages("Ana", "200 100 150")
}
