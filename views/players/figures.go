package players

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections/stats"
	"github.com/scorehall/scorehall/views"
	bowlingview "github.com/scorehall/scorehall/views/bowling"
	"github.com/scorehall/scorehall/views/internal/parts"
)

func formName(form stats.Form) string {
	if form.Official {
		return "Official, " + bowlingview.RulesName(form.Rules)
	}
	return "Friendly, " + bowlingview.RulesName(form.Rules)
}

func (p Profile) formFigures(form stats.Form) []figure {
	high := func(label string, e stats.LeaderboardRow, address string) figure {
		if e.Game.Subject == "" {
			return figure{label: label, value: "–"}
		}
		return figure{label: label, value: strconv.Itoa(e.Value), detail: date(e.Day), address: address}
	}
	all := []figure{
		{label: "Average", value: tenths(form.Tenths()), detail: views.Count(form.Games, "game")},
		high("High game", form.HighGame, gameAddress(form.HighGame.Game, form.HighGame.Lane)),
	}
	if form.Official {
		all = append(all, high("High series", form.HighSeries, seriesAddress(p.Player, form.HighSeries.Game)))
	}
	if form.Clean.Chances == 0 {
		return all
	}
	firstBall := form.FirstBallHundredths()
	return append(all,
		figure{label: "Strikes", value: percent(form.Strikes), detail: outOf(form.Strikes)},
		figure{label: "Spares", value: percent(form.Spares), detail: outOf(form.Spares)},
		figure{label: "First ball", value: fmt.Sprintf("%d.%02d", firstBall/100, firstBall%100), detail: "pins on average"},
		figure{label: "Clean games", value: strconv.Itoa(form.Clean.Made), detail: fmt.Sprint("of ", form.Clean.Chances)},
		figure{label: "Splits left", value: strconv.Itoa(form.Splits.Chances), detail: fmt.Sprint(form.Splits.Made, " made")},
	)
}

// averageChart runs game by game, since a night's games share a date.
func averageChart(form stats.Form) parts.Chart {
	chart := parts.Chart{
		ID: fmt.Sprint("average-", form.Rules, "-", form.Official), Title: "Average over time: " + formName(form), Minor: true, Days: true,
		Caption: latest(len(form.Trend), form.Games, "game") + ", and the average of all games up to each.",
	}
	average, game := parts.ChartLine{Name: "Average"}, parts.ChartLine{Name: "Game"}
	for i, score := range form.Trend {
		chart.Times, chart.Places = append(chart.Times, score.Day.Time()), append(chart.Places, i)
		average.Values, game.Values = append(average.Values, float64(score.Tenths)/10), append(game.Values, float64(score.Pins))
	}
	chart.Lines = []parts.ChartLine{average, game}
	return chart
}

func latest(shown, all int, noun string) string {
	if shown < all {
		return "The last " + views.Count(shown, noun)
	}
	return "Each " + noun
}

// pinSpots are where pins 1 to 10 stand in a diagram, with the headpin nearest.
func pinSpots() [bowling.AllPins][2]int {
	return [...][2]int{{20, 32}, {15, 23}, {25, 23}, {10, 14}, {20, 14}, {30, 14}, {5, 5}, {15, 5}, {25, 5}, {35, 5}}
}

func (p Profile) memoryFigures() []figure {
	wins := figure{label: "Wins", value: strconv.Itoa(p.Memory.Wins.Made), detail: fmt.Sprint("of ", p.Memory.Wins.Chances, " against others")}
	if p.Memory.Wins.Made > 0 {
		wins.address = gamesAddress(p.Player, "game", string(memory.Kind), "only", "wins")
	}
	all := []figure{{label: "Games", value: strconv.Itoa(p.Memory.Games), address: gamesAddress(p.Player, "game", string(memory.Kind))}, wins}
	for _, size := range p.Memory.Sizes {
		moves, perfect := size.MovesTenths()
		all = append(all,
			figure{label: fmt.Sprintf("Best, %d pairs", size.Pairs), value: stopwatch(size.Best), detail: date(size.Best.Day), address: gameAddress(size.Best.Game, 0)},
			figure{label: fmt.Sprintf("Moves, %d pairs", size.Pairs), value: tenths(moves), detail: "perfect recall takes " + tenths(perfect)},
		)
	}
	return all
}

func timesChart(size stats.Size) parts.Chart {
	chart := parts.Chart{
		ID: fmt.Sprint("times-", size.Pairs), Title: fmt.Sprintf("Times with %d pairs", size.Pairs), Minor: true,
		Caption: latest(len(size.Trend), size.Boards, "board") + ", in seconds. Lower is faster.",
	}
	line := parts.ChartLine{Name: "Seconds"}
	for i, board := range size.Trend {
		chart.Times, chart.Places = append(chart.Times, board.At), append(chart.Places, i)
		line.Values = append(line.Values, board.Took.Seconds())
	}
	chart.Lines = []parts.ChartLine{line}
	return chart
}

// rivalry has a figure for each game in which two players have met.
func rivalry(r stats.Rivalry) []figure {
	return slices.DeleteFunc([]figure{
		{label: "Bowling", value: winLoss(r.Bowling), detail: "games won–lost–tied"},
		{label: "Memory", value: winLoss(r.Memory), detail: "games won–lost–tied"},
		{label: "RPSLS", value: winLoss(r.RPSLS), detail: "rounds won–lost–tied"},
	}, func(f figure) bool { return f.value == winLoss(stats.WinLoss{}) })
}
