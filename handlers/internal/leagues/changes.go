package leagues

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

// A draft is a form that asks for a change, and the league as it stands.
type draft struct {
	view.Scene
	form   *forms.Form
	people *cast
}

func (d draft) why() league.Why { return league.Why{Reason: events.Tidy(d.form.Text("reason"))} }

func (d draft) week() int { return weekOf(d.Scene, d.form) }

func (d draft) team() int { return d.form.Int("team", 0) }

func (d draft) typedName() string { return events.Tidy(d.form.Text("name")) }

// A changeKind is one of the secretary's forms.
type changeKind struct {
	title string
	// fill gives a new form what it starts with, and may be nil. It fails the form if that is about nothing.
	fill func(draft)
	// read is nil for the form that takes a change back.
	read func(draft) league.Change
}

var changeKinds = map[string]changeKind{
	view.ChangeName: {"Rename the league", func(d draft) { fill(d.form, "name", d.Name) }, func(d draft) league.Change {
		return league.Renamed{Name: d.typedName(), Why: d.why()}
	}},
	view.ChangeTerms: {"Change the terms", func(d draft) { fillTerms(d.form, d.Terms(d.week())) }, func(d draft) league.Change {
		return league.TermsChanged{From: d.week(), Terms: readTerms(d.form), Why: d.why()}
	}},
	view.ChangeSchedule:     {"Make the schedule again", fillSchedule, readSchedule},
	view.ChangeWeek:         {"Change a week", fillWeek, readWeek},
	view.ChangePair:         {"Move to other lanes", fillMatch, readPair},
	view.ChangeCancellation: {"Cancel a night", fillCancellation, readCancellation},
	view.ChangeNewTeam:      {"Add or replace a team", nil, readNewTeam},
	view.ChangeTeamName: {"Rename a team", func(d draft) { fill(d.form, "name", d.TeamName(max(d.team(), 1))) }, func(d draft) league.Change {
		return league.TeamRenamed{Team: d.team(), Name: d.typedName(), Why: d.why()}
	}},
	view.ChangeWithdrawal: {"Withdraw a team", nil, func(d draft) league.Change {
		return league.TeamWithdrawn{Team: d.team(), From: d.week(), Why: d.why()}
	}},
	view.ChangeRoster: {"Change a roster", fillRoster, readRoster},
	view.ChangeDate:   {"Bowled early or late", fillMatch, readDate},
	view.ChangeForfeit: {"Declare a forfeit", fillMatch, func(d draft) league.Change {
		return league.ForfeitDeclared{Forfeit: league.Forfeit{Week: d.week(), Team: d.form.Int("who", d.team()), Game: d.form.Int("forfeited", 0)}, Why: d.why()}
	}},
	view.ChangeAverage:    {"Set a night's average", nil, readAverage},
	view.ChangeAdjustment: {"Adjust points or pins", nil, readAdjustment},
	view.ChangeRollOff:    {"Record a roll-off", nil, readRollOff},
	view.ChangeTakeBack:   {title: "Take a change back"},
}

func (k changeKind) amendment(d draft) league.Amendment {
	if k.read == nil {
		return league.TakeBack{Record: d.form.Int("record", 0), Why: d.why()}
	}
	return league.Amend{Change: k.read(d)}
}

func (h *Handler) mountChanges(routes fiber.Router) {
	with := func(handle func(request, changeKind) error) fiber.Handler {
		return h.keepers(func(r request) error {
			if kind, known := changeKinds[r.Params("kind")]; known {
				return handle(r, kind)
			}
			return fiber.ErrNotFound
		})
	}
	routes.Get("/:id/changes/:kind", with(func(r request, kind changeKind) error {
		if kind.fill != nil {
			kind.fill(draft{r.scene, r.form, &cast{site: h.Site}})
		}
		if err := r.form.Err(); err != nil {
			return err
		}
		if kind.read == nil {
			return h.previewChange(r, kind, nil)
		}
		return h.showChange(r, kind, nil)
	}))
	routes.Post("/:id/changes/:kind", with(h.change))
}

func (h *Handler) showChange(r request, kind changeKind, refusal error) error {
	form, err := r.shown(refusal)
	if kind := r.Params("kind"); err == nil && (kind == view.ChangeDate || kind == view.ChangeForfeit) {
		asked := forms.Of(r.form.Values())
		if m := matchOf(r.scene, asked); m != nil {
			form.Values.Set("week", strconv.Itoa(m.Week))
			form.Values.Set("team", strconv.Itoa(asked.Int("team", 0)))
		}
		err = asked.Err()
	}
	if err != nil {
		return err
	}
	return h.panel(r, kind.title, view.ChangeForm(form, r.Params("kind"), examplesOf(r.form.Values())))
}

