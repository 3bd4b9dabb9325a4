package catalogue

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// redecide checks a stored record by deciding its command again, as its actor
// and at its time. The rules must yield the same event under the same right.
func redecide[S events.State](state S, command events.Command[S], r events.Record) error {
	from := events.Caller{Browser: r.By.Browser, Now: r.At}
	if r.By.Role == events.Organiser {
		from.Organiser, from.Person = true, events.Person{Player: r.By.Player, NameHash: r.By.NameHash}
	}
	decision, err := command.Decide(state, from)
	switch {
	case err != nil:
		return err
	case decision.Event == nil:
		return errors.New("the rules would have recorded nothing")
	case decision.By != r.By:
		return errors.New("its actor did not hold the right that it claims")
	}
	again, err := events.Chain{}.Next(r.Subject, r.ID, r.At, decision)
	if err == nil && (again.Type != r.Type || !bytes.Equal(again.Data, r.Data)) {
		return fmt.Errorf("the rules give %s %.200s instead", again.Type, again.Data)
	}
	return err
}
