package leagues

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
)

// A recap is one match being typed from paper.
type recap struct {
	request
	view.Recap
	live  liveNight
	night projections.Snapshot[*bowling.Competition]
}

// recapOf is for whoever runs the league or judges the night.
func recapOf(r request, week int) (p *recap, err error) {
	p = &recap{request: r}
	if p.live, err = r.desk.Night(week); err != nil {
		return nil, err
	}
	p.night = projections.Copy(p.live)
	if _, notJudge := p.night.State.Judge(r.desk.From); notJudge != nil {
		if _, err := r.scene.League.Keeper(r.desk.From); err != nil {
			return nil, err
		}
	}
	if p.Match, p.NightSeen = matchOf(r.scene, r.form), p.night.Chain.N; p.Match == nil || r.scene.Night(week) == nil {
		return nil, cmp.Or[error](r.form.Err(), errChanged)
	}
	for _, team := range p.Match.Teams() {
		if team != 0 {
			p.Sides = append(p.Sides, p.stored(team))
		}
	}
	return p, nil
}

func (h *Handler) newRecap(r request, week int) error {
	p, err := recapOf(r, week)
	if err != nil {
		return err
	}
	p.Saved, _ = r.scene.MatchOf(week, r.form.Int("saved", 0), r.form.Int("saved_game", 0))
	return h.showRecap(p, nil)
}

func (h *Handler) showRecap(p *recap, refusal error) (err error) {
	names := p.Names
	if p.Form, err = p.shown(refusal); err != nil {
		return err
	}
	if names != nil {
		p.Names = names
	}
	if web.Partial(p.Ctx) {
		return web.Fragment(p.Ctx, view.RecapForm(p.Recap))
	}
	return h.Site.Page(p.Ctx, views.Page{Title: fmt.Sprintf("Recap of week %d · %s", p.Match.Week, p.scene.Name), Game: h.Game, Body: view.RecapPage(p.Recap)})
}

func (h *Handler) enterRecap(r request, week int) error {
	p, err := recapOf(r, week)
	if err != nil {
		return err
	}
	seen, stored := r.form.Seen(), p.Sides
	p.Sides = p.typed()
	if p.NightSeen = cmp.Or(max(seen, 0), p.NightSeen); r.form.Has("add_row") {
		p.addRow(r.form.Int("add_row", 0))
		return h.showRecap(p, nil)
	}
	people := &cast{site: h.Site}
	entry := bowling.EnterRecap{Sides: h.readSides(p, stored, people), Reason: r.form.Text("reason")}
	if err := r.form.Err(); err != nil {
		return h.showRecap(p, err)
	}
	// The reason is asked for with the question.
	tried := entry
	tried.Reason = cmp.Or(events.Tidy(entry.Reason), "none yet")
	decision, err := bowling.AmendFinal{Change: tried}.Decide(p.night.State, p.trying())
	effect := r.desk.EffectOf(p.night, decision)
	if err = cmp.Or(err, effect.Check(people.name), p.checkTotals(effect.After)); err != nil {
		return h.showRecap(p, err)
	}
	if decision.Event != nil {
		p.Names, p.Question = people.name, p.question(entry, seen, effect, people)
		// Only the page says what its cells had shown.
		if p.Question != nil && r.form.Has("was") && r.form.Text("confirmed") != p.Question.Digest {
			r.Status(fiber.StatusConflict)
			return h.showRecap(p, nil)
		}
		if err := h.saveRecap(p, stored, entry, people); err != nil {
			return h.showRecap(p, err)
		}
	}
	return web.GoTo(r.Ctx, p.next(effect.After))
}

// trying is who the recap is tried out as. A secretary's right comes into the night only once there is something to save.
func (p *recap) trying() events.Caller {
	if p.scene.Keeper {
		return seasons.Trying
	}
	return p.desk.From
}

