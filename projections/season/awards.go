package season

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// A high is a best score without handicap, and then with it.
type high [2]int

const (
	scratch = iota
	handicapped
)

func (h high) or(other high) high { return high{max(h[0], other[0]), max(h[1], other[1])} }

func (h high) plus(other high) high { return high{h[0] + other[0], h[1] + other[1]} }

// highs are a bowler's or a team's. A series is all the games of a night.
type highs struct{ game, series high }

func (h highs) or(other highs) highs { return highs{h.game.or(other.game), h.series.or(other.series)} }

func highsOf(games []high, whole int) (h highs) {
	for _, g := range games {
		if h.game = h.game.or(g); len(games) == whole {
			h.series = h.series.plus(g)
		}
	}
	return h
}

type teamNight struct {
	team int
	highs
}

// teamNights has the games of matches that are complete.
func (s *Season) teamNights(week int) (nights []teamNight) {
	games := make([][]high, len(s.Teams)+1)
	for _, m := range s.Matches(week) {
		for _, side := range m.Sides {
			for _, g := range side.Games {
				if m.Complete && g.Over && !g.Out {
					games[side.Team] = append(games[side.Team], high{g.Scratch, g.Pins()})
				}
			}
		}
	}
	for team, bowled := range games {
		if len(bowled) > 0 {
			nights = append(nights, teamNight{team, highsOf(bowled, s.Games(week))})
		}
	}
	return nights
}

// Figures are a bowler's over some weeks.
type Figures struct {
	bowling.Tally
	HighGame, HighSeries int

	highs highs
}

// Figures adds up the games that a bowler really bowled from one week to another. From the first, it has their opening pins too.
func (s *Season) Figures(b *Bowler, first, last int) (f Figures) {
	if first <= 1 {
		f.Tally = b.Opening
	}
	for _, o := range b.Outings {
		if o.Week < first || o.Week > last {
			continue
		}
		var games []high
		for _, pins := range o.scores() {
			games = append(games, high{pins, pins + s.Handicap(o.Week, o.Average)})
		}
		f.Tally, f.highs = sum(f.Tally, o.Tally), f.highs.or(highsOf(games, len(o.Lines)))
	}
	f.HighGame, f.HighSeries = f.highs.game[scratch], f.highs.series[scratch]
	return f
}

// scores are the games that count in the bowler's average.
func (o *Outing) scores() (scores []int) {
	for _, line := range o.Lines {
		if line != nil && line.Kind == Bowled {
			scores = append(scores, line.Pins)
		}
	}
	return scores
}

// An Award is a list of the best at something. Everyone who shares its last place is on it.
type Award struct {
	Title   string
	Holders []Holder
}

// A Holder is a player, or else a team.
type Holder struct {
	Player events.PlayerID
	Team   int
	Value  int
}

func awardOf(title string, places int, holders []Holder) []Award {
	holders = slices.DeleteFunc(holders, func(h Holder) bool { return h.Value <= 0 })
	slices.SortStableFunc(holders, func(a, b Holder) int { return b.Value - a.Value })
	if len(holders) == 0 {
		return nil
	}
	least := holders[min(places, len(holders))-1].Value
	return []Award{{title, slices.DeleteFunc(holders, func(h Holder) bool { return h.Value < least })}}
}

type contender struct {
	Holder
	highs
}

func (s *Season) highAwards(whose string, places, week int, contenders []contender) (awards []Award) {
	for way, words := range []string{scratch: "", handicapped: " with handicap"} {
		if way == handicapped && s.Terms(week).Scratch() {
			break
		}
		var games, series []Holder
		for _, c := range contenders {
			games = append(games, Holder{c.Player, c.Team, c.game[way]})
			series = append(series, Holder{c.Player, c.Team, c.series[way]})
		}
		awards = slices.Concat(awards, awardOf(whose+" game"+words, places, games), awardOf(whose+" series"+words, places, series))
	}
	return awards
}

func (s *Season) teamContenders(first, last int) []contender {
	teams := make([]contender, len(s.Teams))
	for week := first; week <= last; week++ {
		for _, night := range s.teamNights(week) {
			teams[night.team-1] = contender{Holder{Team: night.team}, teams[night.team-1].or(night.highs)}
		}
	}
	return teams
}

func (s *Season) rostered(week int) (bowlers []*Bowler) {
	return slices.DeleteFunc(slices.Clone(s.bowlers), func(b *Bowler) bool {
		team := b.Berth(week).Team
		return team == 0 || !s.Teams[team-1].In(week)
	})
}

// WeekHighs are the best of one week, among teams and rostered bowlers.
func (s *Season) WeekHighs(week int) []Award {
	var bowlers []contender
	for _, b := range s.rostered(week) {
		f := s.Figures(b, week, week)
		bowlers = append(bowlers, contender{Holder{Player: b.Player}, f.highs})
	}
	return append(s.highAwards("High", 1, week, bowlers), s.highAwards("Team", 1, week, s.teamContenders(week, week))...)
}

// LeastGames is how many a bowler must have after a week to win an award.
func (s *Season) LeastGames(week int) int {
	games, share := 0, s.Terms(week).AwardShare
	for _, night := range s.Nights() {
		if night.Week <= week {
			games += night.Games
		}
	}
	return max((games*share.Parts+share.Of-1)/share.Of, 1)
}

// Awards are the season's so far. A bowler must be on a roster, and have LeastGames.
func (s *Season) Awards(week int) []Award {
	const places = 3
	var bowlers []contender
	var averages, improved []Holder
	least := s.LeastGames(week)
	for _, b := range s.rostered(week) {
		if f := s.Figures(b, 1, week); f.Games >= least {
			bowlers = append(bowlers, contender{Holder{Player: b.Player}, f.highs})
			averages = append(averages, Holder{Player: b.Player, Value: *f.Average()})
			improved = append(improved, Holder{Player: b.Player, Value: *f.Average() - s.startingAverage(b, week)})
		}
	}
	return slices.Concat(awardOf("High average", places, averages), awardOf("Most improved", places, improved),
		s.highAwards("High", places, week, bowlers), s.highAwards("Team", places, week, s.teamContenders(1, week)))
}

// startingAverage is the book, or else the average of as many games as a book would have lasted.
func (s *Season) startingAverage(b *Bowler, week int) int {
	if b.Book != 0 {
		return b.Book
	}
	first := b.Opening
	for _, o := range b.Outings {
		for _, pins := range o.scores() {
			if o.Week <= week && first.Games < max(s.Terms(week).BookGames, 1) {
				first = sum(first, bowling.Tally{Pins: pins, Games: 1})
			}
		}
	}
	return *first.Average()
}
