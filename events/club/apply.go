package club

import "github.com/scorehall/scorehall/events"

// Apply folds the next record of the club.
func (c *Club) Apply(r events.Record) error {
	switch r.Type {
	case playersRegistered{}.Type():
		return fold[playersRegistered](c, r)
	case organiserInvited{}.Type():
		return fold[organiserInvited](c, r)
	case organiserAppointed{}.Type():
		return fold[organiserAppointed](c, r)
	case organiserDismissed{}.Type():
		return fold[organiserDismissed](c, r)
	case signedIn{}.Type():
		return fold[signedIn](c, r)
	case signedOut{}.Type():
		return fold[signedOut](c, r)
	case passwordChanged{}.Type():
		return fold[passwordChanged](c, r)
	case playerAdded{}.Type():
		return fold[playerAdded](c, r)
	case playerRenamed{}.Type():
		return fold[playerRenamed](c, r)
	case playersMerged{}.Type():
		return fold[playersMerged](c, r)
	case playerParted{}.Type():
		return fold[playerParted](c, r)
	case playerErased{}.Type():
		return fold[playerErased](c, r)
	case nameLocked{}.Type():
		return fold[nameLocked](c, r)
	case nameUnlocked{}.Type():
		return fold[nameUnlocked](c, r)
	case gameStruck{}.Type():
		return fold[gameStruck](c, r)
	case gameRestored{}.Type():
		return fold[gameRestored](c, r)
	default:
		return events.UnknownType(r)
	}
}

type event interface {
	events.Event
	apply(c *Club, r events.Record) error
}

func fold[E event](c *Club, r events.Record) error {
	e, err := events.Decode[E](r)
	if err != nil {
		return err
	}
	return e.apply(c, r)
}
