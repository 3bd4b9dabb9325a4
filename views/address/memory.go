package address

// ClaimRace ends a race of Memory that the other player can no longer win.
const ClaimRace GamePath = "/claim"
