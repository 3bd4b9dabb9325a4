package club

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

// eventTypes lists every event of the club.
var eventTypes = catalogue.Of(
	catalogue.Unaudited(playersRegistered.apply),
	catalogue.Unaudited(organiserInvited.apply),
	catalogue.Unaudited(invitationWithdrawn.apply),
	catalogue.Unaudited(organiserAppointed.apply),
	catalogue.Unaudited(organiserDismissed.apply),
	catalogue.Unaudited(signedIn.apply),
	catalogue.Unaudited(signedOut.apply),
	catalogue.Unaudited(passwordChanged.apply),
	catalogue.Unaudited(playerAdded.apply),
	catalogue.Unaudited(playerRenamed.apply),
	catalogue.Unaudited(playersMerged.apply),
	catalogue.Unaudited(playerParted.apply),
	catalogue.Unaudited(playerErased.apply),
	catalogue.Unaudited(nameLocked.apply),
	catalogue.Unaudited(nameUnlocked.apply),
	catalogue.Unaudited(gameStruck.apply),
	catalogue.Unaudited(gameRestored.apply),
	catalogue.Unaudited(columnsChosen.apply),
	catalogue.Unaudited(described.apply),
)

// Apply folds the next record of the club.
func (c *Club) Apply(r events.Record) error { return eventTypes.Apply(c, r) }