var errChanged = events.Refuse(events.Stale, "Not saved: the league was changed after your preview. Check it again.")

// change shows a form again, previews it, or makes its change. A script can leave the preview out.
func (h *Handler) change(r request, kind changeKind) error {
	switch r.form.Text("step") {
	case "edit":
		return h.showChange(r, kind, nil)
	case "preview":
		return h.previewChange(r, kind, nil)
	}
	d := draft{r.scene, r.form, &cast{site: h.Site}}
	amendment, seen := kind.amendment(d), r.form.Seen()
	refusal := r.form.Err()
	if refusal == nil && len(d.people.newNames) > 0 {
		if _, refusal = r.desk.Result(amendment); refusal == nil {
			refusal = h.Site.Commands.Register(r.UserContext(), d.people.newNames, r.desk.From)
		}
		d.people = &cast{site: h.Site}
		amendment = kind.amendment(d)
	}
	if refusal == nil {
		refusal = r.desk.Amend(r.UserContext(), amendment, seen)
	}
	switch {
	case refusal == nil:
		return web.Done(r.Ctx, address.Office.Of(d.Subject))
	case events.CauseOf(refusal) == events.Stale:
		r.scene = SceneOf(h.Site, r.desk.League, r.desk.From)
		return h.previewChange(r, kind, errChanged)
	}
	return h.showChange(r, kind, refusal)
}

func (h *Handler) previewChange(r request, kind changeKind, warning error) error {
	d := draft{r.scene, r.form, &cast{site: h.Site}}
	amendment := kind.amendment(d)
	if err := r.form.Err(); err != nil {
		return h.showChange(r, kind, err)
	}
	next, refusal := r.desk.Result(amendment)
	if next == d.Setup {
		refusal = events.Invalidf("That is what the league says already.")
	}
	if refusal != nil {
		return h.showChange(r, kind, refusal)
	}
	form, err := r.shown(warning)
	if err != nil {
		return err
	}
	form.Names = d.people.name
	words, remarks := d.told(amendment, next), append(d.people.remarks(true), d.remarks(amendment, next)...)
	return h.panel(r, kind.title, view.ChangePreview(form, r.Params("kind"), words, remarks, d.Under(next)))
}

func (d draft) told(amendment league.Amendment, next *league.Setup) string {
	if amend, is := amendment.(league.Amend); is {
		return view.Tell(next, d.people.name, amend.Change)
	}
	changed, _ := d.League.Changed(d.form.Int("record", 0))
	return "This is taken back: " + view.Tell(d.Setup, d.Names, changed.Change)
}

// readNewTeam notes the team's number in the form, so that a confirmation which is sent twice adds one team.
func readNewTeam(d draft) league.Change {
	if d.form.Text("step") == "preview" {
		d.form.Values().Set("number", strconv.Itoa(len(d.Teams)+1))
	}
	return league.TeamAdded{
		Team: d.form.Int("number", len(d.Teams)+1), Name: d.typedName(), From: d.week(),
		Replaces: d.team(), Inherits: d.form.Ticked("inherits") && d.team() != 0, Why: d.why(),
	}
}

func readAverage(d draft) league.Change {
	b, average := d.Bowler(events.PlayerID(d.form.Text("player"))), d.form.Optional("average")
	if b == nil || average == nil {
		d.form.Fail(events.Invalidf("Choose one of the league's bowlers, and give their average.").In("average"))
		return nil
	}
	return league.AveragesSet{Averages: []league.Average{{Week: d.week(), Player: b.FirstID(), Average: *average}}, Why: d.why()}
}

func readAdjustment(d draft) league.Change {
	pins := readPoints(d.form, "pins", 0)
	if pins != league.Points(int(pins)) {
		d.form.Fail(events.Invalidf("Pins are a whole number.").In("pins"))
	}
	return league.Adjusted{Week: d.week(), Team: d.team(), Points: readPoints(d.form, "points", 0), Pins: int(pins), Why: d.why()}
}

func readRollOff(d draft) league.Change {
	for _, title := range d.Titles() {
		for _, team := range title.Level {
			if strings.TrimSpace(d.form.Text("winner")) == fmt.Sprint(title.Part, " ", team) {
				return league.RollOffRecorded{Part: title.Part, Winner: team, Why: d.why()}
			}
		}
	}
	d.form.Fail(events.Invalidf("Choose one of the teams that are level for a title. There are none until every match is in.").In("winner"))
	return nil
}
