package commands

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

// A Naming makes a command about people, given them in the order of their names.
type Naming[S events.State] func([]events.Person) events.Command[S]

// RunNamed is Run for a command that brings people into a game, registering
// new names first.
func RunNamed[S events.State](ctx context.Context, s *Service, on *projections.Live[S],
	names []string, command Naming[S], from events.Caller,
) (Receipt, error) {
	people, err := introduce(ctx, s, on, names, command, from)
	if err != nil {
		return Receipt{}, err
	}
	return Run(ctx, s, on, command(people), from)
}

// Rehearse returns the refusal that a command about these names would meet, and appends nothing.
func Rehearse[S events.State](s *Service, on *projections.Live[S], names []string, command Naming[S], from events.Caller) error {
	people, _ := s.recognise(candidatesFor(names))
	if err := club.CheckNames(names); err != nil {
		return err
	}
	_, refusal := Try(s, on, command(people), from)
	return cmp.Or(refusal, s.checkPeople(people, from.Browser, from.Organiser))
}

// introduce returns the people who have these names, registering those who are
// new. It first tries the command that needs them, so that a refusal leaves
// nothing in the log.
func introduce[S events.State](ctx context.Context, s *Service, on *projections.Live[S],
	names []string, command Naming[S], from events.Caller,
) ([]events.Person, error) {
	candidates := candidatesFor(names)
	people, anyNew := s.recognise(candidates)
	decision, refusal := Try(s, on, command(people), from)
	// Someone without the right is told so, whatever is wrong with their names.
	if err := club.CheckNames(names); err != nil && events.CauseOf(refusal) != events.NotAllowed {
		return nil, err
	}
	if refusal != nil || decision.Event == nil {
		return people, refusal
	}
	if err := s.checkPeople(people, from.Browser, from.Organiser || vouches(on, decision.By)); err != nil || !anyNew {
		return people, err
	}
	if err := s.runOnClub(ctx, club.Register{Candidates: candidates}, from); err != nil {
		return nil, err
	}
	// Someone else may have registered one of the names a moment sooner.
	people, _ = s.recognise(candidates)
	return people, nil
}

// vouches reports whether the actor may enter people who are not at their device. A game may say who else can.
func vouches[S events.State](on *projections.Live[S], by events.Actor) bool {
	return by.Role == events.Organiser || projections.Look(on, func(now projections.Snapshot[S]) bool {
		game, says := events.State(now.State).(interface{ Vouches(by events.Actor) bool })
		return says && game.Vouches(by)
	})
}

// checkPeople refuses two names of one merged player, and a locked name that nobody vouches for.
func (s *Service) checkPeople(people []events.Person, browser events.Browser, vouched bool) error {
	return s.Hall.Club.Read(func(now clubNow) error {
		given := make(map[events.PlayerID]bool, len(people))
		for i, person := range people {
			if given[person.Player] {
				return events.Invalidf("That is another name of %s, who is given already.", now.State.Name(person.Player)).InRow("player", i+1)
			}
			given[person.Player] = true
			if refusal := now.State.CheckUse(person.Player, browser); refusal != nil && !vouched {
				return refusal.InRow("player", i+1)
			}
		}
		return nil
	})
}

// CheckSeats refuses a seat whose player has been erased, or whose name is locked
// against the browser that holds it. It is for seats that were not just taken by name.
func (s *Service) CheckSeats(seats events.Seats) error {
	_, err := s.Reseat(seats)
	return err
}

// Reseat returns the seats with their people as the club knows them now, after any rename
// or merge. It refuses what CheckSeats does, and two seats that have become one player's.
func (s *Service) Reseat(seats events.Seats) (events.Seats, error) {
	seats = slices.Clone(seats)
	err := s.Hall.Club.Read(func(now clubNow) error {
		for i, seat := range seats {
			if seat.Person.Player == "" {
				continue
			}
			person := now.State.Person(seat.Person.Player)
			if person.Player == "" {
				return events.Refuse(events.NotAllowed, "A player in this game has been erased from the club, and can't play on. Start a new game from the home page.")
			}
			if refusal := now.State.CheckUse(person.Player, seat.Browser); refusal != nil {
				return refusal.InRow("player", i+1)
			}
			if slices.ContainsFunc(seats[:i], func(other events.Seat) bool { return other.Person == person }) {
				return events.Invalidf("Two players in this game have been merged into %s. Start a new game from the home page.", now.State.Name(person.Player))
			}
			seats[i].Person = person
		}
		return nil
	})
	return seats, err
}

func candidatesFor(names []string) []club.Registration {
	candidates := make([]club.Registration, len(names))
	for i, name := range names {
		candidates[i] = club.Registration{Player: events.PlayerID(uuid.NewString()), Name: events.Tidy(name), Salt: rand.Text()}
	}
	return candidates
}

// recognise returns who each candidate already is, or else who they would be.
func (s *Service) recognise(candidates []club.Registration) (people []events.Person, anyNew bool) {
	people = projections.Look(&s.Hall.Club.Live, func(now clubNow) []events.Person {
		found := make([]events.Person, len(candidates))
		for i, candidate := range candidates {
			person, known := now.State.Find(candidate.Name)
			if !known {
				person, anyNew = candidate.Person(), true
			}
			found[i] = person
		}
		return found
	})
	return people, anyNew
}

// Recognise returns who has each name, or for a new one a person who will do for a trial. It registers nobody.
func (s *Service) Recognise(names []string) []events.Person {
	people, _ := s.recognise(candidatesFor(names))
	return people
}

// Register gives the club those of the names that are new to it. It is for a caller who has tried what needs them, and vouches for them.
func (s *Service) Register(ctx context.Context, names []string, from events.Caller) error {
	return s.runOnClub(ctx, club.Register{Candidates: candidatesFor(names)}, from)
}
