package sheets

import (
	"maps"
	"math"
	"slices"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/projections"
)

// A Plan is one date of a sheet, beside what the log holds of it.
type Plan struct {
	*Competition
	// Known is the competition that this very sheet was stored as, or that has all the same in it.
	Known *Rival
	// Rivals are the other imports that it may be a mended copy of.
	Rivals []*Rival
	// Bowled are competitions that were scored here on that date, with mostly the same bowlers.
	Bowled []events.Subject
	// Replaces is nil, or one of the Candidates. It is for the caller to choose.
	Replaces *Rival

	// partOf is the file's first date, if the first release did not see its dates and stored them all as one.
	partOf *Plan
}

// IsNew reports whether carrying it out would add a competition.
func (p Plan) IsNew() bool {
	return p.Replaces == nil && p.Known == nil || p.partOf != nil && p.partOf.Replaces != nil
}

// Candidates are the competitions that the sheet could replace.
func (p Plan) Candidates() []*Rival {
	switch {
	case p.partOf != nil:
		return nil
	case p.Known != nil:
		return append([]*Rival{p.Known}, p.Rivals...)
	}
	return p.Rivals
}

// Stores reports whether carrying it out would store anything.
func (p Plan) Stores() bool {
	return p.IsNew() || p.Replaces != nil && len(p.Replaces.Differences) > 0 || p.Copy() != nil
}

// Plan compares each date with the log. A replaced competition keeps its name, unless rename is set.
func (s ScoreSheet) Plan(hall *projections.Hall, rename bool) []Plan {
	held := holdingsOf(hall)
	plans := make([]Plan, len(s.Competitions))
	for i, c := range s.Competitions {
		plans[i] = held.plan(c, held.known(c.ID), rename)
	}
	// The first release may have read the file otherwise, and so given it other ids. Finding those takes as long again.
	if !slices.ContainsFunc(plans, func(p Plan) bool {
		return p.Known == nil && len(held.imports) > 0 && (!s.sureDates || len(held.dated[p.sheet.Date]) > 0)
	}) {
		return plans
	}
	first := s.firstIDs()
	for i, c := range s.Competitions {
		id, sameDate := first[c.sheet.Date]
		if !sameDate {
			id = first[""]
		}
		switch known := held.known(id); {
		case known == nil || plans[i].Known != nil:
		case sameDate || i == 0:
			plans[i] = held.plan(c, known, rename)
		case plans[0].Known != nil && len(plans[0].Known.Differences) > 0:
			plans[i].Known, plans[i].partOf = plans[0].Known, &plans[0]
		}
	}
	return plans
}

// FirstImports are the competitions that the first release stored of this file, which may be one that is now refused.
func (s ScoreSheet) FirstImports(hall *projections.Hall) (stored []*projections.Live[*bowling.Competition]) {
	held := holdingsOf(hall)
	if len(held.imports) == 0 || s.firstIDs == nil {
		return nil
	}
	ids := s.firstIDs()
	for _, date := range slices.Sorted(maps.Keys(ids)) {
		known := held.known(ids[date])
		if known == nil {
			return nil
		}
		stored = append(stored, known)
	}
	return stored
}

// holdings are the official competitions that stand.
type holdings struct {
	hall *projections.Hall
	// dated has the competitions of each date. They are opened only when a sheet has that date.
	dated   map[string][]events.Subject
	imports []live
	// replaced has the competition that each mended sheet went into.
	replaced map[string]live
}

func holdingsOf(hall *projections.Hall) holdings {
	h := holdings{hall: hall, dated: map[string][]events.Subject{}, replaced: map[string]live{}}
	for _, official := range slices.Backward(hall.Officials.Latest(math.MaxInt)) {
		if official.Abandoned {
			continue
		}
		if h.dated[official.Date] = append(h.dated[official.Date], official.Subject); !hall.Bowling.Summary(official.Subject).Elsewhere {
			continue
		}
		stored := h.open(official.Subject)
		h.imports = append(h.imports, stored)
		for _, sheet := range projections.Look(stored, func(now current) []string { return now.State.Source.Replacements }) {
			h.replaced[sheet] = stored
		}
	}
	return h
}

func (h holdings) open(official events.Subject) live {
	stored, _ := h.hall.Bowling.Find(official.ID()) // Whatever is listed is on the shelf.
	return stored
}

func (h holdings) known(id uuid.UUID) live {
	if _, stored := pastAbandoned(h.hall, id); stored != nil && slices.Contains(h.imports, stored) {
		return stored
	}
	return h.replaced[id.String()]
}

func (h holdings) plan(c *Competition, known live, rename bool) Plan {
	p, others := Plan{Competition: c}, []live(nil)
	for _, official := range h.dated[c.sheet.Date] {
		others = append(others, h.open(official))
	}
	if known != nil {
		p.Known = c.rival(known, h.hall.Club, rename)
	}
	// A file without a date is stored under the day of its import, and may be mended on another.
	if c.undated {
		others = slices.Concat(others, slices.DeleteFunc(slices.Clone(h.imports), func(other live) bool { return slices.Contains(others, other) }))
	}
	entrants := c.entrants(h.hall.Club)
	for _, other := range others {
		likely, imported := false, false
		_ = other.Read(func(now current) error {
			likely, imported = other != known && c.resembles(now.State, entrants, h.hall.Club), now.State.Source.N != 0
			return nil
		})
		if likely && !imported {
			p.Bowled = append(p.Bowled, other.Subject())
		} else if likely {
			p.add(c.rival(other, h.hall.Club, rename))
		}
	}
	return p
}

func (p *Plan) add(r *Rival) {
	if p.Known == nil && len(r.Differences) == 0 && r.Refusal == nil && r.Before.State.Date == p.sheet.Date {
		p.Known = r
	} else {
		p.Rivals = append(p.Rivals, r)
	}
}
