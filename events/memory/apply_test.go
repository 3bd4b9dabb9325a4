package memory_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

// written is a record that no command made, at the table's time.
func (g table) written(who events.Caller, seat int, kind, data string) events.Record {
	by := events.Actor{Role: events.Player, Browser: who.Browser, Player: personIn(seat).Player}
	return events.Record{N: len(g.Records) + 1, At: g.Now, By: by, Type: "memory." + kind, Data: json.RawMessage(data)}
}

func TestAnAuditFindsWhatTheRulesForbadeThoughItStillFolds(t *testing.T) {
	g := dealt(t, memory.Turns, inOrder, ana, ben)
	g.press(ana, 1, 3)
	g.wait(time.Second)
	for what, r := range map[string]events.Record{
		"a third card":         g.written(ben, 2, "card-flipped", `{"board":1,"card":5}`),
		"a miss cut short":     g.written(ben, 2, "card-turned-back", `{"board":1,"card":1}`),
		"a watcher's pause":    g.written(watcher, 1, "board-paused", `{"board":1}`),
		"a pause as another":   g.written(ana, 2, "board-paused", `{"board":1}`),
		"a needless resume":    g.written(ana, 1, "board-resumed", `{"board":1}`),
		"a watcher's abandon":  g.written(watcher, 1, "abandoned", `{}`),
		"a seat that is taken": g.written(cho, 3, "seat-taken", `{"seat":2,"person":{"player":"Sample 3","name_hash":""}}`),
		"an early rematch":     g.written(ana, 1, "rematch-called", `{"next_game":"00000000-0000-4000-8000-000000000001"}`),
	} {
		want(t, "the audit passes "+what, g.State.Recheck(r) == nil, false)
		want(t, "folding "+what, g.Restarted().Apply(r), nil)
	}
}

func TestARecordThatMakesNoSenseIsAnError(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	for _, r := range []events.Record{
		g.written(ana, 1, "card-flipped", `{"board":1,"card":11}`),
		g.written(ana, 1, "card-flipped", `{"board":"one"}`),
		g.written(ana, 1, "card-turned-back", `{"board":2,"card":1}`),
		g.written(ana, 1, "board-paused", `{}`),
		g.written(ana, 1, "seat-taken", `{"seat":2}`),
		g.written(ana, 1, "started", string(g.Records[0].Data)),
		g.written(ana, 1, "card-bent", `{}`),
	} {
		want(t, "it folds "+r.Type+string(r.Data), g.Restarted().Apply(r) == nil, false)
	}
	fresh := blank(t)
	want(t, "it folds a start with no deck", fresh.State.Apply(fresh.written(ana, 1, "started", `{"mode":"solo","seats":[{}]}`)) == nil, false)
}

func TestAnAuditLeavesTheTimeOfADoubleClickAlone(t *testing.T) {
	g := dealt(t, memory.Solo, inOrder, ana)
	g.Do(ana, memory.Press{Spot: memory.Spot{Board: 1, Card: 1}})
	g.wait(time.Millisecond)
	want(t, "the audit of a card turned back at once", g.State.Recheck(g.written(ana, 1, "card-turned-back", `{"board":1,"card":1}`)), nil)
}
