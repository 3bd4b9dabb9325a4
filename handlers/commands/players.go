package commands

import (
	"context"
	"crypto/rand"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// AddPlayer lists a player who has yet to play, and returns them. A name that the
// club has already leads to whoever has it.
func (s *Service) AddPlayer(ctx context.Context, name string, from events.Caller) (events.PlayerID, error) {
	if err := s.Register(ctx, []string{name}, from); err != nil {
		return "", err
	}
	player := s.Hall.Club.Find(name)
	if player == "" {
		return "", club.ErrNoPlayer
	}
	return player, s.runOnClub(ctx, club.Add{Player: player}, from)
}

// Lock puts a password on an open name, and signs the caller's browser in.
func (s *Service) Lock(ctx context.Context, player events.PlayerID, password string, from events.Caller) error {
	lock := club.Lock{Player: player, Secret: newSecretName()}
	if decision, err := Try(s, &s.Hall.Club.Live, lock, from); err != nil || decision.Event == nil {
		return err
	}
	if err := checkNewPassword(password); err != nil {
		return err
	}
	if err := s.keepPassword(ctx, lock.Secret, password); err != nil {
		return err
	}
	return s.runOnClub(ctx, lock, from)
}

// UnlockOwn takes the password off the name of whoever is signed in, if they know it.
func (s *Service) UnlockOwn(ctx context.Context, password string, from events.Caller) error {
	matched, err := s.match(ctx, from.Player, password)
	if err != nil {
		return err
	}
	return s.runOnClub(ctx, club.UnlockOwn{Matched: matched}, from)
}

// Rename gives a player another name, with a salt of its own.
func (s *Service) Rename(ctx context.Context, player events.PlayerID, name string, from events.Caller) error {
	return s.runOnClub(ctx, club.Rename{Player: player, Name: name, Salt: rand.Text()}, from)
}

// ErrNoResult refuses a game that the leaderboards know nothing of.
var ErrNoResult = events.Refuse(events.NotFound, "There is no such result to strike. A game has one once it is finished.")

// Strike takes a game that has a result off the leaderboards.
func (s *Service) Strike(ctx context.Context, strike club.Strike, from events.Caller) error {
	if from.Organiser && !s.Hall.Ledger.Has(strike.GameRef) {
		return ErrNoResult
	}
	return s.runOnClub(ctx, strike, from)
}
