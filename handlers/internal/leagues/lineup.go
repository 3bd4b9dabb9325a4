package leagues

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

type liveNight = *projections.Live[*bowling.Competition]

// A side is one team's part in a night, as a line-up's form is about it.
type side struct {
	live             liveNight
	night            projections.Snapshot[*bowling.Competition]
	lane             *bowling.Lane
	week, team, game int
}

// sideOf refuses whoever has no right to keep its score, and no card or link that would give them one.
func sideOf(r request, week int) (s side, err error) {
	s = side{week: week, team: r.form.Int("team", 0)}
	if s.live, err = r.desk.Night(week); err != nil {
		return s, err
	}
	s.night = projections.Copy(s.live)
	lane, bowls := s.night.State.LaneOf(s.team)
	if !bowls {
		return s, events.Refuse(events.NotFound, "That team has no lane in week %d.", week)
	}
	_, holdsCard := seasons.CardFor(r.scene.League, r.desk.From.Browser, week, s.team)
	if _, err := s.night.State.Scorer(lane, r.desk.From); err != nil && !holdsCard && !r.scene.Keeper {
		return s, err
	}
	next := 1
	for next < s.night.State.Games && lane.Begun(next) {
		next++
	}
	if s.lane, s.game = lane, r.form.Int("game", next); s.game < 1 || s.game > s.night.State.Games {
		r.form.Fail(events.Refuse(events.NotFound, "There is no game %d.", s.game))
	}
	return s, r.form.Err()
}

// chosen is each place as the form has it.
func (s side) chosen(scene view.Scene) (places []string) {
	for _, slot := range s.lane.Slots(s.game) {
		places = append(places, cmp.Or(string(scene.Who(slot.Person.Player)), view.Vacancy))
	}
	for len(places) < scene.Terms(s.week).LineUp && !s.lane.Begun(s.game) {
		places = append(places, view.Vacancy)
	}
	return places
}

func (h *Handler) newLineUp(r request, week int) error {
	s, err := sideOf(r, week)
	if err != nil {
		return err
	}
	values := r.form.Values()
	values["bowler"], values["was"], values["absent"] = s.chosen(r.scene), s.chosen(r.scene), nil
	for i, slot := range s.lane.Slots(s.game) {
		if slot.Absent {
			values.Add("absent", fmt.Sprint(i+1))
		}
	}
	return h.showLineUp(r, s, nil)
}

func (h *Handler) showLineUp(r request, s side, refusal error) error {
	form, err := r.shown(refusal)
	if err != nil {
		return err
	}
	return h.panel(r, "Line-up of "+r.scene.TeamName(s.team), view.LineUpForm(form, s.week, s.team, s.game, address.Sheet(s.night.Subject, s.lane.Number, 0)))
}

func (h *Handler) setLineUp(r request, week int) error {
	s, err := sideOf(r, week)
	if err != nil {
		return err
	}
	if refusal := h.carryLineUp(r, s); refusal != nil {
		return h.showLineUp(r, s, refusal)
	}
	return web.Done(r.Ctx, address.Sheet(s.night.Subject, s.lane.Number, 0))
}

func (h *Handler) carryLineUp(r request, s side) error {
	places, names := exchanged(r.form.Texts("bowler"), r.form.Texts("was")), r.form.Filled("player")
	newcomer := slices.Index(places, view.Newcomer)
	switch {
	case newcomer >= 0 && (len(names) != 1 || slices.Contains(places[newcomer+1:], view.Newcomer)):
		return events.Invalidf("Give the name of one new bowler at a time.").In("player")
	case newcomer < 0 && len(names) > 0:
		return events.Invalidf("Choose Someone new for the place that %.40s takes.", strings.TrimSpace(names[0])).In("player")
	case len(places) != len(s.chosen(r.scene)):
		return events.Invalidf("This line-up has %d places.", len(s.chosen(r.scene)))
	}
	// One of the league's own bowlers needs no introduction, even if their name is locked.
	if newcomer >= 0 && r.scene.Bowler(h.Site.Hall.Club.Find(names[0])) != nil {
		places[newcomer], newcomer, names = string(h.Site.Hall.Club.Find(names[0])), -1, nil
	}
	set := bowling.SetLineUp{Lane: s.lane.Number, Game: s.game, Slots: make([]bowling.Slot, len(places))}
	for i, place := range places {
		if set.Slots[i].Absent = slices.Contains(r.form.Ints("absent"), i+1) && place != view.Vacancy; place != view.Vacancy && i != newcomer {
			person, err := h.personIn(r.scene, s.lane, events.PlayerID(place))
			r.form.Fail(err)
			set.Slots[i].Person = person
		}
	}
	naming := func(people []events.Person) events.Command[*bowling.Competition] {
		for _, person := range people {
			set.Slots[newcomer].Person = person
		}
		return set
	}
	decision, err := naming(h.Site.Commands.Recognise(names)).Decide(s.night.State, seasons.Trying)
	if err = cmp.Or(r.form.Err(), err); err != nil || decision.Event == nil {
		return err
	}
	if err := r.desk.EffectOf(s.night, decision).Check(r.scene.Names); err != nil {
		return err
	}
	if was := r.form.Texts("was"); len(was) > 0 && !slices.Equal(was, s.chosen(r.scene)) {
		r.form.Values()["bowler"], r.form.Values()["was"] = s.chosen(r.scene), s.chosen(r.scene)
		return events.Refuse(events.Stale, "Not saved: someone else has changed this line-up. This is how it stands now.")
	}
	if _, _, err := r.desk.KeepScore(r.UserContext(), s.week, s.team); err != nil {
		return err
	}
	_, err = commands.RunNamed(r.UserContext(), h.Site.Commands, s.live, names, naming, r.desk.From)
	return err
}

// exchanged swaps two places if a bowler was chosen for another's, and is still listed in their own.
func exchanged(chosen, was []string) []string {
	places := slices.Clone(chosen)
	for i := 0; len(was) == len(chosen) && i < len(chosen); i++ {
		left := slices.Index(was, chosen[i])
		if left >= 0 && left != i && chosen[left] == was[left] && chosen[i] != view.Vacancy && (was[i] == view.Vacancy || !slices.Contains(chosen, was[i])) {
			places[left] = was[i]
		}
	}
	return places
}

// personIn is one of the league's bowlers: as the lane has them already, or else as the league or the club does.
func (h *Handler) personIn(s view.Scene, lane *bowling.Lane, player events.PlayerID) (events.Person, error) {
	for _, e := range lane.Entries {
		if !e.Vacant && s.Who(e.Person.Player) == s.Who(player) {
			return e.Person, nil
		}
	}
	person := events.Person{Player: player}
	if name := s.Names(player); name != "" {
		person = h.Site.Commands.Recognise([]string{name})[0]
	}
	if person = seasons.AsListed(s.Season, person); s.Bowler(player) == nil || person.NameHash == "" {
		return person, events.Invalidf("Choose one of the league's bowlers, or Someone new.")
	}
	return person, nil
}