func (h *Handler) saveRecap(p *recap, stored []view.RecapSide, entry bowling.EnterRecap, people *cast) error {
	ctx, from := p.UserContext(), p.desk.From
	if _, err := (bowling.AmendFinal{Change: entry}).Decide(p.night.State, p.trying()); err != nil {
		return err
	}
	if p.scene.Keeper {
		if err := p.desk.Enter(ctx, p.live); err != nil {
			return err
		}
	}
	if err := h.Site.Commands.Register(ctx, people.newNames, from); err != nil {
		return err
	}
	entry.Sides = h.readSides(p, stored, &cast{site: h.Site})
	amend := bowling.AmendFinal{Change: entry}
	if decision, err := amend.Decide(p.night.State, p.trying()); err == nil && p.form.Ticked("keep") {
		if err := p.desk.KeepHandicaps(ctx, p.desk.EffectOf(p.night, decision)); err != nil {
			return err
		}
	}
	_, err := commands.Move(ctx, h.Site.Commands, p.live, amend, from, p.night.Chain.N)
	return err
}

// question is nil for a recap that only fills in what was empty, moves no other week, and has nothing to remark on.
func (p *recap) question(entry bowling.EnterRecap, seen int, effect seasons.Effect, people *cast) *view.Question {
	q, c := &view.Question{Notes: people.remarks(true)}, p.night.State
	if seen != commands.Unseen && entry.Overtaken(c, seen) != 0 {
		q.Notes = append(q.Notes, "Someone else has changed this match since you opened it. What you typed would take the place of that.")
	}
	for _, side := range entry.Sides {
		lane, has := c.LaneOf(side.Team)
		for i, slots := range side.LineUps {
			if has && slots != nil {
				q.Notes = append(q.Notes, p.framesCleared(lane, i+1, slots)...)
			}
		}
	}
	if c.Replaces(entry.Sides) || !c.Open() || len(season.KeptAverages(effect.Before, effect.After, effect.Week)) > 0 {
		q.After = effect.After
	} else if len(q.Notes) == 0 {
		return nil
	}
	q.Digest = fmt.Sprintf("%.10x", sha256.Sum256(fmt.Append(nil, p.form.Texts("player"), p.form.Texts("total"), entry.Overtaken(c, seen), p.trails())))
	return q
}

func (p *recap) framesCleared(lane *bowling.Lane, game int, slots []bowling.Slot) (notes []string) {
	for _, e := range lane.LineUp(game) {
		g, was := &e.Games[game-1], e.Slot(game)
		kept := func(s bowling.Slot) bool { return s.Same(was) || s.Bowled() && g.Holds(bowling.Whole{Total: s.Total}) }
		if len(g.Frames) > 0 && !slices.ContainsFunc(slots, kept) {
			notes = append(notes, fmt.Sprintf("%s has frames in game %d that come to %d. They would be cleared.", cmp.Or(p.scene.Names(e.Person.Player), season.Nameless), game, g.Score()))
		}
	}
	return notes
}

// trails are the last records that changed the match's lanes.
func (p *recap) trails() (last []int) {
	for _, side := range p.Sides {
		if lane, has := p.night.State.LaneOf(side.Team); has {
			last = append(last, lane.Trail.Last())
		}
	}
	return last
}

// checkTotals holds each side against what its captain made it, which may be with handicap or without.
func (p *recap) checkTotals(after *season.Season) (refusal error) {
	m, _ := after.MatchOf(p.Match.Week, p.Sides[0].Team, p.Match.Game)
	for i, side := range p.Sides {
		own, _ := m.Result(side.Team)
		if total := p.form.OptionalAt("check", i); total != nil && *total != own.Series.Scratch && *total != own.Series.Pins() {
			p.Sides[i].CheckFault = fmt.Sprintf("The games come to %d, and to %d with handicap. Mend the game that is wrong, or clear this total.", own.Series.Scratch, own.Series.Pins())
			refusal = events.Invalidf("Not saved: the games of %s do not add up to the captain's total.", p.scene.TeamName(side.Team))
		}
	}
	return cmp.Or(p.form.Err(), refusal)
}

// next is the recap of the next match that is not in, or else the week's page.
func (p *recap) next(after *season.Season) string {
	matches := after.Matches(p.Match.Week)
	at := slices.IndexFunc(matches, func(m *season.Match) bool { return m.Match == p.Match.Match })
	for _, m := range matches[at+1:] {
		if !m.Complete && !m.Begun() {
			next := address.Recap.In(p.scene.Subject, m.Week, cmp.Or(m.Odd, m.Even), m.Game)
			return address.With(address.With(next, "saved", p.Sides[0].Team), "saved_game", p.Match.Game)
		}
	}
	return address.Week.In(p.scene.Subject, p.Match.Week, 0, 0)
}
