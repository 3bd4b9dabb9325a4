package club

import "github.com/scorehall/scorehall/events"

// Erased reports a player who was erased, or was merged into one who was.
func (c *Club) Erased(player events.PlayerID) bool {
	return player != "" && c.rulings.Who(player) == ""
}

// AnyErased reports whether anyone has ever been.
func (c *Club) AnyErased() bool { return len(c.rulings.erased) > 0 }

// Redact returns one of the club's earlier events without the names and salts of those who
// have been erased since, and what it left out. With nothing to leave out, the event is nil.
func (c *Club) Redact(r events.Record) (redacted events.Event, removed []Registration) {
	redact := func(name Registration) Registration {
		if name.Name == "" || !c.Erased(name.Player) {
			return name
		}
		removed = append(removed, name)
		return Registration{Player: name.Player}
	}
	if e, holds := events.Holds[playersRegistered](r); holds {
		for i, name := range e.Players {
			e.Players[i] = redact(name)
		}
		redacted = e
	} else if e, holds := events.Holds[playerRenamed](r); holds {
		redacted = playerRenamed(redact(Registration(e)))
	}
	if removed == nil {
		return nil, nil
	}
	return redacted, removed
}

// Password is the secret that a record made somebody's password, or empty.
func Password(r events.Record) (SecretName, events.PlayerID) {
	if e, holds := events.Holds[nameLocked](r); holds {
		return e.Secret, e.Player
	}
	if e, holds := events.Holds[organiserAppointed](r); holds {
		return e.Secret, e.Player
	}
	e, _ := events.Holds[passwordChanged](r)
	return e.Secret, r.By.Player
}

// HoldsNames reports a record that gives players their names.
func HoldsNames(r events.Record) bool {
	return r.Type == playersRegistered{}.Type() || r.Type == playerRenamed{}.Type()
}
