package league

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// Points are whole, halves or quarters, which a float holds exactly.
type Points float64

// String is a plain number, such as 10.5.
func (p Points) String() string { return strconv.FormatFloat(float64(p), 'f', -1, 64) }

var (
	plainNumber = regexp.MustCompile(`^[+-]?(?:\d{1,7}(?:\.\d{0,4})?|\.\d{1,4})$`)
	// A share is a fraction such as 2/3, a percentage with one such as 66 2/3, or a plain percentage.
	fraction   = regexp.MustCompile(`^(?:(\d{1,3}) )?(\d{1,3})/(\d{1,3})$`)
	percentage = regexp.MustCompile(`^\d{1,3}(?:\.\d{1,2})?$`)
)

// ParsePoints reads a number such as 1, 0.5 or -2.
func ParsePoints(text string) (Points, error) {
	number := strings.NewReplacer("−", "-", "–", "-", "½", ".5", " ", "").Replace(text)
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || !plainNumber.MatchString(number) {
		return 0, events.Invalidf("%.20q is not a number such as 1 or 0.5.", text)
	}
	return Points(value), nil
}

// ParseShare reads a percentage such as 90 or 87.5, or a fraction such as 2/3.
func ParseShare(text string) (share Share, err error) {
	number := events.Tidy(strings.NewReplacer("%", "", ",", ".").Replace(text))
	if parts := fraction.FindStringSubmatch(number); parts != nil {
		whole, _ := strconv.Atoi(parts[1])
		share.Parts, _ = strconv.Atoi(parts[2])
		if share.Of, _ = strconv.Atoi(parts[3]); parts[1] != "" {
			share = Share{whole*share.Of + share.Parts, 100 * share.Of}
		}
	} else if value, _ := strconv.ParseFloat(number, 64); percentage.MatchString(number) {
		if share = (Share{int(math.Round(value * 100)), 100 * 100}); share.Parts%100 == 0 {
			share = Share{share.Parts / 100, 100}
		}
	}
	if !share.valid() {
		return Share{}, events.Invalidf("%.20q is not a percentage from 0 to 100, or a fraction such as 2/3.", text)
	}
	return share, nil
}

func (p Points) inSteps(step Points) bool { return math.Mod(float64(p), float64(step)) == 0 }

// Stakes are the points for each comparison in a match. A duel is one place in the line-up against the same place opposite.
type Stakes struct {
	TeamGame   Points `json:"team_game"`
	TeamSeries Points `json:"team_series"`
	DuelGame   Points `json:"duel_game"`
	DuelSeries Points `json:"duel_series"`
}

// A Share is a fraction, such as 90 of 100, or 2 of 3.
type Share struct {
	Parts int `json:"parts"`
	Of    int `json:"of"`
}

func (s Share) valid() bool { return s.Of >= 1 && s.Of <= 100_000 && s.Parts >= 0 && s.Parts <= s.Of }

// Terms are what a week is bowled under.
type Terms struct {
	Games  int    `json:"games"`
	LineUp int    `json:"line_up"`
	Stakes Stakes `json:"stakes"`
	// A handicap is Percent of what an average lacks to the Basis, up to a Cap that is not 0. A scratch league gives no part of it.
	Basis   int   `json:"basis"`
	Percent Share `json:"handicap_share"`
	Cap     int   `json:"cap,omitempty"`
	// BookGames is how many games a bowler must have for their own average to replace their book.
	BookGames    int `json:"book_games"`
	BlindPenalty int `json:"blind_penalty"`
	VacancyScore int `json:"vacancy_score"`
	// Legal is the fewest bowlers who must be present.
	Legal int `json:"legal"`
	// Against a forfeit or a bye, points are earned by bowling within EarnMargin a bowler of the averages, unless they are Awarded.
	EarnMargin int  `json:"earn_margin"`
	Awarded    bool `json:"awarded,omitempty"`
	// AwardShare is how many of the games so far a bowler must have bowled to win an award.
	AwardShare Share `json:"award_share"`
}

