package bowling

// seriesGames is the length of a series.
const seriesGames = 3

// Series is the first and last game of the series that a game belongs to:
// games 1 to 3 of a competition, 4 to 6, and so on. It counts once all three are bowled.
func Series(game int) (first, last int) {
	first = game - (game-1)%seriesGames
	return first, first + seriesGames - 1
}
