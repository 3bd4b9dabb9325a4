package leagues

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/league"
)

// usualLineUp is the size that a new league's form starts with.
const usualLineUp = 4

// fill gives a form some fields, unless it has them. They are names and values in turn.
func fill(form *forms.Form, pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		if !form.Has(pairs[i]) {
			form.Values().Set(pairs[i], pairs[i+1])
		}
	}
}

func fillTerms(form *forms.Form, t league.Terms) {
	number := strconv.Itoa
	fill(form, "games", number(t.Games), "line_up", number(t.LineUp),
		"team_game", t.Stakes.TeamGame.String(), "team_series", t.Stakes.TeamSeries.String(), "duel_game", t.Stakes.DuelGame.String(), "duel_series", t.Stakes.DuelSeries.String(),
		"percent", view.Percent(t.Percent), "basis", number(t.Basis), "book_games", number(t.BookGames), "blind_penalty", number(t.BlindPenalty),
		"vacancy_score", number(t.VacancyScore), "earn_margin", number(t.EarnMargin), "award_share", view.Percent(t.AwardShare))
	if t.Cap != 0 {
		fill(form, "cap", number(t.Cap))
	}
	if t.Legal != league.UsualTerms(t.LineUp).Legal {
		fill(form, "legal", number(t.Legal))
	}
	if t.Awarded {
		fill(form, "awarded", "1")
	}
}

// readTerms takes the usual value for a field that is empty.
func readTerms(form *forms.Form) league.Terms {
	t := league.UsualTerms(form.Int("line_up", usualLineUp))
	t.Games, t.Basis, t.Cap, t.BookGames = form.Int("games", t.Games), form.Int("basis", t.Basis), form.Int("cap", 0), form.Int("book_games", t.BookGames)
	t.BlindPenalty, t.VacancyScore = form.Int("blind_penalty", t.BlindPenalty), form.Int("vacancy_score", t.VacancyScore)
	t.Legal, t.EarnMargin, t.Awarded = form.Int("legal", t.Legal), form.Int("earn_margin", t.EarnMargin), form.Ticked("awarded")
	t.Percent, t.AwardShare = readShare(form, "percent", t.Percent), readShare(form, "award_share", t.AwardShare)
	t.Stakes = league.Stakes{
		TeamGame: readPoints(form, "team_game", t.Stakes.TeamGame), TeamSeries: readPoints(form, "team_series", t.Stakes.TeamSeries),
		DuelGame: readPoints(form, "duel_game", 0), DuelSeries: readPoints(form, "duel_series", 0),
	}
	form.Fail(t.Check())
	return t
}

func readShare(form *forms.Form, name string, usual league.Share) league.Share {
	if strings.TrimSpace(form.Text(name)) == "" {
		return usual
	}
	share, err := league.ParseShare(form.Text(name))
	if err != nil {
		form.Fail(events.Invalidf("%s", err).In(name))
		return usual
	}
	return share
}

func readPoints(form *forms.Form, name string, usual league.Points) league.Points {
	if strings.TrimSpace(form.Text(name)) == "" {
		return usual
	}
	points, err := league.ParsePoints(strings.Replace(form.Text(name), ",", ".", 1))
	if err != nil {
		form.Fail(events.Invalidf("%s", err).In(name))
	}
	return points
}

// readCalendar reads the dates of the weeks from one on. Without their number, everyone meets twice if a season is long enough for that.
func readCalendar(form *forms.Form, from, teams, games int) seasons.Calendar {
	const longSeason = 36
	c := seasons.Calendar{From: from, Date: form.Text("date"), FirstLane: form.Int("first_lane", 1), Positions: readWeeks(form, "position_rounds"), Splits: readWeeks(form, "splits")}
	cycle := max(teams+teams%2-1, 1)
	if form.Ticked("per_game") {
		c.Games, cycle = games, (cycle+games-1)/max(games, 1)
	}
	if 2*cycle <= longSeason {
		cycle *= 2
	}
	c.Until = form.Int("weeks", min(from-1+cycle+len(c.Positions), league.MaxWeeks))
	for _, text := range strings.FieldsFunc(form.Text("off"), func(r rune) bool { return r == ',' || r == ';' }) {
		if date, ok := sheets.ReadDay(text); ok {
			c.Off = append(c.Off, date)
		} else if strings.TrimSpace(text) != "" {
			form.Fail(events.Invalidf("%.40q is not a date that can be read in one way only. Write it as 2026-12-22.", strings.TrimSpace(text)).In("off"))
		}
	}
	return c
}

func readWeeks(form *forms.Form, name string) []int {
	listed := forms.Of(url.Values{name: strings.FieldsFunc(form.Text(name), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })})
	weeks := listed.Ints(name)
	if listed.Err() != nil {
		form.Fail(events.Invalidf("Give the weeks' numbers, with commas between them.").In(name))
	}
	return weeks
}

// examplesOf works out what a form's terms come to, and with a roster its dates too. It leaves the form as it is.
func examplesOf(typed url.Values) (e view.Examples) {
	form := forms.Of(typed)
	e.Terms = readTerms(form)
	e.TermsFault = views.ProblemOf(form.Err()).Message
	if form = forms.Of(typed); !form.Has("roster") {
		return e
	}
	teams, _ := readRosters(forms.Of(typed))
	if len(teams) < 2 {
		e.WeeksFault = "The dates show here once there are two teams."
		return e
	}
	// The dates are the same for any teams, and two are quickest to schedule.
	weeks, err := readCalendar(form, 1, len(teams), e.Terms.Games).Weeks([]int{1, 2})
	if e.WeeksFault = views.ProblemOf(cmp.Or(form.Err(), err)).Message; e.WeeksFault == "" {
		e.Weeks = weeks
	}
	return e
}

func (h *Handler) examples(c *fiber.Ctx) error {
	form := forms.Read(c)
	return web.Fragment(c, view.FreshExamples(examplesOf(form.Values()), form.Has("roster")))
}