// UsualTerms are those of most leagues with so many bowlers in a line-up.
func UsualTerms(lineUp int) Terms {
	legal := (lineUp + 1) / 2
	return Terms{
		Games: 3, LineUp: lineUp, Stakes: Stakes{TeamGame: 1, TeamSeries: 1}, Basis: 220, Percent: Share{90, 100}, BookGames: 9,
		BlindPenalty: 10, VacancyScore: 120, Legal: legal, EarnMargin: 10, AwardShare: Share{2, 3},
	}
}

// Scratch reports whether nobody has a handicap.
func (t Terms) Scratch() bool { return t.Percent.Parts == 0 }

// Handicap is for one game. It drops its fraction, and is never below zero.
func (t Terms) Handicap(average int) int {
	handicap := max(t.Basis-average, 0) * t.Percent.Parts / t.Percent.Of
	if t.Cap > 0 {
		return min(handicap, t.Cap)
	}
	return handicap
}

// Blind is what an absent bowler scores, before the handicap of their full average.
func (t Terms) Blind(average int) int { return max(average-t.BlindPenalty, 0) }

// Check refuses terms that can't be bowled under.
func (t Terms) Check() error {
	const mostPoints = 100
	stakes := []Points{t.Stakes.TeamGame, t.Stakes.TeamSeries, t.Stakes.DuelGame, t.Stakes.DuelSeries}
	switch {
	case slices.ContainsFunc(stakes, func(p Points) bool { return p < 0 || p > mostPoints || !p.inSteps(0.5) }) || t.Stakes == Stakes{}:
		return events.Invalidf("Points are whole or half numbers up to %d, and at least one comparison must be worth some.", mostPoints).In("team_game")
	case !t.Percent.valid():
		return events.Invalidf("The percentage is from 0 to 100.").In("percent")
	case !t.AwardShare.valid():
		return events.Invalidf("The share of the games is from 0 to 100 percent.").In("award_share")
	}
	return cmp.Or(
		within("games", "The number of games a night", t.Games, 1, MaxGames),
		within("line_up", "The number of bowlers in a line-up", t.LineUp, 1, MaxLineUp),
		within("basis", "The basis", t.Basis, 1, MaxScore),
		within("cap", "The largest handicap", t.Cap, 0, MaxScore),
		within("book_games", "The number of games that a book average lasts", t.BookGames, 0, MaxWeeks*MaxGames),
		within("blind_penalty", "What an absence costs", t.BlindPenalty, 0, MaxScore),
		within("vacancy_score", "A vacancy's score", t.VacancyScore, 0, MaxScore),
		within("legal", "The number who must be present", t.Legal, 0, t.LineUp),
		within("earn_margin", "The margin for earning points", t.EarnMargin, 0, MaxScore),
	)
}

func within(field, what string, n, least, most int) error {
	if n < least || n > most {
		return events.Invalidf("%s is from %d to %d.", what, least, most).In(field)
	}
	return nil
}

// TermsChanged gives the league other terms from a week on, until any later change of them.
type TermsChanged struct {
	From  int   `json:"from_week"`
	Terms Terms `json:"terms"`
	Why
}

// Type is the stored name.
func (TermsChanged) Type() string { return "league.terms-changed" }

func (e TermsChanged) change(s *Setup) error {
	if err := s.CheckWeek(e.From); err != nil {
		return err
	}
	s.terms = s.terms.from(e.From, e.Terms)
	return nil
}

// Terms are those of a week. Before the season they are the first week's.
func (s *Setup) Terms(week int) Terms { return s.terms.in(max(week, 1)) }

// A timeline is a value that holds from one week until the next at which another does. It is never changed, but replaced.
type timeline[T comparable] []span[T]

type span[T comparable] struct {
	week  int
	value T
}

// in is the zero value before the first span.
func (t timeline[T]) in(week int) (value T) {
	for _, s := range t {
		if s.week <= week {
			value = s.value
		}
	}
	return value
}

func (t timeline[T]) from(week int, value T) timeline[T] {
	if t.in(week) == value {
		return t
	}
	t = append(slices.DeleteFunc(slices.Clone(t), func(s span[T]) bool { return s.week == week }), span[T]{week, value})
	slices.SortFunc(t, func(a, b span[T]) int { return a.week - b.week })
	// Otherwise a later change to an earlier week would stop short, at a week where nothing changes.
	return slices.CompactFunc(t, func(a, b span[T]) bool { return a.value == b.value })
}
