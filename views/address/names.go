package address

// Those for finding a name or a game again, and for taking a right back.
const (
	UnfinishedGames      = PastGames + "?unfinished=1"
	NameButtons          = "/players/names"
	UnlockOwn            = "/players/unlock"
	OrganiserWithdrawals = "/organiser/withdrawals"
)
