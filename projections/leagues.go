package projections

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/season"
)

// keptSheets is how many of a league's issued sheets stay worked out.
const keptSheets = 3

// Leagues is every league, and the seasons that follow from them. A season is worked
// out by whoever asks for it, from copies, so the reader does nothing for one.
type Leagues struct {
	*Shelf[*league.League]

	workings sync.Map
}

// A working is what was last worked out for one league.
type working struct {
	mu      sync.Mutex
	rulings *club.Rulings
	season  *season.Season

	sheetsMu sync.Mutex
	// sheets has the most recently asked for last.
	sheets []issued
}

type issued struct {
	number int
	season *season.Season
}

func (p *Leagues) workingOf(subject events.Subject) *working {
	w, _ := p.workings.LoadOrStore(subject, &working{})
	return w.(*working)
}

// All lists the seasons that are running, and then those that are over, each the most recently changed first.
func (p *Leagues) All() []Snapshot[*league.League] {
	var all []Snapshot[*league.League]
	for _, l := range slices.Concat(p.RunningFor("", math.MaxInt), p.Ended(math.MaxInt)) {
		all = append(all, Copy(l))
	}
	return all
}

// Night is a week's competition. Anyone can choose a game's id, so one counts only if its first record names this league and week.
func (p *Leagues) Night(l Snapshot[*league.League], week int) (*Live[*bowling.Competition], bool) {
	if l.State.Night(week) == "" {
		return nil, false
	}
	night, err := p.hall.Bowling.Find(l.State.Night(week))
	names := bowling.Night{League: l.Subject.ID(), Week: week}
	return night, err == nil && Look(night, func(now Snapshot[*bowling.Competition]) bool { return now.State.Night == names })
}

// Of is the league of a competition's Night, unless that is zero.
func (p *Leagues) Of(night bowling.Night) (*Live[*league.League], bool) {
	if night.League == "" {
		return nil, false
	}
	l, err := p.Find(night.League)
	return l, err == nil
}

// Sources are what a league's season is worked out from, besides the club.
func (p *Leagues) Sources(live *Live[*league.League]) []Source {
	sources, l := []Source{live}, Copy(live)
	for week := 1; week <= len(l.State.Weeks); week++ {
		if night, open := p.Night(l, week); open {
			sources = append(sources, night)
		} else if l.State.Night(week) != "" {
			// It is about to start, and will then have an outcome.
			sources = append(sources, p.hall.Bowling.Outcomes())
		}
	}
	return sources
}

// Season is a league's, with its nights as they stand. No game may be being read meanwhile.
func (p *Leagues) Season(l Snapshot[*league.League]) *season.Season {
	w, rulings := p.workingOf(l.Subject), p.hall.Club.Rulings()
	w.mu.Lock()
	defer w.mu.Unlock()
	var nights, changed []*season.Night
	for week := 1; week <= len(l.State.Weeks); week++ {
		live, open := p.Night(l, week)
		if !open {
			continue
		}
		var earlier *season.Night
		if w.season != nil {
			earlier = w.season.Night(week)
		}
		night := Look(live, func(now Snapshot[*bowling.Competition]) *season.Night {
			if earlier != nil && earlier.Chain.N == now.Chain.N {
				return earlier
			}
			return season.NightOf(now.State, now.Subject, now.Chain, earlier)
		})
		if nights = append(nights, night); night != earlier {
			changed = append(changed, night)
		}
	}
	switch {
	case w.season == nil || w.season.Setup != l.State.Setup || w.rulings != rulings || len(changed) > 1:
		w.season, w.rulings = season.Of(l.State.Setup, nights, rulings.Merges()), rulings
	case len(changed) == 1:
		w.season = w.season.With(changed[0])
	}
	return w.season
}

// AsIssued is the season as it stood for one of its sheets. Nights that have changed since are read from the log, under heavy.
func (p *Leagues) AsIssued(ctx context.Context, l Snapshot[*league.League], sheet league.Sheet, heavy func(work func() error) error) (*season.Season, error) {
	w, now := p.workingOf(l.Subject), p.Season(l)
	w.sheetsMu.Lock()
	defer w.sheetsMu.Unlock()
	if i := slices.IndexFunc(w.sheets, func(kept issued) bool { return kept.number == sheet.Number }); i >= 0 {
		kept := w.sheets[i]
		w.sheets = append(slices.Delete(w.sheets, i, i+1), kept)
		return kept.season, nil
	}
	nights := make([]*season.Night, len(sheet.Nights))
	for i, seen := range sheet.Nights {
		live, open := p.Night(l, seen.Week)
		if nights[i] = now.Night(seen.Week); !open || nights[i] == nil {
			return nil, fmt.Errorf("week %d of %s has no night", seen.Week, l.Subject)
		}
		if !slices.ContainsFunc(nights[i].Sides, func(side *season.Side) bool { return side.Seen > seen.Records }) {
			continue
		}
		if err := heavy(func() error {
			return p.hall.Bowling.Replay(ctx, live, seen.Records, func(past Snapshot[*bowling.Competition], r events.Record) error {
				if r.N == seen.Records {
					nights[i] = season.NightOf(past.State, past.Subject, past.Chain, nil)
				}
				return nil
			})
		}); err != nil {
			return nil, err
		}
	}
	then := season.Of(sheet.Setup, nights, season.MergesOf(sheet))
	w.sheets = append(w.sheets[max(len(w.sheets)+1-keptSheets, 0):], issued{sheet.Number, then})
	return then, nil
}
